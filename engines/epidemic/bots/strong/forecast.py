"""Where between its bounds a game is likely to end up, in this bot's own hands."""

import math
from typing import Final

# Printed by benchmarks/epidemic_forecasts.py.
WEIGHTS: Final = {
    "base": 0.24,
    "guess": 0.16,
    "lacking": -0.8,
    "lacking_share": 1.58,
    "low": 0.35,
    "no_research": -3.45,
    "no_event": -1.12,
    "no_time": -0.23,
    "shuffles": 0.63,
    "mutation": -3.74,
}
_MARGIN: Final = 0.001  # a forecast stays this share of the gap away from a bound


def logit(share: float) -> float:
    share = min(max(share, _MARGIN), 1 - _MARGIN)
    return math.log(share / (1 - share))


def forecast(low: float, high: float, signs: dict[str, float]) -> float:
    score = sum([WEIGHTS[name] * sign for name, sign in signs.items()])
    # Rounded, since platforms differ in the last digit of `tanh`.
    share = round((1 + math.tanh(score / 2)) / 2, 6)
    return low + (high - low) * min(max(share, _MARGIN), 1 - _MARGIN)
