"""What a move that was played cost, beside the best one."""

import math
from typing import Final

# The share of a review's budget that finds the best move. The rest weighs the two afresh: the
# trials that picked a move have flattered it.
CHOOSING_SHARE: Final = 0.5
_Z: Final = 1.959964


class Comparison:
    """The odds of both moves. What was lost lies between `least_loss` and `most_loss`."""

    def __init__(self, best: int, best_odds: float, played_odds: float) -> None:
        self.best = best
        self.best_odds = best_odds
        self.played_odds = played_odds
        self.loss: float | None = None  # if the seat aims at other than the best odds
        self.least_loss = 0.0
        self.most_loss = 1.0
        self.exact = False
        # Only where they are proved.
        self.best_bounds: tuple[float, float] | None = None
        self.played_bounds: tuple[float, float] | None = None


class Pairs:
    """Results from 0 to 1 of two moves, each pair in one world and with the same luck."""

    def __init__(self, played: int, rival: int) -> None:
        self.played = played
        self.rival = rival
        self.count = 0
        self._played_total = 0.0
        self._rival_total = 0.0
        self._squares = 0.0

    def add(self, played: float, rival: float) -> None:
        self.count += 1
        self._played_total += played
        self._rival_total += rival
        self._squares += (rival - played) ** 2

    def comparison(self) -> Comparison:
        """The interval is Agresti and Min's at 95%, so a few pairs that agree prove nothing."""
        if self.count == 0:
            return Comparison(self.rival, 0.5, 0.5)
        played, rival = self._played_total / self.count, self._rival_total / self.count
        found = Comparison(
            self.rival if rival > played else self.played, max(played, rival), played
        )
        padded = self.count + 2
        centre = (self._rival_total - self._played_total) / padded
        margin = _Z * math.sqrt(((self._squares + 1) / padded - centre**2) / padded)
        loss = found.best_odds - played
        found.least_loss = max(centre - margin, 0.0)
        found.most_loss = 0.0 if self.rival == self.played else min(max(centre + margin, loss), 1.0)
        return found
