"""What a move of an invited game costs a shard of a cluster, the jobs' Redis and the API."""

import asyncio
import random
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from redis import Redis

from benchmarks.common import Figure, processes
from benchmarks.phones import Phone, connect, dealt_table
from service import limits
from tests.support.redis_cluster import RedisCluster
from tests.support.redis_server import RedisServer
from tests.support.stack import Stack

_TABLES = 40
_IDLE_SECONDS = 2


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
        sizes = [shard.memory_usage(key) for key in shard.scan_iter("referee:game:*", 500)]
        mean = f"{statistics.mean(sizes):,.0f} (mean of {len(sizes)})"
        yield Figure("Shard's bytes for an ended invited game", mean, "", True)


def _costs(stack: Any, shard: Redis, jobs: Redis, *, with_token: bool) -> Iterator[Figure]:
    api = processes(stack, "api_process")[-1]

    def counters() -> Counter[str]:
        ours: Any = shard.info("all")
        theirs: Any = jobs.info("stats")
        calls = {name[8:]: one["calls"] for name, one in ours.items() if name[:8] == "cmdstat_"}
        return Counter(
            clock=time.monotonic(),
            cpu=ours["used_cpu_sys"] + ours["used_cpu_user"],
            sent=sum(calls.get(name, 0) for name in ("evalsha", "eval", "hget", "get", "set")),
            commands=sum(calls.values()),
            memory=ours["used_memory"] - ours["mem_total_replication_buffers"],
            replicated=ours["master_repl_offset"],
            jobs=theirs["total_commands_processed"],
            api=sum(api.cpu_times()[:2]),
        )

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
        yield Figure(f"A move, four phones syncing {how} tokens: {measure}", measured, "", True)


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
