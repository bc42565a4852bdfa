"""A real Redis Cluster on loopback, whose slots a test can move and whose nodes it can kill."""

import secrets
import shutil
import socket
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path

import redis

from tests.support.waiting import wait_until

SLOTS = 16384
HOST = "127.0.0.1"


class Node:
    def __init__(self, folder, port, bus_port, password):
        folder.mkdir(parents=True)
        self.port, self.bus_port = port, bus_port
        settings = {
            **{"bind": HOST, "port": port, "dir": folder, "logfile": "redis.log", "save": ""},
            **{"appendonly": "yes", "requirepass": password, "masterauth": password},
            **{"cluster-enabled": "yes", "cluster-port": bus_port, "cluster-node-timeout": 2000},
            **{"cluster-require-full-coverage": "no", "repl-diskless-sync-delay": 0},
        }
        options = [str(word) for name, value in settings.items() for word in (f"--{name}", value)]
        program = shutil.which("redis-server") or shutil.which("valkey-server")
        self.process = subprocess.Popen([program, *options])
        self.url = f"redis://:{password}@{HOST}:{port}"
        self.client = redis.Redis.from_url(self.url, protocol=2, decode_responses=True)

    def cluster(self, *words):
        return self.client.execute_command("CLUSTER", *words)

    def id(self):
        with suppress(redis.ConnectionError):
            return self.cluster("MYID")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.client.close()


class RedisCluster:
    def __init__(self, folder, shards=3, *, replicas=True):
        self.folder, self.shards = Path(folder), shards
        self.size, self.nodes = shards * (1 + replicas), []
        self.password = secrets.token_hex(8)

    def __enter__(self):
        with ExitStack() as held:
            sockets = [
                held.enter_context(socket.create_server((HOST, 0))) for _ in range(2 * self.size)
            ]
            ports = [one.getsockname()[1] for one in sockets]
        try:
            for number in range(self.size):
                folder = self.folder / str(number)
                self.nodes.append(Node(folder, ports.pop(), ports.pop(), self.password))
            self._form()
        except BaseException:
            self.__exit__()
            raise
        self.url = self.nodes[0].url
        return self

    def __exit__(self, *_):
        for node in self.nodes:
            node.kill()

    def _form(self):
        for number, node in enumerate(self.nodes):
            wait_until(node.id, "a node to answer")
            node.cluster("SET-CONFIG-EPOCH", number + 1)
        self.primaries, self.replicas = self.nodes[: self.shards], self.nodes[self.shards :]
        for number, node in enumerate(self.primaries):
            first, after = (SLOTS * edge // self.shards for edge in (number, number + 1))
            node.cluster("ADDSLOTSRANGE", first, after - 1)
        for number, node in enumerate(self.nodes):
            for other in self.nodes[:number]:
                node.cluster("MEET", HOST, other.port, other.bus_port)
        self._until_all(lambda node: "handshake" not in node.cluster("NODES"))
        for replica, primary in zip(self.replicas, self.primaries, strict=False):
            replica.cluster("REPLICATE", primary.id())
        self._until_all(
            lambda node: (
                "cluster_state:ok" in node.cluster("INFO")
                and f"cluster_slots_ok:{SLOTS}" in node.cluster("INFO")
                and node.cluster("NODES").count("slave") == len(self.replicas)
                and node.client.info("replication").get("master_link_status", "up") == "up"
            )
        )

    def _until_all(self, holds):
        wait_until(lambda: all(map(holds, self.nodes)), "the cluster to form")

    def slot(self, key):
        return self.nodes[-1].cluster("KEYSLOT", key)

    def owner(self, key):
        slot, ranges = self.slot(key), self.nodes[-1].cluster("SLOTS")
        port = next(owner[1] for first, last, owner, *_ in ranges if first <= slot <= last)
        return next(node for node in self.nodes if node.port == port)

    def move_slot(self, key, target):
        """Reshards the key's slot as redis-cli does, but yields after each stage."""
        slot, source = self.slot(key), self.owner(key)
        target.cluster("SETSLOT", slot, "IMPORTING", source.id())
        source.cluster("SETSLOT", slot, "MIGRATING", target.id())
        yield
        while keys := source.cluster("GETKEYSINSLOT", slot, 1):
            source.client.migrate(HOST, target.port, keys, 0, 5000, auth=self.password)
            yield
        for node in dict.fromkeys([target, source, *self.primaries]):
            node.cluster("SETSLOT", slot, "NODE", target.id())
        wait_until(lambda: self.owner(key) is target, "the slot's new owner to be known")
        yield
