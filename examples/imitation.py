"""Labels positions with a bot's moves, fits a linear policy to them, and ranks it.

It needs `.[pettingzoo]`.
"""

from collections.abc import Iterator
from random import Random
from typing import Any

import numpy as np

import referee
import referee.pettingzoo

Json = dict[str, Any]
PLAYERS = 3
game = referee.load("bristol-1350")
env = referee.pettingzoo.env(game.id, players=PLAYERS)  # for its numbers of the actions


def labelled(games: int) -> Iterator[tuple[Json, Json]]:
    """Views with the teacher's move in each. `strong` is a better teacher, and a slower one."""
    for seed in range(games):
        at = game.setup(PLAYERS, seed=seed)
        while at.outcome is None:
            view = at.view(at.to_act)
            action = game.advise(view, level="easy", seed=seed)["action"]
            yield view, action
            at = at.apply(action)


def fit(examples: list[tuple[Json, Json]]) -> Any:
    """Ridge regression from an observation to a score for each action."""
    seen = np.array([game.observe(view) for view, _ in examples])
    chosen = np.eye(len(env.actions))[[env.number_of(action) for _, action in examples]]
    return np.linalg.solve(seen.T @ seen + 10 * np.eye(seen.shape[1]), seen.T @ chosen)


def main() -> None:
    weights = fit(list(labelled(games=40)))

    def pupil(view: Json, legal_actions: list[Json], rng: Random) -> Json:
        scores = game.observe(view) @ weights
        return max(legal_actions, key=lambda action: scores[env.number_of(action)])

    result = game.simulate([pupil, "random", "easy"], games=150, rotate=True, seed="unseen")
    for entry in result["entries"]:
        low, high = entry["interval"]
        print(f"{entry['level']} wins {entry['win_rate']:.0%} ({low:.0%} to {high:.0%})")


if __name__ == "__main__":
    main()
