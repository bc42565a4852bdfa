"""`strong` is asked afresh at each turn, and still does not circle."""

import random

from engines.epidemic.bots.strong.answer import Answer
from engines.epidemic.bots.strong.progress import may_circle, risky_actions, unshuffled
from engines.epidemic.bots.strong.solver import Solver
from engines.epidemic.bots.strong.turn_player import TurnPlayer, key_of
from engines.epidemic.rules.state import LIVE
from engines.epidemic.rules.turns import card_actions
from engines.search.budget import Budget
from tests.engines import driving
from tests.engines.epidemic import positions as p

PLAYER = TurnPlayer(Budget(None))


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

    for seed in range(150):
        board = p.ring_board(18, [dice.choice([0, 0, 3, 4]) for _ in range(4)] + [3], (1, 2, 3))
        options = {"board": board, "no_time": dice.random() < 0.7}
        circle = circle_from(driving.start("epidemic", 2, options, seed=str(seed)).state, dawdle)
        if circle:
            circles += 1
            assert all(may_circle(state) for state, _ in circle)
            assert any(action in risky_actions(PLAYER, state) for state, action in circle)
    assert circles >= 10


def test_it_leaves_a_circle_in_which_the_search_alone_would_stay():
    def search_alone(state):
        solver = Solver(PLAYER, state)
        solver.search()
        return solver.ranking()[0].line[0]

    def bot(state):
        best = Answer(state, Budget(2000)).best
        assert best.low == 1
        return best.line[0]

    circle = circle_from(driving.resume(CIRCLING).state, search_alone)
    assert circle
    for state, _ in circle:
        assert not circle_from(state, bot)
