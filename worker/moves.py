"""The job that asks a bot for one move."""

import math
from typing import Any

import msgspec

from engines.chance import fast_chance
from engines.game import Game
from engines.registry import GAMES
from engines.search.advice import Advice
from engines.search.budget import Budget
from engines.wire import Level
from worker.model import JSON, Item, JobSpec
from worker.tasks import ITERATIONS_PER_MS, Control, Done

KIND = "move"
DEFAULT_MILLISECONDS = 500
RULE_OF_THUMB_MS = 1


class BotSettings(msgspec.Struct, frozen=True):
    """How a bot decides. It stops at the first limit reached; with neither, at the default."""

    level: Level
    seed: str
    iterations: int | None = None
    milliseconds: int | None = None

    def cost_ms(self) -> int:
        if self.level != "strong":
            return RULE_OF_THUMB_MS
        searching = self.iterations and math.ceil(self.iterations / ITERATIONS_PER_MS)
        return min(limit for limit in (searching, self._time_limit()) if limit is not None)

    def budget(self, control: Control) -> Budget:
        return control.budget(self.iterations, self._time_limit())

    def _time_limit(self) -> int | None:
        if self.iterations is None and self.milliseconds is None:
            return DEFAULT_MILLISECONDS
        return self.milliseconds


def move_job(game_id: str, view: Any, bot: BotSettings) -> JobSpec:
    """`view` is what the seat to act sees of a live game. The bot gets nothing else."""
    payload = msgspec.to_builtins({"view": view, "thinking": bot})
    return JobSpec(KIND, "moves", {"game": game_id}, [Item(payload, bot.cost_ms())], bot.cost_ms())


def run_move(shared: JSON, payload: JSON, control: Control) -> Done:
    # Before the view is read: an API of a later release may have queued it.
    game = GAMES[shared["game"]].at_version(payload["view"].get("version"))
    view = msgspec.convert(payload["view"], game.wire.view, str_keys=True)
    bot = msgspec.convert(payload["thinking"], BotSettings)
    advice = game.advise(view, bot.level, fast_chance(bot.seed), bot.budget(control))
    return Done(describe_advice(game, advice))


def describe_advice(game: Game[Any], advice: Advice) -> JSON:
    return {
        "action": game.describe(advice.action),
        "win_probability": advice.win_probability,
        "exact": advice.exact,
        "alternatives": [
            {"action": game.describe(action), "win_probability": probability}
            for action, probability in advice.alternatives
        ],
        **{field: advice.extras.get(field) for field in game.wire.advice_fields},
    }
