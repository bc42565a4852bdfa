"""Checks that a seat exists, and that an action belongs to the seat that asks."""

from typing import Final

from referee.engines.core.errors import GameOver, InvalidOptions
from referee.engines.core.rulebook import Rule, Rulebook

# Stands for a spectator where None means "whoever is to act".
SPECTATOR: Final = -2
NO_SUCH_SEAT: Final = "there is no seat {seat}: seats are {first} to {last}"

COMMON_RULES: Final = Rulebook()
COMMON_RULES.add("game_over", "The game has ended.", GameOver.SENTENCE)
_NOT_YOUR_TURN: Final = COMMON_RULES.add(
    "not_your_turn",
    "The action belongs to another seat.",
    {
        "seat": "this is for seat {owner} to decide, not for seat {seat}",
        "spectator": "this is for seat {owner} to decide, not for a spectator",
    },
)


def missing_seat(seat: int | None, players: int) -> dict[str, int] | None:
    """The params of NO_SUCH_SEAT, if the game has no such seat."""
    if seat is None or seat < players:
        return None
    return {"seat": seat, "first": 0, "last": players - 1}


def check_seat_option(seat: int | None, players: int, pointer: str) -> None:
    """For a seat that a request or its options name. Raises InvalidOptions."""
    if params := missing_seat(seat, players):
        raise InvalidOptions(pointer, NO_SUCH_SEAT.format(**params))


def check_stored_seat(
    seat: int | None, players: int, pointer: str, rule: Rule, case: str = ""
) -> None:
    """For a seat that a state or view names. The rule's sentence is NO_SUCH_SEAT."""
    if params := missing_seat(seat, players):
        raise rule.impossible(pointer, case, **params)


def check_owner(owner: int, seat: int | None) -> None:
    """None stands for whoever owns the action. Raises IllegalAction."""
    if seat is not None and seat != owner:
        case = "spectator" if seat == SPECTATOR else "seat"
        raise _NOT_YOUR_TURN.illegal(case, owner=owner, seat=seat)
