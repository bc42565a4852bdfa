"""Fits the weights of Epidemic's forecasts to the results of the bot's own games, and prints them.

It plays on random boards, and on none of the variants that `epidemic_strength` measures. The
forecasts do not steer the bot, so a run gives the same weights whatever the present ones are.
"""

import argparse
import math
from operator import mul
from random import Random
from typing import NamedTuple

from benchmarks.epidemic_boards import random_setting
from benchmarks.epidemic_weights import solve
from referee.engines.core.chance import GameChance
from referee.engines.epidemic.bots.strong.answer import Answer
from referee.engines.epidemic.bots.strong.forecast import WEIGHTS
from referee.engines.epidemic.rules.setup import set_up
from referee.engines.epidemic.rules.state import CURE_FOUND, LIVE
from referee.engines.epidemic.rules.turns import play
from referee.engines.search.budget import Budget

BUDGETS = (20, 60, 200, 200, 200, 200, 600, 2000)
STEPS = 40
RIDGE = 0.1


class Sample(NamedTuple):
    low: float
    high: float
    signs: list[float]
    result: float
    weight: float


def samples_of_a_game(number: int) -> list[Sample]:
    """A game stops once its odds are proved, and they are its result."""
    dice, chance = Random(number), GameChance(str(number))
    state, iterations = set_up(random_setting(dice), chance, None), dice.choice(BUDGETS)
    seen: list[tuple[float, float, list[float]]] = []
    while state.ending == LIVE:
        answer = Answer(state, Budget(iterations))
        best = answer.best
        if best.exact():
            result = best.low
            break
        signs = answer.signs(best)
        seen.append((best.low, best.high, [signs[name] for name in WEIGHTS]))
        play(state, best.line[0], chance, None)
    else:
        result = float(state.ending == CURE_FOUND)
    # The answers of a game share one result. Half of its weight goes to the first.
    return [
        Sample(*answer, result, 1 / len(seen) + (index == 0)) for index, answer in enumerate(seen)
    ]


def predict(weights: list[float], sample: Sample) -> tuple[float, float]:
    """The forecast, and its slope."""
    share = (1 + math.tanh(sum(map(mul, weights, sample.signs)) / 2)) / 2
    gap = sample.high - sample.low
    return sample.low + gap * share, gap * share * (1 - share)


def fit(samples: list[Sample]) -> list[float]:
    """Maximum likelihood by Fisher scoring, with a slight ridge."""
    size = len(WEIGHTS)
    weights = [0.0] * size
    for _ in range(STEPS):
        system = [
            [*(RIDGE * (i == j) for j in range(size)), -RIDGE * weights[i]] for i in range(size)
        ]
        for sample in samples:
            odds, slope = predict(weights, sample)
            trust = sample.weight * slope / (odds * (1 - odds) + 1e-4)
            terms = [*(slope * sign for sign in sample.signs), sample.result - odds]
            for row, sign in zip(system, sample.signs, strict=True):
                row[:] = [old + trust * sign * term for old, term in zip(row, terms, strict=True)]
        weights = [weight + step / 2 for weight, step in zip(weights, solve(system), strict=True)]
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1500)
    games = range(parser.parse_args().games)
    weights = fit([sample for number in games for sample in samples_of_a_game(number)])
    print({name: round(weight, 2) for name, weight in zip(WEIGHTS, weights, strict=True)})


if __name__ == "__main__":
    main()
