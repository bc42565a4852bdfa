"""Seats one player among a field on the arena, and keeps what `strong` forecast."""

import runpy
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from random import Random
from statistics import fmean
from typing import cast

from benchmarks.league import styles
from benchmarks.league.seat import Json
from referee.api import local
from referee.api.bots import ITERATIONS_PER_MS, BotSettings
from referee.arena import own_bots
from referee.arena.intervals import Sums
from referee.arena.plan import Plan
from referee.arena.playing import Chooser, GameRange, play
from referee.engines.bristol.rules.state import BristolState
from referee.engines.core.chance import fast_chance
from referee.engines.match import Match
from referee.engines.search.budget import Budget

LEVELS = ["easy", "random"]
STYLES = ["bully", "brute", "plague_seeker", "racing", "cautious", "careless", "vengeful"]
HAND_WRITTEN = LEVELS + STYLES
SEARCHING = ["strong", "ismcts"]
# No weight or constant of the bot was chosen by its results against these.
HELD_OUT = ["cautious", "careless", "vengeful", "ismcts"]
Forecast = tuple[float, bool]


@dataclass(frozen=True)
class Terms:
    """What all the games of a table share. `iterations` is the budget of those who search."""

    ruleset: str
    players: int = 4
    iterations: int = 200
    seed: str = "league"


@dataclass
class Record:
    """One player's games, deal by deal. `thinking` is its CPU seconds for each real choice."""

    won: list[bool] = field(default_factory=list)
    beliefs: list[Forecast] = field(default_factory=list)
    forecasts: list[Forecast] = field(default_factory=list)
    thinking: list[float] = field(default_factory=list)

    def rate(self) -> float:
        return fmean(self.won)

    def lead_over(self, other: "Record") -> Sums:
        """On the deals that both played."""
        lead = Sums()
        for mine, theirs in zip(self.won, other.won, strict=False):
            lead.add_deal(mine - theirs, 1)
        return lead


def measure(player: str, among: str, games: int, terms: Terms, iterations: int = 0) -> Record:
    """The player has seat 0, which the deal puts anywhere. It may have `iterations` of its own."""
    names, record = [player] + [among] * (terms.players - 1), Record()
    budgets = [iterations or terms.iterations] + [terms.iterations] * (terms.players - 1)
    bots = [BotSettings("random" if name == "random" else "easy", "", 1) for name in names]
    seed = f"{terms.seed} {terms.ruleset} {among}"
    plan = Plan("bristol-1350", {"ruleset": terms.ruleset}, bots, seed)
    for game in range(games):
        odds: list[float] = []
        guests = {
            seat: _guest(name, budgets[seat], Record() if seat else record, [] if seat else odds)
            for seat, name in enumerate(names)
            if name not in LEVELS
        }
        played = GameRange(game, game + 1)
        play(plan, played, guests)
        record.won.append(0 in played.tally.wins)
        record.forecasts += [(forecast, record.won[-1]) for forecast in odds]
    return record


def _guest(name: str, iterations: int, record: Record, odds: list[float]) -> Chooser:
    if name in STYLES:
        return partial(own_bots.choose, name, getattr(styles, name))

    def timed(current: Match, seed: str, step: int) -> int:
        began = time.process_time()
        if name == "strong":
            index = _strong(current, f"{seed}/{step}", iterations, record, odds)
        else:
            index = _ismcts(current, f"{seed}/{step}", iterations)
        if len(current.game.legal(current.state)) > 1:
            record.thinking.append(time.process_time() - began)
        return index

    return timed


def _strong(current: Match, seed: str, iterations: int, record: Record, odds: list[float]) -> int:
    state, seat = cast(BristolState, current.state), current.check_live()
    legal = current.game.legal(state)
    if len(legal) == 1:
        return 0
    advice = current.game.advise(
        current.view(seat), "strong", fast_chance(seed), Budget(iterations)
    )
    odds.append(cast(float, advice.win_probability))
    for pawn, belief in enumerate(cast(list[float], advice.extras["beliefs"])):
        if pawn != seat and state.is_in_game(pawn):
            record.beliefs.append((belief, state.symptoms.is_plagued(pawn)))
    return legal.index(advice.action)


def _ismcts(current: Match, seed: str, iterations: int) -> int:
    """It gets the CPU time that the iterations are priced at, so a busy machine is no handicap."""
    seat = current.check_live()
    view, actions = local.plain([current.view(seat), current.actions_of(seat)])
    milliseconds = iterations / ITERATIONS_PER_MS
    chosen = _example()(view, actions, Random(seed), milliseconds, time.process_time)
    return cast(list[Json], actions).index(chosen)


@cache
def _example() -> Callable[..., Json]:
    path = Path(__file__).parents[2] / "examples/ismcts.py"
    return cast(Callable[..., Json], runpy.run_path(str(path))["choose"])
