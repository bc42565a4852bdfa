"""Sends each command to the Redis that holds its key: one server, or a node of a cluster.

redis-py's own cluster client drops its connections to healthy nodes at every error of a sick one,
and hides the redirections that the ledger has to know of.
"""

import random
import threading
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from redis import ConnectionError, Redis, RedisError, TimeoutError
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.exceptions import AskError, ClusterDownError, MovedError

from referee.store.connection import connect
from referee.store.health import greeting

_MOST_REDIRECTIONS = 5
_RECHECK_SECONDS = 0.25


class UnusableGamesRedis(RedisError):
    """The settings must change. The message says how, and may be shown to callers."""


class Shards:
    """Given a `url`, the first use asks `entry` whether it is part of a cluster."""

    def __init__(self, entry: Redis, url: str | None = None) -> None:
        self.entry, self._url = entry, urlsplit(url or "")
        self._is_cluster = None if url else False
        self._nodes: dict[tuple[str, int], Redis] = {}
        # A slot of no known owner goes to the entry, which redirects or says what is wrong.
        self._owners: list[Redis] = []
        self._members: list[Redis] = []
        self._checking, self._checked_at = threading.Lock(), 0.0

    @property
    def is_cluster(self) -> bool:
        if self._is_cluster is None:
            about = greeting(self.entry)
            if about.get("mode") == "cluster":
                if int(about["version"].partition(".")[0]) < 7:
                    raise UnusableGamesRedis("a cluster for sealed games needs Redis 7 or newer")
                self._read_slots(self.entry)
            self._is_cluster = about.get("mode") == "cluster"
        return self._is_cluster

    def node_for(self, key: str) -> Redis:
        return self._owners[key_slot(key.encode())] if self.is_cluster else self.entry

    def primaries(self) -> dict[str, Redis]:
        """A cluster's, by address, as it gives them now. Empty for one server."""
        if not self.is_cluster:
            return {}
        self.recheck()
        owners = set(self._owners)
        nodes = sorted(self._nodes.items())
        return {f"{host}:{port}": node for (host, port), node in nodes if node in owners}

    def call(self, key: str, *command: Any, follow_ask: bool = True) -> Any:
        """Without `follow_ask`, raises AskError if the key has left a slot that is being moved."""
        node, asking = self.node_for(key), False
        for _ in range(_MOST_REDIRECTIONS):
            try:
                return _ask(node, command) if asking else _send(node, command)
            except MovedError as moved:
                if not self._is_cluster:
                    raise
                self.recheck()
                node, asking = self._node(*moved.node_addr), False
                self._owners[moved.slot_id] = node
            except AskError as ask:
                if not follow_ask:
                    raise
                node, asking = self._node(*ask.node_addr), True
            except (ConnectionError, TimeoutError, ClusterDownError):
                self.recheck(failed=node)
                # Only a successor gets it again, as it would from a caller who was told to retry.
                if asking or self.node_for(key) is node:
                    raise
                node = self.node_for(key)
        raise ClusterDownError("the cluster's nodes disagree on who holds a slot")

    def call_each(self, command: str, keys: Sequence[str], *arguments: Any) -> dict[str, Any]:
        """One round trip to each node. Leaves out a failed node's keys, unless all have failed."""
        keys_at, answers, failure = defaultdict(list), {}, None
        for key in keys:
            keys_at[self.node_for(key)].append(key)
        for node, held in keys_at.items():
            try:
                with node.pipeline(transaction=False) as pipeline:
                    for key in held:
                        _send(pipeline, (command, key, *arguments))
                    replies = pipeline.execute(raise_on_error=False)
                for key, reply in zip(held, replies, strict=True):
                    refused = isinstance(reply, RedisError)
                    answers[key] = self.call(key, command, key, *arguments) if refused else reply
            except RedisError as error:
                failure = error
                self.recheck(failed=node)
        if failure and not answers:
            raise failure
        return answers

    def recheck(self, failed: Redis | None = None) -> None:
        """Learn who holds each slot. Of a crowd that meets one fault, only the first asks."""
        recent = time.monotonic() - self._checked_at < _RECHECK_SECONDS
        if not self._is_cluster or recent or not self._checking.acquire(blocking=False):
            return
        try:
            others = [node for node in self._members if node is not failed]
            for node in [*random.sample(others, len(others)), self.entry]:
                with suppress(RedisError):
                    self._read_slots(node)
                    return
        finally:
            self._checked_at = time.monotonic()
            self._checking.release()

    def _read_slots(self, source: Redis) -> None:
        owners, members = [self.entry] * REDIS_CLUSTER_HASH_SLOTS, set()
        for first, last, *servers in _send(source, ("CLUSTER", "SLOTS")):
            nodes = [self._node((host or b"").decode(), port) for host, port, *_ in servers]
            owners[first : last + 1] = [nodes[0]] * (last + 1 - first)
            members.update(nodes)
        self._owners, self._members = owners, list(members)

    def _node(self, host: str, port: int) -> Redis:
        """Reached with the URL's password and options. No host means that of the URL."""
        host = host or self._url.hostname or ""
        if (host, port) not in self._nodes:
            user, at, _ = self._url.netloc.rpartition("@")
            address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
            node = connect(self._url._replace(netloc=user + at + address).geturl())
            self._nodes.setdefault((host, port), node)
        return self._nodes[host, port]


def _send(node: Redis, command: Sequence[Any]) -> Any:
    return node.execute_command(*command)  # type: ignore[no-untyped-call]


def _ask(node: Redis, command: Sequence[Any]) -> Any:
    with node.pipeline(transaction=False) as pipeline:
        _send(pipeline, ["ASKING"])
        _send(pipeline, command)
        reply = pipeline.execute(raise_on_error=False)[1]
    if isinstance(reply, RedisError):
        raise reply
    return reply
