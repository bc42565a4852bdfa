"""The job that lets bots play whole games.

Each game and each decision has a seed of its own, so the result does not depend on how the games
are split into items, or on where an item pauses.
"""

import math
from collections import Counter
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from engines import match
from engines.game import Game
from engines.registry import GAMES
from referee._api.bots import ITERATIONS_PER_MS, BotSettings
from worker.model import JSON, Item, ItemOutcome, JobError, JobSpec
from worker.tasks import Control, Done, Paused

KIND = "simulate"
MAX_STEPS = 2000
_ITEM_MS = 200
_MAX_ITEMS = 1000
_Z_95 = 1.959964


class Plan(Struct, frozen=True):
    """`seats` holds each bot's level and budget."""

    game: str
    options: JSON
    seats: list[BotSettings]
    seed: str
    version: int = 1

    def rules(self) -> Game[Any]:
        return GAMES[self.game].at_version(self.version)


class Tally(Struct):
    games: int = 0
    steps: int = 0
    wins: dict[int, int] = {}
    endings: dict[str, int] = {}


class GameRange(Struct):
    """The games from `next` up to `stop`. `history` is the part of the next one already played."""

    next: int
    stop: int
    history: list[int] = []
    tally: Tally = msgspec.field(default_factory=Tally)


class SeatRecord(Struct):
    """How one seat did."""

    level: str
    wins: int
    win_rate: float
    interval: Annotated[list[float], Meta(description="Wilson's 95% interval for win_rate.")]


class Simulation(Struct):
    """The games played so far."""

    games: int
    seed: str
    seats: list[SeatRecord]
    endings: Annotated[dict[str, int], Meta(description="Counts by reason.")]
    unfinished: Annotated[int, Meta(description="Games stopped at the cap on steps: nobody won.")]
    mean_steps: float
    errors: Annotated[list[JobError], Meta(description="Why some games are missing, if any are.")]


def simulation_job(plan: Plan, games: int) -> JobSpec:
    # With no trip through Redis for each move, a rule of thumb costs about one iteration.
    move_ms = [
        seat.cost_ms() if seat.level == "strong" else 1 / ITERATIONS_PER_MS for seat in plan.seats
    ]
    game_ms = plan.rules().facts.decisions_per_seat * sum(move_ms)
    size = max(math.ceil(_ITEM_MS / game_ms), math.ceil(games / _MAX_ITEMS))
    items = []
    for first in range(0, games, size):
        count = min(size, games - first)
        game_range = msgspec.to_builtins(GameRange(first, first + count))
        items.append(Item(game_range, math.ceil(count * game_ms), weight=count))
    return JobSpec(KIND, "bulk", msgspec.to_builtins(plan), items, math.ceil(max(move_ms)))


def run_games(shared: JSON, payload: JSON, control: Control) -> Done | Paused:
    plan = msgspec.convert(shared, Plan)
    game_range = msgspec.convert(payload, GameRange, str_keys=True)
    game = plan.rules()
    options = msgspec.convert(plan.options, game.wire.options | None, str_keys=True)
    while game_range.next < game_range.stop:
        if not _play_next_game(game, options, plan, game_range, control):
            return Paused(msgspec.to_builtins(game_range, str_keys=True), game_range.tally.games)
    return Done(msgspec.to_builtins(game_range.tally, str_keys=True))


def _play_next_game(
    game: Game[Any], options: Any, plan: Plan, game_range: GameRange, control: Control
) -> bool:
    """Play the next game to its end, or give False when it is time to pause."""
    seed, history = f"{plan.seed}/{game_range.next}", game_range.history
    current = match.start(game, len(plan.seats), options, seed, None)
    for index in history:
        current.play(index, None)
    while (seat := current.to_act()) is not None and len(history) < MAX_STEPS:
        bot = plan.seats[seat]
        history.append(
            current.play_bot(bot.level, f"{seed}/{len(history)}", bot.budget(control.budget), None)
        )
        if control.should_pause():
            return False
    tally = game_range.tally
    tally.games += 1
    tally.steps += len(history)
    if (outcome := current.state.outcome()) is not None:
        tally.endings[outcome.reason] = tally.endings.get(outcome.reason, 0) + 1
        for winner in outcome.winners:
            tally.wins[winner] = tally.wins.get(winner, 0) + 1
    game_range.next, game_range.history = game_range.next + 1, []
    return True


def assemble(shared: JSON, outcomes: list[ItemOutcome | None]) -> Simulation:
    plan = msgspec.convert(shared, Plan)
    done = [outcome for outcome in outcomes if outcome is not None]
    tallies = [msgspec.convert(o["result"], Tally, str_keys=True) for o in done if "result" in o]
    errors = {o["error"]["detail"]: o["error"] for o in done if "error" in o}
    games = sum(tally.games for tally in tallies)
    wins = sum((Counter(tally.wins) for tally in tallies), Counter[int]())
    endings = sum((Counter(tally.endings) for tally in tallies), Counter[str]())
    return Simulation(
        games=games,
        seed=plan.seed,
        seats=[
            SeatRecord(bot.level, wins[seat], wins[seat] / max(games, 1), wilson(wins[seat], games))
            for seat, bot in enumerate(plan.seats)
        ],
        endings=dict(sorted(endings.items())),
        unfinished=games - endings.total(),
        mean_steps=sum(tally.steps for tally in tallies) / max(games, 1),
        errors=list(errors.values()),
    )


def wilson(wins: int, games: int) -> list[float]:
    """The 95% interval of a win rate. It is sound near 0 and 1, unlike the normal one."""
    if games == 0:
        return [0.0, 1.0]
    centre = wins + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(wins * (games - wins) / games + _Z_95**2 / 4)
    low, high = ((centre + sign * spread) / (games + _Z_95**2) for sign in (-1, 1))
    return [low if wins else 0.0, high if wins < games else 1.0]
