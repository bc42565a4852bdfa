"""A forgotten action, phase or remedy fails loudly."""

from typing import get_args

import pytest

from referee.engines.bristol import wire
from referee.engines.bristol.rules import actions, state, turns
from referee.engines.core.chance import Chance
from referee.engines.core.wire import Action
from tests.engines.bristol.samples import GAME
from tests.engines.driving import start

UNKNOWN_KIND = actions.MOST_KINDS - 1


class BribeAction(Action, frozen=True, tag="bribe"):
    pass


@pytest.fixture
def core():
    return start("bristol-1350", 4).state


def test_every_wire_action_has_a_kind_of_its_own():
    described = [type(GAME.describe(kind)) for kind in range(len(get_args(wire.AnyAction)))]
    assert set(described) == set(get_args(wire.AnyAction))


def test_an_unknown_kind_is_neither_described_nor_played(core):
    with pytest.raises(ValueError, match="no action has the kind"):
        GAME.describe(UNKNOWN_KIND)
    with pytest.raises(ValueError, match="no action has the kind"):
        GAME.play(core, UNKNOWN_KIND, Chance(), None)


def test_an_action_that_no_phase_offers_gets_no_borrowed_reason(core):
    with pytest.raises(ValueError, match="no phase offers BribeAction"):
        GAME.explain(core, BribeAction())


@pytest.mark.parametrize("phase", [len(state.PHASES), state.EFFECT_DONE, state.TURN_DONE])
def test_an_unknown_phase_has_no_list(core, phase):
    core.phase = phase
    with pytest.raises(ValueError, match="nobody decides in phase"):
        GAME.legal(core)


def test_the_phase_numbers_are_those_of_the_wire():
    numbers = [getattr(state, f"{name.upper()}_PHASE", state.OVER) for name in state.PHASES]
    assert numbers == list(range(len(state.PHASES)))


def test_an_unknown_remedy_has_no_effect(core):
    card = core.hands[core.turn][0]
    with pytest.raises(ValueError, match="no remedy 9"):
        turns.play(core, actions.encode(actions.USE_REMEDY, card, 9), Chance(), None)
