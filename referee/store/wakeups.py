"""Lets any number of requests wait for news in Redis, on one connection to each server."""

import random
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol, TypeVar

from redis import ConnectionError, Redis, RedisError, ResponseError
from redis.exceptions import MovedError

from referee.store.connection import answers
from referee.store.health import try_writing

T = TypeVar("T")
_PING_SECONDS = 2
# A channel stays subscribed for longer than a wait, since its waiter is likely to come back.
_LINGER_SECONDS = 40
_MOST_RETRY_SECONDS = 1.0


class Servers(Protocol):
    """A Redis that may be a cluster, in which a channel lives on the node of the same key."""

    @property
    def is_cluster(self) -> bool: ...
    def node_for(self, key: str) -> Redis: ...
    def recheck(self, failed: Redis | None = None) -> None: ...


class Wakeups:
    """A message only says "look again", so a lost or late one can never give a wrong answer."""

    def __init__(self, redis: Redis | Servers) -> None:
        self._redis = redis
        self._listeners: dict[Redis, _Listener] = {}
        self._connecting: dict[Redis, threading.Lock] = {}

    def wait_for(
        self, channel: str, read: Callable[[], T], is_news: Callable[[T], bool], seconds: float
    ) -> T:
        """What `read` gives, once that is news or the time is up.

        A wait that has begun sits out a fault of Redis. Raises RedisError if that outlasts it.
        """
        until, begun = time.monotonic() + seconds, False
        while True:
            left = until - time.monotonic()
            try:
                # Before reading, so that no change falls between the two.
                signal = self._next_signal(channel) if left > 0 else None
                value = read()
            except RedisError:
                if left <= 0 or not begun:
                    raise
                time.sleep(min(left, random.uniform(0.1, _MOST_RETRY_SECONDS)))
                continue
            if signal is None or is_news(value):
                return value
            begun = True
            # In gevent, a wait that begins just after `set` has no timeout, and is forgotten if
            # the earlier waiters time out in that moment.
            if not signal.is_set():
                signal.wait(left)

    def _next_signal(self, channel: str) -> threading.Event:
        if isinstance(self._redis, Redis):
            return self._listener(self._redis, sharded=False).next_signal(channel.encode())
        node = self._redis.node_for(channel)
        try:
            listener = self._listener(node, sharded=self._redis.is_cluster)
        except RedisError:
            self._redis.recheck(failed=node)
            if (successor := self._redis.node_for(channel)) is node:
                raise
            listener = self._listener(successor, sharded=True)
        return listener.next_signal(channel.encode())

    def _listener(self, node: Redis, *, sharded: bool) -> "_Listener":
        connecting = self._connecting.setdefault(node, threading.Lock())
        # Otherwise a crowd would try a silent server one after another.
        while not connecting.acquire(timeout=_PING_SECONDS):
            if not answers(node.connection_pool):
                raise ConnectionError("the subscription is not back yet")
        try:
            if node not in self._listeners or not self._listeners[node].alive:
                pool = node.connection_pool
                connection = pool.connection_class(**pool.connection_kwargs)
                self._listeners[node] = _Listener(node, connection, "S" if sharded else "")
            return self._listeners[node]
        finally:
            connecting.release()


class _Listener:
    """One subscribed connection. Its end wakes every waiter, and the first of them replaces it."""

    def __init__(self, node: Redis, connection: Any, command_prefix: str) -> None:
        connection.connect()
        self.alive = True
        self._node, self._connection, self._prefix = node, connection, command_prefix
        self._unconfirmed: set[bytes] = set()
        self._lock = threading.Lock()
        self._signals: dict[bytes, threading.Event] = {}
        self._wanted_at: dict[bytes, float] = {}
        threading.Thread(target=self._listen, daemon=True).start()

    def next_signal(self, channel: bytes) -> threading.Event:
        """It is set by the channel's next message, and by the confirmation of a subscription."""
        with self._lock:
            if not self.alive:
                raise ConnectionError("the subscription was lost")
            if channel not in self._wanted_at:
                self._unconfirmed.add(channel)
                self._send(f"{self._prefix}SUBSCRIBE", channel)
            self._wanted_at[channel] = time.monotonic()
            # In one operation, since the listener takes signals away without the lock.
            return self._signals.setdefault(channel, threading.Event())

    def _send(self, *command: str | bytes) -> None:
        try:
            self._connection.send_command(*command)
        except RedisError:
            # redis-py would reconnect at the next command, with no subscriptions.
            self.alive = False
            raise

    def _listen(self) -> None:
        try:
            with suppress(RedisError, OSError):
                while self.alive and self._listen_until_next_ping():
                    self._ping_and_tidy()
        finally:
            with self._lock:
                self.alive = False
                self._connection.disconnect()
                for signal in self._signals.values():
                    signal.set()

    def _listen_until_next_ping(self) -> bool:
        """Whether anything came. A live Redis has at least answered the last ping."""
        until, heard = time.monotonic() + _PING_SECONDS, False
        while self.alive and (left := until - time.monotonic()) > 0:
            if self._connection.can_read(left):
                heard = True
                self._hear()
        return heard

    def _hear(self) -> None:
        try:
            reply = self._connection.read_response()
        except MovedError:
            # It names a slot, not the channel that was refused.
            self._forget(*self._unconfirmed)
            return
        except ResponseError:
            time.sleep(_MOST_RETRY_SECONDS)  # or the waiters would ask again without pause
            raise
        kind, channel = reply[:2]
        if kind == b"pong":
            # A demoted server still answers. Only a write finds out, and so ends this connection.
            with suppress(RedisError):
                try_writing(self._node)
        if kind == b"sunsubscribe":  # which a node also sends when it gives up a slot
            self._forget(channel)
            return
        self._unconfirmed.discard(channel)
        if signal := self._signals.pop(channel, None):
            signal.set()

    def _forget(self, *channels: bytes) -> None:
        """Their waiters look again, and so learn where to subscribe."""
        with self._lock:
            for channel in channels:
                self._unconfirmed.discard(channel)
                self._wanted_at.pop(channel, None)
                if signal := self._signals.pop(channel, None):
                    signal.set()

    def _ping_and_tidy(self) -> None:
        with self._lock:
            oldest = time.monotonic() - _LINGER_SECONDS
            unwanted = [channel for channel, at in self._wanted_at.items() if at < oldest]
            if len(unwanted) == len(self._wanted_at):
                self.alive = False
                return
            for channel in unwanted:
                del self._wanted_at[channel]
                self._send(f"{self._prefix}UNSUBSCRIBE", channel)
            self._send("PING")
