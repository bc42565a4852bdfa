"""A game as a tree, in which every draw of chance is a node."""

from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

from referee._numbered import ENDED, Decision, Loan, NumberedGame, as_text, unpickled_game
from referee._recall import Recall, Viewer
from referee.api.problems import InvalidRequest
from referee.engines.core.chance import FastChance, ScriptedChance
from referee.engines.core.rules import Log, State
from referee.engines.core.wire import Event, events_seen_by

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
    recall: Recall = field(default_factory=Recall)

    def child(self, action: int) -> "Node":
        """Raises a Refusal."""
        game, state = self.game, self.state
        if self.bound or state is None:
            if not 0 <= action < self.bound:
                raise InvalidRequest(f"chance draws from 0 to {self.bound - 1} here, not {action}")
            return self.step(self.action, (*self.draws, action), self.recall)
        if self.steps >= game.most_steps:
            raise InvalidRequest(f"the game was cut short after {self.steps} actions")
        number = game.checked(state, self.decision, action)
        seat = self.decision.seat
        recall = self.recall.then(lambda viewer: number if viewer == seat else None)
        if number == game.wait:
            return replace(self, decision=game.decision(state, seat), recall=recall)
        return self.step(number, (), recall)

    def step(self, action: int, draws: tuple[int, ...], recall: Recall) -> "Node":
        """Deal or play from the start of the step, to learn whether these draws are enough."""
        game = self.game
        state, bound = self._played(action, draws, None)
        if bound:
            return Node(game, self.state, ENDED, self.steps, action, draws, bound, recall)
        steps = 0 if self.state is None else self.steps + 1
        decision = game.decision(state) if steps < game.most_steps else ENDED
        shown = partial(self._shown, action, draws)
        return Node(game, state, decision, steps, recall=recall.then(shown))

    def _played(self, action: int, draws: tuple[int, ...], log: Log) -> tuple[State, int]:
        game, chance = self.game, ScriptedChance(list(draws), FastChance(_ANY_SEED))
        if self.state is None:
            state = game.rules.setup(game.players, game.options, chance, log)
        else:
            state = self.state.copy()
            game.rules.play(state, game.cores[action], chance, log)
        return state, chance.next_bound

    def _shown(self, action: int, draws: tuple[int, ...], viewer: Viewer) -> object:
        """The view that a step replaces, and its events. Either may tell what the other omits."""
        events: list[Event] = []
        self._played(action, draws, events)
        view = None if self.state is None else self.game.rules.view(self.state, viewer)
        return view, events_seen_by(viewer, events)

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
        digests = {seat: self.recall.of(seat) for seat in (None, *range(self.game.players))}
        rest = (self.decision, self.steps, self.action, self.draws, self.bound, digests)
        return _unpickled, (self.game, self.stored, *rest)


def root(game: NumberedGame) -> Node:
    return Node(game, None).step(0, (), Recall())


def _unpickled(
    kept: NumberedGame | Loan,
    stored: str | None,
    decision: Decision,
    steps: int,
    action: int,
    draws: tuple[int, ...],
    bound: int,
    digests: dict[Viewer, str] | None = None,  # release 1.1.0 had none
) -> Node:
    game = unpickled_game(kept)
    state = None if stored is None else game.resume(stored).state
    return Node(game, state, decision, steps, action, draws, bound, Recall(digests))
