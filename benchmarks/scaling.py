"""Time and memory of `replay`, `batch` and `simulate` at ten times their usual size."""

import statistics
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import msgspec

from benchmarks.common import (
    API,
    BRISTOL,
    WORKER,
    Figure,
    figure,
    finished,
    mid_game,
    peak_megabytes,
    plain,
    processes,
    seconds,
    service,
)
from referee.engines import match
from referee.engines.registry import GAMES
from referee.engines.search.budget import Budget

_ROOT = f"/v1/games/{BRISTOL}"
_FACTOR = 10
_REPEATS = 5
Request = Callable[[Any], object]


def figures() -> Iterator[Figure]:
    for name, usual, prepare in (
        ("replay", 70, _replay),
        ("batch", 100, _batch),
        ("simulate", 100, _simulate),
    ):
        small, large = prepare(usual), prepare(usual * _FACTOR)
        # A service for each size, so that each has its own peak of memory.
        with service() as one, service() as other:
            pairs = [
                (seconds(partial(large, other)), seconds(partial(small, one)))
                for _ in range(_REPEATS)
            ]
            small_peak, peak = _peak(one), _peak(other)
        measure = f"{name} of {usual * _FACTOR:,}: to {usual}"
        time, small_time = map(statistics.median, zip(*pairs, strict=True))
        growth = statistics.median(slow / quick for slow, quick in pairs)
        basis = f"{time * 1000:,.1f} ms against {small_time * 1000:,.1f}"
        yield figure(f"{measure}, time", growth, basis)
        basis = f"{peak:.0f} MB against {small_peak:.0f}"
        yield figure(f"{measure}, peak memory", peak / small_peak, basis)


def _peak(stack: Any) -> float:
    """Of the API and the worker together."""
    tiers = [processes(stack, tier)[-1] for tier in (API, WORKER)]
    return sum(map(peak_megabytes, tiers))


def _replay(size: int) -> Request:
    """Only a long road and few bad cards make a game this long."""
    game = GAMES[BRISTOL]
    options = {"components": {"gate": 50, "symptoms": {"1": 30, "3": 0, "4": 0}}}
    for seed in range(1000):
        current = match.start(game, 9, msgspec.convert(options, game.wire.options), str(seed), None)
        actions: list[Any] = []
        while current.to_act() is not None and len(actions) < size:
            legal = current.all_actions()
            # Drawing keeps hands full, and a full hand makes each turn two actions or more.
            drawing = [
                n for n, action in enumerate(legal) if plain(action)["type"] == "draw_remedy"
            ]
            if drawing:
                current.play(index := drawing[0], None)
            else:
                index = current.play_bot("easy", str(len(actions)), Budget(1), None)
            actions.append(plain(legal[index]))
        if len(actions) == size:
            break
    assert len(actions) == size, f"no game lasted {size} actions"
    body = {"players": 9, "options": options, "seed": seed, "actions": actions}
    return lambda stack: stack.post(f"{_ROOT}/replay", body).raise_for_status()


def _batch(size: int) -> Request:
    body = {"requests": [{"state": plain(mid_game("bench").dump())}] * size, "level": "easy"}
    return lambda stack: finished(stack, f"{_ROOT}/ai/batch", body)


def _simulate(size: int) -> Request:
    body = {"players": 6, "levels": ["easy"] * 6, "games": size, "seed": "bench"}
    return lambda stack: finished(stack, f"{_ROOT}/ai/simulate", body)
