"""What a task is given, and what it answers.

A task may run more than once for an item, because a worker can die before the answer is stored.
"""

import math
import time
from collections.abc import Callable

from msgspec import Struct

from referee.api.bots import ITERATIONS_PER_MS
from referee.api.problems import JobError
from referee.engines.search.budget import Budget
from referee.worker.queue.model import JSON, SHORT_SEARCH_MS


class Done(Struct, frozen=True):
    result: JSON


class Failed(Struct, frozen=True):
    error: JobError


class Paused(Struct, frozen=True):
    """The item goes on later from `payload`. `progress` is how much of its weight is done."""

    payload: JSON
    progress: int = 0


class Later(Struct, frozen=True):
    """The worker goes on with other work, and calls `finish` at this time of `time.monotonic`.

    If it stops before then, it calls `hand_back`.
    """

    at: float
    finish: Callable[[], Done | Failed | Paused]
    hand_back: Callable[[], object] = lambda: None


class Interrupted(BaseException):
    """Unwinds a task that must stop. Not an Exception, so that no task swallows it."""


class Control:
    """Lets a task renew its lease, and learn when to pause or stop.

    The task must call it: compiled bots hold the GIL, so no thread could do this for them.
    `check` gives the seconds that it spent on bots' steps, which go before any job.
    `give_way` returns once other jobs have had a turn, with the time at which the new slice ends.
    """

    def __init__(
        self,
        check: Callable[[], float | None],
        slice_ends: float,
        give_way: Callable[[], float] = lambda: math.inf,
    ) -> None:
        self._check = check
        self._slice_ends = slice_ends
        self._give_way = give_way

    def check(self) -> None:
        """Keep the lease, or raise Interrupted. Cheap: call it at least every 100 ms."""
        self._check()

    def should_pause(self) -> bool:
        """Whether other jobs are due a turn, so that a task that can should answer Paused."""
        self._check()
        return time.monotonic() >= self._slice_ends

    def budget(self, iterations: int | None, milliseconds: int | None) -> Budget:
        """A budget that starts now, and calls `check` whenever a bot consults it.

        A long search gives way at the end of each slice, and its clock stands still meanwhile.
        """
        started = time.monotonic()
        priced_ms = min(milliseconds or math.inf, (iterations or math.inf) / ITERATIONS_PER_MS)
        undisturbed_ms = 0 if priced_ms > SHORT_SEARCH_MS else SHORT_SEARCH_MS

        def time_used() -> float:
            nonlocal started
            started += self._check() or 0
            now = time.monotonic()
            thought_ms = (now - started) * 1000
            share = 0.0 if milliseconds is None else thought_ms / max(milliseconds, 1)
            if now >= self._slice_ends and thought_ms >= undisturbed_ms and share < 1:
                self._slice_ends = self._give_way()
                started += time.monotonic() - now
            return share

        return Budget(iterations, time_used)


Answer = Done | Failed | Paused | Later
Task = Callable[[JSON, JSON, Control], Answer]  # (shared, payload, control)
