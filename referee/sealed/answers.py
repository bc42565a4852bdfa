"""The shapes in which a sealed game is shown."""

from datetime import datetime
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from referee.api.answers import Choices, GameEvent, GameView
from referee.engines.core.wire import Level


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
        Annotated[datetime, Meta(tz=True)] | None,
        Meta(description="After this, a bot may move for the seat to act."),
    ]
    seed_hash: Annotated[str, Meta(description="The hex SHA-256 of the seed that `reveal` gives.")]
    latest_state: Annotated[
        str | None, Meta(description="If sealed_state is already spent, the one to go on from.")
    ] = None
    seat_keys: (
        Annotated[list[str | None], Meta(description="From a setup without seat_key_hashes.")]
        | UnsetType
    ) = UNSET
