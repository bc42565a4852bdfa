"""One Redis record for each sealed game, so that a state is spent by its first action.

    referee:game:ID         hash    the record of a game from `setup`
    referee:game:{NN}ID     hash    that of an invited game, whose id ends in "-NN"
    referee:due:{NN}        zset    "GAME ID" -> when a worker should look at that invited game

A record has the latest `token`, with its `step`, `revision`, `trail`, `final` and `expires`. Each
change is published on the channel of the record's name. NN keeps what one script changes in one
cluster slot.
"""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, cast

from redis import RedisError
from redis.exceptions import AskError, TryAgainError

from referee.sealed.contents import Contents, trail
from referee.sealed.games_redis import GamesRedis, games_moved
from referee.store.health import require_room

# The record outlives the game's tokens by this much, since clocks differ between machines.
_GRACE_SECONDS = 86_400
_GROUPS = [f"{number:02x}" for number in range(64)]
_DUE_AT_ONCE = 100

# A record that is missing or behind means that Redis lost writes: the game goes on from the token.
# `trail` tells apart two lines of play that such a loss let reach the same step.
# A final line beats any other, however long, since its seed may have been revealed.
_WRITE = """
local from_step, from_revision, from_trail, from_final, step, revision, trail, final,
  token, expires, member, due, publish, moved_mark = unpack(ARGV)
if moved_mark ~= '' and redis.call('EXISTS', moved_mark) == 1 then return 0 end
local kept = redis.call('HMGET', KEYS[1], 'step', 'revision', 'trail', 'token', 'expires', 'final')
if kept[1] then
  local ahead, revised = kept[1] - from_step, (kept[2] or 0) - from_revision
  local needless = revised == 0 and step == from_step and revision == from_revision
  local past = ahead > 0 or ahead == 0 and (kept[3] ~= from_trail or revised > 0 or needless)
  if kept[6] == '1' then
    if past or kept[3] ~= from_trail then return kept[4] end
  elseif past and from_final == '0' then
    return kept[4]
  end
  if tonumber(kept[5]) > tonumber(expires) then expires = kept[5] end
  -- A full Redis lets a script go on once it has written, and a deletion counts.
  redis.call('HDEL', KEYS[1], '')
end
redis.call('HSET', KEYS[1], 'step', step, 'revision', revision, 'trail', trail, 'final', final,
  'token', token, 'expires', expires)
redis.call('EXPIREAT', KEYS[1], expires)
if KEYS[2] and due ~= '' then
  redis.call('ZADD', KEYS[2], due, member)
elseif KEYS[2] then
  redis.call('ZREM', KEYS[2], member)
end
redis.call(publish, KEYS[1], '')
return false
"""
_CLAIM = """
local now, again_at, most = unpack(ARGV)
local members = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now, 'LIMIT', 0, most)
for _, member in ipairs(members) do redis.call('ZADD', KEYS[1], again_at, member) end
return members
"""


def new_game_id(*, invited: bool) -> str:
    return secrets.token_hex(16) + (f"-{secrets.choice(_GROUPS)}" if invited else "")


class Ledger:
    def __init__(self, redis: GamesRedis) -> None:
        self._redis = redis

    def write(
        self, game: str, before: Contents, after: Contents, token: str, due: float | None
    ) -> str | None:
        """Replace `before` by `after` atomically. If the record is past it, give the latest token.

        With the same contents twice, this brings back a record that is missing or behind.
        """
        keys = [_record(before.game_id), *([_due(before.game_id)] if before.invited else [])]
        member = f"{game} {before.game_id}"
        arguments = [
            *_place(before),
            *_place(after),
            token,
            max(before.expires, after.expires) + _GRACE_SECONDS,
            member,
            "" if due is None else due,
            "SPUBLISH" if self._redis.shards.is_cluster else "PUBLISH",
            self._redis.moved_mark,
        ]
        try:
            latest = self._redis.run(_WRITE, keys, arguments, follow_ask=False)
        except (AskError, TryAgainError):
            latest = self._write_in_moving_slot(keys, arguments, member, due)
        if latest == 0:
            raise games_moved()
        return None if latest is None else cast(bytes, latest).decode()

    def _write_in_moving_slot(
        self, keys: list[str], arguments: list[Any], member: str, due: float | None
    ) -> Any:
        """Until a resharding has moved the whole slot, its keys and channels are on two nodes."""
        record = keys[0]
        if due is not None:
            # First, and never to a later time: a look that comes too soon does no harm.
            self._redis.call("ZADD", keys[1], "LT", due, member)
        latest = self._redis.run(_WRITE, [record], arguments)
        if latest is None:
            with suppress(RedisError):
                self._redis.call("SPUBLISH", record, "")
        return latest

    def require_room(self, game_id: str) -> None:
        """For a new game. Those that are running may use the headroom."""
        require_room(self._redis.shards.node_for(_record(game_id)))

    def latest(self, game_id: str) -> str | None:
        token: bytes | None = self._redis.call("HGET", _record(game_id), "token")
        if token is None:
            self._redis.refuse_if_moved()
        return None if token is None else token.decode()

    def wait(
        self,
        game_id: str,
        read: Callable[[], str | None],
        is_news: Callable[[str | None], bool],
        seconds: float,
    ) -> str | None:
        """The token that `read` gives, once that is news or the time is up."""
        return self._redis.wakeups.wait_for(_record(game_id), read, is_news, seconds)

    def successor(self, contents: Contents) -> str | None:
        """The latest token, if this state is spent."""
        record = self._redis.call("HMGET", _record(contents.game_id), "step", "trail", "token")
        step, kept_trail, token = cast(list[bytes | None], record)
        if step is None or token is None or int(step) < contents.step:
            return None
        return None if kept_trail == trail(contents.seed, contents.history) else token.decode()

    def claim_due(self, retry_seconds: float) -> Iterator[tuple[str, str]]:
        """The game and id of each one that is due. Unless it moves on, it comes up again later."""
        now, keys = time.time(), [_due(f"-{group}") for group in _GROUPS]
        self._redis.bring(*keys)
        for key, count in self._redis.shards.call_each("ZCOUNT", keys, "-inf", now).items():
            if count:
                self._redis.refuse_if_moved()
                claim = [now, now + retry_seconds, _DUE_AT_ONCE]
                for member in self._redis.run(_CLAIM, [key], claim):
                    game, game_id = member.decode().split()
                    yield game, game_id

    def drop_due(self, game: str, game_id: str) -> None:
        self._redis.call("ZREM", _due(game_id), f"{game} {game_id}")


def _place(contents: Contents) -> tuple[int, int, bytes, int]:
    final = contents.invited and contents.step >= 0 and contents.to_act is None
    return contents.step, contents.revision, trail(contents.seed, contents.history), int(final)


def _record(game_id: str) -> str:
    group = game_id.partition("-")[2]
    return f"referee:game:{{{group}}}{game_id}" if group else f"referee:game:{game_id}"


def _due(game_id: str) -> str:
    return f"referee:due:{{{game_id.partition('-')[2]}}}"
