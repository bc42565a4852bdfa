"""What a job is, to those who submit and read it."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypedDict

from msgspec import Struct

from referee.api.problems import JobError

JSON = Any
Lane = Literal["moves", "bulk"]
LANES: tuple[Lane, ...] = ("moves", "bulk")  # in the order in which they are served
SHORT_SEARCH_MS = 700  # a search up to this long is never set aside for other work
Status = Literal["queued", "running", "finished", "failed", "cancelled"]


class Item(Struct, frozen=True):
    """A piece that any worker can do alone. `weight` is its share of the job's progress.

    Its outcome repeats its `id`, which no worker sees.
    """

    payload: JSON
    cost_ms: int
    weight: int = 1
    id: str | None = None


class JobSpec(Struct, frozen=True):
    """Work to queue. Every item's task gets `shared`, whose "game" key is the job's `game`."""

    kind: str
    lane: Lane
    shared: JSON
    items: list[Item]
    longest_search_ms: int = 0

    def cost_ms(self) -> int:
        return sum(item.cost_ms for item in self.items)


class Line(NamedTuple):
    """The jobs that share one turn. A caller's long searches do not hold up its short ones."""

    lane: str
    size: str
    account: str

    @classmethod
    def of(cls, spec: JobSpec, account: str) -> "Line":
        is_long = spec.longest_search_ms > SHORT_SEARCH_MS
        return cls(spec.lane, "long" if is_long else "short", account)

    def __str__(self) -> str:
        return ":".join(self)


class Progress(TypedDict):
    done: int
    total: int


class ItemOutcome(TypedDict, total=False):
    """Holds either a `result` or an `error`."""

    id: str
    result: JSON
    error: JobError


# Makes a job's result from `shared` and the outcomes, in order, with None for unfinished items.
Assembler = Callable[[JSON, list[ItemOutcome | None]], JSON]


def errors_among(outcomes: list[ItemOutcome | None]) -> list[JobError]:
    """Each reason once."""
    failed = [one["error"] for one in outcomes if one is not None and "error" in one]
    return list({error["detail"]: error for error in failed}.values())


class Job(Struct, frozen=True):
    id: str
    kind: str
    game: str | None
    status: Status
    progress: Progress
    result: JSON
    error: JobError | None
    expires_at: str | None

    @property
    def ended(self) -> bool:
        return self.status not in ("queued", "running")


class QueueFull(Exception):
    def __init__(self, lane: Lane, cost_ms: int, limit_seconds: int) -> None:
        self.lane = lane
        self.detail = (
            f"the {lane} queue holds at most {limit_seconds} s of work and your share of it has "
            f"no room for {cost_ms / 1000:g} s more; try again later, or ask for less"
        )
        super().__init__(self.detail)
