"""What a task is given, and what it answers.

A task may run more than once for an item, because a worker can die before the answer is stored.
"""

import time
from collections.abc import Callable

from msgspec import Struct

from engines.search.budget import Budget
from worker.model import JSON, JobError


class Done(Struct, frozen=True):
    result: JSON


class Failed(Struct, frozen=True):
    error: JobError


class Paused(Struct, frozen=True):
    """The item goes on later from `payload`. `progress` is how much of its weight is done."""

    payload: JSON
    progress: int = 0


class Interrupted(BaseException):
    """Unwinds a task that must stop. Not an Exception, so that no task swallows it."""


class Control:
    """Lets a task renew its lease, and learn when to pause or stop.

    The task must call it: compiled bots hold the GIL, so no thread could do this for them.
    """

    def __init__(self, check: Callable[[], None], slice_ends: float) -> None:
        self._check = check
        self._slice_ends = slice_ends

    def check(self) -> None:
        """Keep the lease, or raise Interrupted. Cheap: call it at least every 100 ms."""
        self._check()

    def should_pause(self) -> bool:
        """Whether other jobs are due a turn, so that a task that can should answer Paused."""
        self._check()
        return time.monotonic() >= self._slice_ends

    def budget(self, iterations: int | None, milliseconds: int | None) -> Budget:
        """A budget that starts now, and calls `check` whenever a bot consults it."""
        started = time.monotonic()

        def time_used() -> float:
            self._check()
            if milliseconds is None:
                return 0.0
            return (time.monotonic() - started) * 1000 / max(milliseconds, 1)

        return Budget(iterations, time_used)


Task = Callable[[JSON, JSON, Control], Done | Failed | Paused]  # (shared, payload, control)
