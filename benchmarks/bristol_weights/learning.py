"""Gradient descent for the networks and the policy."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix

from benchmarks.bristol_weights.games import Samples
from referee.engines.bristol.bots.strong.intents import INTENTS

Array = Any
BATCH = 512
# The gain in win probability that is worth one point of an intent's score.
TEMPERATURE = 0.01


def arrays(samples: Samples) -> tuple[Array, Array]:
    rows = len(samples.ends) - 1
    ones = np.ones(len(samples.active), np.float32)
    inputs = csr_matrix((ones, samples.active, samples.ends), (rows, samples.size))
    return inputs, np.array(samples.targets, np.float32).reshape(rows, -1)


class Adam:
    """Changes its parameters in place."""

    def __init__(self, parameters: list[Array], decay: float, seed: int) -> None:
        self.parameters = parameters
        self.decay = decay
        self.random = np.random.default_rng(seed)
        self.means = [np.zeros_like(it) for it in parameters]
        self.squares = [np.zeros_like(it) for it in parameters]
        self.steps = 0

    def batches(
        self, inputs: Array, targets: Array, epochs: int
    ) -> Iterator[tuple[Array, Array, float]]:
        """Each with the share of the work that is left."""
        rows = len(targets)
        for epoch in range(epochs):
            order = self.random.permutation(rows)
            for start in range(0, rows, BATCH):
                chosen = order[start : start + BATCH]
                yield inputs[chosen], targets[chosen], 1 - (epoch + start / rows) / epochs

    def step(self, gradients: list[Array], rate: float) -> None:
        self.steps += 1
        for it, gradient, mean, square in zip(
            self.parameters, gradients, self.means, self.squares, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += max(0.005, 1 / self.steps) * (gradient * gradient - square)
            it -= rate * (mean / (np.sqrt(square) + 1e-6) + self.decay * it)


class NetworkLearner(Adam):
    """Its parameters are the hidden layer and the outputs, laid out as the bot has them."""

    def _forward(self, inputs: Array) -> tuple[Array, Array]:
        hidden, outputs = self.parameters
        units = np.maximum(inputs @ hidden.T, 0)
        return units, 0.5 + 0.5 * np.tanh((units @ outputs[:, :-1].T + outputs[:, -1]) / 2)

    def predict(self, inputs: Array) -> Array:
        return self._forward(inputs)[1]

    def fit(
        self, inputs: Array, targets: Array, epochs: int, rate: float, stress: Array = 1
    ) -> None:
        """Minimises the log loss, times each output's `stress`. A negative target is unknown."""
        for rows, wanted, left in self.batches(inputs, targets, epochs):
            units, found = self._forward(rows)
            error = (found - wanted) * (wanted >= 0) * stress / BATCH
            back = error @ self.parameters[1][:, :-1] * (units > 0)
            to_outputs = np.hstack([error.T @ units, error.sum(0)[:, None]])
            self.step([(rows.T @ back).T, to_outputs], rate * left)


class PolicyLearner(Adam):
    def fit(self, inputs: Array, targets: Array, epochs: int, rate: float) -> None:
        """Raises the odds of an intent drawn by its score, with a reward for staying undecided."""
        for rows, wanted, left in self.batches(inputs, targets, epochs):
            sick, odds = wanted[:, :1] > 0, wanted[:, 1:]
            both = rows @ self.parameters[0].T
            scores = np.where(odds < 0, -1e4, np.where(sick, both[:, INTENTS:], both[:, :INTENTS]))
            scores -= scores.max(1, keepdims=True)
            shares = np.exp(np.maximum(scores, -12)) * (odds >= 0)
            shares /= shares.sum(1, keepdims=True)
            worth = odds - TEMPERATURE * np.maximum(scores, -12)
            error = shares * ((shares * worth).sum(1, keepdims=True) - worth) / BATCH
            self.step([(rows.T @ np.hstack([error * ~sick, error * sick])).T], rate * left)


def returns(estimates: Array, targets: Array, trust: float) -> Array:
    """What each start of a round was worth: partly the next one's estimate, partly its return."""
    won, is_last = targets[:, :-1], targets[:, -1:] > 0
    found = won
    for _ in range(8):
        following = np.roll(trust * estimates + (1 - trust) * found, -1, 0)
        found = np.where(is_last, won, following)
    return found
