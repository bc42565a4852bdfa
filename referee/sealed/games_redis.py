"""The Redis of sealed games: that of the jobs, or the one at REFEREE_GAMES_REDIS_URL."""

import hashlib
from collections.abc import Sequence
from functools import cache
from typing import Any

from redis import Redis, RedisError
from redis.exceptions import NoScriptError

from referee.sealed.relocation import MARK, Relocation
from referee.store.connection import connect
from referee.store.shards import Shards, UnusableGamesRedis
from referee.store.wakeups import Wakeups

# Invited games fall into these. What one script changes for a group is in one cluster slot.
GROUPS = [f"{number:02x}" for number in range(64)]
# Takes the members of a zset whose time has come, and sets when they come up again.
CLAIM = """
local now, again_at, most = unpack(ARGV)
local members = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now, 'LIMIT', 0, most)
for _, member in ipairs(members) do redis.call('ZADD', KEYS[1], again_at, member) end
return members
"""


class GamesRedis:
    def __init__(self, jobs_redis: Redis, url: str | None) -> None:
        self.shards = Shards(connect(url), url) if url else Shards(jobs_redis)
        self.wakeups = Wakeups(self.shards)
        self._relocation = Relocation(jobs_redis, self.shards) if url else None
        # A script must not write if this key exists.
        self.moved_mark = "" if url else MARK

    def call(self, command: str, key: str, *arguments: Any) -> Any:
        self.bring(key)
        return self.shards.call(key, command, key, *arguments)

    def run(
        self, script: str, keys: Sequence[str], arguments: Sequence[Any], *, follow_ask: bool = True
    ) -> Any:
        self.bring(keys[0])
        call, rest = self.shards.call, (len(keys), *keys, *arguments)
        try:
            return call(keys[0], "EVALSHA", _sha(script), *rest, follow_ask=follow_ask)
        except NoScriptError:
            return call(keys[0], "EVAL", script, *rest, follow_ask=follow_ask)

    def bring(self, *keys: str) -> None:
        """Fetch these from the jobs' Redis, if they are still there."""
        if self._relocation:
            self._relocation.bring(*keys)

    def sweep(self) -> None:
        if self._relocation:
            self._relocation.sweep()

    def servers(self) -> dict[str, Redis]:
        """Those written to besides the jobs' Redis, by their names in probes and metrics."""
        if self._relocation is None:
            return {}
        try:
            primaries = self.shards.primaries()
        except RedisError:
            primaries = {}
        named = {f"Games' Redis at {address}": node for address, node in primaries.items()}
        return named or {"Games' Redis": self.shards.entry}

    def refuse_if_misplaced(self) -> None:
        """Raises UnusableGamesRedis if no retry can help this process."""
        self.shards.node_for(MARK)
        self.refuse_if_moved()

    def refuse_if_moved(self) -> None:
        """A process that lacks the setting must not take a moved game for a lost one."""
        if self.moved_mark and self.call("EXISTS", self.moved_mark):
            raise games_moved()


def games_moved() -> UnusableGamesRedis:
    return UnusableGamesRedis(
        "sealed games have moved to a Redis of their own, and this process has no "
        "REFEREE_GAMES_REDIS_URL: retry, or restart it with that setting"
    )


@cache
def _sha(script: str) -> str:
    return hashlib.sha1(script.encode(), usedforsecurity=False).hexdigest()
