"""What one caller, within the limits, costs the others."""

import gzip
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any

import msgspec

from benchmarks.common import (
    API,
    BRISTOL,
    Figure,
    figure,
    mid_game,
    peak_megabytes,
    plain,
    processes,
    seconds,
)
from referee.api import limits
from referee.engines import match
from referee.engines.registry import GAMES
from tests.service.jobs.deployment import thinker
from tests.service.samples import EPIDEMIC
from tests.support.stack import Stack

_ROOT = f"/v1/games/{BRISTOL}"
_LONGEST = thinker(limits.BUDGET_MILLISECONDS)
_OTHER = 200
_TRIES = 8


def figures() -> Iterator[Figure]:
    yield from _long_moves()
    yield from _long_batch()
    yield from _large_bodies()
    yield from _pictures()
    yield from _bots_only()


@contextmanager
def _service() -> Iterator[Any]:
    """One API process, one worker and the default limits."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Stack(folder, {"REFEREE_TRUSTED_PROXIES": "1"}) as stack,
    ):
        yield stack


def _post(stack: Any, who: int, path: str, body: Any, encoding: str = "identity") -> Any:
    headers = {
        "Content-Type": "application/json",
        "Content-Encoding": encoding,
        "X-Forwarded-For": f"192.0.2.{who}",
    }
    data = msgspec.json.encode(body) if isinstance(body, dict) else body
    return stack.post(path, data=data, headers=headers)


def _state() -> dict[str, Any]:
    return {"state": plain(mid_game("bench").dump())}


def _other_finishes(stack: Any, route: str, body: Any) -> None:
    job = _post(stack, _OTHER, f"{_ROOT}/{route}?wait=30", body).json()
    assert job["status"] == "finished", job


def _slowest_move(stack: Any, level: str) -> float:
    move = partial(_other_finishes, stack, "ai/move", _state() | {"level": level})
    return max(seconds(move) for _ in range(_TRIES))


def _long_moves() -> Iterator[Figure]:
    with _service() as stack:
        own = [_post(stack, 1, f"{EPIDEMIC}/ai/move", _LONGEST).status_code for _ in range(7)]
        assert own == [202] * 6 + [503], own
        took = _slowest_move(stack, "strong")
    yield figure("Beside six moves of 20 s: a strong move, s", took, "the 503 went to a seventh")


def _long_batch() -> Iterator[Figure]:
    with _service() as stack:
        batch = {"requests": [_LONGEST] * 100}
        _post(stack, 1, f"{EPIDEMIC}/ai/batch", batch).raise_for_status()
        for level, name in ("easy", "an easy"), ("strong", "a strong"):
            measure = f"Beside a batch of 20 s items: {name} move, s"
            yield figure(measure, _slowest_move(stack, level), f"slowest of {_TRIES}")


def _beside(name: str, clients: int, send: Callable[[Any, int], list[int]]) -> Iterator[Figure]:
    """`send` is what each client does. It returns the statuses that it got."""
    game = mid_game("bench")
    move = msgspec.json.encode({"state": game.dump(), "action": game.all_actions()[0]})
    with _service() as stack, ThreadPoolExecutor(clients) as pool:

        def apply() -> None:
            _post(stack, _OTHER, f"{_ROOT}/apply", move).raise_for_status()

        times = [seconds(apply)]
        sending = [pool.submit(send, stack, number) for number in range(clients)]
        while not all(client.done() for client in sending):
            times.append(seconds(apply))
            time.sleep(0.01)
        got = Counter(status for client in sending for status in client.result())
        peak = peak_megabytes(processes(stack, API)[-1])
    answers = ", ".join(f"{count} got {status}" for status, count in sorted(got.items()))
    yield figure(f"Beside {name}: apply, ms", 1000 * max(times), f"slowest of {len(times)}")
    yield figure(f"Beside {name}: API process, MB", peak, answers)


def _large_bodies() -> Iterator[Figure]:
    state, count = _state(), limits.BATCH_REQUESTS
    room = limits.BATCH_BODY_BYTES // count - 2
    while len(msgspec.json.encode(state)) < room - 200:
        state["state"]["memory"].append(state["state"]["memory"][-1])
    lawful = msgspec.json.encode({"requests": [state] * count, "level": "easy"})
    refused = msgspec.json.encode({"requests": [state] * (count - 1) + [{"state": 1}]})
    junk = b'{"state":[%s0]}' % (b'{"a":1.0},' * 100_000)
    packed = gzip.compress(b'{"requests":[%s]}' % b",".join([junk] * 16))

    def sender(route: str, body: bytes, callers: int, encoding: str = "identity") -> Any:
        path = f"{_ROOT}/{route}"
        return lambda stack, n: [_post(stack, n % callers, path, body, encoding).status_code]

    yield from _beside("six refused 16 MB batches", 6, sender("ai/batch", refused, 1))
    yield from _beside("three callers' lawful 16 MB batches", 3, sender("ai/batch", lawful, 3))
    yield from _beside("six gzipped batches of junk", 6, sender("ai/batch", packed, 6, "gzip"))
    yield from _beside("forty 1 MB bodies of junk", 40, sender("apply", junk, 40))


def _pictures() -> Iterator[Figure]:
    game = GAMES["epidemic"]
    state = plain(match.start(game, 2, None, "bench", None).dump())

    def render(stack: Any, client: int) -> list[int]:
        statuses = []
        for number in range(10):
            board = plain(game.facts.components.board)
            board["links"] = [
                [n + 1, (n + gap) % 30 + 1] for n in range(30) for gap in (1, 4, 9, 13)
            ]
            for index, region in enumerate(board["regions"]):
                name = f"New place {client} {number}"
                region["spaces"] = [{"number": 10 * index + n, "name": name} for n in range(1, 11)]
            body = {"state": state | {"options": {"board": board}}}
            statuses.append(_post(stack, client, "/v1/games/epidemic/render", body).status_code)
        return statuses

    yield from _beside("four clients rendering new boards", 4, render)


def _bots_only() -> Iterator[Figure]:
    def sealed(route: str, **body: Any) -> Any:
        answer = _post(stack, 1, f"{_ROOT}/sealed/{route}", body)
        answer.raise_for_status()
        return answer.json()

    with _service() as stack:
        key, plays = {"seat_key": "5d0c3b7e9a1f48c2b6e04d7a913f5c28"}, []
        for _ in range(4):
            table = sealed("invite", players=6, bots=[{"seat": seat} for seat in range(1, 6)])
            sealed("join", join_code=table["join_code"], **key)
            update = sealed("leave", game_id=table["game_id"], **key)
            token = update.get("position", update)["sealed_state"]
            plays.append(sealed("ai/play", sealed_state=token, **key)["url"])
        simulation = {"players": 6, "levels": ["easy"] * 6, "games": 100}
        took = seconds(partial(_other_finishes, stack, "ai/simulate", simulation))
        going = sum(stack.get(url).json()["status"] in ("queued", "running") for url in plays)
    measure = "Beside ai/play with only bots left: 100 simulated games, s"
    yield figure(measure, took, f"{going} of 4 plays went on")
