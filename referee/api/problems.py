"""Every error, as a problem of RFC 9457."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from http import HTTPStatus
from typing import Annotated, Any, NotRequired, TypedDict

import msgspec

from referee.api.reading.faults import Fault
from referee.engines.core.errors import Refusal

Params = Annotated[
    dict[str, Any],
    msgspec.Meta(description="Each number and name that `detail` mentions."),
]
RETRY_SECONDS = 2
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
    "chance_needed": 409,
    "impossible_chance": 409,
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
# Python 3.13 renamed these, and a problem is the same under every Python.
_TITLES = {413: "Request Entity Too Large", 422: "Unprocessable Entity"}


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
        title = _TITLES.get(status, status.phrase)
        self.problem = Problem(
            "about:blank", title, status.value, code, detail, errors=list(errors), **members
        )


class InvalidRequest(Refusal):
    """A value of the wrong shape."""

    code = "invalid_request"


def refused(refusal: Refusal, **members: Any) -> ApiError:
    if refusal.rule is not None or refusal.params:
        members |= {"rule": refusal.rule, "params": refusal.params}
    errors = [Fault(*fault) for fault in refusal.errors]
    return ApiError(refusal.code, refusal.detail, errors, index=refusal.index, **members)


@contextmanager
def within(pointer: str) -> Iterator[None]:
    """Makes the pointers of the engines, which start at a state, start at the request."""
    try:
        yield
    except Refusal as refusal:
        if refusal.pointer is not None:
            refusal.pointer = pointer + refusal.pointer
        raise


class JobError(TypedDict):
    code: str
    detail: str
    status: int
    rule: NotRequired[str]
    params: NotRequired[Params]
    pointer: NotRequired[str]


TASK_CRASHED = JobError(
    code="internal_error", detail="the work failed, and the log has the cause", status=500
)


def job_error(refusal: Refusal) -> JobError:
    status = STATUSES.get(refusal.code, 409)
    error = JobError(code=refusal.code, detail=refusal.detail, status=status)
    if refusal.rule is not None:
        error["rule"] = refusal.rule
        error["params"] = refusal.params
    return error
