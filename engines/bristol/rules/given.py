"""Reads the caller's dice, cards and mingles, and refuses those that cannot happen."""

from collections import Counter

from referee.engines.bristol.rules.components import CART_NAMES, REMEDY_CARDS, apple, rat
from referee.engines.core.cards import Pile
from referee.engines.core.chance import Chance
from referee.engines.core.rules import Log
from referee.engines.core.sentences import counted, listing


def face(chance: Chance, dice: list[int]) -> int | None:
    """That of the first of the dice that are still to be rolled."""
    words = f"roll {counted(len(dice), 'die', 'dice')}"
    die = chance.given("dice", words, len(dice), dice=dice)
    if die is None:
        return None
    cart = CART_NAMES.index(die.cart)
    return rat(cart) if die.face == "rat" else apple(cart)


def put_on_top(pile: Pile, count: int, chance: Chance, log: Log) -> None:
    """Make the caller's card the next to be drawn, of `count` that are drawn now."""
    is_remedy = pile.name == "remedies"
    noun = "remedy card" if is_remedy else "symptom card"
    pile.refill(chance, log)
    entry = chance.given(pile.name, f"draw {counted(count, noun)}", count)
    if entry is None:
        return
    card = REMEDY_CARDS.index(entry) if is_remedy else entry
    if card not in pile.deck:
        raise chance.impossible(f"the deck holds no {noun} {entry}")
    pile.deck.reverse()
    pile.deck.remove(card)
    pile.deck.reverse()
    pile.deck.append(card)


def leeched_card(chance: Chance, cart: int, cards: list[int]) -> int | None:
    """The one that goes into a mingle, if it is given."""
    name = CART_NAMES[cart]
    words = f"pick one of the {counted(len(cards), 'card')} leeched onto the {name} cart"
    card: int | None = chance.given("leeched", words, cart=name) if len(cards) > 1 else None
    if card is not None and card not in cards:
        raise chance.impossible(f"the {name} cart has the leeched cards {listing(cards)}")
    return card


def hands(chance: Chance, cart: int, riders: list[int]) -> list[list[int]] | None:
    name = CART_NAMES[cart]
    words = f"mingle in the {name} cart, and deal back {counted(len(riders), 'hand')}"
    entry = chance.given("mingles", words, cart=name, pawns=riders.copy())
    if entry is None:
        return None
    if len(entry) != len(riders) or any(len(hand) != 2 for hand in entry):
        raise chance.impossible(f"this mingle deals {counted(len(riders), 'hand')} of two cards")
    return [list(hand) for hand in entry]


def check_mingle(
    chance: Chance, before: list[list[int]], after: list[list[int]], extras: list[int], mild: bool
) -> int | None:
    """Gives the card from outside that the new hands show, which must be one of `extras`."""
    held = [card for hand in before for card in hand]
    new = list((Counter([card for hand in after for card in hand]) - Counter(held)).elements())
    if len(new) > 1 or (new and new[0] not in extras):
        extra = f" and a {listing(sorted(set(extras)), 'or')}" if extras else ""
        raise chance.impossible(f"these hands cannot be dealt from the cards {sorted(held)}{extra}")
    if mild and any(set(old).isdisjoint(hand) for old, hand in zip(before, after, strict=True)):
        raise chance.impossible("with the mild strain, each rider keeps one of its two cards")
    return new[0] if new else None
