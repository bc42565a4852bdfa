"""Turns small pieces of work into the iterations of a budget."""

from typing import Final

from mypy_extensions import i64

from referee.engines.search.budget import Budget

# A unit is about a microsecond of compiled code.
UNITS_PER_ITERATION: Final = 100


class Effort:
    """`used` is the budget's share as of the last whole iteration."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._units: i64 = 0
        self.used = budget.used()

    def charge(self, units: i64) -> None:
        self._units += units
        if self._units >= UNITS_PER_ITERATION:
            self._budget.spend(self._units // UNITS_PER_ITERATION)
            self._units %= UNITS_PER_ITERATION
            self.used = self._budget.used()

    def round_up(self) -> None:
        """Pay for the iteration in progress, so that `used` is up to date."""
        self.charge(UNITS_PER_ITERATION - self._units)
