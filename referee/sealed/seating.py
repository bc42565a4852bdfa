"""Who plays each seat of a sealed game: a person, a bot, or a bot that stands in for a person."""

from msgspec.structs import replace

from referee.engines.core.wire import Level
from referee.sealed.contents import Contents

STAND_IN_LEVEL: Level = "strong"
MISSES_TO_LEAVE = 2


def has_left(contents: Contents, seat: int) -> bool:
    return contents.invited and contents.missed[seat] >= MISSES_TO_LEAVE


def levels(contents: Contents) -> tuple[Level | None, ...]:
    """By seat: the level of the bot that plays it, or None while a person does."""
    if not contents.invited:
        return contents.bots
    return tuple(
        STAND_IN_LEVEL if has_left(contents, seat) else bot
        for seat, bot in enumerate(contents.bots)
    )


def is_abandoned(contents: Contents) -> bool:
    return all(levels(contents))


def bot_due(contents: Contents, seat: int, now: float) -> Level | None:
    """The level of the bot that is to decide for the seat to act, if one is."""
    overdue = contents.deadline is not None and contents.deadline <= now
    return levels(contents)[seat] or (STAND_IN_LEVEL if overdue or seat in contents.late else None)


def free_seats(contents: Contents) -> list[int]:
    places = enumerate(zip(contents.seats, contents.bots, strict=True))
    return [seat for seat, (key_hash, bot) in places if key_hash is None and bot is None]


def with_player(
    contents: Contents, seat: int, key_hash: bytes | None, name: str | None
) -> Contents:
    """Before the deal: the seat is taken, or with None, free again."""
    seats, names = list(contents.seats), list(contents.names)
    seats[seat], names[seat] = key_hash, name
    return replace(contents, seats=tuple(seats), names=tuple(names))


def left(contents: Contents, seat: int) -> Contents:
    return _with_missed(contents, seat, MISSES_TO_LEAVE)


def returned(contents: Contents, seat: int) -> Contents:
    late = tuple(other for other in contents.late if other != seat)
    return replace(_with_missed(contents, seat, 0), late=late)


def after_step(contents: Contents, seat: int, by_stand_in: bool, began_a_turn: bool) -> Contents:
    """A turn costs a late player one missed deadline, and any move of their own wipes the count."""
    if not contents.invited:
        return contents
    if not by_stand_in:
        contents = returned(contents, seat)
    elif seat not in contents.late and not has_left(contents, seat):
        contents = _with_missed(contents, seat, contents.missed[seat] + 1)
        contents = replace(contents, late=(*contents.late, seat))
    return replace(contents, late=()) if began_a_turn else contents


def _with_missed(contents: Contents, seat: int, count: int) -> Contents:
    return replace(contents, missed=(*contents.missed[:seat], count, *contents.missed[seat + 1 :]))
