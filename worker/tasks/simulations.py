"""The job that plays a simulation, a range of its games to an item."""

import math

import msgspec

from referee.arena.figures import Simulation, figures
from referee.arena.plan import Plan, ranges_of
from referee.arena.playing import GameRange, play
from referee.arena.tally import Tally
from referee.worker.queue.control import Control, Done, Paused
from referee.worker.queue.model import JSON, Item, ItemOutcome, JobSpec, errors_among

KIND = "simulate"
_MAX_ITEMS = 1000


def simulation_job(plan: Plan, games: int) -> JobSpec:
    game_ms = plan.game_ms()
    items = [
        Item({"next": part.start, "stop": part.stop}, math.ceil(len(part) * game_ms), len(part))
        for part in ranges_of(plan, games, least=math.ceil(games / _MAX_ITEMS))
    ]
    return JobSpec(KIND, "bulk", msgspec.to_builtins(plan), items, math.ceil(max(plan.move_ms())))


def run_games(shared: JSON, payload: JSON, control: Control) -> Done | Paused:
    games = msgspec.convert(payload, GameRange, str_keys=True)
    if play(msgspec.convert(shared, Plan), games, {}, control.budget, control.should_pause):
        return Done(msgspec.to_builtins(games.tally, str_keys=True))
    return Paused(msgspec.to_builtins(games, str_keys=True), games.tally.games)


def assemble(shared: JSON, outcomes: list[ItemOutcome | None]) -> Simulation:
    plan, tally = msgspec.convert(shared, Plan), Tally()
    for outcome in outcomes:
        if outcome is not None and "result" in outcome:
            tally.add(msgspec.convert(outcome["result"], Tally, str_keys=True))
    result = figures(plan, tally)
    result.errors = errors_among(outcomes)
    if plan.record:
        result.records = tally.records
    return result
