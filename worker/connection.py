"""The one way to reach Redis."""

from redis import Redis
from redis.backoff import NoBackoff
from redis.retry import Retry

CONNECT_TIMEOUT_SECONDS = 1
# A blocking command must ask for less than this, or the socket gives up first.
REPLY_TIMEOUT_SECONDS = 4
# Each waiting request holds a connection, and redis-py stops at 100 by default.
MAX_CONNECTIONS = 10_000


def connect(url: str) -> Redis:
    """A client that opens connections on demand, and replaces those that Redis has closed."""
    return Redis.from_url(
        url,
        socket_connect_timeout=CONNECT_TIMEOUT_SECONDS,
        socket_timeout=REPLY_TIMEOUT_SECONDS,
        # A command whose reply was lost may have run, so it is never sent twice.
        retry=Retry(NoBackoff(), 0),
        max_connections=MAX_CONNECTIONS,
        protocol=2,
    )
