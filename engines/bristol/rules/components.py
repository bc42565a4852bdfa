"""The pieces, and the numbers by which the core knows them."""

from typing import Final, get_args

from mypy_extensions import i64

from referee.engines.bristol import wire

CART_NAMES: Final[tuple[wire.CartName, ...]] = get_args(wire.CartName)
CHARACTERS: Final[tuple[wire.Character, ...]] = get_args(wire.Character)
REMEDY_CARDS: Final[tuple[wire.RemedyCard, ...]] = get_args(wire.RemedyCard)
REMEDIES: Final[tuple[wire.Remedy, ...]] = get_args(wire.Remedy)

CARTS: Final = 3
SEATS_PER_CART: Final = 3
DICE: Final = 6
ALL_DICE: Final = 0b111111
FACES: Final = 6

ARSENIC: Final = 0
CHICKEN: Final = 1
EMERALDS: Final = 2
LEECHES: Final = 3
POMANDER: Final = 4
WHIP: Final = 5

# By card.
_FIRST_REMEDIES: Final = bytes([REMEDIES.index(card.split("/")[0]) for card in REMEDY_CARDS])
_SECOND_REMEDIES: Final = bytes([REMEDIES.index(card.split("/")[1]) for card in REMEDY_CARDS])


def first_remedy(card: i64) -> i64:
    return _FIRST_REMEDIES[card]


def second_remedy(card: i64) -> i64:
    return _SECOND_REMEDIES[card]


def offers(card: i64, remedy: i64) -> bool:
    return first_remedy(card) == remedy or second_remedy(card) == remedy


def apple(cart: i64) -> i64:
    return 2 * cart


def rat(cart: i64) -> i64:
    return 2 * cart + 1


def cart_of_face(face: i64) -> i64:
    return face >> 1


def is_rat(face: i64) -> bool:
    return face & 1 == 1


# By [locked][face].
WIRE_DICE: Final = [
    [
        wire.Die(CART_NAMES[cart_of_face(face)], "rat" if is_rat(face) else "apple", locked)
        for face in range(FACES)
    ]
    for locked in (False, True)
]
