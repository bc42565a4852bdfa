"""Ends a run when a game's code hangs."""

import faulthandler
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from traceback import walk_stack
from types import FrameType

from referee.testing.places import place_in
from referee.testing.trial import Trial

# Seconds for one step or one check. With 0, nothing is watched.
TIME_LIMIT = ContextVar("TIME_LIMIT", default=0.0)
# A timer looks for progress this often in that time, which costs the hot loop nothing.
_LOOKS = 10
_GRACE_SECONDS = 2
_STDERR = 2


class Hung(BaseException):
    """No Exception, so that neither a game nor a check takes it for one more error."""


class _Watch:
    def __init__(self, trial: Trial | None, limit: float) -> None:
        self.trial, self.limit = trial, limit
        self.progress, self.idle_looks = (0, 0), 0
        self.stack: list[tuple[FrameType, int]] = []

    def put_off_the_end(self) -> None:
        """The last resort, for code that takes no signal or catches everything."""
        faulthandler.dump_traceback_later(self.limit + _GRACE_SECONDS, exit=True, file=_STDERR)

    def look(self, _: int, frame: FrameType | None) -> None:
        if self.stack:
            raise Hung
        progress = (self.trial.step, self.trial.checks_begun) if self.trial else (0, 0)
        self.idle_looks = self.idle_looks + 1 if progress == self.progress else 0
        self.progress = progress
        if self.idle_looks < _LOOKS:
            return self.put_off_the_end()
        # Some jumps in a loop have no line.
        self.stack = [(it, line or it.f_code.co_firstlineno) for it, line in walk_stack(frame)]
        raise Hung


@contextmanager
def watched(doing: str, trial: Trial | None = None) -> Iterator[None]:
    """Raises Hung if the block, or one step or check of `trial`, is over the time limit."""
    limit = TIME_LIMIT.get()
    if not limit or sys.platform == "win32":
        yield
        return
    watch = _Watch(trial, limit)
    before = signal.signal(signal.SIGALRM, watch.look)
    watch.put_off_the_end()
    signal.setitimer(signal.ITIMER_REAL, limit / _LOOKS, limit / _LOOKS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        faulthandler.cancel_dump_traceback_later()
        signal.signal(signal.SIGALRM, before)
        if watch.stack:  # even if the game caught it and went on
            at = f", seed {trial.seed}, step {watch.progress[0]}" if trial else ""
            place = place_in(reversed(watch.stack))
            raise Hung(f"{doing}{at}: still running after {limit:g} s ({place})")
