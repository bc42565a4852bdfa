"""One Redis record for each sealed game, so that a state is spent by its first action.

    referee:game:ID         hash    the record of a game from `setup`
    referee:game:{NN}ID     hash    that of an invited game, whose id ends in "-NN"
    referee:due:{NN}        zset    "GAME ID" -> when a worker should look at that invited game

ledger.lua makes each change, and publishes it on the channel of the record's name.
"""

import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from importlib.resources import files
from typing import Any, cast

from msgspec import json
from redis import Redis, RedisError
from redis.exceptions import AskError, TryAgainError

from referee.sealed import outbox
from referee.sealed.contents import Contents
from referee.sealed.games_redis import CLAIM, GROUPS, GamesRedis, games_moved
from referee.store.health import require_room
from referee.store.scripts import all_or_nothing

# The record outlives the game's tokens by this much, since clocks differ between machines.
_GRACE_SECONDS = 86_400
_DUE_AT_ONCE = 100
_UNSENT_SECONDS = 2
_MOVED = -1
_WRITE = all_or_nothing((files("referee.sealed") / "ledger.lua").read_text("utf-8"))
_FORGET_SENT = """
if redis.call('HGET', KEYS[1], 'unsent') == ARGV[1] then redis.call('HDEL', KEYS[1], 'unsent') end
"""
_ENCODER = json.Encoder()


def new_game_id(*, invited: bool) -> str:
    return secrets.token_hex(16) + (f"-{secrets.choice(GROUPS)}" if invited else "")


def live_tokens(server: Redis) -> Iterator[str]:
    """The latest token of each game on one server that has not expired."""
    for key in server.scan_iter("referee:game:*", count=1000):
        token, expires = cast(list[Any], server.hmget(key, ["token", "expires"]))
        if token and int(expires) - _GRACE_SECONDS > time.time():
            yield token.decode()


class Ledger:
    """`note_dropped` is told how many messages found their outbox full."""

    def __init__(self, redis: GamesRedis, note_dropped: Callable[[int], None]) -> None:
        self._redis, self._note_dropped = redis, note_dropped

    def write(
        self,
        game: str,
        before: Contents,
        after: Contents,
        token: str,
        due: float | None,
        messages: Sequence[outbox.Message],
    ) -> str | None:
        """Replace `before` by `after` atomically. If the record is past it, give the latest token.

        With the same contents twice, this brings back a record that is missing or behind.
        """
        game_id, now = before.game_id, time.time()
        keys = [_record(game_id), *([_due(game_id), _outbox(game_id)] if before.invited else [])]
        member = f"{game} {game_id}" if before.invited else ""
        arguments = [
            *_place(before),
            *_place(after),
            after.revoked_at,
            token,
            max(before.expires, after.expires) + _GRACE_SECONDS,
            now,
            member,
            "" if due is None else due,
            _ENCODER.encode_lines(messages),
            outbox.MOST_IN_ONE,
            "SPUBLISH" if self._redis.shards.is_cluster else "PUBLISH",
            self._redis.moved_mark,
        ]
        try:
            answer = self._redis.run(_WRITE, keys, arguments, follow_ask=False)
        except (AskError, TryAgainError):
            # A worker's look passes on the messages, if this process does not live to.
            due = now + _UNSENT_SECONDS if messages else due
            answer = self._write_in_moving_slot(game_id, arguments, member, due)
        if isinstance(answer, bytes):
            return answer.decode()
        if answer == _MOVED:
            raise games_moved()
        if answer:
            self._note_dropped(answer)
        return None

    def _write_in_moving_slot(
        self, game_id: str, arguments: list[Any], member: str, due: float | None
    ) -> Any:
        """Until a resharding has moved the whole slot, its keys and channels are on two nodes."""
        if due is not None:
            # First, and never to a later time: a look that comes too soon does no harm.
            self._redis.call("ZADD", _due(game_id), "LT", due, member)
        answer = self._redis.run(_WRITE, [_record(game_id)], arguments)
        if answer == 0:
            with suppress(RedisError):
                self._redis.call("SPUBLISH", _record(game_id), "")
                self._pass_on_unsent(game_id)
        return answer

    def _pass_on_unsent(self, game_id: str) -> None:
        if unsent := self._redis.call("HGET", _record(game_id), "unsent"):
            for message in unsent.splitlines():
                self._redis.call("ZADD", _outbox(game_id), "NX", time.time(), message)
            self._redis.run(_FORGET_SENT, [_record(game_id)], [unsent])

    def restored_at(self, game_id: str) -> float:
        """When a token last brought back what Redis had lost of an invited game, or 0."""
        return float(self._redis.call("HGET", _record(game_id), "restored_at") or 0)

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
        fields = ("step", "trail", "token", "final")
        step, trail, token, final = self._redis.call("HMGET", _record(contents.game_id), *fields)
        if token is None or (int(step) < contents.step and final != b"1"):
            return None
        return None if trail == contents.trail() else str(token.decode())

    def claim_due(self, retry_seconds: float) -> Iterator[tuple[str, str]]:
        """The game and id of each one that is due. Unless it moves on, it comes up again later."""
        now, keys = time.time(), [_due(f"-{group}") for group in GROUPS]
        self._redis.bring(*keys)
        for key, count in self._redis.shards.call_each("ZCOUNT", keys, "-inf", now).items():
            if count:
                self._redis.refuse_if_moved()
                claim = [now, now + retry_seconds, _DUE_AT_ONCE]
                for member in self._redis.run(CLAIM, [key], claim):
                    game, game_id = member.decode().split()
                    if self._redis.shards.is_cluster:
                        self._pass_on_unsent(game_id)
                    yield game, game_id

    def drop_due(self, game: str, game_id: str) -> None:
        self._redis.call("ZREM", _due(game_id), f"{game} {game_id}")


def _place(contents: Contents) -> tuple[int, int, bytes, int | str]:
    # An ending of release 1.1 has no time, and came before any that has.
    ending = (contents.ended_at or 0) if contents.is_over else ""
    return contents.step, contents.revision, contents.trail(), ending


def _record(game_id: str) -> str:
    group = game_id.partition("-")[2]
    return f"referee:game:{{{group}}}{game_id}" if group else f"referee:game:{game_id}"


def _due(game_id: str) -> str:
    return f"referee:due:{{{game_id.partition('-')[2]}}}"


def _outbox(game_id: str) -> str:
    return outbox.outbox_of(game_id.partition("-")[2])
