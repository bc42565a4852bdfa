"""The body of `ai/simulate`, which the command fills in too."""

import re
from typing import Any, get_args

import msgspec
from marshmallow import ValidationError

from referee.api import ai, inputs, limits
from referee.api.fields import Described, Items, flag, integer, presence
from referee.api.forms import Body, Fields, Form
from referee.api.problems import within
from referee.api.reading.faults import not_one_of
from referee.arena.plan import Plan
from referee.engines import match
from referee.engines.core.errors import InvalidOptions
from referee.engines.core.wire import Level
from referee.engines.game import Game

_LEVELS = get_args(Level)
_ENTRY = re.compile(f"({'|'.join(_LEVELS)})(?::([1-9][0-9]{{0,8}})(ms)?)?")
_MOST = {"iterations": limits.BUDGET_ITERATIONS, "milliseconds": limits.BUDGET_MILLISECONDS}


class _Entry(Described):
    def __init__(self) -> None:
        meaning = "A level, and perhaps its own budget: `strong:200` iterations or `strong:50ms`."
        super().__init__(**presence(meaning, required=True))
        self.json_schema = {"type": "string", "pattern": f"^{_ENTRY.pattern}$"}

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        if not isinstance(value, str) or value.partition(":")[0] not in _LEVELS:
            raise ValidationError(not_one_of(value, _LEVELS))
        if not _ENTRY.fullmatch(value):
            raise ValidationError("gives its own budget as in strong:200 or strong:50ms")
        return value


def _budget(entry: str) -> Body | None:
    amount = entry.partition(":")[2]
    unit = "milliseconds" if amount.endswith("ms") else "iterations"
    return {unit: int(amount.removesuffix("ms"))} if amount else None


def forms(game: Game[Any]) -> list[Form]:
    shared, most = ai.bot_fields(ai.BULK_DEFAULT), inputs.most_players(game)
    declared: Fields = {
        "levels": Items(_Entry(), 1, most, "One for each seat.", required=True),
        "games": integer(1, limits.SIMULATION_GAMES, "How many to play.", required=True),
        "seed": shared["seed"],
        "budget": shared["budget"],
        "rotate": flag("Play each deal once for each seat, moving the entries round."),
        "record": flag(f"Keep the games, of which there may then be {limits.RECORDED_GAMES}."),
    }
    return [
        Form("players", {**inputs.setup_fields(game), **declared}),
        Form("state", {**inputs.state_field(game), **declared}),
    ]


def plan_for(game: Game[Any], body: Body) -> Plan:
    names, seed, state = body["levels"], str(inputs.seed_in(body)), None
    if "state" in body:
        with within("/state"):
            current = match.resume(game, body["state"], lambda: seed)
        current.check_live()
        game, players, options = current.game, current.state.seats(), None
        # As it came, so that a deck that it leaves out is shuffled for each game.
        state = msgspec.to_builtins(body["state"], str_keys=True)
    else:
        game, players = inputs.rules_for_setup(game, body), body["players"]
        match.start(game, players, body["options"], seed, None)  # refuses unplayable options
        options = msgspec.to_builtins(body["options"])
    if len(names) != players:
        raise InvalidOptions("/levels", f"give one level for each of {players} seats")
    seats = []
    for index, name in enumerate(names):
        budget = _budget(name) or body["budget"] or ai.BULK_BUDGET
        for unit, amount in budget.items():
            if amount > _MOST[unit]:
                raise InvalidOptions(
                    f"/levels/{index}", f"a budget is at most {_MOST[unit]} {unit}"
                )
        level = name.partition(":")[0]
        seats.append(ai.bot_settings({"level": level, "seed": seed, "budget": budget}))
    rotate, record = bool(body["rotate"]), bool(body["record"])
    return Plan(
        game.facts.id, options, seats, seed, game.version, names, rotate, record, state=state
    )
