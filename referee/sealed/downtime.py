"""When players could not move, so that no deadline counts that time.

    referee:up          string  when an API process last found every Redis taking writes
    referee:up:turn     string  keeps all but one process from looking
    referee:outages     zset    the start of each longer gap -> its end

They are in the jobs' Redis, in seconds by its clock.
"""

import math
from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace
from redis import Redis

from referee.api import limits
from referee.sealed.contents import Contents
from referee.store.health import try_writing
from referee.store.scripts import all_or_nothing

BEAT_SECONDS = 0.5
_SHORTEST_OUTAGE_SECONDS = 2
_KEPT_SECONDS = 2 * limits.TURN_TIMEOUT_SECONDS
_KEYS = ("referee:up", "referee:outages")
_NOW = f"""
local clock = redis.call('TIME')
local now, up = clock[1] + clock[2] / 1e6, redis.call('GET', KEYS[1])
local is_down = up and now - up > {_SHORTEST_OUTAGE_SECONDS}
"""
# The deletion comes first, since a full Redis lets a script go on once it has written.
_BEAT = all_or_nothing(f"""{_NOW}
redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', now - {_KEPT_SECONDS})
if is_down then redis.call('ZADD', KEYS[2], now, up) end
redis.call('SET', KEYS[1], now)
""")
_READ = f"""{_NOW}
return not is_down and redis.call('ZRANGEBYSCORE', KEYS[2], ARGV[1], '+inf', 'WITHSCORES')
"""

Outage = tuple[float, float]


class Downtime:
    def __init__(self, redis: Redis) -> None:
        self._redis: Any = redis

    def note_up(self, games_servers: Callable[[], Iterable[Redis]]) -> None:
        """Each API process calls this every BEAT_SECONDS. Raises RedisError."""
        if self._redis.set("referee:up:turn", "", nx=True, px=int(BEAT_SECONDS * 900)):
            for server in games_servers():
                try_writing(server)
            self._redis.eval(_BEAT, len(_KEYS), *_KEYS)

    def outages(self, since: float) -> list[Outage] | None:
        """Those that ended after a time, or None while one lasts."""
        found = self._redis.eval(_READ, len(_KEYS), *_KEYS, since)
        if found is None:
            return None
        return list(zip(map(float, found[::2]), map(float, found[1::2]), strict=True))


def counted_from(contents: Contents) -> int:
    """The time from which downtime has yet to be added to the deadline."""
    assert contents.deadline is not None
    return contents.clock_from or contents.deadline - (contents.turn_timeout or 0)


def allowing_for(outages: list[Outage], contents: Contents) -> Contents:
    """With the deadline later by each outage that began before it."""
    assert contents.deadline is not None
    deadline, counted = contents.deadline, counted_from(contents)
    for start, end in sorted(outages):
        if (begun := max(start, counted)) < min(end, deadline):
            deadline, counted = deadline + math.ceil(end - begun), math.ceil(end)
    if deadline == contents.deadline:
        return contents
    expires = contents.expires + deadline - contents.deadline
    return replace(contents, deadline=deadline, clock_from=counted, expires=expires)
