"""What is wrong with one Redis server, and whether it has room for new work."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from redis import Redis, exceptions
from redis.exceptions import OutOfMemoryError, RedisError, ResponseError

from referee.store.scripts import SAMPLES, asking_for

# Of `maxmemory`. The rest is headroom, for the results of queued jobs and for running games.
NEW_WORK_SHARE = 0.8
RUNNING_GAME_SHARE = 0.9

Cause = Literal[
    "full", "disk_full", "wrong_password", "read_only", "loading", "refusing", "no_channels",
    "evicting", "cluster", "overloaded", "silent",
]  # fmt: skip
_NEVER_EVICT = "set maxmemory-policy to noeviction"
# Each follows the word "Redis". None quotes an error, which may hold an address or a command.
EXPLANATIONS: dict[Cause, str] = {
    "full": "is full: retry once old jobs and games have expired, or give it more memory "
    "(maxmemory, or REFEREE_REDIS_MEMORY_MB for the private one)",
    "disk_full": "cannot save, because its disk is full or not writable: free some space",
    "wrong_password": "says that the password is wrong or missing: correct it in the Redis URL",
    "read_only": "is read-only: retry after the failover, or point the Redis URL at the primary",
    "loading": "is loading its data: retry",
    "refusing": "refuses a command or a connection: check its ACL, its limits and its TLS settings",
    "no_channels": "lets this user publish on no channel, so waiting requests wake late: "
    "add &referee:* and +@pubsub to its ACL",
    "evicting": f"may evict keys, which would let a spent sealed state play again: {_NEVER_EVICT}",
    "cluster": "is a cluster, and jobs need a single server: name one in REFEREE_REDIS_URL, "
    "and the cluster in REFEREE_GAMES_REDIS_URL",
    "overloaded": "answers, but this process has more requests than it can pass on: retry, or run "
    "more API processes",
    "silent": "does not answer: retry, or start it",
}


class Overloaded(RedisError):
    pass


_CAUSES: list[tuple[Cause, tuple[type[RedisError], ...], tuple[str, ...]]] = [
    # The words are for errors with no class, and for Redis 6, which wraps those of a script.
    ("full", (OutOfMemoryError,), ("-OOM ",)),
    ("disk_full", (), ("MISCONF ",)),
    ("wrong_password", (exceptions.AuthenticationError,), ("unauthenticated ",)),
    ("read_only", (exceptions.ReadOnlyError, exceptions.MasterDownError), ("-READONLY ",)),
    ("read_only", (), ("UNBLOCKED force", "NOREPLICAS ")),
    ("loading", (exceptions.BusyLoadingError,), ()),
    ("silent", (exceptions.ClusterDownError,), ()),
    ("overloaded", (Overloaded,), ()),
    ("evicting", (), ("EVICTING ",)),
    # `Shards` follows the redirections of the games' cluster, so these are from the jobs' Redis.
    ("cluster", (exceptions.MovedError, exceptions.ClusterCrossSlotError), ("non local key",)),
    ("cluster", (), ("hash to the same slot",)),
    ("refusing", (ResponseError,), ("max number of clients", "[SSL")),
]
_GAMES_PROBE = asking_for(SAMPLES.values())
_JOBS_PROBE = asking_for(
    [*SAMPLES.values(), ["MULTI"], ["BLPOP", "rq:probe", "0"], ["SADD", "rq:probe", "0"]]
)


def cause_of(error: RedisError) -> Cause:
    for cause, kinds, words in _CAUSES:
        if isinstance(error, kinds) or any(word in str(error) for word in words):
            return cause
    return "silent"


@dataclass(frozen=True)
class ServerHealth:
    """`fault` is None if the server takes new work. A `limit_bytes` of 0 is no limit."""

    fault: Cause | None = None
    policy: str = "noeviction"
    used_bytes: int = 0
    limit_bytes: int = 0
    forgets: bool = False

    @property
    def evicts(self) -> bool:
        return self.policy != "noeviction"

    def complaints(self, name: str = "Redis") -> list[str]:
        """A sentence for the fault, and one for the policy."""
        found = [] if self.fault is None else [f"{name} {EXPLANATIONS[self.fault]}"]
        if self.evicts and self.fault != "evicting":
            found.append(f"{name} may evict keys, and so lose jobs: {_NEVER_EVICT}")
        if self.forgets:
            found.append(
                f"{name} answers before a write is on disk, so a crash takes back sealed moves: "
                "set appendonly yes and appendfsync always"
            )
        return found


def check_health(server: Redis, *, jobs: bool = True, games: bool = False) -> ServerHealth:
    """Tries what `jobs` and sealed `games` need of one server or primary. Never raises."""
    policy, used, limit = "noeviction", 0, 0
    fault: Cause | None
    forgets = False
    try:
        policy, used, limit = _memory(server)
        server.ping()  # fails while the disk does
        if jobs and greeting(server).get("mode") == "cluster":
            return ServerHealth("cluster", policy, used, limit)
        try_writing(server)
        server.eval(_JOBS_PROBE if jobs else _GAMES_PROBE, 0)
        forgets = games and _forgets(server)
        if games and policy != "noeviction":
            fault = "evicting"
        elif 0 < limit * NEW_WORK_SHARE < used:
            fault = "full"
        else:
            fault = None if _may_publish(server) else "no_channels"
    except RedisError as error:
        fault = cause_of(error)
    return ServerHealth(fault, policy, used, limit, forgets)


def greeting(server: Redis) -> dict[str, Any]:
    """Its `mode` and `version`, from the one command that no ACL forbids. A proxy may lack it."""
    reply: list[Any] = []
    with suppress(ResponseError):
        reply = server.execute_command("HELLO")  # type: ignore[no-untyped-call]
    words = [word.decode() if isinstance(word, bytes) else word for word in reply]
    return dict(zip(words[::2], words[1::2], strict=True))


def _forgets(server: Redis) -> bool:
    with suppress(ResponseError):  # hosted servers forbid CONFIG
        if server.info("persistence").get("aof_enabled") == 0:
            return True
        return server.config_get("appendfsync").get("appendfsync", "always") != "always"
    return False


def _may_publish(server: Redis) -> bool:
    try:
        server.publish("referee:probe", "")
    except ResponseError:
        return False
    return True


def try_writing(server: Redis) -> None:
    """Raises what a write would, and stores nothing."""
    with suppress(exceptions.AskError):  # in a cluster, the key is another node's
        server.set("referee:absent", "", xx=True)


def require_room(server: Redis, more_bytes: int = 0, share: float = NEW_WORK_SHARE) -> None:
    """Raises OutOfMemoryError if new work of this size would reach into the headroom."""
    _, used, limit = _memory(server)
    if 0 < limit * share < used + more_bytes:
        raise OutOfMemoryError("only the headroom is left")


def _memory(server: Redis) -> tuple[str, int, int]:
    # Hosted servers forbid CONFIG. An ACL can forbid INFO too, and then nothing is known.
    info: dict[str, Any] = {}
    with suppress(ResponseError):
        info = server.info("memory")
    used = info.get("used_memory", 0) - info.get("mem_not_counted_for_evict", 0)
    return info.get("maxmemory_policy", "noeviction"), used, info.get("maxmemory", 0)
