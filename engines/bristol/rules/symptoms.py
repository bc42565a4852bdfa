"""Where the symptom cards are, and every way in which they move.

This stands apart from the rest of the state so that a bot can replay its memory on it.
"""

from typing import Final

from mypy_extensions import i64

from referee.engines.bristol import events
from referee.engines.bristol.rules import given
from referee.engines.bristol.rules.components import CART_NAMES
from referee.engines.bristol.rules.setting import Setting
from referee.engines.core import bits
from referee.engines.core.cards import Pile
from referee.engines.core.chance import Chance
from referee.engines.core.rules import Log

_TWO_THREES: Final = 6


class Symptoms:
    """`cards` holds two for each pawn. `leeched` is by cart. `plagued` is a set of pawns."""

    def __init__(
        self, setting: Setting, cards: list[int], pile: Pile, leeched: list[list[int]]
    ) -> None:
        self.setting = setting
        self.cards = cards
        self.pile = pile
        self.leeched = leeched
        self.drawn: list[int] = []
        self.plagued: i64 = 0

    def copy(self) -> "Symptoms":
        leeched = [cards.copy() for cards in self.leeched]
        twin = Symptoms(self.setting, self.cards.copy(), self.pile.copy(), leeched)
        twin.drawn = self.drawn.copy()
        twin.plagued = self.plagued
        return twin

    def hand(self, pawn: i64) -> list[int]:
        return [self.cards[2 * pawn], self.cards[2 * pawn + 1]]

    def total(self, pawn: i64) -> i64:
        return self.cards[2 * pawn] + self.cards[2 * pawn + 1]

    def is_plagued(self, pawn: i64) -> bool:
        return bits.has(self.plagued, pawn)

    def diagnose(self, pawn: i64, log: Log) -> None:
        """Call whenever a pawn's hand has changed."""
        if self.total(pawn) >= self.setting.version.infected_at:
            self.plagued |= 1 << pawn
        elif not bits.has(self.setting.lasting_plague, pawn):
            self.plagued &= ~(1 << pawn)
        if log is not None:
            seat = self._seat(pawn)
            log.append(events.HandChanged(seat, pawn, self.hand(pawn), self.is_plagued(pawn)))

    def mingle(self, cart: i64, riders: list[int], chance: Chance, log: Log) -> None:
        pool: list[int] = []
        leeched = self.leeched[cart]
        source = "leeched" if riders and leeched else "none"
        if riders and not leeched and self.pile.size():
            pool.append(self._draw(1, chance, log))
            source = "deck"
        hands = self._given_hands(cart, riders, pool, chance) if chance.is_given() else None
        if source == "leeched" and not pool:
            pool.append(leeched.pop(chance.below(len(leeched))))
        if log is not None:
            log.append(events.Mingled(CART_NAMES[cart], riders.copy(), source))
        self.discard_leeched(cart, log)

        places: list[int] = []
        for pawn in riders:
            if self.setting.mild and hands is None:
                places.append(2 * pawn + chance.below(2))
            else:
                places.append(2 * pawn)
                places.append(2 * pawn + 1)
        for place in places:
            pool.append(self.cards[place])
        if hands is None:
            chance.shuffle(pool)
        else:
            dealt = [card for hand in hands for card in hand]
            for card in dealt:
                pool.remove(card)
            pool += dealt[::-1]
        for place in places:
            self.cards[place] = pool.pop()
        for pawn in riders:
            self.diagnose(pawn, log)
        self._discard(pool, None, log)

    def _given_hands(
        self, cart: i64, riders: list[int], pool: list[int], chance: Chance
    ) -> list[list[int]] | None:
        """Also moves a leeched card into the pool, if it is given or the hands show which."""
        if not riders:
            return None
        leeched = self.leeched[cart]
        extra = given.leeched_card(chance, cart, leeched)
        hands = given.hands(chance, cart, riders)
        if hands is not None:
            before = [self.hand(pawn) for pawn in riders]
            extras = pool or ([extra] if extra else leeched)
            extra = given.check_mingle(chance, before, hands, extras, self.setting.mild) or extra
        if extra and leeched:
            leeched.remove(extra)
            pool.append(extra)
        return hands

    def _draw(self, count: int, chance: Chance, log: Log) -> int:
        """The next of `count` cards."""
        if chance.is_given():
            given.put_on_top(self.pile, count, chance, log)
        return self.pile.draw(chance, log)

    def discard_leeched(self, cart: i64, log: Log) -> None:
        if self.leeched[cart]:
            self._discard(self.leeched[cart], None, log)
            self.leeched[cart] = []

    def draw_two(self, pawn: i64, chance: Chance, log: Log) -> None:
        self.drawn = [self._draw(2, chance, log), self._draw(1, chance, log)]
        if log is not None:
            log.append(events.SymptomsDrawn(pawn))
            log.append(events.SymptomsSeen(pawn, self.drawn.copy()))

    def leech(self, pawn: i64, symptom: int, cart: i64, log: Log) -> None:
        spare, self.drawn = self.drawn, []
        spare.remove(symptom)
        self.leeched[cart].append(symptom)
        if log is not None:
            log.append(events.CartLeeched(pawn, CART_NAMES[cart]))
            log.append(events.SymptomsSeen(pawn, [symptom]))
        self._discard(spare, pawn, log)

    def keep(self, pawn: i64, lower: int, higher: int, log: Log) -> None:
        spare, self.drawn = self.hand(pawn) + self.drawn, []
        spare.remove(lower)
        spare.remove(higher)
        self.cards[2 * pawn], self.cards[2 * pawn + 1] = lower, higher
        if log is not None:
            log.append(events.SymptomsKept(pawn))
        self.diagnose(pawn, log)
        self._discard(spare, pawn, log)

    def _discard(self, cards: list[int], seen_by: int | None, log: Log) -> None:
        self.pile.discards.extend(cards)
        if log is not None and cards:
            log.append(events.SymptomsDiscarded(seen_by, cards.copy()))

    def _seat(self, pawn: int) -> int | None:
        return pawn if pawn < self.setting.players else None


def deal(setting: Setting, chance: Chance, log: Log) -> Symptoms | None:
    """Two cards for each pawn, or None if the deck ran short."""
    deck = setting.symptom_cards.copy()
    aside: list[int] = []
    while not setting.violent and deck and deck[-1] == 4:
        aside.append(deck.pop())
    chance.shuffle(deck)
    cards: list[int] = []
    while len(cards) < 2 * setting.pawns:
        if len(deck) < 2:
            return None
        one, other = deck.pop(), deck.pop()
        redraw = setting.redraws_threes and one + other == _TWO_THREES
        if redraw and log is not None:
            log.append(events.ThreesShown(len(cards) // 2))
        receiver = aside if redraw else cards
        receiver.append(one)
        receiver.append(other)
    deck.extend(aside)
    chance.shuffle(deck)
    symptoms = Symptoms(setting, cards, Pile("symptoms", deck, []), [[], [], []])
    for pawn in range(setting.pawns):
        symptoms.diagnose(pawn, log)
    return symptoms
