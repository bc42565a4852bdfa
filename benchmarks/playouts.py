"""Random playout steps a second: compiled, interpreted, and OpenSpiel's pig as a yardstick."""

import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

from benchmarks.common import BRISTOL, Figure, at_least
from engines import match
from engines.chance import fast_chance
from engines.registry import GAMES
from engines.search.playout import random_playouts

_SECONDS = 1.0
_ROUNDS = 3
# Players, and the target against pig.
_TABLES = {"epidemic": (2, 4.0), BRISTOL: (6, 2.0)}


def figures() -> Iterator[Figure]:
    for game, (players, target) in _TABLES.items():
        runs = [
            (_in_a_process(game, ""), _in_a_process(game, "interpreted"), _pig())
            for _ in range(_ROUNDS)
        ]
        compiled, interpreted, pig = map(statistics.median, zip(*runs, strict=True))
        name = f"Playouts of {game}, {players} players"
        basis = f"{compiled:,.0f} steps/s against"
        yield at_least(
            f"{name}: to interpreted", compiled / interpreted, 6, f"{basis} {interpreted:,.0f}"
        )
        yield at_least(f"{name}: to pig", compiled / pig, target, f"{basis} {pig:,.0f}")


def _in_a_process(game: str, build: str) -> float:
    command = [sys.executable, "-m", "benchmarks.playouts", game]
    return float(subprocess.check_output(command, env=os.environ | {"REFEREE_BUILD": build}))


def _steps_a_second(game_id: str) -> float:
    game, chance = GAMES[game_id], fast_chance("bench")
    deals = [match.start(game, _TABLES[game_id][0], None, str(n), None).state for n in range(50)]
    steps, started = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - started) < _SECONDS:
        steps += sum(random_playouts(game, deal, 10, chance) for deal in deals)
    return steps / elapsed


def _pig() -> float:
    """Chance nodes count as steps too, which favours OpenSpiel: ours include their dice."""
    import pyspiel

    game, choose = pyspiel.load_game("pig"), random.Random(1).choice
    steps, started = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - started) < _SECONDS:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choose(state.legal_actions()))
            steps += 1
    return steps / elapsed


if __name__ == "__main__":
    print(_steps_a_second(sys.argv[1]))
