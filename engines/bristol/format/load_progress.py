"""Checks and loads how far a stored game has come: the turn, the countdowns and the ending."""

from typing import Final

from mypy_extensions import i64

from referee.engines.bristol import wire
from referee.engines.bristol.rules.codes import STATE_RULES
from referee.engines.bristol.rules.endings import every_cart_infected, sudden_ending, winners_of
from referee.engines.bristol.rules.setting import Setting
from referee.engines.bristol.rules.state import OVER, PHASES, WHIP_PHASE, BristolState
from referee.engines.core import bits
from referee.engines.core.wire import Outcome

NO_SUCH_PAWN: Final = STATE_RULES.add(
    "no_such_pawn",
    "Every pawn named is in `pawns`.",
    "there is no pawn {pawn}: pawns are {first} to {last}",
    first=0,
)
FALSE_MEMORY: Final = STATE_RULES.add(
    "false_memory",
    "A seat's memory agrees with the symptoms that it holds, and with its health.",
    {
        "hand": "this last left the seat with {remembered}, but it holds {held}",
        "plague": "this left the seat with {remembered}, so it is plagued for good",
    },
)
COUNTDOWN: Final = STATE_RULES.add(
    "countdown",
    "`infected_rounds` and `last_round` fit the ruleset and the round.",
    {
        "infected_rounds": "infected_rounds can be at most {most} in this game",
        "gates_stay_open": "the gates never close in this ruleset",
        "last_round": "last_round is this round, {round}, or the next",
    },
)
WRONG_TURN: Final = STATE_RULES.add(
    "wrong_turn",
    "The turn belongs to a player in the game, or to a ghost in a whip window.",
    {
        "out": "pawn {pawn} is out, and takes no turn",
        "ghost": "pawn {pawn} is a ghost, whose turn pauses only for a whip",
    },
)
OFF_THE_ROAD: Final = STATE_RULES.add(
    "off_the_road",
    "In a live game every cart is between space 1 and the gate.",
    {
        "space": "{cart} is on {space}, but the road is {first} to the gate at {gate}",
        "at_gate": "a cart that reaches the gate at {gate} leaves or ends the game",
    },
    first=1,
)
OUTCOME_MISMATCH: Final = STATE_RULES.add(
    "outcome_mismatch",
    "The outcome is an ending that the position shows.",
    {
        "phase": "a game has an outcome exactly when its phase is over",
        "reason": "the position does not show this ending",
        "winners": "in this position the winners are {winners!s}",
    },
)


def check_pawn(setting: Setting, pawn: int, pointer: str) -> int:
    if pawn >= setting.pawns:
        raise NO_SUCH_PAWN.impossible(pointer, pawn=pawn, last=setting.pawns - 1)
    return pawn


def load_progress(state: BristolState, stored: wire.State) -> None:
    outcome = stored.outcome
    state.round = stored.round
    state.first = check_pawn(state.setting, stored.first, "/first")
    state.turn = check_pawn(state.setting, stored.turn, "/turn")
    state.phase = PHASES.index(stored.phase or ("action" if outcome is None else "over"))
    if (state.phase == OVER) != (outcome is not None):
        raise OUTCOME_MISMATCH.impossible("/outcome", "phase")
    _load_countdowns(state, stored)
    if outcome is None:
        _check_live(state)
    else:
        _load_outcome(state, outcome)


def _load_countdowns(state: BristolState, stored: wire.State) -> None:
    rules, rounds = state.setting.rules, state.setting.version.rounds_to_last_healthy
    state.infected_rounds = stored.infected_rounds or 0
    state.last_round = stored.last_round or 0
    most = rounds - (state.phase != OVER) if rules.last_healthy_can_win else 0
    if state.infected_rounds > most:
        raise COUNTDOWN.impossible("/infected_rounds", "infected_rounds", most=most)
    if state.last_round and not rules.gates_close:
        raise COUNTDOWN.impossible("/last_round", "gates_stay_open")
    if state.last_round and not state.round <= state.last_round <= state.round + 1:
        raise COUNTDOWN.impossible("/last_round", "last_round", round=state.round)


def _check_live(state: BristolState) -> None:
    if not state.is_in_game(state.turn):
        raise WRONG_TURN.impossible("/turn", "out", pawn=state.turn)
    if state.is_ghost(state.turn) and state.phase != WHIP_PHASE:
        raise WRONG_TURN.impossible("/turn", "ghost", pawn=state.turn)
    if state.carts[0].space >= state.setting.gate:
        raise OFF_THE_ROAD.impossible("/carts/0/space", "at_gate", gate=state.setting.gate)


def _load_outcome(state: BristolState, outcome: Outcome) -> None:
    if not _shows_ending(state, outcome.reason):
        raise OUTCOME_MISMATCH.impossible("/outcome/reason", "reason")
    state.ending = outcome.reason
    state.winners = winners_of(state, outcome.reason)
    winners = bits.members(state.winners)
    if sorted(outcome.winners) != winners:
        raise OUTCOME_MISMATCH.impossible("/outcome/winners", "winners", winners=winners)


def _shows_ending(state: BristolState, reason: str) -> bool:
    plagued = state.symptoms.plagued
    if reason == "escaped":
        if not state.carts or state.carts[0].space < state.setting.gate:
            return False
        riders = state.carts[0].aboard
        return riders != 0 and not riders & plagued
    if reason == "gates_closed":
        return state.last_round == state.round
    if reason == "last_healthy":
        occupied: list[int] = [cart.aboard for cart in state.carts if cart.riders]
        return (
            state.setting.rules.last_healthy_can_win
            and every_cart_infected(occupied, plagued)
            and winners_of(state, reason) != 0
        )
    return reason != "" and reason == sudden_ending(state.setting, state.in_game, plagued)


def load_memory(state: BristolState, memory: tuple[wire.Memory, ...]) -> None:
    """It must agree with what each seat holds. A bot can make do with any other gap or slip."""
    for index, entry in enumerate(memory):
        highest = 0
        for pawn in entry.pawns or ():
            highest = max(highest, pawn)
        for group in entry.groups or ():
            for pawn in group:
                highest = max(highest, pawn)
        for seen in entry.seen or ():
            highest = max(highest, seen.seat)
        if highest >= state.setting.pawns:
            check_pawn(state.setting, highest, f"/memory/{index}")
    state.memory = list(memory)
    changed_since: i64 = 0
    for index in range(len(memory) - 1, -1, -1):
        entry = memory[index]
        if entry.type in ("mingle", "pomander"):
            for seen in entry.seen or ():
                if seen.after and seen.seat in (entry.pawns or ()):
                    is_latest = not bits.has(changed_since, seen.seat)
                    _check_hand(state, seen.seat, sorted(seen.after), is_latest, index)
            changed_since |= bits.mask_of(entry.pawns or ())


def _check_hand(
    state: BristolState, seat: int, after: list[int], is_latest: bool, index: int
) -> None:
    setting, hand = state.setting, sorted(state.symptoms.hand(seat))
    if is_latest and after != hand:
        raise FALSE_MEMORY.impossible(f"/memory/{index}", "hand", remembered=after, held=hand)
    lasts = bits.has(setting.lasting_plague, seat)
    if lasts and sum(after) >= setting.version.infected_at and not state.symptoms.is_plagued(seat):
        raise FALSE_MEMORY.impossible(f"/memory/{index}", "plague", remembered=after)
