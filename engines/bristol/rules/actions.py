"""Actions as the core numbers them: a kind, two small arguments and a set of dice."""

from typing import Final

from mypy_extensions import i64

REROLL: Final = 0
DRAW_REMEDY: Final = 1
PASS: Final = 2
ELBOW: Final = 3
DASH: Final = 4
PUSH: Final = 5  # pawn
PEEK: Final = 6  # ghost, card
USE_REMEDY: Final = 7  # card, remedy
ALLOW: Final = 8
LEECH: Final = 9  # symptom, cart
KEEP: Final = 10  # lower symptom, higher symptom
STOP: Final = 11
END_TURN: Final = 12
MOST_KINDS: Final = 16


def encode(kind: i64, first: i64, second: i64) -> i64:
    return kind | first << 4 | second << 8


def with_dice(action: i64, dice: i64) -> i64:
    return action | dice << 12


def kind_of(action: i64) -> i64:
    return action & 15


def first_of(action: i64) -> i64:
    return action >> 4 & 15


def second_of(action: i64) -> i64:
    return action >> 8 & 15


def dice_of(action: i64) -> i64:
    return action >> 12
