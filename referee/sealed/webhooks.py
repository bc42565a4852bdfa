"""What the operator's webhook is told of a change to an invited game."""

import hashlib
from typing import Annotated, Any

from msgspec import Meta, Struct, json

from referee.engines.core.wire import Outcome
from referee.engines.game import Game
from referee.sealed import seating
from referee.sealed.answers import SeatStatus, TableStatus, Time
from referee.sealed.contents import Contents, now_ms
from referee.sealed.game import deadline_of
from referee.sealed.outbox import Message
from referee.sealed.standing import standing


class _OfTable(Struct):
    game: str
    game_id: str
    reference: Annotated[str | None, Meta(description="As `sealed/invite` was given it.")]


class TableStarted(_OfTable):
    """An invited game was dealt."""

    seats: list[SeatStatus]


class TableTurn(_OfTable):
    """The decision passed to a person from another seat, or from the deal."""

    step: int
    seat: int
    deadline: Time | None


class TableEnded(_OfTable):
    """An invited game ended, or was cancelled."""

    step: Annotated[int, Meta(description="-1 before the deal.")]
    status: TableStatus
    outcome: Outcome | None
    seats: list[SeatStatus]


TYPES = {TableStarted: "game.started", TableTurn: "game.turn", TableEnded: "game.ended"}


def messages(game: Game[Any], before: Contents, after: Contents) -> list[Message]:
    about, seat = (game.facts.id, after.game_id, after.reference), after.to_act
    events: list[_OfTable] = []
    if before.step < 0 <= after.step:
        events.append(TableStarted(*about, standing(game, after).seats))
    if after.is_over:
        # An ending that a token brings back may be news, or may overrule one that was told.
        if before is after or not before.is_over:
            events.append(TableEnded(*about, after.step, *standing(game, after)))
    elif seat is not None and seat != before.to_act and not seating.bot_playing(after, seat):
        events.append(TableTurn(*about, after.step, seat, deadline_of(after)))
    return [_message(event, after) for event in events]


def _message(event: _OfTable, after: Contents) -> Message:
    kind = TYPES[type(event)]
    # If Redis loses a move and it is made again, the receiver sees an id that it knows.
    cause = json.encode([kind, after.game_id, after.trail(), after.cancelled])
    name = f"msg_{hashlib.sha256(cause).hexdigest()[:32]}"
    return Message(name, kind, now_ms(), event)
