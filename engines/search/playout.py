"""Random play to the end of a game."""

from typing import Any

from referee.engines.core.chance import FastChance
from referee.engines.core.rules import Rules, State


def random_playouts(game: Rules[Any], start: State, games: int, chance: FastChance) -> int:
    """Play copies of a state to their end, and count the steps."""
    steps = 0
    for _ in range(games):
        state = start.copy_for_playout()
        actions = game.legal(state)
        while actions:
            game.play(state, actions[chance.below(len(actions))], chance, None)
            actions = game.legal(state)
            steps += 1
    return steps
