"""One POST under /v1/games/{game}/, as Flask, the reference and the library know it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from engines.errors import Refusal
from engines.game import Game
from referee._api import limits
from referee._api.forms import Body, Form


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
    """`unlisted` forms are served but left out of the reference, as is a path with no others."""

    path: str
    summary: str
    handlers: Mapping[Form, Handler]
    is_job: bool = False
    is_bulk: bool = False  # closed to app keys, charged for its bytes, and slow
    is_slow: bool = False  # its handler runs in a turn, so it must not wait for Redis
    waits: bool = False  # takes `?wait=`, though it is no job
    max_bytes: int = limits.BODY_BYTES
    unlisted: Mapping[Form, Handler] = field(default_factory=dict)

    @property
    def job_kind(self) -> str:
        return self.path.rpartition("/")[2]

    def all_handlers(self) -> dict[Form, Handler]:
        return {**self.handlers, **self.unlisted}
