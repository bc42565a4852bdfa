"""What the queue adds to a bot's own thinking time, and the memory of the largest search."""

import statistics
from collections.abc import Iterator
from functools import partial
from typing import Any

from benchmarks.common import (
    BRISTOL,
    WORKER,
    Figure,
    figure,
    finished,
    mid_game,
    peak_megabytes,
    plain,
    processes,
    ratio,
    seconds,
    service,
)
from referee.api import limits
from referee.engines.core.chance import fast_chance
from referee.engines.registry import GAMES
from referee.engines.search.budget import Budget
from tests.service.samples import unsolved_epidemic_state

_AI = f"/v1/games/{BRISTOL}/ai"
_BATCH = 1000
_MOVE_MS = 20
_ROUNDS = 3


def figures() -> Iterator[Figure]:
    games = [mid_game(str(seed)) for seed in range(50)]
    views = [game.view(game.to_act()) for game in games]
    iterations = round(200 * _MOVE_MS / 1000 / statistics.mean(_think(v, 200) for v in views))
    shared = {"seed": "bench", "budget": {"iterations": iterations}}
    wanted = [views[number % len(views)] for number in range(_BATCH)]
    batch = {"requests": [{"view": plain(view)} for view in wanted], **shared}

    with service(workers=1) as stack, service(workers=2) as pair:
        extra = [
            seconds(partial(finished, stack, f"{_AI}/move", {"view": plain(view), **shared}))
            - _think(view, iterations)
            for view in views * 2
        ]
        median = 1000 * statistics.median(extra)
        yield figure("ai/move?wait=, ms beyond thinking", median, f"median of {len(extra)}")
        runs = [
            (
                _BATCH / sum(_think(view, iterations) for view in wanted),
                _BATCH / seconds(partial(finished, stack, f"{_AI}/batch", batch)),
                _BATCH / seconds(partial(finished, pair, f"{_AI}/batch", batch)),
            )
            for _ in range(_ROUNDS)
        ]
    pairs = [(one, alone) for alone, one, _ in runs]
    yield ratio("A batch on one worker: to one process", pairs, "moves/s")
    pairs = [(two, one) for _, one, two in runs]
    yield ratio("A batch on two workers: to one worker", pairs, "moves/s")
    yield _solver_memory()


def _think(view: Any, iterations: int) -> float:
    advise = GAMES[BRISTOL].advise
    return seconds(partial(advise, view, "strong", fast_chance("bench"), Budget(iterations)))


def _solver_memory() -> Figure:
    state = unsolved_epidemic_state()
    budget = {"milliseconds": limits.BUDGET_MILLISECONDS}
    with service() as stack:
        body = {"state": state, "budget": budget}
        took = seconds(partial(finished, stack, "/v1/games/epidemic/ai/move", body))
        peak = peak_megabytes(processes(stack, WORKER)[-1])
    return figure("A solver job at the largest budget, MB", peak, f"{took:.0f} s of search")
