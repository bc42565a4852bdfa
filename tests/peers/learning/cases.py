"""Players and options for the tests of both adapters."""

import pytest

from referee.engines.registry import BUILT_IN
from referee.testing.trial import case_count, case_for

BRISTOL, EPIDEMIC = "bristol-1350", "epidemic"


def every_case(game_id):
    """Every player count with every combination of the game's sample options."""
    game = BUILT_IN[game_id]
    profile = game.profile()
    return [(game_id, *case_for(game, profile, n)) for n in range(case_count(game, profile))]


def cases(chosen):
    ids = [f"{game}-{players}-{'+'.join(options or ())}" for game, players, options in chosen]
    return pytest.mark.parametrize(("game", "players", "options"), chosen, ids=ids)


EVERY = every_case(BRISTOL) + every_case(EPIDEMIC)
PLUG_INS = [("hunch", 3, None), ("liars-dice", 2, None)]
# A stride that shares no factor with an axis meets every player count and every sample option.
SPREAD = every_case(BRISTOL)[::11] + every_case(EPIDEMIC)[::7] + PLUG_INS
FEW = [
    (BRISTOL, 2, None),
    (BRISTOL, 5, {"ruleset": "published"}),
    (EPIDEMIC, 3, {"advice": True}),
    ("hunch", 3, None),
]


def scrambled(at, seat, random):
    """A state of Bristol 1350 that looks the same to the seat."""
    state = at.state
    BUILT_IN[BRISTOL].profile().scramble(state, seat, random)
    return state
