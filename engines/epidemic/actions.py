"""Cards and actions as the core numbers them: a kind, an event's choice, and one argument."""

from typing import Final

from mypy_extensions import i64

from engines import bits
from engines.epidemic import wire
from engines.wire import Action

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
    return kind | choice << 3 | argument << 6


def treatment(end: i64) -> i64:
    """Stays below 257, where Python needs no new object for an int."""
    return TREATMENT | end << 3


def end_of(treatment: i64) -> i64:
    return treatment >> 3


def kind_of(action: i64) -> i64:
    return action & 7


def choice_of(action: i64) -> i64:
    return action >> 3 & 7


def argument_of(action: i64) -> i64:
    return action >> 6


_PLAIN: Final[dict[int, Action]] = {
    RESEARCH: wire.ResearchAction(),
    MUTATION: wire.MutationAction(),
    INFECTION: wire.InfectionAction(),
    TAKE_TOKEN: wire.TakeTokenAction(),
    END_TURN: wire.EndTurnAction(),
}


def describe(action: i64) -> Action:
    kind, choice, argument = kind_of(action), choice_of(action), argument_of(action)
    if kind == TREATMENT:
        return wire.TreatmentAction(end_of(action))
    if kind == ADVISE:
        return wire.AdviseAction(argument)
    if kind == EVENT:
        spaces = tuple(bits.members(argument)) if choice == CURE_NEARBY else None
        card = CARDS[argument] if choice == HALVE else None
        return wire.EventAction(CHOICES[choice], spaces, card)
    return _PLAIN[kind]
