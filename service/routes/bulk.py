"""Many moves, or many games, for one HTTP call."""

from dataclasses import replace
from typing import Annotated, Any, get_args

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from engines import match
from engines.errors import InvalidOptions, Refusal
from engines.game import Game
from engines.wire import Level
from referee._api import ai, inputs, limits
from referee._api.bots import Question
from referee._api.fields import Items, OneOf, integer
from referee._api.forms import Body, Form, Forms, Part
from referee._api.operation import Handler, Operation
from referee._api.pausing import give_way
from referee._api.problems import ApiError, refused
from service.routes.call import Call
from worker.batches import batch_job
from worker.model import JobError, JobSpec
from worker.moves import move_job
from worker.simulations import Plan, Simulation, simulation_job

_BULK_BUDGET = {"iterations": limits.BULK_DEFAULT_ITERATIONS}
_BULK_DEFAULT = f"{limits.BULK_DEFAULT_ITERATIONS} iterations"


class BatchItem(Struct):
    """Has either a `result` or an `error`."""

    result: ai.Move | UnsetType = UNSET
    error: JobError | UnsetType = UNSET


class Batch(Struct):
    """The answers to a batch."""

    items: Annotated[list[BatchItem | None], Meta(description="In order; null until done.")]


def _batch(move: Operation, call: Call) -> JobSpec:
    defaults = call.body | {"budget": call.body["budget"] or _BULK_BUDGET}
    handlers = move.all_handlers()
    moves: list[JobSpec | JobError] = []
    for index, request in enumerate(call.body["requests"]):
        filled = {name: defaults.get(name) if own is None else own for name, own in request.items()}
        handler = next(handler for form, handler in handlers.items() if form.marker in request)
        try:
            asked = handler.handle(replace(call, body=filled))
            assert isinstance(asked, Question)
            moves.append(_compact(move_job(call.game.facts.id, asked.view, asked.bot)))
        except Refusal as refusal:
            moves.append(_item_error(refused(refusal), index))
        except ApiError as error:
            moves.append(_item_error(error, index))
        give_way()
    return batch_job(call.game.facts.id, moves)


def _compact(move: JobSpec) -> JobSpec:
    """As text, a thousand views take a tenth of the memory."""
    (item,) = move.items
    text = msgspec.Raw(msgspec.json.encode(item.payload))
    return msgspec.structs.replace(move, items=[msgspec.structs.replace(item, payload=text)])


def _item_error(error: ApiError, index: int) -> JobError:
    problem = error.problem
    described = JobError(code=problem.code, detail=problem.detail, status=problem.status)
    if problem.rule is not None:
        described["rule"] = problem.rule
        described["params"] = problem.params or {}
    if problem.errors:
        described["pointer"] = f"/requests/{index}{problem.errors[0].pointer}"
    return described


def simulation_for(game: Game[Any], body: Body) -> JobSpec:
    game = inputs.rules_for_setup(game, body)
    players, levels = body["players"], body["levels"]
    if len(levels) != players:
        raise InvalidOptions("/levels", f"give one level for each of {players} seats")
    budget = body["budget"] or _BULK_BUDGET
    seed = str(inputs.seed_in(body))
    seats = [ai.bot_settings({"level": level, "seed": seed, "budget": budget}) for level in levels]
    match.start(game, players, body["options"], seed, None)  # refuses options that cannot be played
    plan = Plan(game.facts.id, msgspec.to_builtins(body["options"]), seats, seed, game.version)
    return simulation_job(plan, body["games"])


def simulation_form(game: Game[Any]) -> Form:
    shared = ai.bot_fields(_BULK_DEFAULT)
    level = OneOf(get_args(Level), "A bot's level.", required=True)
    declared = {
        **inputs.setup_fields(game),
        "levels": Items(level, 1, inputs.most_players(game), "One for each seat.", required=True),
        "games": integer(1, limits.SIMULATION_GAMES, "How many to play.", required=True),
        "seed": shared["seed"],
        "budget": shared["budget"],
    }
    return Form("", declared)


def operations(game: Game[Any], move: Operation) -> list[Operation]:
    request = Part(
        "BatchMove",
        Forms(*move.all_handlers()),
        "A body of `ai/move` or `sealed/ai/move`.",
        required=True,
    )
    requests = Items(request, 1, limits.BATCH_REQUESTS, "The moves wanted.", required=True)
    batch = Form("", {"requests": requests, **ai.bot_fields(_BULK_DEFAULT)})
    simulate = Handler(lambda call: simulation_for(game, call.body), Simulation)
    return [
        Operation(
            "ai/batch",
            "Ask for many moves; `level`, `seed` and `budget` are their defaults",
            {batch: Handler(lambda call: _batch(move, call), Batch)},
            is_job=True,
            is_bulk=True,
            max_bytes=limits.BATCH_BODY_BYTES,
        ),
        Operation(
            "ai/simulate",
            "Let bots play whole games",
            {simulation_form(game): simulate},
            is_job=True,
            is_bulk=True,
        ),
    ]
