"""The job that asks a bot for one move."""

from typing import Any

import msgspec

from referee.api.bots import BotSettings, Question
from referee.engines.registry import GAMES
from referee.worker.queue.control import Control, Done
from referee.worker.queue.model import JSON, Item, JobSpec

KIND = "move"


def move_job(game_id: str, view: Any, bot: BotSettings) -> JobSpec:
    """`view` is what the seat to act sees of a live game. The bot gets nothing else."""
    payload = msgspec.to_builtins({"view": view, "thinking": bot})
    return JobSpec(KIND, "moves", {"game": game_id}, [Item(payload, bot.cost_ms())], bot.cost_ms())


def run_move(shared: JSON, payload: JSON, control: Control) -> Done:
    # Before the view is read: an API of a later release may have queued it.
    game = GAMES[shared["game"]].at_version(payload["view"].get("version"))
    view = msgspec.convert(payload["view"], game.wire.view, str_keys=True)
    bot = msgspec.convert(payload["thinking"], BotSettings)
    return Done(Question(game, view, bot).answer(control.budget))
