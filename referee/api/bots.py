"""Puts a question to a bot, wherever it is to think."""

import math
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec

from referee.engines import match
from referee.engines.core.chance import fast_chance
from referee.engines.core.wire import Level
from referee.engines.game import Game
from referee.engines.search.advice import Advice
from referee.engines.search.budget import Budget
from referee.engines.words import worded_reason

DEFAULT_MILLISECONDS = 500
RULE_OF_THUMB_MS = 1
ITERATIONS_PER_MS = 10

Timer = Callable[[int | None, int | None], Budget]  # (iterations, milliseconds)


def start_timer(iterations: int | None, milliseconds: int | None) -> Budget:
    if milliseconds is None:
        return Budget(iterations)
    started = time.monotonic()
    return Budget(iterations, lambda: (time.monotonic() - started) * 1000 / milliseconds)


class BotSettings(msgspec.Struct, frozen=True):
    """How a bot decides. It stops at the first limit reached; with neither, at the default."""

    level: Level
    seed: str
    iterations: int | None = None
    milliseconds: int | None = None

    def cost_ms(self) -> int:
        if self.level == "medium":
            return match.MEDIUM_ITERATIONS // ITERATIONS_PER_MS
        if self.level != "strong":
            return RULE_OF_THUMB_MS
        searching = self.iterations and math.ceil(self.iterations / ITERATIONS_PER_MS)
        return min(limit for limit in (searching, self._time_limit()) if limit is not None)

    def budget(self, timer: Timer = start_timer) -> Budget:
        return timer(self.iterations, self._time_limit())

    def _time_limit(self) -> int | None:
        if self.iterations is None and self.milliseconds is None:
            return DEFAULT_MILLISECONDS
        return self.milliseconds


class Question(NamedTuple):
    """`view` is what the seat to act sees of a live game, under this version of the rules."""

    game: Game[Any]
    view: Any
    bot: BotSettings

    def answer(self, timer: Timer = start_timer) -> dict[str, Any]:
        chance, budget = fast_chance(self.bot.seed), self.bot.budget(timer)
        advice = match.advise(self.game, self.view, self.bot.level, chance, budget)
        reason = worded_reason(self.game.wording(), self.view, self.bot.level, advice)
        return describe_advice(self.game, advice) | {"reason": reason}


def describe_advice(game: Game[Any], advice: Advice) -> dict[str, Any]:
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
