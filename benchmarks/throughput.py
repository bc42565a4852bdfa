"""`apply` under gunicorn, by wrk, against a bare Flask route; and the memory that it takes."""

import re
import socket
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
import redis
from msgspec.structs import replace

from benchmarks.common import (
    API,
    BRISTOL,
    MID_GAME_ROUND,
    Figure,
    figure,
    finished,
    mid_game,
    processes,
    ratio,
    service,
)
from referee.sealed.ledger import new_game_id
from referee.sealed.tokens import Keyring

_SECONDS = 2
_ROUNDS = 7
_SEALED_GAMES = 15_000
_MEMORY_REQUESTS = 100_000
_ROOT = f"/v1/games/{BRISTOL}"
_SEALED = f"{_ROOT}/sealed"


def figures() -> Iterator[Figure]:
    games = [mid_game(str(seed)) for seed in range(50)]
    bodies = [{"state": game.dump(), "action": game.all_actions()[0]} for game in games]
    with service() as stack, _echo_server() as echo:
        apply = f"{stack.url}{_ROOT}/apply"
        store = redis.Redis(unix_socket_path=str(stack.data_dir / "redis.sock"))
        templates = [_sealed_mid_game(stack) for _ in range(10)]
        runs, moves, redis_before = [], 0, _cpu_seconds(store)
        for _ in range(_ROUNDS):
            sealed_count, sealed = _wrk(f"{stack.url}{_SEALED}/apply", _unspent(stack, templates))
            moves += sealed_count
            assert sealed_count <= _SEALED_GAMES, "raise _SEALED_GAMES: some moves were retries"
            echoed, opened = (_wrk(url, bodies)[1] for url in (f"{echo}/json", apply))
            runs.append({"sealed": sealed, "JSON": echoed, "open": opened})
        for kind in ("open", "sealed"):
            pairs = [(run[kind], run["JSON"]) for run in runs]
            yield ratio(f"apply, {kind}: to an echo of the JSON", pairs, "requests/s")

        micros = (_cpu_seconds(store) - redis_before) / moves * 1e6
        yield Figure("Redis CPU for a sealed move, µs", f"{micros:.0f}")
        sizes: list[Any] = [
            store.memory_usage(key, samples=0) for key in store.scan_iter("referee:game:*", 500)
        ]
        yield Figure("Redis bytes for a sealed game", f"{statistics.mean(sizes):,.0f}")
        yield from _memory(stack, apply, bodies)


def _cpu_seconds(store: redis.Redis) -> float:
    used: Any = store.info("cpu")
    return float(used["used_cpu_sys"] + used["used_cpu_user"])


def _memory(stack: Any, url: str, bodies: list[Any]) -> Iterator[Figure]:
    api = processes(stack, API)[-1]
    before, served = api.memory_info().rss / 2**20, 0
    while served < _MEMORY_REQUESTS:
        served += _wrk(url, bodies)[0]
    after = api.memory_info().rss / 2**20
    yield figure("API process, MB", after, f"after {served:,} more requests")
    yield figure("API process, MB of growth", after - before, f"from {before:.1f}")


def _sealed_mid_game(stack: Any) -> dict[str, Any]:
    bots = [{"seat": seat, "level": "easy"} for seat in range(1, 6)]
    position = stack.post(f"{_SEALED}/setup", {"players": 6, "bots": bots}).json()
    key = position["seat_keys"][0]
    while position["outcome"] is None:
        body = {"sealed_state": position["sealed_state"], "seat_key": key}
        if position["to_act"] != 0:
            position = finished(stack, f"{_SEALED}/ai/play", body)
            continue
        body["action"] = finished(stack, f"{_SEALED}/ai/move", body | {"level": "easy"})["action"]
        if position["view"]["round"] >= MID_GAME_ROUND:
            return body
        position = stack.post(f"{_SEALED}/apply", body).json()
    return _sealed_mid_game(stack)


def _unspent(stack: Any, templates: list[dict[str, Any]]) -> list[Any]:
    """Each request is the first on a game of its own, so that each one writes to Redis."""
    keyring = Keyring((stack.data_dir / "secret_keys").read_text().split())
    bodies = []
    for number in range(_SEALED_GAMES):
        body = templates[number % len(templates)]
        contents = replace(
            keyring.open(BRISTOL, body["sealed_state"]), game_id=new_game_id(invited=False)
        )
        bodies.append(body | {"sealed_state": keyring.seal(BRISTOL, contents)})
    return bodies


def _wrk(url: str, bodies: list[Any]) -> tuple[int, float]:
    """How many requests were answered, and how many a second."""
    script = Path(__file__).with_name("bodies.lua")
    with tempfile.NamedTemporaryFile() as file:
        file.write(msgspec.json.Encoder().encode_lines(bodies))
        file.flush()
        command = ["wrk", "-t1", "-c8", f"-d{_SECONDS}s", f"-s{script}", url, "--", file.name]
        report = subprocess.check_output(command, text=True)
    found = re.search(r"(\d+) requests in.*Requests/sec:\s+([\d.]+)", report, re.DOTALL)
    assert found, report
    assert "Non-2xx" not in report, report
    return int(found[1]), float(found[2])


@contextmanager
def _echo_server() -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [sys.executable, "-m", "benchmarks.echo", str(listener.fileno())]
        with subprocess.Popen(command, pass_fds=[listener.fileno()]) as server:
            try:
                yield f"http://127.0.0.1:{listener.getsockname()[1]}"
            finally:
                server.terminate()
