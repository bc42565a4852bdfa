"""Encodes an action as an int: four bits of kind, three of event choice, then one argument."""

from typing import Final

from mypy_extensions import i64

from referee.engines.epidemic import wire

# The first five kinds are the cards themselves.
RESEARCH: Final = 0
MUTATION: Final = 1
TREATMENT: Final = 2
INFECTION: Final = 3
EVENT: Final = 4
TAKE_TOKEN: Final = 5
END_TURN: Final = 6
ADVISE: Final = 7
CARDS: Final[tuple[wire.Card, ...]] = ("research", "mutation", "treatment", "infection", "event")

NOTHING: Final = 0
SHUFFLE_LEFT: Final = 1
SHUFFLE_RIGHT: Final = 2
EXTRA_RESEARCH: Final = 3
CURE_NEARBY: Final = 4
HALVE: Final = 5
CURE_REGION: Final = 6
CHOICES: Final[tuple[wire.Choice, ...]] = (
    "none",
    "shuffle_left",
    "shuffle_right",
    "research",
    "cure_nearby",
    "halve",
    "cure_region",
)


def encode(kind: i64, choice: i64, argument: i64) -> i64:
    return kind | choice << 4 | argument << 7


def treatment(end: i64) -> i64:
    """The space takes the choice's place: Python needs no new object for an int below 257."""
    return TREATMENT | end << 4


def end_of(treatment: i64) -> i64:
    return treatment >> 4


def kind_of(action: i64) -> i64:
    return action & 15


def choice_of(action: i64) -> i64:
    return action >> 4 & 7


def argument_of(action: i64) -> i64:
    return action >> 7
