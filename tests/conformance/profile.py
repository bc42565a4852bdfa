"""All that the conformance suite needs to be told about a game."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from engines.game import Game


@dataclass(frozen=True)
class Profile:
    game: Game
    # census(core_state) counts the pieces. Its value may never change during a game.
    census: Callable
    # scramble(json_state, seat, random) changes, in place, what that seat cannot see.
    scramble: Callable = lambda state, seat, random: None
    # The fields that `scramble` must be seen to change, as in "/pawns/*/symptoms".
    secrets: tuple[str, ...] = ()
    # One sample is taken from each axis, in every combination and at every player count.
    # A sample is a dict of options, or a function of (players, random) that returns one.
    option_axes: tuple[tuple, ...] = ()
    max_steps: int = 5000

    @cached_property
    def cases(self):
        facts = self.game.facts
        return list(product(range(facts.min_players, facts.max_players + 1), *self.option_axes))

    def case(self, seed, random):
        """The player count and the options. Consecutive seeds go through all the cases."""
        players, *samples = self.cases[seed % len(self.cases)]
        options = {}
        for sample in samples:
            options |= sample(players, random) if callable(sample) else sample
        return players, options or None
