"""`referee advise`, both ways, against a plain loop on each core; and its memory."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import msgspec

from benchmarks.common import (
    BRISTOL,
    Figure,
    figure,
    mid_game,
    peak_of_command,
    ratio,
    seconds,
    service,
)
from referee.pool import usable_cores

_ROUNDS = 3
_LINES_PER_CORE = 1000
_ITERATIONS = 300
_FEW, _MANY = 10_000, 100_000


def figures() -> Iterator[Figure]:
    cores = usable_cores()
    with tempfile.TemporaryDirectory() as name, service(workers=cores) as stack:
        ways = {"here": ["--processes", str(cores)], "on a service": ["--url", stack.url]}
        yield from _speed(Path(name), ways, cores)
        yield from _memory(Path(name), ways)


def _speed(folder: Path, ways: dict[str, list[str]], cores: int) -> Iterator[Figure]:
    """Whole commands, with their start-up. The loops run between the two ways."""
    count = _LINES_PER_CORE * cores
    file = _positions(folder, count)
    loop = [sys.executable, "-m", "benchmarks.plain_loop", BRISTOL, str(file)]
    loops = [[*loop, f"{file}.{n}", *map(str, (_ITERATIONS, n, cores))] for n in range(cores)]

    def rate(*commands: list[str]) -> float:
        return count / seconds(partial(_run_together, commands))

    here, remote = ways.values()
    rounds = [
        (rate(_advise(file, here)), rate(*loops), rate(_advise(file, remote)))
        for _ in range(_ROUNDS)
    ]
    for way, column in zip(ways, (0, 2), strict=True):
        pairs = [(rates[column], rates[1]) for rates in rounds]
        yield ratio(f"advise {way}: to a plain loop on each of {cores} cores", pairs, "lines/s")


def _memory(folder: Path, ways: dict[str, list[str]]) -> Iterator[Figure]:
    files = [_positions(folder, count) for count in (_FEW, _MANY)]
    for way, flags in ways.items():
        few, many = (peak_of_command(_advise(one, [*flags, "--level", "random"])) for one in files)
        measure = f"advise {way}, {_MANY:,} lines: to {_FEW:,}, peak memory"
        yield figure(measure, many / few, f"{many:.0f} MB against {few:.0f}")


def _positions(folder: Path, count: int) -> Path:
    # A prime number of them, so that each loop gets them all.
    games = [mid_game(str(seed)) for seed in range(53)]
    lines = [msgspec.json.encode({"view": game.view(game.to_act())}) + b"\n" for game in games]
    with (path := folder / f"{count}.jsonl").open("wb") as file:
        file.writelines(islice(cycle(lines), count))
    return path


def _advise(file: Path, flags: list[str]) -> list[str]:
    out = Path(tempfile.mkdtemp(dir=file.parent), "answers.jsonl")
    usual = ["--out", str(out), "--seed", "1", "--iterations", str(_ITERATIONS)]
    return [sys.executable, "-m", "referee", "advise", BRISTOL, str(file), *usual, *flags]


def _run_together(commands: tuple[list[str], ...]) -> None:
    for run in [subprocess.Popen(command, stderr=subprocess.DEVNULL) for command in commands]:
        if run.wait():
            raise subprocess.CalledProcessError(run.returncode, run.args)
