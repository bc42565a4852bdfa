"""Who plays each seat of a sealed game: a person, a bot, or a bot that stands in for a person."""

from typing import Literal, TypeVar

from msgspec.structs import replace

from referee.engines.core.errors import GameOver
from referee.engines.core.wire import Level
from referee.sealed.contents import Contents, now_ms
from referee.sealed.errors import Forbidden

T = TypeVar("T")
SeatState = Literal["free", "present", "left", "resigned"]
STAND_IN_LEVEL: Level = "strong"
MISSES_TO_LEAVE = 2
_DEPARTURES_KEPT = 8


def state_of(contents: Contents, seat: int) -> SeatState:
    """A bot in a seat of its own is present."""
    if contents.seats[seat] is None:
        return "present" if contents.bots[seat] else "free"
    if seat in contents.resigned:
        return "resigned"
    return "left" if contents.invited and contents.missed[seat] >= MISSES_TO_LEAVE else "present"


def levels(contents: Contents) -> tuple[Level | None, ...]:
    """By seat: the level of the bot that plays it, or None while a person does."""
    if not contents.invited:
        return contents.bots
    return tuple(
        STAND_IN_LEVEL if state_of(contents, seat) in ("left", "resigned") else bot
        for seat, bot in enumerate(contents.bots)
    )


def is_abandoned(contents: Contents) -> bool:
    return all(levels(contents))


def bot_playing(contents: Contents, seat: int) -> Level | None:
    """The level of the bot that decides for a seat, whatever the time."""
    return levels(contents)[seat] or (STAND_IN_LEVEL if seat in contents.late else None)


def is_overdue(contents: Contents, now: float) -> bool:
    return contents.deadline is not None and contents.deadline <= now and not contents.is_over


def bot_due(contents: Contents, seat: int, now: float) -> Level | None:
    """The level of the bot that is to decide for the seat to act, if one is."""
    if contents.is_over:
        return None
    return bot_playing(contents, seat) or (STAND_IN_LEVEL if is_overdue(contents, now) else None)


def free_seats(contents: Contents) -> list[int]:
    return [seat for seat in range(contents.players) if state_of(contents, seat) == "free"]


def host(contents: Contents) -> int | None:
    """The seated person who joined first. Up to release 1.1 the order was not kept."""
    if not contents.invited:
        return None
    people = (
        (joined, seat)
        for seat, joined in enumerate(_joined(contents))
        if contents.seats[seat] is not None and seat not in contents.resigned
    )
    return min(people, default=(0, None))[1]


def has_joined_since(contents: Contents, seat: int, revision: int) -> bool:
    return _joined(contents)[seat] > revision


def is_retaken(contents: Contents, seat: int) -> bool:
    """Whether a repeated removal would hit somebody else."""
    plays = contents.seats[seat] is not None and seat not in contents.resigned
    return seat in contents.removed and plays and not contents.is_over


def check_may_play(contents: Contents, seat: int) -> None:
    if contents.cancelled:
        raise GameOver("cancelled")
    if seat in contents.resigned:
        raise Forbidden("this seat has resigned for good, and a bot plays it")


def seated(table: Contents, seat: int, key_hash: bytes, name: str | None) -> Contents:
    return replace(
        table,
        seats=_with(table.seats, seat, key_hash),
        names=_with(table.names, seat, name),
        joined=_with(_joined(table), seat, table.revision + 1),
    )


def rekeyed(contents: Contents, seat: int, key_hash: bytes) -> Contents:
    return replace(_without_key(contents, seat), seats=_with(contents.seats, seat, key_hash))


def freed(table: Contents, seat: int) -> Contents:
    """Before the deal, of a person or a bot."""
    return replace(
        _without_key(table, seat),
        seats=_with(table.seats, seat, None),
        names=_with(table.names, seat, None),
        bots=_with(table.bots, seat, None),
    )


def removed(table: Contents, seat: int) -> Contents:
    if table.step >= 0:
        return resigned(table, seat)
    if seat in free_seats(table):
        return table
    return replace(freed(table, seat), removed=tuple(sorted({*table.removed, seat})))


def _without_key(contents: Contents, seat: int) -> Contents:
    if (gone := contents.seats[seat]) is None:
        return contents
    departed = (*contents.departed, gone)[-_DEPARTURES_KEPT:]
    return replace(contents, departed=departed, revoked_at=max(now_ms(), contents.revoked_at))


def filled_with_bots(table: Contents, level: Level) -> Contents:
    free = free_seats(table)
    return replace(table, bots=tuple(level if n in free else it for n, it in enumerate(table.bots)))


def resigned(contents: Contents, seat: int) -> Contents:
    if contents.seats[seat] is None or seat in contents.resigned:
        return contents
    return replace(
        contents, resigned=(*contents.resigned, seat), revoked_at=max(now_ms(), contents.revoked_at)
    )


def left(contents: Contents, seat: int) -> Contents:
    return replace(contents, missed=_with(contents.missed, seat, MISSES_TO_LEAVE))


def returned(contents: Contents, seat: int) -> Contents:
    late = tuple(other for other in contents.late if other != seat)
    return replace(contents, missed=_with(contents.missed, seat, 0), late=late)


def after_step(contents: Contents, seat: int, by_stand_in: bool, began_a_turn: bool) -> Contents:
    """A turn costs a late player one missed deadline, and any move of their own wipes the count."""
    if not contents.invited:
        return contents
    if not by_stand_in:
        contents = returned(contents, seat)
    elif seat not in contents.late and state_of(contents, seat) == "present":
        missed = _with(contents.missed, seat, contents.missed[seat] + 1)
        contents = replace(contents, missed=missed, late=(*contents.late, seat))
    return replace(contents, late=()) if began_a_turn else contents


def _joined(contents: Contents) -> tuple[int, ...]:
    return contents.joined or (0,) * contents.players


def _with(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])
