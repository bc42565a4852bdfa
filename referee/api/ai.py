"""`ai/move`. The bot is given one seat's view, and never the state."""

from typing import Annotated, Any, get_args

from msgspec import UNSET, Meta, Struct, UnsetType

from referee.api import inputs, limits
from referee.api.answers import GameAction
from referee.api.bots import DEFAULT_MILLISECONDS, BotSettings, Question
from referee.api.fields import OneOf, Seed, integer
from referee.api.forms import Body, Fields, Form, Forms, Part
from referee.api.operation import Call, Handler, Operation
from referee.engines.core.wire import Level
from referee.engines.game import Game
from referee.engines.match import Match

DEFAULT_LEVEL: Level = "strong"
BULK_BUDGET = {"iterations": limits.BULK_DEFAULT_ITERATIONS}
BULK_DEFAULT = f"{limits.BULK_DEFAULT_ITERATIONS} iterations"
_ITERATIONS = integer(1, limits.BUDGET_ITERATIONS, "About 0.1 ms each.", required=True)
_MILLISECONDS = integer(1, limits.BUDGET_MILLISECONDS, "Time to think.", required=True)
_BUDGET = Forms(
    Form("iterations", {"iterations": _ITERATIONS}),
    Form("milliseconds", {"milliseconds": _MILLISECONDS}),
)


class Alternative(Struct):
    """Another action that the bot weighed."""

    action: GameAction
    win_probability: Annotated[float | None, Meta(description="Null if it got only a glance.")]


class Move(Struct):
    """A bot's move. The game adds fields of its own."""

    action: GameAction
    win_probability: Annotated[float | None, Meta(description="Null if there is no estimate.")]
    exact: Annotated[bool, Meta(description="Whether win_probability is proved.")]
    alternatives: list[Alternative]
    reason: (
        Annotated[str, Meta(description="Why this move. Only a result of release 1.1 lacks it.")]
        | UnsetType
    ) = UNSET


def bot_fields(default_budget: str = f"{DEFAULT_MILLISECONDS} ms") -> Fields:
    return {
        "level": OneOf(get_args(Level), f"The default is {DEFAULT_LEVEL}."),
        "seed": Seed("With a budget of iterations, the same seed gives the same move."),
        **budget_field(default_budget),
    }


def budget_field(default: str) -> Fields:
    return {"budget": Part("Budget", _BUDGET, f"For each move. The default is {default}.")}


def budget_of(iterations: int | None, milliseconds: int | None) -> Body | None:
    """The `budget` of a request, from the arguments of a function."""
    given = {"iterations": iterations, "milliseconds": milliseconds}
    return {name: limit for name, limit in given.items() if limit is not None} or None


def bot_settings(body: Body) -> BotSettings:
    budget = body["budget"] or {}
    seed = str(inputs.seed_in(body))
    level = body["level"] or DEFAULT_LEVEL
    return BotSettings(level, seed, budget.get("iterations"), budget.get("milliseconds"))


def move_for(call: Call, current: Match, seat: int | None) -> Question:
    view = current.view(current.check_turn(seat))
    return Question(current.game, view, bot_settings(call.body))


def move_in_state(call: Call) -> Question:
    return move_for(call, inputs.open_match(call.game, call.body), None)


def move_in_view(call: Call) -> Question:
    return move_for(call, *inputs.viewed_match(call.game, call.body))


def move_operation(game: Game[Any]) -> Operation:
    state, view = inputs.state_field(game), inputs.view_field(game)
    handlers = {
        Form("state", {**state, **bot_fields()}): Handler(move_in_state, Move),
        Form("view", {**view, **bot_fields()}): Handler(move_in_view, Move),
    }
    return Operation("ai/move", "Ask a bot for a move", handlers, is_job=True)
