"""One worker under many games with bots, and webhooks beside many idle games."""

import secrets
import statistics
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import redis
import requests

from benchmarks.common import BRISTOL, Figure, figure, processes
from tests.support.receiver import Receiver
from tests.support.stack import Stack

_GAMES, _SECONDS, _IDLE_GAMES, _EVENTS = 30, 30, 10_000, 30
_ROOT = f"/v1/games/{BRISTOL}"
_NO_LIMIT = {"REFEREE_RATE_LIMIT_PER_MINUTE": "1000000"}


class _Phone:
    def __init__(self, stack: Any) -> None:
        self._url, self._session = f"{stack.url}{_ROOT}", requests.Session()
        self._session.trust_env = False
        self.key = secrets.token_hex(16)

    def call(self, route: str, **body: object) -> Any:
        answer = self._session.post(f"{self._url}/{route}", json=body, timeout=60)
        answer.raise_for_status()
        return answer.json()

    def sit_down(self, **table: object) -> str:
        code = self.call("sealed/invite", **table)["join_code"]
        return str(self.call("sealed/join", join_code=code, seat_key=self.key)["game_id"])


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        with Stack(Path(folder, "bots"), _NO_LIMIT) as stack:
            yield from _busy(stack)
        with (
            Receiver() as receiver,
            Stack(Path(folder, "hooks"), _NO_LIMIT | receiver.env) as stack,
        ):
            yield from _idle(stack, receiver)


def _play(stack: Any, stop: threading.Event, refusals: list[Exception]) -> list[float]:
    """The seconds between the steps of a game, for each that a bot took."""
    phone, gaps = _Phone(stack), []
    while not stop.is_set():
        try:
            game_id = phone.sit_down(players=4, bots=[{"seat": seat} for seat in (1, 2, 3)])
        except requests.HTTPError as refusal:
            if refusal.response is None or refusal.response.json()["code"] != "queue_full":
                raise
            refusals.append(refusal)
            time.sleep(1)
            continue
        access, cursor, since = {"game_id": game_id, "seat_key": phone.key}, None, None
        while not stop.is_set():
            update = phone.call("sealed/sync?wait=5", **access, cursor=cursor)
            cursor, position = update["cursor"], update["position"]
            if position is None:
                continue
            if since is not None:
                gaps.append(time.monotonic() - since)
            since = None if position["to_act"] == 0 else time.monotonic()
            if position["outcome"]:
                break
            if actions := position["legal_actions"]:
                token, action = position["sealed_state"], secrets.choice(actions)
                phone.call("sealed/apply", sealed_state=token, seat_key=phone.key, action=action)
    return gaps


def _busy(stack: Any) -> Iterator[Figure]:
    stop, stranger, moves = threading.Event(), _Phone(stack), []
    refusals: list[Exception] = []
    state = stranger.call("setup", players=4)["state"]
    (worker,) = processes(stack, "referee.worker.main")
    with ThreadPoolExecutor(_GAMES) as pool:
        playing = [pool.submit(_play, stack, stop, refusals) for _ in range(_GAMES)]
        started, cpu = time.monotonic(), sum(worker.cpu_times()[:2])
        while (sent := time.monotonic()) < started + _SECONDS:
            stranger.call("ai/move?wait=25", state=state, level="easy")
            moves.append(time.monotonic() - sent)
            time.sleep(0.5)
        stop.set()
        share = (sum(worker.cpu_times()[:2]) - cpu) / (time.monotonic() - started)
    gaps = [gap for game in playing for gap in game.result()]
    of = f"{_GAMES} games, {len(gaps):,} steps, {len(refusals)} invitations refused"
    yield figure("Bots' steps a minute, on one worker", len(gaps) * 60 / _SECONDS, of)
    yield figure(
        "A bot's step, ms at the 95th percentile",
        1000 * statistics.quantiles(gaps, n=20)[-1],
        f"median {1000 * statistics.median(gaps):.0f}",
    )
    yield figure("The worker's share of a core", share, of)
    yield figure(
        "Another caller's easy move, ms at the slowest", 1000 * max(moves), f"of {len(moves)}"
    )


def _idle(stack: Any, receiver: Any) -> Iterator[Figure]:
    store: Any = redis.Redis(unix_socket_path=str(stack.data_dir / "redis.sock"))

    def commands_a_second() -> float:
        before = store.info()["total_commands_processed"]
        time.sleep(5)
        return float(store.info()["total_commands_processed"] - before) / 5

    def deal(count: int) -> None:
        phone = _Phone(stack)
        for _ in range(count):
            phone.sit_down(players=1, turn_timeout_seconds=86_400)

    empty = commands_a_second()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(deal, [_IDLE_GAMES // 4] * 4))
    while store.keys("referee:outbox:*"):
        time.sleep(0.5)
    told = f"{len(receiver.tries):,} events delivered; {empty:.0f} a second with none"
    yield figure(
        f"Redis commands with {_IDLE_GAMES:,} idle games: to none",
        commands_a_second() / empty,
        told,
    )
    phone, delays = _Phone(stack), []
    for number in range(_EVENTS):
        time.sleep(number % 7 / 20)  # so as not to keep step with the sender's looks
        sent = time.monotonic()
        delays.append(
            receiver.await_taken(phone.sit_down(players=1), "game.turn")["arrived"] - sent
        )
    yield figure(
        "A webhook, ms at the slowest",
        1000 * max(delays),
        f"median {1000 * statistics.median(delays):.0f}",
    )
