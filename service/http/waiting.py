"""`?wait=`: how long a request may be held, and how many are."""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from flask import request

from referee.api import limits
from referee.api.faults import quoted
from referee.api.problems import ApiError

_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]*)?([eE][-+]?[0-9]+)?")
_places = threading.BoundedSemaphore(limits.WAITERS_PER_PROCESS)


def wait_seconds() -> float:
    given = request.args.getlist("wait") or ["0"]
    text = given[0]
    if len(given) > 1 or not _NUMBER.fullmatch(text) or not 0 <= float(text) <= limits.WAIT_SECONDS:
        raise ApiError(
            "invalid_request",
            f"wait is one number of seconds from 0 to {limits.WAIT_SECONDS}, not {quoted(text)}",
        )
    return float(text)


@contextmanager
def waiting_room(seconds: float) -> Iterator[float]:
    """The seconds for which this request may wait: 0 if too many do already."""
    if not seconds or not _places.acquire(blocking=False):
        yield 0
        return
    try:
        yield seconds
    finally:
        _places.release()
