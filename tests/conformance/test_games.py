"""Every registered game, at every player count and with every combination of option samples."""

from collections import Counter
from functools import cache

import pytest

from engines.registry import GAMES
from engines.seats import COMMON_RULES
from tests.conformance.playing import play_checked
from tests.conformance.profiles.all import PROFILES

DEAR_ONE_IN = 12
MORE_GAMES = 600


@cache
def tally_of(game_id):
    profile, tally = PROFILES[game_id], Counter()
    for seed in range(len(profile.cases)):
        tally += play_checked(profile, seed, reload=True, dear_one_in=DEAR_ONE_IN)
    return tally


def named(prefix, tally):
    return {name.removeprefix(prefix) for name in tally if name.startswith(prefix)}


def test_every_registered_game_has_a_profile():
    assert set(PROFILES) == set(GAMES), "add the game to tests/conformance/profiles/all.py"


@pytest.mark.parametrize("game_id", sorted(PROFILES))
class TestGame:
    def test_passes_every_check_in_every_case(self, game_id):
        tally = tally_of(game_id)
        assert tally["games"] == len(PROFILES[game_id].cases)
        assert tally["reloads"] > tally["steps"] > tally["games"]
        for work in (
            "listed actions applied",
            "near misses refused",
            "scrambles",
            "views compared",
            "bot moves",
            "mutated states accepted",
            "mutated states refused",
            "mutated views accepted",
            "mutated views refused",
        ):
            assert tally[work] >= 20, f"too few {work} to mean anything"

    def test_scrambling_changes_every_secret(self, game_id):
        profile = PROFILES[game_id]
        assert bool(profile.secrets) == profile.game.facts.hidden_information
        assert named("secret ", tally_of(game_id)) == {"/rng", *profile.secrets}

    def test_near_misses_meet_the_common_rules_and_most_of_its_own(self, game_id):
        met, own = named("rule ", tally_of(game_id)), set(GAMES[game_id].facts.rules)
        assert met >= set(COMMON_RULES)
        assert len(met & own) > len(own) / 2

    def test_every_declared_ending_and_event_happens(self, game_id):
        profile, tally = PROFILES[game_id], Counter()
        for seed in range(MORE_GAMES):
            tally += play_checked(profile, seed, reload=False, dear_one_in=1, dear_checks=())
        assert named("ending ", tally) == set(profile.game.facts.endings)
        assert named("event ", tally) == {event.__name__ for event in profile.game.wire.events}
