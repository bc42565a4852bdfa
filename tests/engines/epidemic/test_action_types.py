"""The table of action types is whole, and what it lacks raises."""

from collections import Counter
from typing import get_args

import pytest

from referee.engines.core.chance import fast_chance
from referee.engines.core.wire import Action
from referee.engines.epidemic import wire
from referee.engines.epidemic.rules.actions import CHOICES, EVENT, encode, kind_of
from referee.engines.epidemic.rules.state import PHASES
from referee.engines.epidemic.rules.turns import TYPES
from referee.engines.registry import GAMES
from tests.engines import driving
from tests.engines.epidemic import positions as p

GAME = GAMES["epidemic"]


@pytest.fixture
def state():
    return driving.resume(p.position(options=p.ADVICE)).state


def test_each_wire_action_has_one_type_at_the_index_of_its_kind():
    assert [kind_of(each.kind) for each in TYPES] == list(range(len(TYPES)))
    assert Counter(each.form for each in TYPES) == Counter(get_args(wire.AnyAction))


def test_the_core_knows_the_phases_and_choices_of_the_wire():
    assert (get_args(wire.Phase), get_args(wire.Choice)) == (PHASES, CHOICES)


def test_an_unknown_kind_raises(state):
    with pytest.raises(ValueError, match="unknown action kind"):
        GAME.describe(len(TYPES))
    with pytest.raises(ValueError, match="unknown action kind"):
        GAME.play(state, len(TYPES), fast_chance(""), None)


def test_an_unknown_event_choice_raises(state):
    with pytest.raises(ValueError, match="unknown event choice"):
        GAME.play(state, encode(EVENT, len(CHOICES), 0), fast_chance(""), None)


def test_an_unknown_wire_action_raises(state):
    class Rest(Action, frozen=True, tag="rest"):
        pass

    with pytest.raises(ValueError, match="unknown action"):
        GAME.explain(state, Rest())


def test_an_unknown_phase_raises(state):
    state.phase = len(PHASES)
    with pytest.raises(ValueError, match="unknown phase"):
        GAME.legal(state)
    with pytest.raises(ValueError, match="unknown phase"):
        GAME.explain(state, wire.ResearchAction())
