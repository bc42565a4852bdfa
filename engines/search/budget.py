"""How long a bot may think."""

from collections.abc import Callable
from typing import Final

# In a worker, a look at the clock costs a tenth of an iteration.
_ITERATIONS_PER_LOOK: Final = 10


def _no_clock() -> float:
    return 0.0


class Budget:
    """A number of iterations, a time limit, or both.

    Every game sizes its iteration to about 0.1 ms of compiled code, so one price fits all.
    The engines have no clock: `time_used` gives the share of the time that has gone. It may raise
    to abandon the search, so a bot must call `used` at least every few milliseconds.
    """

    def __init__(self, iterations: int | None, time_used: Callable[[], float] = _no_clock) -> None:
        self._iterations = iterations
        self._time_used = time_used
        self.spent = 0
        self._time_share = 0.0
        self._spent_at_look = self._spent_at_call = 0

    def spend(self, iterations: int = 1) -> None:
        self.spent += iterations

    def used(self) -> float:
        """The share of the budget that has gone: 1 or more when it is time to answer."""
        if self._iterations is None:
            return self._time_used()
        spent = self.spent
        if spent == self._spent_at_call or spent >= self._spent_at_look + _ITERATIONS_PER_LOOK:
            self._time_share, self._spent_at_look = self._time_used(), spent
        self._spent_at_call = spent
        return max(self._time_share, spent / self._iterations)

    def part(self, end: float) -> "Budget":
        """A budget from now until this share of the whole has gone."""
        return _Part(self, end)


class _Part(Budget):
    def __init__(self, whole: Budget, end: float) -> None:
        super().__init__(None)
        self._whole = whole
        self._start = whole.used()
        self._length = end - self._start

    def spend(self, iterations: int = 1) -> None:
        self.spent += iterations
        self._whole.spend(iterations)

    def used(self) -> float:
        return (self._whole.used() - self._start) / self._length if self._length > 0 else 1.0
