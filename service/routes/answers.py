"""The shapes of the answers that only a server gives."""

from typing import Annotated

from msgspec import Meta, Struct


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
    wrong_codes_minutes: int
    wrong_keys_per_minute: int
    reference_characters: int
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
    warnings: Annotated[list[str], Meta(description="Such as a Redis that may evict jobs.")] = []


class JobEnded(Struct):
    """A batch, simulation or review ended."""

    game: str
    id: str
    kind: str
    status: str
