"""Fits the weights of Epidemic's evaluation to the solver's own verdicts, and prints them.

It samples positions beside the solver's lines, on boards with random cards flipped.
"""

import argparse
import math
from collections.abc import Iterator
from operator import mul
from typing import Any

from referee.engines.core.chance import FastChance, fast_chance
from referee.engines.epidemic.bots.strong.evaluation import POINTS_PER_LOGIT, WEIGHTS, Evaluation
from referee.engines.epidemic.bots.strong.expectimax import Expectimax
from referee.engines.epidemic.bots.strong.turn_bound import NEVER
from referee.engines.epidemic.bots.strong.turn_player import TurnPlayer
from referee.engines.epidemic.format.options import setting_for
from referee.engines.epidemic.rules.setup import set_up
from referee.engines.epidemic.rules.state import LIVE, EpidemicState
from referee.engines.epidemic.rules.turns import card_actions, play
from referee.engines.epidemic.versions import VERSIONS
from referee.engines.epidemic.wire import Options
from referee.engines.search.budget import Budget

EFFORT = 64
NEWTON_STEPS = 8
Sample = tuple[list[int], float]  # features, and the win probability


def features(state: EpidemicState, turns_needed: int) -> list[int]:
    """The score is linear, so a feature is the score with a weight on it alone."""
    zeros = dict.fromkeys(WEIGHTS, 0)
    return [
        Evaluation(state.setting, zeros | {name: 1}).score(state, turns_needed) for name in zeros
    ]


def samples_of_a_game(chance: FastChance) -> Iterator[Sample]:
    flipped: Any = tuple(card.card for card in VERSIONS[1].board.bonuses if chance.below(2))
    setting = setting_for(VERSIONS[1], 1, Options(flipped=flipped, no_time=chance.below(8) == 0))
    turns, evaluation = TurnPlayer(Budget(None)), Evaluation(setting, WEIGHTS)
    expectimax = Expectimax(turns, evaluation)
    state = set_up(setting, chance, None)
    while state.ending == LIVE and evaluation.turn_bound.fewest_turns(state) != NEVER:
        actions = card_actions(state)
        aside = turns.after(state, actions[chance.below(len(actions))])
        for position in (aside, state):
            if position.ending == LIVE:
                verdict = expectimax.of_position(position, EFFORT)
                yield (
                    features(position, evaluation.turn_bound.fewest_turns(position)),
                    verdict.estimate,
                )
        if verdict.estimate == 0 or not verdict.line:
            return
        if chance.below(5):
            play(state, verdict.line[0], chance, None)
        else:
            state = aside


def solve(matrix: list[list[float]]) -> list[float]:
    """Solves a positive definite system; the last column is its right side."""
    for index, pivot in enumerate(matrix):
        pivot[:] = [value / pivot[index] for value in pivot]
        for row in matrix:
            if row is not pivot:
                row[:] = [value - row[index] * by for value, by in zip(row, pivot, strict=True)]
    return [row[-1] for row in matrix]


def predict(weights: list[float], samples: list[Sample]) -> list[float]:
    return [(1 + math.tanh(sum(map(mul, weights, values)) / 2)) / 2 for values, _ in samples]


def fit(samples: list[Sample]) -> list[float]:
    """Logistic regression by Newton's method, with a unit ridge since features overlap."""
    columns = list(zip(*[values for values, _ in samples], strict=True))
    weights = [0.0] * len(columns)
    for _ in range(NEWTON_STEPS):
        odds = predict(weights, samples)
        errors = [label - guess for (_, label), guess in zip(samples, odds, strict=True)]
        system = []
        for index, column in enumerate(columns):
            scaled = [
                value * guess * (1 - guess) for value, guess in zip(column, odds, strict=True)
            ]
            row = [sum(map(mul, scaled, other)) for other in columns]
            row[index] += 1
            system.append([*row, sum(map(mul, column, errors)) - weights[index]])
        weights = [weight + step for weight, step in zip(weights, solve(system), strict=True)]
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=600)
    chance = fast_chance("weights")
    games = [list(samples_of_a_game(chance)) for _ in range(parser.parse_args().games)]
    held_out = [sample for game in games[: len(games) // 5] for sample in game]
    weights = fit([sample for game in games[len(games) // 5 :] for sample in game])
    print({name: round(POINTS_PER_LOGIT * w) for name, w in zip(WEIGHTS, weights, strict=True)})
    guesses = predict(weights, held_out)
    for fifth in range(5):
        labels = [
            label
            for (_, label), guess in zip(held_out, guesses, strict=True)
            if min(int(5 * guess), 4) == fifth
        ]
        print(
            f"evaluation {fifth / 5:.1f} to {(fifth + 1) / 5:.1f}: {len(labels)} held-out "
            f"positions, searched value {sum(labels) / max(len(labels), 1):.2f}"
        )


if __name__ == "__main__":
    main()
