"""The job that reviews a game, one decision to an item."""

import msgspec
from msgspec import Struct

from referee.api.bots import BotSettings
from referee.api.review import Decisions, Review, judge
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


def review_job(decisions: Decisions) -> JobSpec:
    start, played, chosen, bot = decisions
    shared = _Game(start.game.facts.id, start.game.version, start.dump(), played, bot)
    # A job ends with its last item, so it needs one even when there is nothing to judge.
    items = [Item(index, bot.cost_ms()) for index in chosen] or [Item(None, 1)]
    return JobSpec(KIND, "bulk", msgspec.to_builtins(shared), items, bot.cost_ms())


def run_decision(shared: JSON, index: JSON, control: Control) -> Done:
    if index is None:
        return Done(None)
    story = msgspec.convert(shared, _Game)
    game = GAMES[story.game].at_version(story.version)
    state = msgspec.convert(story.state, game.wire.state, str_keys=True)
    current = match.resume(game, state, lambda: "")
    for played in story.played[:index]:
        current.play(played, None)
        control.check()
    return Done(judge(current, index, story.played[index], story.bot, control.budget))


def assemble(shared: JSON, outcomes: list[ItemOutcome | None]) -> JSON:
    moves = [one["result"] for one in outcomes if one is not None and one.get("result")]
    return Review(moves, errors_among(outcomes))
