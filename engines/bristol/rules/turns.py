"""Which types of action each phase offers, and who decides next."""

from typing import Any, Final

from mypy_extensions import i64

from referee.engines.bristol import wire
from referee.engines.bristol.rules import ghosts
from referee.engines.bristol.rules.actions import END_TURN, MOST_KINDS, STOP, kind_of
from referee.engines.bristol.rules.codes import RULES
from referee.engines.bristol.rules.declining import Decline, Pass
from referee.engines.bristol.rules.dice import Reroll
from referee.engines.bristol.rules.drawn_symptoms import Keep, Leech
from referee.engines.bristol.rules.movement import MOVES, Allow
from referee.engines.bristol.rules.remedies import DrawRemedy, UseRemedy
from referee.engines.bristol.rules.round import finish_round, start_round
from referee.engines.bristol.rules.state import (
    ACTION_PHASE,
    EFFECT_DONE,
    OVER,
    PHASES,
    REMEDY_PHASE,
    TURN_DONE,
    BristolState,
)
from referee.engines.core.action_type import ActionType
from referee.engines.core.chance import Chance
from referee.engines.core.errors import IllegalAction
from referee.engines.core.rules import Log
from referee.engines.core.wire import Action, TurnStarted

Offer = list[ActionType[BristolState]]
_STOP: Final = Decline(STOP, wire.StopAction, EFFECT_DONE)

# For each phase: how a refusal describes it, and its types of action in the order of listing.
_OFFERS: Final[dict[str, tuple[str, Offer]]] = {
    "action": (
        "the turn starts with an action",
        [Reroll(), DrawRemedy(), *MOVES, ghosts.Peek(), Pass()],
    ),
    "remedy": (
        "this turn's action is done",
        [UseRemedy(), Decline(END_TURN, wire.EndTurnAction, TURN_DONE)],
    ),
    "whip": ("a move is waiting for your answer", [UseRemedy(), Allow()]),
    "chicken": ("your chicken is in play", [Reroll(), _STOP]),
    "emeralds": ("your emeralds are in play", [*MOVES, _STOP]),
    "leeches": ("you have drawn for leeches", [Leech()]),
    "pomander": ("you have drawn for a pomander", [Keep()]),
    "over": ("", []),
}
WRONG_PHASE: Final = RULES.add(
    "wrong_phase",
    "The action does not fit this part of the turn.",
    {
        phase: situation + ": choose {choices:or}, not {action}"
        for phase, (situation, offer) in _OFFERS.items()
        if offer
    },
)


class _Chain:
    """An offer as a linked list: compiled code checks the class of each item of a plain one."""

    def __init__(self, offer: Offer) -> None:
        self.offered = offer[0]
        self.rest: _Chain | None = _Chain(offer[1:]) if offer[1:] else None


def _by_kind(offers: list[Offer]) -> list[ActionType[BristolState] | None]:
    types: list[ActionType[BristolState] | None] = [None] * MOST_KINDS
    for offer in offers:
        for offered in offer:
            known = types[offered.kind]
            if known is not None and known.form is not offered.form:
                raise ValueError(f"{known.name} and {offered.name} have the same kind")
            types[offered.kind] = offered
    return types


_BY_PHASE: Final[list[Offer]] = [_OFFERS[phase][1] for phase in PHASES]
_CHAINS: Final[list[_Chain | None]] = [_Chain(offer) if offer else None for offer in _BY_PHASE]
_BY_KIND: Final = _by_kind(_BY_PHASE)
# Fills up to the few hundred actions that exist.
_DESCRIBED: Final[dict[int, Action]] = {}


def _decision_phase(state: BristolState) -> i64:
    if not 0 <= state.phase < len(_BY_PHASE):
        raise ValueError(f"nobody decides in phase {state.phase}")
    return state.phase


def _type_of(action: i64) -> ActionType[BristolState]:
    known = _BY_KIND[kind_of(action)]
    if known is None:
        raise ValueError(f"no action has the kind {kind_of(action)}")
    return known


def legal_actions(state: BristolState) -> list[int]:
    """This reads only what the seat to act can see, and so does `explain`."""
    actions: list[int] = []
    link = _CHAINS[_decision_phase(state)]
    while link is not None:
        link.offered.add_legal(state, actions)
        link = link.rest
    return actions


def explain(state: BristolState, action: Any) -> IllegalAction:
    offer = _BY_PHASE[_decision_phase(state)]
    for offered in offer:
        if type(action) is offered.form:
            return offered.refuse(state, action)
    for known in _BY_KIND:
        if known is not None and type(action) is known.form:
            choices = [offered.name for offered in offer]
            return WRONG_PHASE.illegal(PHASES[state.phase], choices=choices, action=known.name)
    raise ValueError(f"no phase offers {type(action).__name__}")


def describe(action: int) -> Action:
    described = _DESCRIBED.get(action)
    if described is None:
        described = _DESCRIBED[action] = _type_of(action).describe(action)
    return described


def play(state: BristolState, action: i64, chance: Chance, log: Log) -> None:
    _type_of(action).play(state, action, chance, log)
    _run_to_next_decision(state, chance, log)


def open_game(state: BristolState, chance: Chance, log: Log) -> None:
    start_round(state, chance, log)
    _start_turn(state, state.first, chance, log)
    _run_to_next_decision(state, chance, log)


def _run_to_next_decision(state: BristolState, chance: Chance, log: Log) -> None:
    while state.phase in (EFFECT_DONE, TURN_DONE):
        # Ghosts and pawns that are out hold no cards, so their turns end here too.
        if state.phase == EFFECT_DONE and state.hands[state.turn]:
            state.phase = REMEDY_PHASE
        else:
            _pass_turn(state, chance, log)


def _pass_turn(state: BristolState, chance: Chance, log: Log) -> None:
    state.rerolled = 0
    pawn = (state.turn + 1) % state.setting.pawns
    while pawn != state.first and not state.is_in_game(pawn):
        pawn = (pawn + 1) % state.setting.pawns
    if pawn == state.first:
        finish_round(state, chance, log)
        if state.phase == OVER:
            return
        start_round(state, chance, log)
        pawn = state.first
    _start_turn(state, pawn, chance, log)


def _start_turn(state: BristolState, pawn: i64, chance: Chance, log: Log) -> None:
    state.turn = pawn
    state.phase = ACTION_PHASE
    if log is not None:
        log.append(TurnStarted(pawn))
    if state.is_ghost(pawn):
        ghosts.take_turn(state, chance, log)
