"""The shapes of the answers. The reference is generated from these very classes."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType

from referee.api.fields import SEED, game_schema
from referee.api.problems import Params
from referee.engines.core.wire import Outcome

GameState = Annotated[Any, Meta(extra_json_schema=game_schema("state"))]
GameView = Annotated[Any, Meta(extra_json_schema=game_schema("view"))]
GameAction = Annotated[Any, Meta(extra_json_schema=game_schema("action"))]
GameEvent = Annotated[Any, Meta(extra_json_schema=game_schema("event"))]
GameOptions = Annotated[Any, Meta(extra_json_schema=game_schema("options"))]
GameComponents = Annotated[Any, Meta(extra_json_schema=game_schema("components"))]
GameChance = Annotated[Any, Meta(extra_json_schema=game_schema("chance"))]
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


class PositionAnswer(Choices):
    """A state with all its secrets, and the events that led to it."""

    state: GameState
    events: list[GameEvent]
    seed: UsedSeed | UnsetType = UNSET
    seats: Annotated[list[Perspective], Meta(description="With views: true.")] | UnsetType = UNSET
    spectator: Perspective | UnsetType = UNSET
    chance_left: GameChance | UnsetType = UNSET


PositionAnswer.__name__ = "Position"  # as generated clients know it


class Story(Struct):
    """A whole game with its secrets, as a body for `replay`."""

    players: int
    options: GameOptions
    version: int
    seed: str
    actions: list[GameAction]
    by_bot: (
        Annotated[list[int], Meta(description="The actions that a bot took for a person, if any.")]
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
    cooperative: Annotated[bool, Meta(description="Whether all seats win or lose together.")]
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
