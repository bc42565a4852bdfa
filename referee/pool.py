"""Spreads work over this machine's cores, in constant memory."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

Piece = TypeVar("Piece")
Result = TypeVar("Result")


class ProcessDied(Exception):
    pass


def usable_cores() -> int:
    """taskset and a container's cpuset leave a process fewer cores than the machine has."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def in_order(
    work: Callable[[Piece], Result], pieces: Iterable[Piece], processes: int
) -> Iterator[tuple[Piece, Result]]:
    """Only a few pieces are ahead of the one awaited, however slowly the results are taken."""
    ahead: deque[tuple[Piece, Future[Result]]] = deque()
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(processes, initializer=_prepare_process)
    try:
        for piece in pieces:
            ahead.append((piece, pool.submit(work, piece)))
            if len(ahead) > 3 * processes:
                yield ahead[0][0], ahead.popleft()[1].result()
        for piece, future in ahead:
            yield piece, future.result()
    except BrokenProcessPool:
        raise ProcessDied("a process that played games crashed, or was killed") from None
    except BaseException:
        for child in set(multiprocessing.active_children()) - others:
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
