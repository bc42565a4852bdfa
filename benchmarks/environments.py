"""Our PettingZoo environments, against PettingZoo's own `connect_four`."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

from benchmarks.common import BRISTOL, Figure, ratio, seconds

_ROUNDS = 7
_STEPS = 3000


def figures() -> Iterator[Figure]:
    # Imported here, so that the other parts run without these packages.
    from pettingzoo.classic.connect_four import connect_four

    from referee.pettingzoo import env

    yardsticks = {"connect_four": connect_four.env(), "it unwrapped": connect_four.raw_env()}
    for game, players in ((BRISTOL, 4), (BRISTOL, 9), ("epidemic", 2)):
        ours = env(game, players=players)
        for name, theirs in yardsticks.items():
            pairs = [(_rate(ours), _rate(theirs)) for _ in range(_ROUNDS)]
            yield ratio(f"PettingZoo, {game}, {players} players: to {name}", pairs, "steps/s")


def _rate(env: Any) -> float:
    return _STEPS / seconds(partial(_play, env))


def _play(env: Any) -> None:
    """Only moves count as steps. Resets and the last calls of a game cost time all the same."""
    random, moves = Random(0), 0
    while True:
        env.reset(seed=moves)
        for _ in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
                continue
            env.step(random.choice(seen["action_mask"].nonzero()[0].tolist()))
            moves += 1
            if moves == _STEPS:
                return
