"""Plays a plan on this machine's cores, in constant memory."""

import math
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from pathlib import Path

import click
import msgspec

from engines.errors import Refusal
from service.simulating import own_bots
from service.simulating.record_file import RecordFile, packed
from worker.model import Item, JobError, job_error
from worker.simulations.figures import Simulation, figures
from worker.simulations.plan import Plan, items_of
from worker.simulations.playing import GameRange, play
from worker.simulations.tally import Tally
from worker.tasks import Control

# Small, since a user's bot may be slow, and a game with its steps takes half a megabyte.
_MOST_GAMES_IN_AN_ITEM = 10
_Done = tuple[Tally, bytes] | JobError


def run(
    plan: Plan, games: int, processes: int, file: RecordFile | None, advance: Callable[[int], None]
) -> Simulation:
    small = plan.record_steps or any(map(own_bots.is_own, plan.names))
    items = items_of(plan, games, most=_MOST_GAMES_IN_AN_ITEM if small else math.inf)
    total, errors = Tally(), {}
    work = partial(_play, plan, None if file is None else file.path)
    for item, done in _in_order(work, items, processes):
        if isinstance(done, tuple):
            total.add(done[0])
            if file is not None:
                file.add(done[1], done[0].games)
        else:
            errors[done["detail"]] = done
        advance(item.weight)
    return msgspec.structs.replace(figures(plan, total), errors=list(errors.values()))


def _in_order(
    work: Callable[[Item], _Done], items: Iterator[Item], processes: int
) -> Iterator[tuple[Item, _Done]]:
    """Only a few items are ahead of the one awaited, however slowly the results are written."""
    ahead: deque[tuple[Item, Future[_Done]]] = deque()
    pool = ProcessPoolExecutor(processes, initializer=_prepare_process)
    try:
        for item in items:
            ahead.append((item, pool.submit(work, item)))
            if len(ahead) > 3 * processes:
                yield ahead[0][0], ahead.popleft()[1].result()
        for item, future in ahead:
            yield item, future.result()
    except BrokenProcessPool:
        raise click.ClickException("a process that played games crashed, or was killed") from None
    except BaseException:
        for child in multiprocessing.active_children():
            child.kill()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _prepare_process() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    sys.stdout = sys.stderr  # what a bot prints must not spoil --json
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _play(plan: Plan, record_in: Path | None, item: Item) -> _Done:
    games = GameRange(**item.payload)
    guests = {
        entry: partial(own_bots.choose, name)
        for entry, name in enumerate(plan.names)
        if own_bots.is_own(name)
    }
    try:
        play(plan, games, Control(lambda: None, slice_ends=math.inf), guests)
    except Refusal as refusal:
        return job_error(refusal)
    records, games.tally.records = games.tally.records, []
    return games.tally, b"" if record_in is None else packed(records, record_in)
