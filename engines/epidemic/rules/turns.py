"""The table of action types, and which of them each phase of a turn offers."""

from typing import Any, Final

from mypy_extensions import i64

from referee.engines.core.action_type import ActionType
from referee.engines.core.chance import Chance
from referee.engines.core.errors import IllegalAction
from referee.engines.core.rules import Log
from referee.engines.core.wire import Action
from referee.engines.epidemic import wire
from referee.engines.epidemic.rules.actions import (
    ADVISE,
    END_TURN,
    EVENT,
    INFECTION,
    MUTATION,
    RESEARCH,
    TAKE_TOKEN,
    TREATMENT,
    kind_of,
)
from referee.engines.epidemic.rules.advice import Advise, EndTurn, TakeToken
from referee.engines.epidemic.rules.codes import RULES
from referee.engines.epidemic.rules.event import EventCard
from referee.engines.epidemic.rules.infection import Infection
from referee.engines.epidemic.rules.mutation import Mutation
from referee.engines.epidemic.rules.research import Research
from referee.engines.epidemic.rules.row import CardAction, card_obstacle
from referee.engines.epidemic.rules.state import (
    ACTION_PHASE,
    LIVE,
    PHASES,
    TOKEN_PHASE,
    EpidemicState,
)
from referee.engines.epidemic.rules.treatment import Treatment

# Indexed by kind, like TYPES.
_CARD_TYPES: Final[list[CardAction]] = [
    Research(RESEARCH, wire.ResearchAction),
    Mutation(MUTATION, wire.MutationAction),
    Treatment(TREATMENT, wire.TreatmentAction),
    Infection(INFECTION, wire.InfectionAction),
    EventCard(EVENT, wire.EventAction),
]
_TOKEN_TYPES: Final[list[ActionType[EpidemicState]]] = [
    TakeToken(TAKE_TOKEN, wire.TakeTokenAction),
    EndTurn(END_TURN, wire.EndTurnAction),
]
_ADVISE: Final = Advise(ADVISE, wire.AdviseAction)
TYPES: Final[list[ActionType[EpidemicState]]] = [*_CARD_TYPES, *_TOKEN_TYPES, _ADVISE]
_BY_FORM: Final = {each.form: each for each in TYPES}

_ADVICE_NOT_IN_PLAY: Final = RULES.add(
    "advice_not_in_play",
    "The action belongs to the advice variant.",
    "{action} needs a game with options.{option}",
    option="advice",
)
_WRONG_PHASE: Final = RULES.add(
    "wrong_phase",
    "The action does not fit this part of the turn.",
    {
        "action": "{action} comes after a card: choose a card first",
        "token": "seat {seat} has played a card, and must {expected:or}",
    },
    expected=tuple([each.name for each in _TOKEN_TYPES]),
)


def legal_actions(state: EpidemicState) -> list[int]:
    if state.ending != LIVE:
        return []
    if state.phase == ACTION_PHASE:
        actions = card_actions(state)
        _ADVISE.add_legal(state, actions)
        return actions
    actions = []
    for action_type in _types_offered(state.phase):
        action_type.add_legal(state, actions)
    return actions


def card_actions(state: EpidemicState) -> list[int]:
    """The legal ways to play a card, in the order of the row."""
    actions: list[int] = []
    for slot in range(state.setting.row_length):
        # As `CardAction.add_legal`, without its search for the slot: this is the hottest loop.
        if card_obstacle(state, slot) is None:
            _CARD_TYPES[state.card_at(slot)].add_arguments(state, slot, actions)
    return actions


def explain(state: EpidemicState, action: Any) -> IllegalAction:
    """Why a wire action is not among the legal ones."""
    action_type = _BY_FORM.get(type(action))
    if action_type is None:
        raise ValueError(f"unknown action {action!r}")
    if not state.setting.advice and not isinstance(action_type, CardAction):
        return _ADVICE_NOT_IN_PLAY.illegal(action=action_type.name)
    if action_type not in _types_offered(state.phase):
        return _WRONG_PHASE.illegal(PHASES[state.phase], action=action_type.name, seat=state.turn)
    return action_type.refuse(state, action)


def play(state: EpidemicState, action: i64, chance: Chance, log: Log) -> None:
    _type_of(action).play(state, action, chance, log)


def describe(action: i64) -> Action:
    return _type_of(action).describe(action)


def _types_offered(phase: i64) -> list[ActionType[EpidemicState]]:
    if phase == ACTION_PHASE:
        return [*_CARD_TYPES, _ADVISE]
    if phase == TOKEN_PHASE:
        return _TOKEN_TYPES
    raise ValueError(f"unknown phase {phase}")


def _type_of(action: i64) -> ActionType[EpidemicState]:
    kind = kind_of(action)
    if kind >= len(TYPES):
        raise ValueError(f"unknown action kind {kind}")
    return TYPES[kind]
