"""The advice variant (Death Waits For No Man): take a token after a card, spend it to advise."""

from typing import Any, Final

from mypy_extensions import i64

from referee.engines.core.action_type import ActionType
from referee.engines.core.chance import Chance
from referee.engines.core.errors import IllegalAction
from referee.engines.core.rulebook import Rule
from referee.engines.core.rules import Log
from referee.engines.core.seats import NO_SUCH_SEAT, missing_seat
from referee.engines.core.wire import Action
from referee.engines.epidemic import events, wire
from referee.engines.epidemic.rules.actions import ADVISE, CARDS, argument_of, encode
from referee.engines.epidemic.rules.codes import RULES
from referee.engines.epidemic.rules.endings import end_turn
from referee.engines.epidemic.rules.setting import nibble
from referee.engines.epidemic.rules.state import EpidemicState


def offers_token(state: EpidemicState) -> bool:
    """Whether a player who has played a card goes on to choose between the next two types."""
    return state.setting.advice and state.supply > 0


class TakeToken(ActionType[EpidemicState]):
    def add_legal(self, state: EpidemicState, actions: list[int]) -> None:
        actions.append(self.kind)

    def play(self, state: EpidemicState, action: i64, chance: Chance, log: Log) -> None:
        state.supply -= 1
        state.held += 1 << 4 * state.turn
        if log is not None:
            log.append(events.TokenTaken(state.turn))
        end_turn(state, log)


class EndTurn(ActionType[EpidemicState]):
    def add_legal(self, state: EpidemicState, actions: list[int]) -> None:
        actions.append(self.kind)

    def play(self, state: EpidemicState, action: i64, chance: Chance, log: Log) -> None:
        end_turn(state, log)


_NO_SUCH_SEAT: Final = RULES.add("no_such_seat", "The game has no such seat.", NO_SUCH_SEAT)
_OWN_TURN: Final = RULES.add(
    "own_turn",
    "The active player cannot advise.",
    "seat {seat} is the active player, and only the others advise",
)
_ALREADY_ADVISED: Final = RULES.add(
    "already_advised",
    "A seat advises at most once a turn.",
    "seat {seat} has already advised this turn",
)
_NO_TOKEN_HELD: Final = RULES.add(
    "no_token_held", "Advice costs a held token.", "seat {seat} holds no token to pay for advice"
)


def _advice_obstacle(state: EpidemicState, seat: i64) -> Rule | None:
    if seat == state.turn:
        return _OWN_TURN
    if state.has_advised(seat):
        return _ALREADY_ADVISED
    if nibble(state.held, seat) == 0:
        return _NO_TOKEN_HELD
    return None


class Advise(ActionType[EpidemicState]):
    def add_legal(self, state: EpidemicState, actions: list[int]) -> None:
        if state.held:
            for seat in range(state.setting.players):
                if _advice_obstacle(state, seat) is None:
                    actions.append(encode(ADVISE, 0, seat))

    def refuse(self, state: EpidemicState, action: Any) -> IllegalAction:
        if params := missing_seat(action.seat, state.seats()):
            return _NO_SUCH_SEAT.illegal(**params)
        rule = _advice_obstacle(state, action.seat)
        assert rule is not None
        return rule.illegal(seat=action.seat)

    def play(self, state: EpidemicState, action: i64, chance: Chance, log: Log) -> None:
        seat = argument_of(action)
        emptiest: i64 = 0
        for slot in range(state.setting.row_length):
            if state.tokens_at(slot) <= state.tokens_at(emptiest):
                emptiest = slot
        state.add_tokens(emptiest, 1)
        state.held -= 1 << 4 * seat
        state.advisers |= 1 << seat
        if log is not None:
            log.append(events.AdviceGiven(seat, CARDS[state.card_at(emptiest)]))

    def describe(self, action: i64) -> Action:
        return wire.AdviseAction(argument_of(action))
