"""What the speed benchmarks share."""

import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

import msgspec
import psutil

from referee.engines import match
from referee.engines.match import Match
from referee.engines.registry import GAMES
from referee.engines.search.budget import Budget
from tests.support.stack import Stack

BRISTOL = "bristol-1350"
MID_GAME_ROUND = 4
API, WORKER = "referee.service.server.main", "referee.worker.main"


class Figure(NamedTuple):
    measure: str
    measured: str


def figure(measure: str, value: float, basis: str) -> Figure:
    return Figure(measure, f"{value:.2f} ({basis})")


def ratio(measure: str, pairs: list[tuple[float, float]], unit: str) -> Figure:
    """Each pair was measured back to back, so a drift in the machine's speed cancels out."""
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    middle = statistics.median(one / other for one, other in pairs)
    return figure(measure, middle, f"{ours:,.0f} {unit} against {theirs:,.0f}")


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def plain(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def mid_game(seed: str) -> Match:
    """Six easy bots' game of Bristol 1350, at the start of the round that is about its middle."""
    current = match.start(GAMES[BRISTOL], 6, None, seed, None)
    step = 0
    while current.dump().round < MID_GAME_ROUND:
        if current.to_act() is None:
            return mid_game(seed + "+")
        current.play_bot("easy", f"{seed}/{step}", Budget(1), None)
        step += 1
    return current


@contextmanager
def service(workers: int = 1) -> Iterator[Any]:
    """`referee serve` with one API process, and otherwise the defaults but for the rate limit."""
    settings = {"REFEREE_WORKER_PROCESSES": str(workers), "REFEREE_RATE_LIMIT_PER_MINUTE": "9" * 8}
    with tempfile.TemporaryDirectory() as folder, Stack(folder, settings) as stack:
        yield stack


def processes(stack: Any, module: str) -> list[psutil.Process]:
    """The service's processes that run a module, the most recently forked last."""
    children = psutil.Process(stack.process.pid).children(recursive=True)
    return [child for child in children if any(module in word for word in child.cmdline())]


def peak_megabytes(process: psutil.Process) -> float:
    with open(f"/proc/{process.pid}/status") as status:
        return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1024


def peak_of_command(command: list[str]) -> float:
    """In megabytes, with its children."""
    peak = 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as run:
        while run.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(one.memory_info().rss for one in [run, *run.children()]))
            time.sleep(0.1)
    if run.returncode:
        raise subprocess.CalledProcessError(run.returncode, command)
    return peak / 1e6


def finished(stack: Any, path: str, body: object) -> Any:
    job = stack.post(f"{path}?wait=30", body).json()
    while job["status"] in ("queued", "running"):
        job = stack.get(f"{job['url']}?wait=30").json()
    assert job["status"] == "finished", job
    return job["result"]
