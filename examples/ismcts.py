"""OpenSpiel's information-set MCTS as a bot that sees one seat's view. It needs `.[openspiel]`."""

import time
from collections.abc import Callable
from random import Random
from typing import Any

import numpy as np
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

import referee.openspiel

Json = dict[str, Any]
EXPLORATION = 2.0  # for returns from -1 to 1


def choose(
    view: Json,
    legal_actions: list[Json],
    rng: Random,
    milliseconds: float = 500,
    clock: Callable[[], float] = time.perf_counter,
) -> Json:
    """Search for this long, and to the end of the simulation that is then running."""
    if len(legal_actions) == 1:
        return legal_actions[0]
    deadline = clock() + milliseconds / 1000
    table = {name: view[name] for name in ("players", "options", "version")}
    game = referee.openspiel.load(view["game"], **table)
    state = game.state_from_view(view, seed=rng.getrandbits(32))
    random = np.random.RandomState(rng.getrandbits(32))
    bot = ISMCTSBot(game, RandomRolloutEvaluator(1, random), EXPLORATION, 0, random_state=random)
    # The loop of `bot.step`, which can only count simulations.
    root = bot.create_new_node(state)
    while root.total_visits < 1 or clock() < deadline:
        bot.run_simulation(state.resample_from_infostate(state.current_player(), rng.random))
    # A short search visits many moves equally often, and their results decide among those.
    tried = root.child_info
    best = max(tried, key=lambda number: (tried[number].visits, tried[number].return_sum))
    return legal_actions[[game.number_of(action) for action in legal_actions].index(best)]
