"""The pieces, and the numbers by which the core knows them."""

from typing import Final, get_args

from mypy_extensions import i64

from engines.bristol import wire

CART_NAMES: Final[tuple[wire.CartName, ...]] = get_args(wire.CartName)
CHARACTERS: Final[tuple[wire.Character, ...]] = get_args(wire.Character)
REMEDY_CARDS: Final[tuple[wire.RemedyCard, ...]] = get_args(wire.RemedyCard)
REMEDIES: Final[tuple[wire.Remedy, ...]] = get_args(wire.Remedy)

CARTS: Final = 3
SEATS_PER_CART: Final = 3
DICE: Final = 6
ALL_DICE: Final = 0b111111
FACES: Final = 6
MIN_PAWNS: Final = 4
HAND_LIMIT: Final = 3
INFECTED_AT: Final = 6
CHICKEN_REROLLS: Final = 3

ARSENIC: Final = 0
CHICKEN: Final = 1
EMERALDS: Final = 2
LEECHES: Final = 3
POMANDER: Final = 4
WHIP: Final = 5

# By number of pawns.
RIDERS: Final[dict[int, tuple[int, ...]]] = {
    4: (2, 1, 1),
    5: (2, 2, 1),
    6: (2, 2, 2),
    7: (3, 2, 2),
    8: (3, 3, 2),
    9: (3, 3, 3),
}
STANDARD: Final = wire.Pieces(
    starts=wire.Starts(1, 1, 1),
    gate=17,
    symptoms=wire.SymptomCopies(7, 7, 6, 12),
    remedies=wire.RemedyCopies(3, 3, 3, 3, 3, 3, 3, 3, 3),
)


def opening_remedies(players: int) -> int:
    return 2 if players <= 3 else 1 if players <= 5 else 0


def first_remedy(card: i64) -> i64:
    return card // 3


def second_remedy(card: i64) -> i64:
    return LEECHES + card % 3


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
