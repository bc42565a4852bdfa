"""Answers lines on this machine's cores."""

import sys
import traceback
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from typing import Annotated, Any, cast

import msgspec

from referee.api import ai
from referee.api.batch import item_error, with_defaults
from referee.api.forms import Body
from referee.api.operation import Call
from referee.api.problems import TASK_CRASHED, ApiError, InvalidRequest, job_error
from referee.cli.advise import items
from referee.cli.advise.items import Answer, Request
from referee.cli.advise.lines import Line
from referee.engines.core.errors import Refusal
from referee.engines.registry import GAMES
from referee.pool import in_order

# Of estimated work: enough to outweigh its journey to a process, and little to lose to a kill.
_PIECE_MS = 400
_BYTES_PER_MS = 1000


class _Effort(msgspec.Struct):
    level: str | None = None
    budget: dict[str, Annotated[int, msgspec.Meta(ge=0, le=10**9)] | None] | None = None


def answers(
    game_id: str, defaults: Body, lines: Iterable[Line], processes: int
) -> Generator[Answer, None, None]:
    items.forms_of(game_id)  # once, and not in each process
    done = in_order(partial(_answer_all, game_id, defaults), _pieces(lines, defaults), processes)
    with closing(cast(Generator[tuple[list[Line], list[Answer]], None, None], done)):
        for _, answered in done:
            yield from answered


def _pieces(lines: Iterable[Line], defaults: Body) -> Iterator[list[Line]]:
    piece, cost = [], 0
    for line in lines:
        piece.append(line)
        cost += _thinking_ms(line, defaults) + len(line.text) // _BYTES_PER_MS
        if cost >= _PIECE_MS:
            yield piece
            piece, cost = [], 0
    if piece:
        yield piece


def _thinking_ms(line: Line, defaults: Body) -> int:
    try:
        own = msgspec.json.decode(line.text, type=_Effort, strict=False)
    except (msgspec.DecodeError, RecursionError):
        own = _Effort()
    wanted = {"level": own.level or defaults["level"], "budget": own.budget or defaults["budget"]}
    return max(1, ai.bot_settings(wanted | {"seed": 0}).cost_ms())


def _answer_all(game_id: str, defaults: Body, piece: list[Line]) -> list[Answer]:
    return [
        items.answer(one.line, one.body["id"], _outcome(game_id, defaults, one))
        if isinstance(one, Request)
        else one
        for one in map(partial(items.read, game_id), piece)
    ]


def _outcome(game_id: str, defaults: Body, request: Request) -> dict[str, Any]:
    """The errors take the shapes that the API and then a worker would give them."""
    call = Call(GAMES[game_id], with_defaults(request.body, defaults))
    try:
        if "sealed_state" in call.body:
            detail = "only its service can open a sealed state: give --url"
            raise InvalidRequest(detail, pointer="/sealed_state")
        question = (ai.move_in_state if "state" in call.body else ai.move_in_view)(call)
    except (ApiError, Refusal) as error:
        return {"error": item_error(error)}
    try:
        return {"result": question.answer()}
    except Refusal as refusal:
        return {"error": job_error(refusal)}
    except Exception:
        print(f"The bot failed on line {request.line}.", traceback.format_exc(), file=sys.stderr)
        return {"error": TASK_CRASHED}
