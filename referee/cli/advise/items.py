"""What a line asks, and how its answer is written. Both ways of working go through this."""

from functools import cache
from typing import Any, NamedTuple, cast

import msgspec
from marshmallow.fields import List

from referee.api import limits
from referee.api.batch import item_error
from referee.api.decoding import decode
from referee.api.forms import Body, Forms, Part, load_request
from referee.api.problems import ApiError, JobError
from referee.cli.advise.lines import Line
from referee.engines.core.errors import Refusal
from referee.engines.registry import GAMES


class Answer(NamedTuple):
    """`text` is a line of the output. `fault` is the detail of its error, if it is one."""

    line: int
    text: bytes
    fault: str | None


class Request(NamedTuple):
    """A line that fits the schema: as it was `sent`, and its checked `body`."""

    line: int
    sent: dict[str, Any]
    body: Body


def answer(line: int, id: str | None, outcome: dict[str, Any]) -> Answer:
    item = {"line": line} | ({"id": id} if id else {}) | outcome
    fault = outcome["error"]["detail"] if "error" in outcome else None
    return Answer(line, msgspec.json.encode(item) + b"\n", fault)


def read(game_id: str, line: Line) -> Request | Answer:
    """A fault of the schema is found here, since in a batch it would refuse the other lines."""
    sent = None
    try:
        if len(line.text) > limits.BODY_BYTES:
            raise ApiError("too_large", f"a line is limited to {limits.BODY_BYTES} bytes")
        sent = decode(line.text)
        return Request(line.number, sent, load_request(forms_of(game_id), sent)[1])
    except (ApiError, Refusal) as error:
        id = sent.get("id") if isinstance(sent, dict) else None
        return answer(line.number, id if isinstance(id, str) else None, {"error": _of_line(error)})


def _of_line(error: ApiError | Refusal) -> JobError:
    described = item_error(error)
    if described["detail"].startswith("the body"):
        described["detail"] = described["detail"].replace("body", "line", 1)
    if described["code"] == "malformed_json":
        described["detail"] += "; put each whole request on a line of its own"
    return described


@cache
def forms_of(game_id: str) -> Forms:
    """Those of the route itself, so that the two cannot differ."""
    # Imported late: the other commands start without Flask.
    from referee.service.routes.operations import operations

    (batch,) = next(one for one in operations(GAMES[game_id]) if one.path == "ai/batch").handlers
    return cast(Part, cast(List[Any], batch.schema.fields["requests"]).inner).forms
