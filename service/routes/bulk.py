"""Many moves, or many games, for one HTTP call."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from referee.api import ai, limits
from referee.api.batch import item_error, request_forms, with_defaults
from referee.api.bots import Question
from referee.api.fields import Items
from referee.api.forms import Form, Part
from referee.api.operation import Handler, Operation
from referee.api.pausing import give_way
from referee.api.problems import ApiError, JobError
from referee.arena import request as simulating
from referee.arena.figures import Simulation
from referee.engines.core.errors import InvalidOptions, Refusal
from referee.engines.game import Game
from referee.service.routes.call import Call
from referee.worker.queue.model import JobSpec
from referee.worker.tasks.batches import batch_job
from referee.worker.tasks.moves import move_job
from referee.worker.tasks.simulations import simulation_job


class BatchItem(Struct):
    """Has either a `result` or an `error`."""

    id: Annotated[str, Meta(description="That of its request, if it had one.")] | UnsetType = UNSET
    result: ai.Move | UnsetType = UNSET
    error: JobError | UnsetType = UNSET


class Batch(Struct):
    """The answers to a batch."""

    items: Annotated[list[BatchItem | None], Meta(description="In order; null until done.")]


def _batch(handlers: Mapping[Form, Handler], call: Call) -> JobSpec:
    moves: list[JobSpec | JobError] = []
    for index, request in enumerate(call.body["requests"]):
        handler = next(handler for form, handler in handlers.items() if form.marker in request)
        try:
            asked = handler.handle(replace(call, body=with_defaults(request, call.body)))
            assert isinstance(asked, Question)
            moves.append(_compact(move_job(call.game.facts.id, asked.view, asked.bot)))
        except (ApiError, Refusal) as error:
            moves.append(item_error(error, f"/requests/{index}"))
        give_way()
    return batch_job(call.game.facts.id, moves, [one["id"] for one in call.body["requests"]])


def _compact(move: JobSpec) -> JobSpec:
    """As text, a thousand views take a tenth of the memory."""
    (item,) = move.items
    text = msgspec.Raw(msgspec.json.encode(item.payload))
    return msgspec.structs.replace(move, items=[msgspec.structs.replace(item, payload=text)])


def _simulation(call: Call) -> JobSpec:
    plan, games = simulating.plan_for(call.game, call.body), call.body["games"]
    if plan.record and games > limits.RECORDED_GAMES:
        raise InvalidOptions(
            "/games",
            f"one answer records at most {limits.RECORDED_GAMES} games: "
            "ask for fewer, or run `referee simulate --record`",
        )
    return simulation_job(plan, games)


def operations(game: Game[Any], moves: Mapping[Form, Handler]) -> list[Operation]:
    request = Part(
        "BatchMove",
        request_forms(moves),
        "A body of `ai/move` or `sealed/ai/move`, and perhaps an `id`.",
        required=True,
    )
    requests = Items(request, 1, limits.BATCH_REQUESTS, "The moves wanted.", required=True)
    batch = Form("", {"requests": requests, **ai.bot_fields(ai.BULK_DEFAULT)})
    simulate = Handler(_simulation, Simulation)
    return [
        Operation(
            "ai/batch",
            "Ask for many moves; `level`, `seed` and `budget` are their defaults",
            {batch: Handler(lambda call: _batch(moves, call), Batch)},
            is_job=True,
            is_bulk=True,
            max_bytes=limits.BATCH_BODY_BYTES,
        ),
        Operation(
            "ai/simulate",
            "Let bots play whole games",
            dict.fromkeys(simulating.forms(game), simulate),
            is_job=True,
            is_bulk=True,
        ),
    ]
