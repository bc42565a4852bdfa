"""95% intervals for figures whose games share deals. The deal is the unit that is independent."""

import math

from msgspec import Struct

_Z = 1.959964
_STUDENT = {1: 12.706, 2: 4.303, 3: 3.182}


class Sums(Struct, array_like=True):
    """Over the deals, where each gave a `total` from a `count` of games or seats.

    They are integers, so the order in which they are added cannot matter.
    """

    deals: int = 0
    total: int = 0
    count: int = 0
    total_squared: int = 0
    product: int = 0
    count_squared: int = 0

    def add_deal(self, total: int, count: int) -> None:
        self.add(Sums(1, total, count, total * total, total * count, count * count))

    def add(self, other: "Sums") -> None:
        self.deals += other.deals
        self.total += other.total
        self.count += other.count
        self.total_squared += other.total_squared
        self.product += other.product
        self.count_squared += other.count_squared

    def mean(self) -> float:
        return self.total / max(self.count, 1)

    def margin(self, doubt: float = 0) -> float:
        """Half the interval of the mean. `doubt` adds to the deals' sum of squared errors."""
        if self.deals < 2:
            return math.inf
        total, count = self.total, self.count
        scatter = count**2 * self.total_squared - 2 * total * count * self.product
        squares = (scatter + total**2 * self.count_squared) / count**2 + doubt
        return _student(self.deals - 1) * math.sqrt(squares * self.deals / (self.deals - 1)) / count


def wilson(wins: float, games: float) -> list[float]:
    """The interval of a win rate. It is sound near 0 and 1, unlike the normal one."""
    if games == 0:
        return [0.0, 1.0]
    centre = wins + _Z**2 / 2
    spread = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4)
    low, high = ((centre + sign * spread) / (games + _Z**2) for sign in (-1, 1))
    return [low if wins else 0.0, high if wins < games else 1.0]


def rate_interval(wins: Sums) -> list[float]:
    """Wilson's, for as many independent games as would scatter the way these deals do."""
    rate = wins.mean()
    if wins.count == wins.deals or wins.deals < 2 or rate in (0, 1):
        return wilson(rate * wins.deals, wins.deals)
    # The doubt keeps a few deals that agree by luck from counting as certainty.
    worth = rate * (1 - rate) * (_Z / wins.margin(doubt=0.25)) ** 2
    return wilson(rate * worth, worth)


def difference_interval(lead: Sums) -> list[float]:
    """For wins less another entry's wins. It allows for a rare deal in which the two differ."""
    margin = lead.margin(doubt=(lead.count / max(lead.deals, 1)) ** 2)
    return [max(lead.mean() - margin, -1.0), min(lead.mean() + margin, 1.0)]


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t. The series is within 0.2% past the table."""
    series = _Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3 + 1.59 / freedom**4
    return _STUDENT.get(freedom, series)
