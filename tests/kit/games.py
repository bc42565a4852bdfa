"""Small games for the tests of the kit: the shipped example, and three with other needs."""

import runpy
from pathlib import Path
from random import Random
from typing import Annotated

import msgspec
from msgspec import UNSET, Meta, UnsetType, field

from referee.engines import match
from referee.kit import (
    Action,
    FaceUp,
    Facts,
    Hidden,
    Outcome,
    PerSeat,
    Private,
    Record,
    SimpleGame,
    SimpleState,
    Small,
)
from tests.engines.driving import as_json

EXAMPLE = Path(__file__).parents[2] / "examples/liars-dice"
LiarsDice = runpy.run_path(str(EXAMPLE / "liars_dice.py"))["LiarsDice"]
ENDINGS = {"done": "It is over."}
DECK = [1, 2, 3, 4, 5, 6] * 2
Cards = Annotated[list[Annotated[int, Meta(ge=1, le=6)]], Meta(max_length=12)]


class Take(Action, frozen=True, tag="take"):
    number: Small


class Draw(Action, frozen=True, tag="draw"):
    pass


class Heap(Record, frozen=True):
    stones: Annotated[int, Meta(ge=1, le=30)] = 10


class Stones(SimpleState):
    """Whoever takes the last stone wins. Version 2 allows four at once, and counts the moves."""

    options: Heap = Heap()
    stones: Small = 0
    moves: Small | UnsetType = UNSET

    def deal(self, chance, tell):
        self.stones = self.options.stones
        if self.version > 1:
            self.moves = 0

    def actions(self):
        return [Take(number) for number in range(1, min(self.stones, 2 + self.version) + 1)]

    def apply(self, action, chance, tell):
        self.stones -= action.number
        if self.version > 1:
            self.moves = min((self.moves or 0) + 1, 999)
        return self.turn + 1 if self.stones else Outcome("done", (self.turn,))


class Nim(SimpleGame):
    FACTS = Facts("nim", "Nim", "", "", 2, 3, endings=ENDINGS, versions=(1, 2))
    STATE, ACTIONS = Stones, (Take,)


class Hands(SimpleState):
    """Draw and act again, or lay a card for its points. It has no `flaw`, and needs one."""

    hands: Annotated[list[Cards], Private(DECK)] = field(default_factory=list)
    stock: Annotated[Cards, Hidden(DECK)] = field(default_factory=list)
    pile: Annotated[Cards, FaceUp(DECK)] = field(default_factory=list)
    points: Annotated[list[Small], PerSeat()] = field(default_factory=list)

    def deal(self, chance, tell):
        self.stock = DECK.copy()
        chance.shuffle(self.stock)
        self.hands = [[self.stock.pop()] for _ in range(self.players)]
        self.pile, self.points = [self.stock.pop()], [0] * self.players

    def actions(self):
        return [Take(card) for card in self.hands[self.turn]] + [Draw()] * bool(self.stock)

    def apply(self, action, chance, tell):
        if isinstance(action, Draw):
            self.hands[self.turn].append(self.stock.pop())
            return None
        self.hands[self.turn].remove(action.number)
        self.points[self.turn] += abs(action.number - self.pile[-1])
        self.pile.append(action.number)
        if self.stock or any(self.hands):
            return self.turn + 1
        return Outcome("done", (self.points.index(max(self.points)),))


class Leaps(SimpleGame):
    FACTS = Facts("leaps", "Leaps", "", "", 2, 4, endings=ENDINGS)
    STATE, ACTIONS = Hands, (Take, Draw)


class Circle(SimpleState):
    def actions(self):
        return [Take(number) for number in range(20)]

    def apply(self, action, chance, tell):
        return self.turn + 1


class Endless(SimpleGame):
    FACTS = Facts("endless", "Endless", "", "", 2, 2)
    STATE, ACTIONS = Circle, (Take,)


def positions(game, games):
    """Every position of some seeded random games. The match changes as they are played."""
    for seed in range(games):
        random = Random(seed)
        players = random.randint(game.facts.min_players, min(game.facts.max_players, 3))
        current = match.start(game, players, None, str(seed), None)
        yield current
        while current.to_act() is not None:
            current.play(random.randrange(len(current.all_actions())), None)
            yield current


def edited(current, **fields):
    """The match that a client gets by changing some fields of the state."""
    stored = msgspec.convert(as_json(current.dump()) | fields, current.game.wire.state)
    return match.resume(current.game, stored, lambda: "fresh")


def dealt(game, players=2, **fields):
    return edited(match.start(game, players, None, "test", None), **fields)
