"""A deck with its discards."""

from mypy_extensions import i64

from engines.bristol.events import DeckRemade
from engines.chance import Chance
from engines.game import Log


class Pile:
    """The top of the deck is the end of its list."""

    def __init__(self, name: str, deck: list[int], discards: list[int]) -> None:
        self.name = name
        self.deck = deck
        self.discards = discards

    def copy(self) -> "Pile":
        return Pile(self.name, self.deck.copy(), self.discards.copy())

    def size(self) -> i64:
        return len(self.deck) + len(self.discards)

    def draw(self, chance: Chance, log: Log) -> int:
        if not self.deck:
            self.deck, self.discards = self.discards, []
            chance.shuffle(self.deck)
            if log is not None:
                log.append(DeckRemade(self.name))
        return self.deck.pop()
