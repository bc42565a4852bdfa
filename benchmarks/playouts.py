"""Random playout steps a second: compiled, interpreted, and OpenSpiel's pig as a yardstick."""

import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from itertools import cycle

from benchmarks.common import BRISTOL, Figure, ratio
from referee.engines import match
from referee.engines.core.chance import fast_chance
from referee.engines.registry import GAMES
from referee.engines.search.playout import random_playouts

_SECONDS = 0.2
_ROUNDS = 15
_PLAYERS = {"epidemic": 2, BRISTOL: 6}


def figures() -> Iterator[Figure]:
    for game, players in _PLAYERS.items():
        for name, yardstick in (
            ("interpreted", partial(_interpreted, game)),
            ("pig", partial(_pig, True)),
            ("pig, lean loop", partial(_pig, False)),
        ):
            pairs = [(_steps_a_second(game), yardstick()) for _ in range(_ROUNDS)]
            yield ratio(f"Playouts of {game}, {players} players: to {name}", pairs, "steps/s")


def _interpreted(game: str) -> float:
    command = [sys.executable, "-m", "benchmarks.playouts", game]
    return float(
        subprocess.check_output(command, env=os.environ | {"REFEREE_BUILD": "interpreted"})
    )


def _steps_a_second(game_id: str) -> float:
    game, chance = GAMES[game_id], fast_chance("bench")
    deals = cycle(
        [match.start(game, _PLAYERS[game_id], None, str(n), None).state for n in range(50)]
    )
    steps, started = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - started) < _SECONDS:
        steps += random_playouts(game, next(deals), 50, chance)
    return steps / elapsed


def _pig(weighs_chance: bool) -> float:
    """The usual loop draws from `chance_outcomes`. The lean one relies on pig's die being fair.

    Either way a roll of the die counts as a step, though our steps include their dice.
    """
    import pyspiel

    game, dice = pyspiel.load_game("pig"), random.Random(1)
    steps, started = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - started) < _SECONDS:
        state = game.new_initial_state()
        while not state.is_terminal():
            if weighs_chance and state.is_chance_node():
                outcomes, weights = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(dice.choices(outcomes, weights)[0])
            else:
                state.apply_action(dice.choice(state.legal_actions()))
            steps += 1
    return steps / elapsed


if __name__ == "__main__":
    print(_steps_a_second(sys.argv[1]))
