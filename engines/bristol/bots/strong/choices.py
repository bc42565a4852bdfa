"""The choices of a search, and what their rollouts have shown."""

import math
from typing import Final

from mypy_extensions import i64

from referee.engines.bristol.bots.strong.deduction import LEAST_DOUBT
from referee.engines.bristol.rules.actions import dice_of, with_dice
from referee.engines.bristol.rules.state import BristolState
from referee.engines.core import bits

# A choice is given up once it is behind by so many standard errors.
_ERRORS: Final = 2.0
# A rare turn of events may not have come up yet, so a few rollouts that agree settle nothing.
FEWEST_WORLDS: Final = 12
_UNSEEN_SPREAD: Final = 0.03
# After so many worlds, a gain that is at most negligible is not sought either.
_MANY_WORLDS: Final = 160
_NEGLIGIBLE: Final = 0.008


def choice_key(state: BristolState, action: i64) -> i64:
    """Equal for two actions exactly when they do the same to the same faces."""
    dice = dice_of(action)
    faces: i64 = 0
    left = dice
    while left:
        faces += 1 << 2 * state.face(bits.lowest(left))
        left &= left - 1
    return with_dice(action ^ with_dice(0, dice), faces)


def hedged(mean: float, rollouts: int) -> float:
    """One even rollout is added, so that a few that agree claim little."""
    return min(max((mean * rollouts + 0.5) / (rollouts + 1), LEAST_DOUBT), 1 - LEAST_DOUBT)


class Choice:
    """Actions that come to the same. `head_start` is the prior, counted in rollouts won.

    The lists have an entry for each world, and all choices meet the worlds in one order.
    """

    def __init__(self) -> None:
        self.actions: list[int] = []
        self.head_start = 0.0
        self.total = 0.0
        self.wins: list[float] = []
        self.worths: list[float] = []
        self.facts: list[int] = []

    def rollouts(self) -> int:
        return len(self.wins)

    def merit(self) -> float:
        return self.total + self.head_start

    def win_rate(self) -> float:
        return hedged(sum(self.wins, 0.0) / len(self.wins), len(self.wins))

    def win_rate_beside(self, best: "Choice") -> float:
        """From the gap in the worlds that both met, which is far surer than its own mean."""
        gap = (sum(self.wins, 0.0) - sum(best.wins[: len(self.wins)], 0.0)) / len(self.wins)
        return min(max(best.win_rate() + gap, LEAST_DOUBT), 1 - LEAST_DOUBT)

    def could_beat(self, leader: "Choice") -> bool:
        count = len(self.worths)
        squares = _UNSEEN_SPREAD
        gap = (self.total - leader.total) / count
        for world in range(count):
            off = self.worths[world] - leader.worths[world] - gap
            squares += off * off
        most_gain = gap + _ERRORS * math.sqrt(squares) / count
        return most_gain > (_NEGLIGIBLE if count >= _MANY_WORLDS else 0.0)


def best_first(choices: list[Choice]) -> list[Choice]:
    return sorted(choices, key=lambda choice: -choice.merit())
