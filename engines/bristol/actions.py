"""Actions as the core numbers them: a kind, two small arguments and a set of dice."""

from typing import Final

from mypy_extensions import i64

from engines import bits
from engines.bristol import wire
from engines.bristol.components import CART_NAMES, REMEDIES, REMEDY_CARDS
from engines.wire import Action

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

MOVE_NAMES: Final[dict[int, wire.MoveName]] = {ELBOW: "elbow", DASH: "dash", PUSH: "push"}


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


# Fills up to the few hundred actions that exist.
_DESCRIBED: Final[dict[int, Action]] = {
    DRAW_REMEDY: wire.DrawRemedyAction(),
    PASS: wire.PassAction(),
    ELBOW: wire.ElbowAction(),
    DASH: wire.DashAction(),
    ALLOW: wire.AllowAction(),
    STOP: wire.StopAction(),
    END_TURN: wire.EndTurnAction(),
}


def describe(action: int) -> Action:
    described = _DESCRIBED.get(action)
    if described is None:
        described = _DESCRIBED[action] = _build(action)
    return described


def _build(action: i64) -> Action:
    kind, first, second = kind_of(action), first_of(action), second_of(action)
    dice = tuple(bits.members(dice_of(action)))
    if kind == REROLL:
        return wire.RerollAction(dice)
    if kind == PUSH:
        return wire.PushAction(first)
    if kind == PEEK:
        return wire.PeekAction(first, second)
    if kind == USE_REMEDY:
        return wire.UseRemedyAction(REMEDY_CARDS[first], REMEDIES[second], dice)
    if kind == LEECH:
        return wire.LeechAction(first, CART_NAMES[second])
    return wire.KeepAction((first, second))
