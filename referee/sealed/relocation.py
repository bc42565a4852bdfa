"""Moves sealed games from the jobs' Redis to their own, while they are played.

A mark in the jobs' Redis first stops all writes to the games there, so that no game is ever played
in both places. Then a key is brought over before each use, and the workers sweep up the rest.
"""

import logging
import secrets
import time
from itertools import chain
from typing import Any

from redis import Redis

from referee.store.scripts import all_or_nothing
from referee.store.shards import Shards

log = logging.getLogger(__name__)

MARK = "referee:games-moved"
_RECORD, _CODE = "referee:game:", "referee:code:"
_TIMETABLES = ("referee:due:", "referee:outbox:")
_SWEEP_SECONDS = 0.2
_AT_ONCE = 200
# Another process may have brought the record already, and played on from it.
_ADOPT = all_or_nothing("""
local step, lifetime = unpack(ARGV)
local kept = redis.call('HMGET', KEYS[1], 'step', 'final')
if kept[1] and (kept[2] == '1' or tonumber(kept[1]) >= tonumber(step)) then return end
redis.call('DEL', KEYS[1])
redis.call('HSET', KEYS[1], unpack(ARGV, 3))
redis.call('PEXPIRE', KEYS[1], lifetime)
""")


class Relocation:
    def __init__(self, old: Redis, new: Shards) -> None:
        self._old: Any = old
        self._new = new
        self._distinct, self._done, self._cursor = False, False, 0

    def bring(self, *keys: str) -> None:
        """Costs nothing once this process has seen that the move is done."""
        if self._under_way():
            for key in keys:
                self._move(key)

    def sweep(self) -> None:
        """Move keys for a moment, going on where the last call stopped."""
        until = time.monotonic() + _SWEEP_SECONDS
        while time.monotonic() < until and self._under_way():
            cursor, keys = self._old.scan(self._cursor, "referee:*", _AT_ONCE)
            for key in keys:
                self._move(key.decode(errors="replace"))
            self._cursor = cursor
            if cursor == 0:
                self._old.set(MARK, "done")
                log.info("All sealed games are at REFEREE_GAMES_REDIS_URL.")

    def _under_way(self) -> bool:
        if not (self._done or self._distinct):
            self._done = self._is_one_database()
            self._distinct = not self._done
        if self._done:
            return False
        mark = self._old.get(MARK)
        if mark is None:
            self._old.set(MARK, "moving", nx=True)
        self._done = mark == b"done"
        return not self._done

    def _is_one_database(self) -> bool:
        """Two URLs may name one, and moving a key onto itself would delete it."""
        if self._old.get(MARK) == b"done":
            return False
        probe = f"referee:probe:{secrets.token_hex(16)}"
        self._new.call(probe, "SET", probe, "", "EX", 60)
        return bool(self._old.exists(probe))

    def _move(self, key: str) -> None:
        if key.startswith(_TIMETABLES):
            while due := self._old.zrange(key, 0, _AT_ONCE, withscores=True):
                self._new.call(key, "ZADD", key, "LT", *chain(*(pair[::-1] for pair in due)))
                self._old.zrem(key, *(member for member, _ in due))
        elif key.startswith((_RECORD, _CODE)):
            is_code = key.startswith(_CODE)
            with self._old.pipeline() as pipeline:
                pipeline.execute_command("GET" if is_code else "HGETALL", key)
                value, lifetime = pipeline.pttl(key).execute()
            if not value:
                return
            if is_code:
                self._new.call(key, "SET", key, value, "NX", "PX", max(lifetime, 1))
            else:
                fields = chain(*value.items())
                self._new.call(key, "EVAL", _ADOPT, 1, key, value[b"step"], lifetime, *fields)
            self._old.delete(key)
