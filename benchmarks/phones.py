"""How soon waiting phones hear of a move, what that costs them, and what a crowd costs the API."""

import asyncio
import gzip
import random
import resource
import secrets
import statistics
import time
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

import msgspec

from benchmarks.common import API, BRISTOL, Figure, figure, peak_megabytes, processes, service
from referee.api import limits

_PLAYERS = 4
_MOVES = 400
_CROWD = 5000
_SETTLE_SECONDS = 0.02  # for a request to reach the API and begin its wait


class Phone:
    """One kept-alive connection. A full HTTP client would take longer than the API does."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self.access: dict[str, Any] = {"seat_key": secrets.token_hex(16)}
        self.cursor: str | None = None
        self.position: Any = None
        self.requests, self.last_body = 0, b""

    async def post(self, route: str, body: object) -> Any:
        sent = msgspec.json.encode(body)
        head = (
            f"POST /v1/games/{BRISTOL}/sealed/{route} HTTP/1.1\r\nHost: localhost\r\n"
            "Accept-Encoding: gzip\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(sent)}\r\n\r\n"
        )
        self._writer.write(head.encode() + sent)
        self.requests += 1
        answer = (await self._reader.readuntil(b"\r\n\r\n")).lower()
        length = int(answer.partition(b"content-length:")[2].split()[0])
        self.last_body = text = await self._reader.readexactly(length)
        if b"content-encoding: gzip" in answer:
            text = gzip.decompress(text)
        assert answer.startswith(b"http/1.1 200"), text
        return msgspec.json.decode(text)

    async def sync(self, wait: float = 0) -> None:
        update = await self.post(f"sync?wait={wait:.3f}", self.access | {"cursor": self.cursor})
        self.cursor, self.position = update["cursor"], update["position"] or self.position

    async def hear_of(self, step: int) -> None:
        while self.position["step"] < step:
            await self.sync(limits.WAIT_SECONDS)

    async def keep_waiting(self, first_wait: float) -> None:
        await self.sync(first_wait)
        while True:
            await self.sync(limits.WAIT_SECONDS)

    def hang_up(self) -> None:
        self._writer.close()


@dataclass
class _Moves:
    """Seconds and bytes, for each move or answer."""

    applied: list[float] = field(default_factory=list)
    heard: list[float] = field(default_factory=list)
    requests: list[int] = field(default_factory=list)
    sync_bytes: list[int] = field(default_factory=list)
    apply_bodies: list[bytes] = field(default_factory=list)


def figures() -> Iterator[Figure]:
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(2 * _CROWD, hard), hard))
    with service() as quiet, service() as busy:
        idle, crowded = asyncio.run(_measure(quiet.url, busy.url))
        megabytes = peak_megabytes(processes(busy, API)[-1])
    yield _slower("Four waiting phones hear of a move: to apply", idle.heard, idle.applied)
    crowd = f"{_CROWD:,} waiting phones"
    yield figure(f"API process with {crowd}, MB", megabytes, "its peak")
    yield _slower(f"apply with {crowd}: to idle", crowded.applied, idle.applied)
    requests, size = statistics.mean(idle.requests), statistics.median(idle.sync_bytes)
    yield figure("Requests a move for a waiting phone", requests, f"{len(idle.heard)} moves")
    yield figure("sync answer, kB gzipped", size / 1000, f"at most {max(idle.sync_bytes):,} B")
    packed = statistics.median(map(len, idle.apply_bodies))
    plain = statistics.median(len(gzip.decompress(body)) for body in idle.apply_bodies)
    yield Figure("Sealed apply answer, bytes", f"{plain:,.0f} ({packed:,.0f} gzipped)")


def _slower(measure: str, times: list[float], usual: list[float]) -> Figure:
    ours, theirs = 1000 * statistics.median(times), 1000 * statistics.median(usual)
    return figure(measure, ours / theirs, f"{ours:.1f} ms against {theirs:.1f}")


async def connect(url: str) -> Phone:
    address = urlsplit(url)
    return Phone(*await asyncio.open_connection(address.hostname, address.port))


async def dealt_table(url: str) -> list[Phone]:
    """The phones of a game that has just been dealt, by seat."""
    phones = [await connect(url) for _ in range(_PLAYERS)]
    invitation = await phones[0].post("invite", {"players": _PLAYERS})
    for seat, phone in enumerate(phones):
        joining = {"join_code": invitation["join_code"], "name": f"Player {seat}"}
        phone.access["game_id"] = (await phone.post("join", phone.access | joining))["game_id"]
    for phone in phones:
        await phone.sync()
    return phones


async def _play(url: str, moves: _Moves) -> AsyncIterator[None]:
    """Game after game of random moves, pausing after each move."""
    chance = random.Random(0)
    while True:
        phones = await dealt_table(url)
        mover = await connect(url)  # the players' own connections are busy waiting
        try:
            while (seat := phones[0].position["to_act"]) is not None:
                position = phones[seat].position
                body = {
                    "sealed_state": position["sealed_state"],
                    "seat_key": phones[seat].access["seat_key"],
                    "action": chance.choice(position["legal_actions"]),
                }
                await _time_move(phones, mover, body, moves)
                yield
        finally:
            for phone in (*phones, mover):
                phone.hang_up()


async def _time_move(phones: list[Phone], mover: Phone, body: object, moves: _Moves) -> None:
    """Every other move has all of its table waiting for it."""
    step, before = phones[0].position["step"] + 1, [phone.requests for phone in phones]
    waiting = [asyncio.create_task(phone.hear_of(step)) for phone in phones if step % 2]
    await asyncio.sleep(_SETTLE_SECONDS)
    started = time.perf_counter()
    await asyncio.gather(mover.post("apply", body), *waiting)
    (moves.heard if waiting else moves.applied).append(time.perf_counter() - started)
    moves.apply_bodies.append(mover.last_body)
    for phone, requests in zip(phones, before, strict=True):
        if waiting:
            moves.requests.append(phone.requests - requests)
            moves.sync_bytes.append(len(phone.last_body))
        else:
            await phone.sync()


async def _measure(quiet_url: str, busy_url: str) -> tuple[_Moves, _Moves]:
    """The crowd's waits run out evenly and are renewed, as they would be on a real day."""
    crowd = [phone for _ in range(_CROWD // _PLAYERS) for phone in await dealt_table(busy_url)]
    chance, waits = random.Random(0), []
    for phone in crowd:
        phone.requests = 0
        first_wait = chance.uniform(0, limits.WAIT_SECONDS)
        waits.append(asyncio.create_task(phone.keep_waiting(first_wait)))
        await asyncio.sleep(0.001)
    started, idle, crowded = time.monotonic(), _Moves(), _Moves()
    games = _play(quiet_url, idle), _play(busy_url, crowded)
    # The two services move in turn, so that a drift in the machine's speed cancels out.
    for _ in range(_MOVES):
        for game in games:
            await anext(game)
    most = 3 + (time.monotonic() - started) / limits.WAIT_SECONDS
    assert not any(wait.done() for wait in waits), "a waiting phone was refused or cut off"
    assert statistics.mean(phone.requests for phone in crowd) < most, "the API did not hold them"
    for phone, wait in zip(crowd, waits, strict=True):
        wait.cancel()
        phone.hang_up()
    return idle, crowded
