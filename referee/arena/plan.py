"""What a simulation is to play, and how it is cut into ranges of games."""

import math
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from referee.api.bots import ITERATIONS_PER_MS, BotSettings
from referee.engines import match
from referee.engines.game import Game
from referee.engines.match import Match
from referee.engines.registry import GAMES

_RANGE_MS = 200


class Plan(Struct, frozen=True):
    """`seats` holds each entry's level and budget, and `names` what the caller called it.

    With `rotate`, each deal is played once for each seat, the entries moving on by one.
    """

    game: str
    options: Any
    seats: list[BotSettings]
    seed: str
    version: int = 1
    names: list[str] = []
    rotate: bool = False
    record: bool = False
    record_steps: bool = False
    state: Any = None  # as JSON, if every game starts there

    def rules(self) -> Game[Any]:
        return GAMES[self.game].at_version(self.version)

    def start(self, seed: str) -> Match:
        """From a state, the seed decides only the chance to come: the hidden cards stay."""
        rules = self.rules()
        if self.state is None:
            options = msgspec.convert(self.options, rules.wire.options | None, str_keys=True)
            return match.start(rules, len(self.seats), options, seed, None)
        state = msgspec.convert(self.state | {"rng": seed}, rules.wire.state, str_keys=True)
        return match.resume(rules, state, str)

    def entry_names(self) -> list[str]:
        return self.names or [bot.level for bot in self.seats]

    def games_per_deal(self) -> int:
        return len(self.seats) if self.rotate else 1

    def whole_deals(self, games: int) -> int:
        """This many games, rounded up so that every entry has every seat equally often."""
        return games + -games % self.games_per_deal()

    def seed_of(self, game: int) -> str:
        return f"{self.seed}/{game // self.games_per_deal()}"

    def seating(self, game: int) -> list[int]:
        """The entry in each seat."""
        shift, seats = game % self.games_per_deal(), len(self.seats)
        return [(seat - shift) % seats for seat in range(seats)]

    def move_ms(self) -> list[float]:
        # With no trip through Redis for each move, a rule of thumb costs about one iteration.
        cheap = 1 / ITERATIONS_PER_MS
        return [bot.cost_ms() if bot.level in ("medium", "strong") else cheap for bot in self.seats]

    def game_ms(self) -> float:
        return self.rules().facts.decisions_per_seat * sum(self.move_ms())


def ranges_of(plan: Plan, games: int, least: int = 1, most: float = math.inf) -> Iterator[range]:
    """Ranges of whole deals, each a fraction of a second if `least` and `most` games allow."""
    games = plan.whole_deals(games)
    size = plan.whole_deals(max(math.ceil(min(_RANGE_MS / plan.game_ms(), most)), least))
    for first in range(0, games, size):
        yield range(first, min(first + size, games))
