"""Webhooks that wait to be delivered. The script that makes a change adds its message.

    referee:outbox:{NN}      zset   a Message as JSON -> when to try it next, for a group of games
    referee:job-outbox       zset   the same for jobs, in the jobs' Redis
    referee:webhook-counts   hash   "delivered", "failed" and "dropped", in the jobs' Redis

RQ's retries do not fit: RQ could not add a message in the same step as its cause.
"""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple, get_args

from msgspec import Struct
from redis import Redis, RedisError

from referee.sealed.games_redis import CLAIM, GROUPS, GamesRedis

# With one outbox for each of the 64 groups and one for jobs, about 100,000 messages in all.
MOST_IN_ONE = 1500
_JOBS_OUTBOX = "referee:job-outbox"
_COUNTS = "referee:webhook-counts"
Count = Literal["delivered", "failed", "dropped"]


class Message(Struct, frozen=True):
    """A stored format. `at` is in milliseconds."""

    id: str
    type: str
    at: int
    data: Any
    first_failed: float | None = None  # in seconds


def outbox_of(group: str) -> str:
    return f"referee:outbox:{{{group}}}"


class Outbox(NamedTuple):
    key: str
    call: Callable[..., Any]  # (command, key, *arguments)
    run: Callable[[str, Sequence[str], Sequence[Any]], Any]  # (script, keys, arguments)

    def claim(self, seconds: float) -> bytes | None:
        """The message that is most overdue. Unless it is settled, it comes up again later."""
        now = time.time()
        return next(iter(self.run(CLAIM, [self.key], [now, now + seconds, 1])), None)

    def postpone(self, stored: bytes, changed: bytes, seconds: float) -> None:
        self.call("ZADD", self.key, time.time() + seconds, changed)
        if changed != stored:
            self.remove(stored)

    def remove(self, stored: bytes) -> None:
        self.call("ZREM", self.key, stored)


class Outboxes:
    def __init__(self, jobs_redis: Redis, games: GamesRedis) -> None:
        self._redis: Any = jobs_redis
        self._games, self._keys = games, [outbox_of(group) for group in GROUPS]

    def of_games_due(self) -> list[Outbox]:
        self._games.bring(*self._keys)
        due = self._games.shards.call_each("ZCOUNT", self._keys, "-inf", time.time())
        return [Outbox(key, self._games.call, self._games.run) for key in due if due[key]]

    def of_jobs_due(self) -> list[Outbox]:
        def run(script: str, keys: Sequence[str], arguments: Sequence[Any]) -> Any:
            return self._redis.eval(script, len(keys), *keys, *arguments)

        is_due = self._redis.zcount(_JOBS_OUTBOX, "-inf", time.time())
        return [Outbox(_JOBS_OUTBOX, self._redis.execute_command, run)] if is_due else []

    def backlog(self) -> int:
        of_games = self._games.shards.call_each("ZCARD", self._keys)
        return int(self._redis.zcard(_JOBS_OUTBOX) + sum(of_games.values()))

    def count(self, what: Count, how_many: int = 1) -> None:
        with suppress(RedisError):
            self._redis.hincrby(_COUNTS, what, how_many)

    def counts(self) -> dict[str, int]:
        names = get_args(Count)
        stored = self._redis.hmget(_COUNTS, names)
        return {name: int(count or 0) for name, count in zip(names, stored, strict=True)}
