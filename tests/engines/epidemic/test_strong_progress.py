"""`strong` is asked afresh at each turn, and still does not circle."""

import random

import pytest

from referee.engines.core.chance import fast_chance
from referee.engines.epidemic.bots.strong.progress import may_circle, risky_actions, unshuffled
from referee.engines.epidemic.bots.strong.solver import Solver
from referee.engines.epidemic.bots.strong.turn_player import TurnPlayer, key_of
from referee.engines.epidemic.rules.state import LIVE
from referee.engines.epidemic.rules.turns import card_actions
from referee.engines.search.budget import Budget
from tests.engines import driving
from tests.engines.epidemic import positions as p

PLAYER = TurnPlayer(Budget(None))


def on_a_long_board(cards, bonuses, **changes):
    board = p.ring_board(15, bonuses, (1, 2, 3, 4), track_length=30, mutation_steps=[20, 28])
    options = {"board": board} | p.NO_TIME
    return driving.resume(p.position(cards, options=options, **changes))


CIRCLING = [
    (("T M E I5", (0, 0, 4, 0, 4)), dict(infected=[], specialists=1, research=25, mutation=20)),
    (
        ("T M I E", (0, 0, 4, 0, 3)),
        dict(infected=[14, 15], specialists=13, research=19, mutation=18),
    ),
]


def circle_from(state, choose):
    """The moves of the circle that this player falls into before a marker moves, if any."""
    walked, markers = {}, (state.research, state.mutation)
    while state.ending == LIVE and (state.research, state.mutation) == markers:
        if key_of(state) in walked:
            return list(walked.values())[list(walked).index(key_of(state)) :]
        action = choose(state)
        walked[key_of(state)] = state, action
        state = unshuffled(PLAYER, state, action)
    return []


def test_every_circle_has_a_risky_move():
    dice, circles = random.Random(2), 0

    def dawdle(state):
        def appeal(action):
            after = unshuffled(PLAYER, state, action)
            quiet = after.research + after.mutation == state.research + state.mutation
            return after.ending == LIVE, quiet, after.supply + 2 * dice.random()

        return max(card_actions(state), key=appeal)

    for seed in range(300):
        board = p.ring_board(18, [dice.choice([0, 0, 3, 4]) for _ in range(4)] + [3], (1, 2, 3))
        options = {"board": board, "no_time": dice.random() < 0.7}
        circle = circle_from(driving.start("epidemic", 2, options, seed=str(seed)).state, dawdle)
        if circle:
            circles += 1
            assert all(may_circle(state) for state, _ in circle)
            assert any(action in risky_actions(PLAYER, state) for state, action in circle)
    assert circles >= 10


@pytest.mark.parametrize(("row", "changes"), CIRCLING)
def test_it_wins_where_the_search_alone_would_circle(row, changes):
    def search_alone(state):
        solver = Solver(PLAYER, state)
        solver.search()
        return solver.ranking()[0].line[0]

    game, seen = on_a_long_board(*row, **changes), set()
    assert circle_from(game.state, search_alone)
    while game.to_act() is not None:
        assert key_of(game.state) not in seen
        seen.add(key_of(game.state))
        advice = game.game.advise(game.view(None), "strong", fast_chance(""), Budget(500))
        assert advice.win_probability == 1
        game.play(driving.find(game, driving.as_json(game.game.describe(advice.action))), None)
    assert game.state.outcome().reason == "cure_found"
