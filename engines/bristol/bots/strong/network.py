"""The weights that `benchmarks.bristol_weights` fits, and the small networks that they make.

An input is a list of the features that hold, each a number.
"""

import math
from importlib.resources import files
from typing import Any, Final

import msgspec
from mypy_extensions import i64

from referee.engines.bristol.rules.setting import Setting

# The file holds whole numbers.
SCALE: Final = 1000
Matrix = list[list[float]]


class Features:
    """Numbers the features as they are added, so each call must come in the same order."""

    def __init__(self) -> None:
        self.active: list[int] = []
        self.size: i64 = 0

    def add(self, value: i64, values: i64) -> None:
        """One of so many values. A higher one counts as the last, and a negative one as none."""
        if value >= 0:
            self.active.append(self.size + (value if value < values else values - 1))
        self.size += values

    def flag(self, holds: bool) -> None:
        if holds:
            self.active.append(self.size)
        self.size += 1


def total(weights: list[float], active: list[int]) -> float:
    found = 0.0
    for feature in active:
        found += weights[feature]
    return found


class Network:
    """One hidden layer. Each row of `outputs` ends with its bias."""

    def __init__(self, hidden: Matrix, outputs: Matrix) -> None:
        self.hidden = hidden
        self.outputs = outputs

    def probabilities(self, active: list[int]) -> list[float]:
        units = [total(row, active) for row in self.hidden]
        found: list[float] = []
        for row in self.outputs:
            logit = row[-1]
            place: i64 = 0
            for unit in units:
                if unit > 0:
                    logit += unit * row[place]
                place += 1
            found.append(0.5 + 0.5 * math.tanh(logit / 2))
        return found


class Weights:
    """Those of one ruleset. `policy` has a row for each intent, and then again for when sick."""

    def __init__(self, stored: dict[str, list[list[int]]]) -> None:
        rows = {
            name: [[weight / SCALE for weight in row] for row in matrix]
            for name, matrix in stored.items()
        }
        self.policy = rows["policy"]
        self.value = Network(rows["value_hidden"], rows["value_outputs"])
        self.reading = Network(rows["reading_hidden"], rows["reading_outputs"])


_LOADED: Final[dict[str, Weights]] = {}


def weights_file(ruleset: str) -> Any:
    return files("referee.engines.bristol.bots.strong") / f"{ruleset}.json"


def weights_for(setting: Setting) -> Weights:
    ruleset = setting.options.ruleset or "basic"
    if ruleset not in _LOADED:
        _LOADED[ruleset] = Weights(msgspec.json.decode(weights_file(ruleset).read_bytes()))
    return _LOADED[ruleset]
