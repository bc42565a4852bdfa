"""The engine against the slow model: move counts to a fixed depth, and random games."""

import json
import random
from itertools import product

import pytest

from referee.engines.core.chance import fast_chance
from referee.engines.epidemic.events import RowShuffled
from tests.engines import driving
from tests.engines.epidemic import positions as p
from tests.engines.epidemic.model import Model

# Lines of play of length 1, 2, ... A shuffle is counted, and its line is not followed.
MOVE_COUNTS = {
    "example": (p.position(), [10, 115, 1152, 8817]),
    "level 2": (p.position("R I1 T2 M E1", mutation=6, research=6), [15, 147, 461, 517]),
    "all variants": (
        p.position(
            "T I E R", options=p.ADVICE | p.NO_TIME | {"flipped": p.BOARD_CARDS}, held=[0, 1]
        ),
        [10, 26, 268, 854, 6181],
    ),
}


def engine_lines(game, state, counts, depth=0):
    for action in game.legal(state):
        counts[depth] += 1
        if depth + 1 < len(counts):
            child, log = state.copy(), []
            game.play(child, action, fast_chance(""), log)
            if not any(isinstance(event, RowShuffled) for event in log):
                engine_lines(game, child, counts, depth + 1)
    return counts


def model_lines(model, counts, depth=0):
    for action in model.legal():
        counts[depth] += 1
        if depth + 1 < len(counts):
            child = model.copy()
            child.play(action)
            if not child.cards[child.shuffled]:
                model_lines(child, counts, depth + 1)
    return counts


@pytest.mark.parametrize(("state", "counts"), MOVE_COUNTS.values(), ids=MOVE_COUNTS)
def test_move_counts(state, counts):
    current = driving.resume(state)
    assert model_lines(Model(state), [0] * len(counts)) == counts
    assert engine_lines(current.game, current.state, [0] * len(counts)) == counts


def in_any_order(actions):
    return sorted(json.dumps(action, sort_keys=True) for action in actions)


def assert_same_position(expected, actual):
    part = expected.shuffled
    assert sorted(actual.cards[part]) == sorted(expected.cards[part])
    expected.cards[part], actual.shuffled = actual.cards[part], part
    assert vars(actual) == vars(expected)


BOARDS = {"standard": None, "small": p.ring_board(9), "largest": p.largest_board()}


@pytest.mark.parametrize(
    ("board", "flip", "no_time", "advice"), list(product(BOARDS, *[[False, True]] * 3))
)
def test_random_games_match_the_model(board, flip, no_time, advice):
    dice = random.Random(f"{board}{flip}{no_time}{advice}")
    for seed in range(25):
        options = {"no_time": no_time, "advice": advice}
        options["flipped"] = dice.sample(p.BOARD_CARDS, dice.randint(1, 4)) if flip else []
        options |= {"board": BOARDS[board]} if BOARDS[board] else {}
        players = dice.randint(2 if advice else 1, 5)
        state = driving.as_json(driving.start("epidemic", players, options, str(seed)).dump())
        for _ in range(60):
            model, actions = Model(state), driving.legal(state)
            assert in_any_order(actions) == in_any_order(model.legal())
            if not actions:
                break
            action = dice.choice(actions)
            state, _ = driving.play(state, action)
            model.play(action)
            assert_same_position(model, Model(state))
