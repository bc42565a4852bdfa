"""Every error, as application/problem+json (RFC 9457)."""

import json
import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from http import HTTPStatus
from typing import Annotated, Any

import msgspec
from flask import Flask, Response, request
from redis import RedisError
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from engines.errors import Refusal
from engines.registry import GAMES
from service.sealed.errors import StateSpent
from service.sealed.shards import UnusableGamesRedis
from worker.health import EXPLANATIONS, cause_of
from worker.jobs import QueueFull
from worker.model import Params

MEDIA_TYPE = "application/problem+json"
RETRY_SECONDS = 2
REFUSAL = "referee.refusal"
STATUSES = {
    "malformed_json": 400,
    "malformed_request": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "wrong_seat_key": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "request_timeout": 408,
    "illegal_action": 409,
    "impossible_state": 409,
    "invalid_options": 409,
    "game_over": 409,
    "invalid_seal": 409,
    "seal_expired": 409,
    "state_spent": 409,
    "table_full": 409,
    "game_not_over": 409,
    "too_large": 413,
    "unsupported_media_type": 415,
    "invalid_request": 422,
    "unsupported_version": 422,
    "rate_limited": 429,
    "internal_error": 500,
    "queue_full": 503,
    "unavailable": 503,
}
log = logging.getLogger("referee")


class Fault(msgspec.Struct):
    """What is wrong with one field. `pointer` is a JSON Pointer into the request body."""

    pointer: str
    detail: str


class Problem(msgspec.Struct, omit_defaults=True):
    """An error. `code` is stable, and `detail` says what to change."""

    type: str
    title: str
    status: int
    code: str
    detail: str
    rule: Annotated[str | None, msgspec.Meta(description="A code from the game's listing.")] = None
    params: Params | None = None
    index: Annotated[int | None, msgspec.Meta(description="The refused action of a replay.")] = None
    errors: list[Fault] = []
    latest_state: Annotated[str | None, msgspec.Meta(description="With state_spent.")] = None


class ApiError(Exception):
    def __init__(
        self,
        code: str,
        detail: str,
        errors: Sequence[Fault] = (),
        headers: Mapping[str, str] | None = None,
        **members: Any,
    ) -> None:
        super().__init__(detail)
        status = HTTPStatus(STATUSES[code])
        self.headers = dict(headers or {})
        if status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
            self.headers.setdefault("Retry-After", str(RETRY_SECONDS))
        self.problem = Problem(
            "about:blank", status.phrase, status.value, code, detail, errors=list(errors), **members
        )


def refused(refusal: Refusal, **members: Any) -> ApiError:
    errors = [] if refusal.pointer is None else [Fault(refusal.pointer, refusal.detail)]
    if isinstance(refusal, StateSpent):
        members["latest_state"] = refusal.latest_state
    if refusal.rule is not None:
        members |= {"rule": refusal.rule, "params": refusal.params}
    return ApiError(refusal.code, refusal.detail, errors, **members)


@contextmanager
def within(pointer: str) -> Iterator[None]:
    """Makes the pointers of the engines, which start at a state, start at the request."""
    try:
        yield
    except Refusal as refusal:
        if refusal.pointer is not None:
            refusal.pointer = pointer + refusal.pointer
        raise


def note_refusal(code: str, rule: str | None) -> None:
    """For the request's log line and the metrics."""
    request.environ[REFUSAL] = (code, rule)


def answer_errors_as_problems(app: Flask) -> None:
    @app.errorhandler(Exception)
    def respond(error: Exception) -> Response:
        known = _as_api_error(error)
        note_refusal(known.problem.code, known.problem.rule)
        # In ASCII, which reads right in any charset: clients compare this media type as it is.
        body = json.dumps(msgspec.to_builtins(known.problem), separators=(",", ":"))
        return Response(body, known.problem.status, known.headers, content_type=MEDIA_TYPE)


def _as_api_error(error: Exception) -> ApiError:
    match error:
        case ApiError():
            return error
        case Refusal():
            return refused(error)
        case QueueFull():
            return ApiError("queue_full", error.detail)
        case UnusableGamesRedis():
            return ApiError("unavailable", str(error))
        case RedisError():
            cause = cause_of(error)
            log.warning("Redis failed: %s (%s)", cause, type(error).__name__)
            return ApiError("unavailable", f"this needs Redis, which {EXPLANATIONS[cause]}")
        case MethodNotAllowed():
            allowed = ", ".join(sorted(error.valid_methods or ()))
            return ApiError(
                "method_not_allowed", f"this route takes {allowed}", headers={"Allow": allowed}
            )
        case HTTPException(code=404):
            return ApiError(
                "not_found",
                f"no such route: the games are {', '.join(GAMES)}, under /v1/games/, "
                "and /openapi.yaml lists every route",
            )
        case HTTPException(code=400):
            return ApiError("malformed_request", "the request's host or target is not valid")
        case UnicodeDecodeError() if error.object == request.query_string:
            return ApiError("malformed_request", "the query is not UTF-8")
    log.error("%s failed", request.endpoint, exc_info=error)
    return ApiError("internal_error", "the service failed; the fault is not in your request")
