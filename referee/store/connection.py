"""The one way to reach Redis."""

import math
import socket
import ssl
import time
from functools import cache
from queue import Empty
from typing import Any, ClassVar

from redis import BlockingConnectionPool, ConnectionError, Redis, ResponseError, SSLConnection
from redis.backoff import NoBackoff
from redis.connection import AbstractConnection, parse_url
from redis.retry import Retry

from referee.store.health import Overloaded, cause_of

CONNECT_TIMEOUT_SECONDS = 1
# A blocking command must ask for less than this, or the socket gives up first.
REPLY_TIMEOUT_SECONDS = 4
# A request holds one only for a command, so a crowd of them takes turns.
MAX_CONNECTIONS = 32
LONGEST_QUEUE_SECONDS = 16
# So soon after an answer the socket is not probed, which takes a twentieth of a sealed move.
_TRUSTED_SECONDS = 0.01
# Reopening wakes every waiter, so a lasting fault must not cause it at each command.
_REOPEN_GAP_SECONDS = 1
# After this, certificates that were renewed on disk are read.
_TLS_CONTEXT_SECONDS = 60
# A URL is often shared with other programs. These options set up their client, not the server.
_NOT_OURS = {
    "decode_responses", "encoding", "encoding_errors", "protocol", "legacy_responses",
    "health_check_interval", "retry_on_timeout", "retry_on_error", "socket_timeout",
}  # fmt: skip


def connect(url: str) -> Redis:
    """A client that opens connections on demand, and follows its URL through a failover."""
    given: dict[str, Any] = parse_url(url)  # type: ignore[no-untyped-call]
    options = {
        "socket_connect_timeout": CONNECT_TIMEOUT_SECONDS,
        "socket_timeout": max(REPLY_TIMEOUT_SECONDS, given.get("socket_timeout", 0)),
        # A command whose reply was lost may have run, so it is never sent twice.
        "retry": Retry(NoBackoff(), 0),
        "max_connections": MAX_CONNECTIONS,
        "timeout": REPLY_TIMEOUT_SECONDS,
        "protocol": 2,
        **{name: value for name, value in given.items() if name not in _NOT_OURS},
    }
    pool = _Pool(**options)  # type: ignore[no-untyped-call]
    pool.connection_class = _class_for(url, pool.connection_class)
    return Redis.from_pool(pool)


class _Pool(BlockingConnectionPool):
    """A crowd waits its turn for as long as Redis keeps answering, and not for a silent one."""

    def get_connection(self, *arguments: Any, **options: Any) -> Any:
        give_up_at = time.monotonic() + LONGEST_QUEUE_SECONDS
        while True:
            try:
                return super().get_connection(*arguments, **options)  # type: ignore[no-untyped-call]
            except ConnectionError as error:
                if not (isinstance(error.__context__, Empty) and answers(self)):
                    raise
                if time.monotonic() > give_up_at:
                    raise Overloaded from None


def answers(pool: Any) -> bool:
    """Whether the server has answered any of a pool's connections of late."""
    return bool(time.monotonic() < pool.connection_class.last_answer + REPLY_TIMEOUT_SECONDS / 2)


@cache
def _class_for(url: str, plain: type) -> type:
    """One class for each URL, since its connections share what they learn through it."""
    base = SharedContextConnection if plain is SSLConnection else plain
    return type("Connection", (_Following, base), {})


class _Following(AbstractConnection):
    """When one connection finds its server demoted or silent, all of its class are reopened.

    The name may lead to a new primary by then, but redis-py would stay with the old one.
    """

    last_answer: ClassVar[float] = -math.inf
    _stale_before: ClassVar[float] = -math.inf
    _opened_at = math.inf
    _answered_at = -math.inf
    _unanswered = False

    def on_connect_check_health(self, check_health: bool = True) -> None:
        self._opened_at = time.monotonic()
        super().on_connect_check_health(check_health)

    def can_read(self, timeout: float | None = None) -> bool:
        # The pool asks this, with no timeout, before it lends a connection. An error reconnects.
        if self._opened_at < self._stale_before:
            raise ConnectionError("the server may have been replaced")
        if timeout is None and time.monotonic() < self._answered_at + _TRUSTED_SECONDS:
            return False
        return bool(super().can_read(timeout or 0))

    def send_packed_command(self, command: Any, check_health: bool = True) -> None:
        super().send_packed_command(command, check_health)  # type: ignore[no-untyped-call]
        self._unanswered = True

    def read_response(self, *arguments: Any, **options: Any) -> Any:
        try:
            response = super().read_response(*arguments, **options)
        except ResponseError as error:
            self._unanswered = False
            if cause_of(error) == "read_only":
                self._reopen_all()
                self._opened_at = -math.inf
            raise
        self._unanswered, self._answered_at = False, time.monotonic()
        type(self).last_answer = self._answered_at
        return response

    def disconnect(self, *arguments: Any, **options: Any) -> None:
        if self._unanswered:
            self._unanswered = False
            self._reopen_all()
        super().disconnect(*arguments, **options)  # type: ignore[no-untyped-call]

    def _reopen_all(self) -> None:
        now = time.monotonic()
        if self._opened_at > self._stale_before and now > self._stale_before + _REOPEN_GAP_SECONDS:
            type(self)._stale_before = now


class SharedContextConnection(SSLConnection):
    """redis-py builds a TLS context for each connection, which takes tens of milliseconds of CPU.

    The connections of one class share theirs, so each URL needs a subclass.
    """

    _context: ClassVar[ssl.SSLContext]
    _context_ends: ClassVar[float] = -math.inf

    def _wrap_socket_with_ssl(self, sock: socket.socket) -> Any:
        wrap_anew: Any = super()._wrap_socket_with_ssl
        if self.ssl_validate_ocsp or self.ssl_validate_ocsp_stapled:
            return wrap_anew(sock)
        if time.monotonic() > self._context_ends:
            # A socket that is not connected makes no handshake, so no other request runs meanwhile.
            with socket.socket() as unconnected, wrap_anew(unconnected) as wrapped:
                type(self)._context = wrapped.context
            type(self)._context_ends = time.monotonic() + _TLS_CONTEXT_SECONDS
        return self._context.wrap_socket(sock, server_hostname=self.host)
