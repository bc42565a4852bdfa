"""Where between its bounds a game is likely to end up, in this bot's own hands."""

import math
from typing import Final

# Printed by benchmarks/epidemic_forecasts.py.
WEIGHTS: Final = {
    "base": -0.3,
    "guess": 0.46,
    "lacking": -0.51,
    "lacking_share": 1.51,
    "low": 2.54,
    "no_research": -3.16,
}
_MARGIN: Final = 0.001  # a forecast stays this share of the gap away from a bound


def logit(share: float) -> float:
    share = min(max(share, _MARGIN), 1 - _MARGIN)
    return math.log(share / (1 - share))


def forecast(low: float, high: float, signs: dict[str, float]) -> float:
    score = sum([WEIGHTS[name] * sign for name, sign in signs.items()])
    share = (1 + math.tanh(score / 2)) / 2
    return low + (high - low) * min(max(share, _MARGIN), 1 - _MARGIN)
