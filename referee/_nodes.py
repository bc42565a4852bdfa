"""A game as a tree, in which every draw of chance is a node."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from referee._numbered import ENDED, Decision, Loan, NumberedGame, as_text, unpickled_game
from referee.api.problems import InvalidRequest
from referee.engines.core.chance import FastChance, ScriptedChance
from referee.engines.core.rules import State

_ANY_SEED = 0x5DEECE66D


@dataclass(frozen=True)
class Node:
    """It never changes, so copies share it. With a `bound`, chance draws a number below that."""

    game: NumberedGame
    state: State | None  # from before the step that chance is deciding; None during the deal
    decision: Decision = ENDED
    steps: int = 0
    action: int = 0
    draws: tuple[int, ...] = ()
    bound: int = 0

    def child(self, action: int) -> "Node":
        """Raises a Refusal."""
        game, state = self.game, self.state
        if self.bound or state is None:
            if not 0 <= action < self.bound:
                raise InvalidRequest(f"chance draws from 0 to {self.bound - 1} here, not {action}")
            return self.step(self.action, (*self.draws, action))
        if self.steps >= game.most_steps:
            raise InvalidRequest(f"the game was cut short after {self.steps} actions")
        number = game.checked(state, self.decision, action)
        if number == game.wait:
            return replace(self, decision=game.decision(state, self.decision.seat))
        return self.step(number, ())

    def step(self, action: int, draws: tuple[int, ...]) -> "Node":
        """Deal or play from the start of the step, to learn whether these draws are enough."""
        game, chance = self.game, ScriptedChance(list(draws), FastChance(_ANY_SEED))
        if self.state is None:
            state, steps = game.rules.setup(game.players, game.options, chance, None), 0
        else:
            state, steps = self.state.copy(), self.steps + 1
            game.rules.play(state, game.cores[action], chance, None)
        if chance.next_bound:
            return Node(game, self.state, ENDED, self.steps, action, draws, chance.next_bound)
        return Node(game, state, game.decision(state) if steps < game.most_steps else ENDED, steps)

    @cached_property
    def labels(self) -> dict[int, str]:
        if self.state is None or self.decision == ENDED:
            return {}
        return self.game.labels(self.state, self.decision.seat)

    @cached_property
    def stored(self) -> str | None:
        return None if self.state is None else as_text(self.game.rules.dump(self.state, "none"))

    def __deepcopy__(self, memo: object) -> "Node":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        rest = (self.decision, self.steps, self.action, self.draws, self.bound)
        return _unpickled, (self.game, self.stored, *rest)


def root(game: NumberedGame) -> Node:
    return Node(game, None).step(0, ())


def _unpickled(kept: NumberedGame | Loan, stored: str | None, *rest: Any) -> Node:
    game = unpickled_game(kept)
    return Node(game, None if stored is None else game.resume(stored).state, *rest)
