"""What it costs `referee simulate` to keep its games."""

import resource
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator

from benchmarks.common import BRISTOL, Figure, figure, peak_of_command

_ROUNDS = 5
# The quickest bots, beside which recording weighs most.
_RUNS = ((BRISTOL, "easy,easy,easy,easy", 600), ("epidemic", "easy,easy", 5000))


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        recording = ["--record", f"{folder}/games.jsonl.gz"]
        for run in _RUNS:
            ratios = [
                _cpu([*_command(*run), *recording]) / _cpu(_command(*run)) for _ in range(_ROUNDS)
            ]
            measure = f"A recorded run of {run[0]}: to a plain one, CPU"
            yield figure(measure, statistics.median(ratios), f"{run[2]:,} games")
        peak = peak_of_command([*_command("epidemic", "easy,easy", 100_000), *recording])
        yield figure("100,000 recorded games, MB", peak, "the command and two processes")


def _command(game: str, levels: str, games: int) -> list[str]:
    flags = f"--levels {levels} --games {games} --seed 1 --processes 2"
    return [sys.executable, "-m", "referee", "simulate", game, *flags.split()]


def _cpu(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, capture_output=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - sum(before[:2])
