"""Many moves, or many games, for one HTTP call."""

from dataclasses import replace
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from engines.errors import Refusal
from engines.game import Game
from referee._api import ai, limits
from referee._api.bots import Question
from referee._api.fields import Items
from referee._api.forms import Form, Forms, Part
from referee._api.operation import Handler, Operation
from referee._api.pausing import give_way
from referee._api.problems import ApiError, refused
from service.routes.call import Call
from service.simulating import request as simulating
from worker.batches import batch_job
from worker.model import JobError, JobSpec
from worker.moves import move_job
from worker.simulations.figures import Simulation


class BatchItem(Struct):
    """Has either a `result` or an `error`."""

    result: ai.Move | UnsetType = UNSET
    error: JobError | UnsetType = UNSET


class Batch(Struct):
    """The answers to a batch."""

    items: Annotated[list[BatchItem | None], Meta(description="In order; null until done.")]


def _batch(move: Operation, call: Call) -> JobSpec:
    defaults = call.body | {"budget": call.body["budget"] or ai.BULK_BUDGET}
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


def operations(game: Game[Any], move: Operation) -> list[Operation]:
    request = Part(
        "BatchMove",
        Forms(*move.all_handlers()),
        "A body of `ai/move` or `sealed/ai/move`.",
        required=True,
    )
    requests = Items(request, 1, limits.BATCH_REQUESTS, "The moves wanted.", required=True)
    batch = Form("", {"requests": requests, **ai.bot_fields(ai.BULK_DEFAULT)})
    simulate = Handler(simulating.job_for, Simulation)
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
            {simulating.form(game): simulate},
            is_job=True,
            is_bulk=True,
        ),
    ]
