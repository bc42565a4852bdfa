"""Where between its bounds a game is likely to end up, in this bot's own hands."""

import math
from typing import Final

# Printed by benchmarks/epidemic_forecasts.py.
WEIGHTS: Final = {
    "base": 0.0,
    "guess": 1.0,
    "lacking": -1.0,
    "lacking_share": 0.0,
    "work": 0.0,
    "low": 0.0,
    "hope": 0.0,
    "sketch_won": 0.0,
    "no_research": 0.0,
}
_MARGIN: Final = 0.001  # a forecast stays this share of the gap away from a bound


def logit(share: float) -> float:
    share = min(max(share, _MARGIN), 1 - _MARGIN)
    return math.log(share / (1 - share))


def forecast(low: float, high: float, signs: dict[str, float]) -> float:
    score = sum([WEIGHTS[name] * sign for name, sign in signs.items()])
    share = (1 + math.tanh(score / 2)) / 2
    return low + (high - low) * min(max(share, _MARGIN), 1 - _MARGIN)
