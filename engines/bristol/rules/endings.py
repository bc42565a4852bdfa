"""Going out, and the ways in which a game ends. Sets of pawns are bit masks."""

from mypy_extensions import i64

from referee.engines.bristol import events
from referee.engines.bristol.rules.components import REMEDY_CARDS
from referee.engines.bristol.rules.memory import remember
from referee.engines.bristol.rules.setting import Setting
from referee.engines.bristol.rules.state import OVER, BristolState
from referee.engines.core import bits
from referee.engines.core.rules import Log
from referee.engines.core.wire import GameEnded


def sudden_ending(setting: Setting, in_game: i64, plagued: i64) -> str:
    """The ending that these pawns make at once, or ""."""
    players = in_game & setting.player_mask
    if not players:
        return "all_eliminated"
    if setting.rules.all_infected_ends_solo_only and setting.players > 1:
        return ""
    return "" if players & ~plagued else "all_infected"


def every_cart_infected(carts: list[int], plagued: i64) -> bool:
    """`carts` holds the set of riders of each occupied cart."""
    return all(riders & plagued for riders in carts)


def count_infected_rounds(so_far: i64, carts: list[int], plagued: i64) -> i64:
    """The count toward `last_healthy`, once a round has ended with these occupied carts."""
    return so_far + 1 if every_cart_infected(carts, plagued) else 0


def is_last_healthy(setting: Setting, infected_rounds: i64) -> bool:
    return infected_rounds == setting.version.rounds_to_last_healthy


def winners_of(state: BristolState, ending: str) -> i64:
    setting, plagued = state.setting, state.symptoms.plagued
    if ending == "escaped":
        return state.carts[0].aboard & setting.player_mask
    if ending == "last_healthy":
        return state.in_game & setting.player_mask & ~plagued
    if setting.rules.plague_can_win and setting.players > 1:
        return plagued & setting.player_mask
    return 0


def end_game(state: BristolState, ending: str, log: Log) -> None:
    state.phase = OVER
    state.ending = ending
    state.winners = winners_of(state, ending)
    state.rerolled = 0
    if log is not None:
        for pawn in bits.members(state.in_game):
            if ending != "escaped" or state.rank_of(pawn) > 0:
                log.append(events.SymptomsShown(pawn, state.symptoms.hand(pawn)))
        log.append(GameEnded(ending, tuple(bits.members(state.winners))))


def check_sudden_ending(state: BristolState, log: Log) -> None:
    ending = sudden_ending(state.setting, state.in_game, state.symptoms.plagued)
    if ending:
        end_game(state, ending, log)


def put_out(state: BristolState, pawn: int, log: Log) -> None:
    state.carts[state.rank_of(pawn)].unseat(pawn)
    state.in_game &= ~(1 << pawn)
    hand = state.hands[pawn]
    if log is not None:
        symptoms = state.symptoms
        cards: list[str] = [REMEDY_CARDS[card] for card in hand]
        log.append(events.PawnOut(pawn, symptoms.hand(pawn), symptoms.is_plagued(pawn), cards))
    state.remedies.discards.extend(hand)
    hand.clear()
    remember(state, "out", [pawn])
