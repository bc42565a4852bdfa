"""The shapes of the answers. The reference is generated from these very classes."""

from datetime import datetime
from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType

from engines.wire import Level, Outcome
from service.http.fields import SEED, game_schema
from worker.model import Params

GameState = Annotated[Any, Meta(extra_json_schema=game_schema("state"))]
GameView = Annotated[Any, Meta(extra_json_schema=game_schema("view"))]
GameAction = Annotated[Any, Meta(extra_json_schema=game_schema("action"))]
GameEvent = Annotated[Any, Meta(extra_json_schema=game_schema("event"))]
GameOptions = Annotated[Any, Meta(extra_json_schema=game_schema("options"))]
GameComponents = Annotated[Any, Meta(extra_json_schema=game_schema("components"))]
UsedSeed = Annotated[
    Any, Meta(description="When this call set the game up.", extra_json_schema=SEED)
]
ToAct = Annotated[int | None, Meta(description="The seat that must move; null once it is over.")]


class Perspective(Struct):
    """All that a backend may forward to one player, or to a spectator."""

    view: GameView
    legal_actions: list[GameAction]
    events: list[GameEvent]


class Choices(Struct):
    """Who must move, and what they may do."""

    to_act: ToAct
    legal_actions: list[GameAction]
    outcome: Outcome | None


class SeatView(Choices):
    """What one seat sees, and may do."""

    view: GameView


class Position(Choices):
    """A state with all its secrets, and the events that led to it."""

    state: GameState
    events: list[GameEvent]
    seed: UsedSeed | UnsetType = UNSET
    seats: Annotated[list[Perspective], Meta(description="With views: true.")] | UnsetType = UNSET
    spectator: Perspective | UnsetType = UNSET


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


class Verdict(Struct):
    """Whether an action is legal, and if not, the rule that it breaks."""

    legal: bool
    rule: str | UnsetType = UNSET
    detail: str | UnsetType = UNSET
    params: Params | UnsetType = UNSET


class GameSummary(Struct):
    """A game on offer."""

    id: str
    name: str
    summary: str
    designer: str
    min_players: int
    max_players: int
    hidden_information: bool
    versions: list[int]
    url: str


class GameList(Struct):
    """The games on offer."""

    games: list[GameSummary]


RuleParams = Annotated[dict[str, list[str]], Meta(description="By rule: the names in `params`.")]
RuleSentences = Annotated[
    dict[str, dict[str, str]],
    Meta(description="By rule, then by `params.case` or else `default`: the template of `detail`."),
]


class GameDetails(GameSummary):
    """All that a client needs for a set-up screen and a board."""

    version: Annotated[int, Meta(description="The version that this answer describes.")]
    options: Annotated[dict[str, Any], Meta(description="The JSON Schema of `options`.")]
    components: GameComponents
    levels: list[str]
    rules: Annotated[dict[str, str], Meta(description="Each `rule` of an illegal_action.")]
    state_rules: Annotated[dict[str, str], Meta(description="Each `rule` of an impossible_state.")]
    rule_params: RuleParams
    state_rule_params: RuleParams
    rule_sentences: RuleSentences
    state_rule_sentences: RuleSentences
    endings: Annotated[dict[str, str], Meta(description="Each `reason` of an outcome.")]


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
