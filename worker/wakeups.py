"""Lets any number of requests wait for news in Redis, on one connection for the whole process."""

import random
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from redis import ConnectionError, Redis, RedisError

T = TypeVar("T")
_PING_SECONDS = 2
# A channel stays subscribed for longer than a wait, since its waiter is likely to come back.
_LINGER_SECONDS = 40
_MOST_RETRY_SECONDS = 1.0


class Wakeups:
    """A message only says "look again", so a lost or late one can never give a wrong answer."""

    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._listener: _Listener | None = None
        self._connecting = threading.Lock()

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
                signal = self._next_signal(channel.encode()) if left > 0 else None
                value = read()
            except RedisError:
                if left <= 0 or not begun:
                    raise
                time.sleep(min(left, random.uniform(0.1, _MOST_RETRY_SECONDS)))
                continue
            if signal is None or is_news(value):
                return value
            begun = True
            signal.wait(left)

    def _next_signal(self, channel: bytes) -> threading.Event:
        with self._connecting:
            if self._listener is None or not self._listener.alive:
                pool = self._redis.connection_pool
                self._listener = _Listener(pool.connection_class(**pool.connection_kwargs))
        return self._listener.next_signal(channel)


class _Listener:
    """One subscribed connection. Its end wakes every waiter, and the first of them replaces it."""

    def __init__(self, connection: Any) -> None:
        connection.connect()
        self.alive = True
        self._connection = connection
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
                self._send("SUBSCRIBE", channel)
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
                channel = self._connection.read_response()[1]
                if signal := self._signals.pop(channel, None):
                    signal.set()
        return heard

    def _ping_and_tidy(self) -> None:
        with self._lock:
            oldest = time.monotonic() - _LINGER_SECONDS
            unwanted = [channel for channel, at in self._wanted_at.items() if at < oldest]
            if len(unwanted) == len(self._wanted_at):
                self.alive = False
                return
            for channel in unwanted:
                del self._wanted_at[channel]
                self._send("UNSUBSCRIBE", channel)
            self._send("PING")
