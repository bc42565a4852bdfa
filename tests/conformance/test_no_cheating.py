"""The same view, seed and iterations give the same advice, whatever is hidden from the seat."""

from random import Random
from typing import get_args

import pytest

from engines.chance import fast_chance
from engines.search.budget import Budget
from engines.wire import Level
from tests.conformance import checks
from tests.conformance.playing import deal
from tests.conformance.profiles.all import PROFILES
from tests.engines.driving import as_json, resume

GAMES_PLAYED = 12
# A prime stride, so that few games still meet many player counts and options.
SEED_STRIDE = 23
ITERATIONS = 12


def positions(profile):
    """From each game the last position of every other phase, and three evenly spaced."""
    for seed in range(0, GAMES_PLAYED * SEED_STRIDE, SEED_STRIDE):
        current, moves, states = deal(profile, seed), Random(seed), []
        while current.to_act() is not None:
            states.append(current.dump())
            current.play(moves.randrange(len(current.all_actions())), None)
        latest_by_phase = {getattr(state, "phase", None): state for state in states}
        yield from map(as_json, list(latest_by_phase.values())[seed % 2 :: 2])
        yield from map(as_json, states[:: len(states) // 3 + 1])


def answer(state, level):
    """All that a caller learns from the bot, by either way of asking it."""
    current, budget = resume(state), Budget(ITERATIONS)
    advice = current.game.advise(current.view(current.to_act()), level, fast_chance("s"), budget)
    return (
        advice.action,
        advice.win_probability,
        advice.exact,
        advice.alternatives,
        advice.extras,
        budget.spent,
        current.play_bot(level, "t", Budget(1), None),
    )


def check_level(profile, level):
    """Gives the paths of the secrets that were changed."""
    changed, random = set(), Random(level)
    for state in positions(profile):
        other = as_json(state) | {"rng": f"scrambled {random.random()}"}
        profile.scramble(other, resume(state).to_act(), random)
        assert answer(other, level) == answer(state, level), f"{level} reads a secret"
        changed |= checks.differences(state, as_json(resume(other).dump()))
    return changed


@pytest.mark.parametrize("level", get_args(Level))
@pytest.mark.parametrize("game_id", PROFILES)
def test_advice_does_not_depend_on_secrets(game_id, level):
    profile = PROFILES[game_id]
    # Only the seat to act is advised, and it sees the cards that it drew.
    assert check_level(profile, level) >= {"/rng", *profile.secrets} - {"/pending/drawn"}
