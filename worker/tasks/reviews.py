"""The job that reviews a game, one stretch to an item."""

from typing import Any

import msgspec
from msgspec import Struct

from referee.api.bots import BotSettings
from referee.api.review import Decisions, Played, Review, Stretch, judge
from referee.engines import match
from referee.engines.registry import GAMES
from referee.worker.queue.control import Control, Done
from referee.worker.queue.model import JSON, Item, ItemOutcome, JobSpec, errors_among

KIND = "review"


class _Game(Struct):
    game: str
    version: int
    state: JSON
    played: list[int]
    bot: BotSettings
    chances: list[JSON] = []


def review_job(decisions: Decisions) -> JobSpec:
    start, played, stretches, bot = decisions
    shared = _Game(
        start.game.facts.id, start.game.version, start.dump(), played.indexes, bot, played.chances
    )
    items = [Item(list(it), it.pooled(bot).cost_ms(), it.shares()) for it in stretches]
    # A job ends with its last item, so it needs one even when there is nothing to judge.
    items = items or [Item(None, 1)]
    longest = max(item.cost_ms for item in items)
    return JobSpec(KIND, "bulk", msgspec.to_builtins(shared), items, longest)


def run_decision(shared: JSON, payload: JSON, control: Control) -> Done:
    if payload is None:
        return Done(None)
    # Release 1.1.0 queued the index of one decision.
    is_index = isinstance(payload, int)
    stretch = Stretch(payload, payload + 1, [payload]) if is_index else Stretch(*payload)
    story = msgspec.convert(shared, _Game)
    game = GAMES[story.game].at_version(story.version)
    state = msgspec.convert(story.state, game.wire.state, str_keys=True)
    current = match.resume(game, state, lambda: "")
    kinds: Any = game.wire.chance
    played = Played(story.played, [msgspec.convert(it, kinds | None) for it in story.chances])
    for step in range(stretch.first):
        played.take(current, step)
        control.check()
    return Done(judge(current, stretch, played, story.bot, control.budget))


def assemble(shared: JSON, outcomes: list[ItemOutcome | None]) -> JSON:
    results = [one["result"] for one in outcomes if one is not None and one.get("result")]
    # Release 1.1.0 stored a bare move, without bounds.
    parts: list[JSON] = [
        it if "moves" in it else {"moves": [it | {"bounds": None, "best_bounds": None}]}
        for it in results
    ]
    moves = [move for part in parts for move in part["moves"]]
    return Review(moves, errors_among(outcomes), parts[0].get("start") if parts else None)
