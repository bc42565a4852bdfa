"""Released versions never change, and each part of the engine reads the version it is given."""

from dataclasses import replace
from hashlib import sha256
from typing import get_args

import msgspec
import pytest

from referee.engines.core.chance import GameChance
from referee.engines.core.errors import InvalidOptions
from referee.engines.epidemic import wire
from referee.engines.epidemic.bots.strong.turn_bound import TurnBound
from referee.engines.epidemic.format.load import load
from referee.engines.epidemic.format.options import setting_for
from referee.engines.epidemic.format.view import view_of
from referee.engines.epidemic.rules import turns
from referee.engines.epidemic.rules.setup import set_up
from referee.engines.epidemic.svg.picture import draw
from referee.engines.epidemic.versions import VERSIONS
from referee.engines.registry import GAMES
from tests.engines import driving
from tests.engines.epidemic import positions as p

# A new field of `Version` changes these. Re-pin only if its value is what the version always did.
DIGESTS = {1: "e0ab2d3510706434e944debd7cc39600"}


def changed(**fields):
    return replace(VERSIONS[1], **fields)


def loaded(version, state):
    return load(version, msgspec.convert(state, wire.State))


def results(version, state):
    """The view after each legal action, by action."""
    found = {}
    for action in turns.legal_actions(loaded(version, state)):
        after = loaded(version, state)
        turns.play(after, action, GameChance("versions"), None)
        found[action] = driving.as_json(view_of(after))
    return found


def test_released_versions_never_change():
    encoded = {number: msgspec.json.encode(version) for number, version in VERSIONS.items()}
    assert {number: sha256(text).hexdigest()[:32] for number, text in encoded.items()} == DIGESTS


def test_the_facts_and_the_schema_list_every_version():
    numbers = tuple(version.number for version in VERSIONS.values())
    assert tuple(VERSIONS) == numbers == GAMES["epidemic"].facts.versions
    assert get_args(wire.VersionNumber) == numbers


@pytest.mark.parametrize(
    "change",
    [
        {"number": 2},
        {"tokens": 14},
        {"infection_spread": 1},
        {"mutation_spread": 2},
        {"choice_numbers": (0, 1, 1, 2, 3, 4, 4)},
        {"extra_research": 2},
        {"fewest_cards_to_shuffle": 4},
        {"fewest_tokens_to_halve": 3},
    ],
    ids=str,
)
def test_play_follows_the_version(change):
    state = p.position("I T2 R E M", mutation=6, infected=[14])
    assert results(changed(**change), state) != results(VERSIONS[1], state)


def test_options_are_checked_by_the_version():
    with pytest.raises(InvalidOptions, match="needs 3 players or more; this game has 2"):
        setting_for(changed(fewest_players_for_advice=3), 2, wire.Options(advice=True))


def test_each_version_is_dealt_and_drawn_on_its_own_board():
    ring = changed(board=msgspec.convert(p.ring_board(12), wire.Board))
    for version, spaces in ((VERSIONS[1], 15), (ring, 12), (VERSIONS[1], 15)):
        state = set_up(setting_for(version, 2, None), GameChance("versions"), None)
        assert state.setting.board.size == spaces
        assert draw(version, view_of(state)).count("<title>Space ") == spaces


def test_the_solver_bounds_each_version_by_its_own_rules():
    states = [loaded(version, p.position()) for version in (VERSIONS[1], changed(extra_research=9))]
    standard, quick = (TurnBound(state.setting).fewest_turns(state) for state in states)
    assert standard > quick == 1
