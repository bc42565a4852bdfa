"""What a worker does on time, even in the middle of a job: bots' steps in invited games."""

import heapq
import logging
import math
import time
import traceback
from collections.abc import Callable
from functools import partial
from itertools import count

from redis import Redis, RedisError

from referee.worker.queue.control import Later

# A list, which workers empty before they draw a ticket. It has no lease: see `BotSteps`.
URGENT = "referee:steps"
_LOOK_SECONDS = 0.05
# However many steps wait, jobs keep a tenth of the worker.
_BURST_SECONDS, _BREAK_SECONDS = 0.18, 0.02

log = logging.getLogger(__name__)
Begin = Callable[[bytes], Later | None]


class Agenda:
    """`begin` does the work of an entry of URGENT, and may leave the rest for later."""

    def __init__(self, redis: Redis, begin: Begin | None) -> None:
        self.keys = [URGENT] if begin else []
        self._take = partial(redis.lpop, URGENT) if begin else lambda: None
        self._begin = begin or (lambda entry: None)
        self._planned: list[tuple[float, int, Later]] = []
        self._order = count()
        self._look_at = 0.0

    def plan(self, later: Later) -> None:
        heapq.heappush(self._planned, (later.at, next(self._order), later))
        self._look_at = min(self._look_at, later.at)

    def begin(self, entry: bytes) -> None:
        self._look_at = 0  # more may have come
        if isinstance(later := _guarded(lambda: self._begin(entry)), Later):
            self.plan(later)

    def next_at(self) -> float:
        return self._planned[0][0] if self._planned else math.inf

    def attend(self) -> float:
        """Do what is due, and give the seconds that this took. Cheap to call often."""
        started = now = time.monotonic()
        if now < self._look_at:
            return 0
        while now < started + _BURST_SECONDS:
            if self.next_at() <= now:
                _guarded(heapq.heappop(self._planned)[2].finish)
            elif isinstance(entry := _guarded(self._take), bytes):
                self.begin(entry)
            else:
                self._look_at = min(now + _LOOK_SECONDS, self.next_at())
                break
            now = time.monotonic()
        else:
            self._look_at = now + _BREAK_SECONDS
        return time.monotonic() - started

    def hand_back(self) -> None:
        while self._planned:
            _guarded(heapq.heappop(self._planned)[2].hand_back)


def log_crash(what: str, crash: Exception) -> None:
    """The exception's message may quote a player's secrets, so only its place is logged."""
    place = "".join(traceback.format_tb(crash.__traceback__))
    log.error("%s raised %s\n%s", what, type(crash).__name__, place)


def _guarded(work: Callable[[], object]) -> object:
    """A fault here is not that of the job which was interrupted. What it loses is queued again."""
    try:
        return work()
    except RedisError:
        return None
    except Exception as crash:
        log_crash("a bot's step", crash)
        return None
