"""Fits the strong bot's weights by self-play, and writes them into the engine.

    python -m benchmarks.bristol_weights

It needs the `bench` extra. Each generation plays games, fits the value to their results, and fits
the policy to what each intent was worth. The reading is then fitted to games of the final policy.
"""

import argparse
import json
from collections import deque
from typing import get_args

import numpy as np
from scipy.sparse import vstack

from benchmarks.bristol_weights.games import Games
from benchmarks.bristol_weights.learning import (
    Array,
    NetworkLearner,
    PolicyLearner,
    arrays,
    returns,
)
from referee.engines.bristol import wire
from referee.engines.bristol.bots.strong.intents import INTENTS, Intents
from referee.engines.bristol.bots.strong.network import SCALE, Weights, weights_file
from referee.engines.bristol.bots.strong.policy import situation
from referee.engines.bristol.bots.strong.reading import KEEPS_SICK, SICK, evidence
from referee.engines.bristol.bots.strong.table import Table
from referee.engines.bristol.bots.strong.value import prospects
from referee.engines.bristol.format.options import setting_for
from referee.engines.bristol.rules.setup import set_up
from referee.engines.bristol.versions import VERSIONS
from referee.engines.core.chance import fast_chance

VALUE_UNITS = 24
READING_UNITS = 32
GENERATIONS_KEPT = 5


def whole(matrices: dict[str, Array]) -> dict[str, list[list[int]]]:
    return {name: np.rint(it * SCALE).astype(int).tolist() for name, it in matrices.items()}


def untrained(ruleset: wire.RulesetName) -> dict[str, Array]:
    state = set_up(setting_for(VERSIONS[1], 4, None), fast_chance(""), None)
    parts = ("policy", "value_hidden", "value_outputs", "reading_hidden", "reading_outputs")
    table = Table(Weights({name: [] for name in parts}), [0] * 4, 0, [0] * 4)
    shapes = [
        (2 * INTENTS, situation(Intents(state, table.risks), table.risks, 0).size),
        (VALUE_UNITS, prospects(state, 0, table).size),
        (1 + VERSIONS[1].rulesets[ruleset].plague_can_win, VALUE_UNITS + 1),
        (READING_UNITS, evidence(state, 0)[0].size),
        (KEEPS_SICK + 1, READING_UNITS + 1),
    ]
    random = np.random.default_rng(0)
    return {
        name: random.normal(0, 0.05, shape).astype(np.float32)
        for name, shape in zip(parts, shapes, strict=True)
    }


def fit_play(ruleset: wire.RulesetName, found: dict[str, Array], asked: argparse.Namespace) -> None:
    value = NetworkLearner([found["value_hidden"], found["value_outputs"]], 0.03, 1)
    policy = PolicyLearner([found["policy"]], 0.003, 2)
    rounds: deque[tuple[Array, Array]] = deque(maxlen=GENERATIONS_KEPT)
    decisions: deque[tuple[Array, Array]] = deque(maxlen=GENERATIONS_KEPT)
    for generation in range(asked.generations):
        # Early players are soon outgrown, so they get few games and are soon forgotten.
        games = max(
            asked.games * min(2 * (generation + 1), asked.generations) // asked.generations, 1
        )
        played = Games(ruleset, Weights(whole(found)), f"{asked.seed} {generation}")
        new_rounds, new_decisions = map(arrays, played.practice(games, 0.2))
        rounds.append(new_rounds)
        decisions.append(new_decisions)
        results = new_rounds[1]
        brier = np.mean((value.predict(new_rounds[0]) - results[:, :-1]) ** 2)
        won = np.round(results[results[:, -1] > 0, :-1].mean(0), 3)
        print(f"{ruleset} {generation}: won {won}, Brier {brier:.4f}", flush=True)
        inputs, targets = joined(rounds)
        value.fit(
            inputs, returns(value.predict(inputs), targets, 0.6 if generation else 0), 2, 0.01
        )
        policy.fit(*joined(decisions), 3, 0.04)
        if generation < 3 and len(rounds) > 1:
            rounds.popleft()
            decisions.popleft()


def joined(parts: deque[tuple[Array, Array]]) -> tuple[Array, Array]:
    return vstack([it[0] for it in parts], "csr"), np.vstack([it[1] for it in parts])


def fit_reading(
    ruleset: wire.RulesetName, found: dict[str, Array], asked: argparse.Namespace
) -> None:
    played = Games(ruleset, Weights(whole(found)), f"{asked.seed} reading")
    inputs, targets = arrays(played.watch(asked.watched, 0.2))
    stress = np.ones(KEEPS_SICK + 1, np.float32)
    stress[SICK] = 3
    reading = NetworkLearner([found["reading_hidden"], found["reading_outputs"]], 0.03, 3)
    spare = len(targets) // 20 + 1
    reading.fit(inputs[spare:], targets[spare:], 4, 0.008, stress)
    truth = np.ma.masked_less(targets[:spare], 0)
    errors = ((reading.predict(inputs[:spare]) - truth) ** 2).mean(0)
    print(f"{ruleset}: share of variance read {np.round(1 - errors / truth.var(0), 2)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    rulesets = get_args(wire.RulesetName)
    parser.add_argument("--rulesets", nargs="+", choices=rulesets, default=rulesets)
    parser.add_argument("--generations", type=int, default=12)
    parser.add_argument("--games", type=int, default=15000, help="in a late generation")
    parser.add_argument("--watched", type=int, default=60000, help="games for the reading")
    parser.add_argument("--seed", default="weights")
    parser.add_argument("--resume", action="store_true", help="start from the weights so far")
    asked = parser.parse_args()
    for ruleset in asked.rulesets:
        file, found = weights_file(ruleset), untrained(ruleset)
        if asked.resume:
            stored = json.loads(file.read_text())
            found = {name: np.array(stored[name], np.float32) / SCALE for name in stored}
        fit_play(ruleset, found, asked)
        if asked.watched:
            fit_reading(ruleset, found, asked)
        text = json.dumps(whole(found), separators=(",", ":"))
        file.write_text(text.replace("],", "],\n") + "\n")


main()
