"""One POST under /v1/games/{game}/, as Flask, the reference and the library know it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from referee.api import limits
from referee.api.forms import Body, Form
from referee.engines.core.errors import Refusal
from referee.engines.game import Game


@dataclass(frozen=True)
class Call:
    game: Game[Any]
    body: Body

    def note(self, refusal: Refusal) -> None:
        """Is told of a refusal that is an answer, and not an error."""


@dataclass(frozen=True)
class Handler:
    """Answers one form of a request. For a job, `answer` is the type of its result."""

    handle: Callable[[Any], object]  # takes a Call, or a subclass of it
    answer: type


@dataclass(frozen=True)
class Operation:
    path: str
    summary: str
    handlers: Mapping[Form, Handler]
    is_job: bool = False
    is_bulk: bool = False  # closed to app keys, charged for its bytes, and slow
    is_slow: bool = False  # its handler runs in a turn, so it must not wait for Redis
    waits: bool = False  # takes `?wait=`, though it is no job
    max_bytes: int = limits.BODY_BYTES

    @property
    def job_kind(self) -> str:
        return self.path.rpartition("/")[2]
