"""The one way to reach Redis."""

from redis import BlockingConnectionPool, Redis
from redis.backoff import NoBackoff
from redis.retry import Retry

CONNECT_TIMEOUT_SECONDS = 1
# A blocking command must ask for less than this, or the socket gives up first.
REPLY_TIMEOUT_SECONDS = 4
# A request holds one only for a command, so a crowd of them takes turns.
MAX_CONNECTIONS = 32


def connect(url: str) -> Redis:
    """A client that opens connections on demand, and replaces those that Redis has closed."""
    pool = BlockingConnectionPool.from_url(
        url,
        socket_connect_timeout=CONNECT_TIMEOUT_SECONDS,
        socket_timeout=REPLY_TIMEOUT_SECONDS,
        # A command whose reply was lost may have run, so it is never sent twice.
        retry=Retry(NoBackoff(), 0),
        max_connections=MAX_CONNECTIONS,
        timeout=REPLY_TIMEOUT_SECONDS,
        protocol=2,
    )
    return Redis.from_pool(pool)
