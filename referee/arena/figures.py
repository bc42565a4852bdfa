"""The result of a simulation."""

import math
from bisect import bisect_left
from itertools import accumulate
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from referee.api.answers import GameAction, GameOptions, GameState
from referee.api.problems import JobError
from referee.arena.intervals import Sums, difference_interval, rate_interval, wilson
from referee.arena.plan import Plan
from referee.arena.tally import Tally
from referee.engines.core.wire import Outcome

ROTATED = "rotated"
Interval = Annotated[list[float], Meta(description="A 95% interval for win_rate.")]


class SeatRecord(Struct):
    """How one seat did."""

    level: Annotated[str, Meta(description=f"Its entry of `levels`; with `rotate`, `{ROTATED}`.")]
    wins: int
    win_rate: float
    interval: Interval


class EntryRecord(Struct):
    """How one entry of `levels` did, over all the seats."""

    level: str
    wins: int
    win_rate: float
    interval: Interval
    difference: Annotated[float, Meta(description="Its win_rate less that of the first entry.")]
    difference_interval: Annotated[list[float], Meta(description="At 95%, paired by deal.")]


class GroupRecord(Struct):
    """How the seats did that began in one group, such as those in the lead cart."""

    by: Annotated[str, Meta(description="What the seats are grouped by.")]
    group: str
    seats: Annotated[int, Meta(description="How many began in it, over all the games.")]
    wins: int
    win_rate: float
    interval: Interval


class GameLength(Struct):
    """The number of actions in a game."""

    mean: float
    interval: Annotated[list[float], Meta(description="A 95% interval for the mean.")]
    min: int
    p10: int
    p25: int
    median: int
    p75: int
    p90: int
    max: int


class Replay(Struct):
    """A body for `replay`: from a deal, or from the `state` of a simulation that had one."""

    actions: list[GameAction]
    players: int | UnsetType = UNSET
    options: GameOptions | UnsetType = UNSET
    version: int | UnsetType = UNSET
    seed: str | UnsetType = UNSET
    state: GameState | UnsetType = UNSET


class RecordedGame(Struct):
    """One game, as it was played."""

    replay: Replay
    levels: Annotated[list[str], Meta(description="By seat.")]
    outcome: Annotated[Outcome | None, Meta(description="Null if it was stopped unfinished.")]
    game: Annotated[str, Meta(description="Only a result of release 1.1 lacks it.")] | UnsetType = (
        UNSET
    )


class Simulation(Struct):
    """The games played so far."""

    games: int
    seed: str
    seats: list[SeatRecord]
    endings: Annotated[dict[str, int], Meta(description="Counts by reason.")]
    unfinished: Annotated[int, Meta(description="Games stopped at the cap on steps: nobody won.")]
    mean_steps: float
    errors: Annotated[list[JobError], Meta(description="Why some games are missing, if any are.")]
    length: Annotated[GameLength, Meta(description="Once two deals are played.")] | UnsetType = (
        UNSET
    )
    groups: list[GroupRecord] = []
    entries: Annotated[list[EntryRecord], Meta(description="With `rotate`.")] | UnsetType = UNSET
    records: Annotated[list[RecordedGame], Meta(description="With `record`.")] | UnsetType = UNSET


def figures(plan: Plan, tally: Tally) -> Simulation:
    names, games = plan.entry_names(), tally.games
    return Simulation(
        games=games,
        seed=plan.seed,
        seats=[_seat(plan, tally, seat) for seat in range(len(names))],
        endings=dict(sorted(tally.endings.items())),
        unfinished=games - sum(tally.endings.values()),
        mean_steps=tally.steps / max(games, 1),
        errors=[],
        length=_length(tally),
        groups=_groups(tally),
        entries=[_entry(tally, *one) for one in enumerate(names)] if plan.rotate else UNSET,
    )


def _rate(wins: Sums) -> tuple[int, float, list[float]]:
    return wins.total, wins.mean(), rate_interval(wins)


def _seat(plan: Plan, tally: Tally, seat: int) -> SeatRecord:
    if plan.rotate:
        return SeatRecord(ROTATED, *_rate(tally.sums.get(f"seat/{seat}", Sums())))
    wins, games = tally.wins.get(seat, 0), tally.games
    return SeatRecord(plan.entry_names()[seat], wins, wins / max(games, 1), wilson(wins, games))


def _entry(tally: Tally, entry: int, name: str) -> EntryRecord:
    wins, lead = (tally.sums.get(f"{kind}/{entry}", Sums()) for kind in ("entry", "lead"))
    interval = difference_interval(lead) if entry else [0.0, 0.0]
    return EntryRecord(name, *_rate(wins), lead.mean(), interval)


def _groups(tally: Tally) -> list[GroupRecord]:
    records = []
    for name, wins in sorted(tally.sums.items()):
        if name.startswith("group/"):
            by, _, group = name.removeprefix("group/").partition("\n")
            records.append(GroupRecord(by, group, wins.count, *_rate(wins)))
    return records


def _length(tally: Tally) -> GameLength | UnsetType:
    steps = tally.sums.get("steps", Sums())
    if steps.deals < 2:
        return UNSET
    lengths = sorted(tally.lengths)
    so_far = list(accumulate(tally.lengths[length] for length in lengths))
    ranks = (math.ceil(so_far[-1] * percent / 100) for percent in (0, 10, 25, 50, 75, 90, 100))
    mean, margin = steps.mean(), steps.margin()
    quantiles = [lengths[bisect_left(so_far, rank)] for rank in ranks]
    return GameLength(mean, [max(mean - margin, 0.0), mean + margin], *quantiles)
