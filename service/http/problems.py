"""Answers every error as application/problem+json (RFC 9457)."""

import json
import logging

import msgspec
from flask import Flask, Response, request
from redis import RedisError
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from referee.api.problems import ApiError, refused
from referee.engines.core.errors import Refusal
from referee.engines.registry import GAMES
from referee.sealed.errors import StateSpent
from referee.store.health import EXPLANATIONS, cause_of
from referee.store.shards import UnusableGamesRedis
from referee.worker.queue.model import QueueFull

MEDIA_TYPE = "application/problem+json"
REFUSAL = "referee.refusal"
log = logging.getLogger("referee")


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
        case StateSpent():
            return refused(error, latest_state=error.latest_state)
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
