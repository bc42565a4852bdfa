"""Decks of cards. A card is a small number, and a deck may hold several copies of it."""

from collections.abc import Sequence

from mypy_extensions import i64

from referee.engines.core.chance import Chance
from referee.engines.core.rulebook import Rule
from referee.engines.core.rules import Log
from referee.engines.core.wire import DeckRemade


def cards_of(copies: list[int]) -> list[int]:
    """The sorted deck that has this many copies of each card."""
    return [card for card, number in enumerate(copies) for _ in range(number)]


class Pile:
    """A deck with its discards. The top of the deck is the end of its list."""

    def __init__(self, name: str, deck: list[int], discards: list[int]) -> None:
        self.name = name
        self.deck = deck
        self.discards = discards

    def copy(self) -> "Pile":
        return Pile(self.name, self.deck.copy(), self.discards.copy())

    def size(self) -> i64:
        return len(self.deck) + len(self.discards)

    def draw(self, chance: Chance, log: Log) -> int:
        """The top card."""
        if not self.deck:
            self.refill(chance, log)
        return self.deck.pop()

    def refill(self, chance: Chance, log: Log) -> None:
        """An empty deck is remade from the discards."""
        if not self.deck:
            self.deck, self.discards = self.discards, []
            chance.shuffle(self.deck)
            if log is not None:
                log.append(DeckRemade(self.name))


class Unplaced:
    """Counts off the cards of one deck as a stored state lists them, so that each is found once.

    `rule` has the cases `extra_<noun>`, with `copies` and `card`, and `missing_<noun>`, with
    `missing`, `card` and `field`.
    """

    def __init__(self, copies: list[int], names: Sequence[object], rule: Rule, noun: str) -> None:
        self._copies = copies
        self._names = names
        self._rule = rule
        self._noun = noun
        self.left = copies.copy()

    def take(self, cards: list[int], field: str, owner: int = 0) -> list[int]:
        """`field` is a pointer, with {} for the index of the owner."""
        for index, card in enumerate(cards):
            self.left[card] -= 1
            if self.left[card] < 0:
                raise self._rule.impossible(
                    f"{field.format(owner)}/{index}",
                    f"extra_{self._noun}",
                    copies=self._copies[card],
                    card=self._names[card],
                )
        return cards

    def deck(self, listed: list[int] | None, field: str, chance: Chance) -> list[int]:
        """The rest of the cards: as listed top first, or else shuffled."""
        if listed is None:
            rest = cards_of(self.left)
            chance.shuffle(rest)
            return rest
        self.take(listed, field)
        for card, missing in enumerate(self.left):
            if missing:
                raise self._rule.impossible(
                    field,
                    f"missing_{self._noun}",
                    missing=missing,
                    card=self._names[card],
                    field=field[1:],
                )
        listed.reverse()
        return listed
