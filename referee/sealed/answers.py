"""The shapes in which a sealed game is shown."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from referee.api.answers import Choices, GameEvent, GameView
from referee.engines.core.wire import Level
from referee.sealed.seating import SeatState

Time = Annotated[datetime, Meta(tz=True)]
TableStatus = Literal["open", "playing", "ended", "cancelled"]
SeatResult = Literal["win", "loss"]


class SealedChoices(Choices):
    """Who must move in a sealed game, and what the caller may do."""

    game_id: str
    step: Annotated[int, Meta(description="How many actions have been taken.")]


class SealedPosition(SealedChoices):
    """A sealed game as the caller sees it."""

    sealed_state: str
    seat: Annotated[int | None, Meta(description="The caller's seat; null for a spectator.")]
    view: GameView
    events: list[GameEvent]
    bots: Annotated[tuple[Level | None, ...], Meta(description="By seat; null for a player.")]
    deadline: Annotated[
        Time | None,
        Meta(description="After this, a bot may move for the seat to act."),
    ]
    seed_hash: Annotated[str, Meta(description="The hex SHA-256 of the seed that `reveal` gives.")]
    latest_state: Annotated[
        str | None, Meta(description="If sealed_state is already spent, the one to go on from.")
    ] = None
    seat_keys: (
        Annotated[list[str | None], Meta(description="From a setup for one person.")] | UnsetType
    ) = UNSET


class SeatStatus(Struct):
    """Who sits in one seat."""

    name: str | None
    joined: Annotated[bool, Meta(description="False while the seat waits for a person.")]
    bot: Annotated[Level | None, Meta(description="Null while a person plays the seat.")]
    status: SeatState
    bot_steps: Annotated[int, Meta(description="How many steps a bot took for the seat's person.")]
    result: Annotated[
        SeatResult | None, Meta(description="After the end. Whoever left or resigned has lost.")
    ]


class Update(Struct):
    """What is new in a game since a cursor."""

    cursor: Annotated[str, Meta(description="Send it with the next `sync`.")]
    seat: Annotated[int | None, Meta(description="The caller's seat; null for a spectator.")]
    seats: list[SeatStatus]
    position: Annotated[
        SealedPosition | None, Meta(description="Null before the deal, and when no step is new.")
    ]
    next_join_code: Annotated[str | None, Meta(description="For players: that of a rematch.")]
    rewound: Annotated[
        bool, Meta(description="The cursor no longer fits, so the events start again at the deal.")
    ]
    status: TableStatus
    host: Annotated[int | None, Meta(description="The seat of the person who joined first.")]
    deadline: Annotated[Time | None, Meta(description="As a position's, which it may outdate.")]
    turn_timeout_seconds: Annotated[int | None, Meta(description="As the invitation gave it.")]
    expires_at: Annotated[Time, Meta(description="When the game is gone, unless it moves on.")]
    seed_given: Annotated[bool, Meta(description="Whether the backend chose the seed.")]
    sealed_state: Annotated[
        str | None, Meta(description="The token to keep, if it has changed with no new step.")
    ]
