"""What a move of an invited game costs a shard of a cluster, the jobs' Redis and the API."""

import asyncio
import random
import socket
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from redis import Connection, Redis

from benchmarks.common import API, BRISTOL, Figure, processes
from benchmarks.phones import Phone, connect, dealt_table
from referee.api import limits
from referee.sealed.games_redis import GamesRedis
from referee.sealed.ledger import Ledger, new_game_id
from referee.sealed.tokens import Keyring
from referee.store.shards import Shards
from tests.support.redis_cluster import HOST, Node, RedisCluster
from tests.support.redis_server import RedisServer
from tests.support.stack import Stack

_TABLES = 40
_IDLE_SECONDS = 2
_BUSY_GAMES, _BUSY_MOVES, _PHONES = 200, 30, 4


def figures() -> Iterator[Figure]:
    with (
        tempfile.TemporaryDirectory() as folder,
        RedisServer(Path(folder, "jobs")) as jobs,
        RedisCluster(Path(folder, "games"), shards=1) as cluster,
    ):
        settings = {
            "REFEREE_REDIS_URL": jobs.url,
            "REFEREE_GAMES_REDIS_URL": cluster.url,
            "REFEREE_RATE_LIMIT_PER_MINUTE": "9" * 8,
        }
        shard = cluster.primaries[0].client
        with Stack(folder, settings) as stack, Redis.from_url(jobs.url) as jobs_redis:
            while jobs_redis.get("referee:games-moved") != b"done":
                time.sleep(0.1)
            for with_token in (False, True):
                yield from _costs(stack, shard, jobs_redis, with_token=with_token)
        sizes = [
            shard.memory_usage(key, samples=0) for key in shard.scan_iter("referee:game:*", 500)
        ]
        mean = f"{statistics.mean(sizes):,.0f} (mean of {len(sizes)})"
        yield Figure("Shard's bytes for an ended invited game", mean)
        keyring = Keyring((stack.data_dir / "secret_keys").read_text().split())
        token: Any = shard.hget(next(shard.scan_iter("referee:game:*")), "token")
        yield _busy_cost(cluster.primaries[0], cluster.password, keyring, token)


def _busy_cost(node: Node, password: str, keyring: Keyring, token: str) -> Figure:
    """The ledger's commands for a move and two looks by each phone, faster than an API sends them.

    A shard with little to do sleeps between commands, and spends most of its time on waking up.
    """
    redis = GamesRedis(node.client, None)
    redis.shards, redis.moved_mark = Shards(Redis.from_url(node.url, protocol=2), node.url), ""
    ledger, ended = Ledger(redis, print), keyring.open(BRISTOL, token)
    pack: Any = Connection().pack_command  # type: ignore[no-untyped-call]
    commands: list[Any] = []
    redis.shards.call = lambda key, *command, **_: commands.append(command)  # type: ignore[method-assign]
    games = [
        replace(ended, game_id=new_game_id(invited=True), to_act=0) for _ in range(_BUSY_GAMES)
    ]
    for move in range(_BUSY_MOVES):
        for revision in [move + 1] + [move] * 2 * _PHONES:
            for game in games:
                before, after = replace(game, revision=move), replace(game, revision=revision)
                ledger.write(BRISTOL, before, after, token, time.time() + 600, [])
    packed = [b"".join(pack(*command)) for command in commands]
    with ExitStack() as opened:

        def connection() -> socket.socket:
            one = opened.enter_context(socket.create_connection((HOST, node.port)))
            one.sendall(b"".join(pack("AUTH", password)))
            one.recv(100)
            return one

        for _ in range(_PHONES):
            channels = [command[3] for command in commands[:_BUSY_GAMES]]
            connection().sendall(b"".join(b"".join(pack("SSUBSCRIBE", one)) for one in channels))
        senders = [connection() for _ in games]
        used, started = _cpu_seconds(node.client), time.monotonic()
        for first in range(0, len(packed), _BUSY_GAMES):
            for number, sender in enumerate(senders):
                sender.sendall(packed[first + number])
            for sender in senders:
                assert (reply := sender.recv(65536)).startswith((b"$", b":0")), reply
        used, took = _cpu_seconds(node.client) - used, time.monotonic() - started
    moves = _BUSY_GAMES * _BUSY_MOVES
    measured = f"{used / moves * 1e6:.0f} ({moves:,} moves, {moves / took:,.0f} a second)"
    return Figure("A move and eight looks with tokens: a busy shard's CPU, µs", measured)


def _cpu_seconds(server: Redis) -> float:
    used: Any = server.info("cpu")
    return float(used["used_cpu_sys"] + used["used_cpu_user"])


def _costs(stack: Any, shard: Redis, jobs: Redis, *, with_token: bool) -> Iterator[Figure]:
    api = processes(stack, API)[-1]

    def counters() -> dict[str, float]:
        ours: Any = shard.info("all")
        theirs: Any = jobs.info("stats")
        calls = {name[8:]: one["calls"] for name, one in ours.items() if name[:8] == "cmdstat_"}
        return {
            "clock": time.monotonic(),
            "cpu": _cpu_seconds(shard),
            "sent": sum(calls.get(name, 0) for name in ("evalsha", "eval", "hget", "get", "set")),
            "commands": sum(calls.values()),
            "memory": ours["used_memory"] - ours["mem_total_replication_buffers"],
            "replicated": ours["master_repl_offset"],
            "jobs": theirs["total_commands_processed"],
            "api": sum(api.cpu_times()[:2]),
        }

    first = counters()
    time.sleep(_IDLE_SECONDS)
    before = counters()
    moves = asyncio.run(_play_all(stack.url, with_token))
    after = counters()
    # Less what the servers and the worker's polling cost with nobody playing.
    idle_times = (after["clock"] - before["clock"]) / (before["clock"] - first["clock"])
    each = {
        name: (after[name] - before[name] - idle_times * (before[name] - first[name])) / moves
        for name in after
    }
    rate = moves / (after["clock"] - before["clock"])
    rows = {
        "shard's CPU, µs": f"{each['cpu'] * 1e6:.0f} ({moves:,} moves, {rate:.0f} a second)",
        "shard's commands": f"{each['sent']:.1f} ({each['commands']:.1f} with those in scripts)",
        "bytes to the replica": f"{each['replicated']:,.0f}",
        "commands of the jobs' Redis": f"{each['jobs']:.2f}",
        "API's CPU, ms": f"{each['api'] * 1000:.1f}",
    }
    if with_token:  # the first round has paid for the connections
        kept = (after["memory"] - before["memory"]) / moves
        rows["shard's memory, bytes"] = f"{kept:.0f} ({moves / _TABLES:.0f} moves a game)"
    how = "with" if with_token else "without"
    for measure, measured in rows.items():
        yield Figure(f"A move, four phones syncing {how} tokens: {measure}", measured)


async def _play_all(url: str, with_token: bool) -> int:
    games = (_play(url, random.Random(number), with_token) for number in range(_TABLES))
    return sum(await asyncio.gather(*games))


async def _play(url: str, chance: random.Random, with_token: bool) -> int:
    """A whole game of random moves, with all its phones waiting for each. Gives their number."""
    phones, mover = await dealt_table(url), await connect(url)

    async def hear(phone: Phone, step: int) -> None:
        while phone.position["step"] < step:
            if with_token:
                phone.access["sealed_state"] = phone.position["sealed_state"]
            await phone.sync(limits.WAIT_SECONDS)

    while (seat := phones[0].position["to_act"]) is not None:
        position = phones[seat].position
        waiting = [asyncio.create_task(hear(phone, position["step"] + 1)) for phone in phones]
        await asyncio.sleep(0.1)  # for the waits to begin
        body = {
            "sealed_state": position["sealed_state"],
            "seat_key": phones[seat].access["seat_key"],
            "action": chance.choice(position["legal_actions"]),
        }
        await asyncio.gather(mover.post("apply", body), *waiting)
    for phone in (*phones, mover):
        phone.hang_up()
    return int(phones[0].position["step"])
