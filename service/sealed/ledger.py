"""One Redis record for each sealed game, so that a state is spent by its first action."""

import hashlib
from typing import cast

from redis import Redis

from service.sealed.tokens import ACTION_BYTES, Contents

# The record outlives the game's tokens by this much, since clocks differ between machines.
_GRACE_SECONDS = 86_400

# A record that is missing or behind means that Redis lost writes: the game goes on from the token.
# `trail` tells apart two lines of play that such a loss let reach the same step.
_SPEND = """
local step, trail, token, expires =
  unpack(redis.call('HMGET', KEYS[1], 'step', 'trail', 'token', 'expires'))
local from = tonumber(ARGV[1])
if step and (tonumber(step) > from or (tonumber(step) == from and trail ~= ARGV[2])) then
  return token
end
if not expires or tonumber(expires) < tonumber(ARGV[6]) then expires = ARGV[6] end
redis.call('HSET', KEYS[1],
  'step', from + 1, 'trail', ARGV[3], 'action', ARGV[4], 'token', ARGV[5], 'expires', expires)
redis.call('EXPIREAT', KEYS[1], expires)
return false
"""


class Ledger:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._spend = redis.register_script(_SPEND)

    def spend(self, before: Contents, after: Contents, token: str) -> str | None:
        """Record the step atomically. If `before` was already spent, give the latest token."""
        latest = self._spend(
            [_key(before)],
            [
                before.step,
                _trail(before),
                _trail(after),
                after.history[-ACTION_BYTES:],
                token,
                max(before.expires, after.expires) + _GRACE_SECONDS,
            ],
        )
        return None if latest is None else cast(bytes, latest).decode()

    def successor(self, contents: Contents) -> str | None:
        """The latest token, if this state is spent."""
        record = self._redis.hmget(_key(contents), ["step", "trail", "token"])
        step, trail, token = cast(list[bytes | None], record)
        if step is None or token is None or int(step) < contents.step or trail == _trail(contents):
            return None
        return token.decode()


def _key(contents: Contents) -> str:
    return f"referee:game:{contents.game_id}"


def _trail(contents: Contents) -> bytes:
    return hashlib.blake2b(contents.history, digest_size=16, key=contents.seed.encode()).digest()
