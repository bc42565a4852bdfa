"""The shapes of the answers that only a server gives."""

from datetime import datetime
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from engines.wire import Level
from referee._api.answers import Choices, GameEvent, GameView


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


class Limits(Struct):
    """Every limit in force, by name."""

    body_bytes: int
    body_seconds: int
    nesting: int
    replay_actions: int
    seed_characters: int
    sealed_actions: int
    seat_key_characters: int
    turn_timeout_seconds: int
    seal_ttl_seconds: int
    invite_ttl_seconds: int
    name_characters: int
    wrong_codes_per_minute: int
    wait_seconds: int
    budget_iterations: int
    budget_milliseconds: int
    bulk_default_iterations: int
    batch_requests: int
    batch_body_bytes: int
    simulation_games: int
    simulation_steps: int
    recorded_games: int
    idempotency_key_characters: int
    max_job_seconds: int
    rate_limit_per_minute: int
    result_ttl_seconds: int
    queue_ttl_seconds: int
    max_queued_move_seconds: int
    max_queued_bulk_seconds: int


class Health(Struct):
    """The service is up."""

    status: str
    version: str
    build: Annotated[str, Meta(description="How the engines run: compiled or interpreted.")]


class Readiness(Struct, omit_defaults=True):
    """Redis takes new work, and this many workers are alive."""

    status: str
    workers: int
    warnings: Annotated[list[str], Meta(description="Such as a Redis that may evict keys.")] = []
