"""Plays a plan on this machine's cores, in constant memory."""

import math
from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path

import msgspec

from referee.api.problems import JobError, job_error
from referee.arena import own_bots
from referee.arena.figures import Simulation, figures
from referee.arena.plan import Plan, ranges_of
from referee.arena.playing import GameRange, play
from referee.arena.record_file import RecordFile, packed
from referee.arena.tally import Tally
from referee.engines.core.errors import Refusal
from referee.pool import in_order

# Small, since a user's bot may be slow, and a game with its steps takes half a megabyte.
_MOST_GAMES_IN_A_RANGE = 10
_Done = tuple[Tally, bytes] | JobError


def run(
    plan: Plan, games: int, processes: int, file: RecordFile | None, advance: Callable[[int], None]
) -> Simulation:
    small = plan.record_steps or any(map(own_bots.is_own, plan.names))
    parts = ranges_of(plan, games, most=_MOST_GAMES_IN_A_RANGE if small else math.inf)
    total, errors = Tally(), {}
    work = partial(_play, plan, None if file is None else file.path)
    for part, done in in_order(work, parts, processes):
        if isinstance(done, tuple):
            total.add(done[0])
            if file is not None:
                file.add(done[1], done[0].games)
        else:
            errors[done["detail"]] = done
        advance(len(part))
    return msgspec.structs.replace(figures(plan, total), errors=list(errors.values()))


def run_here(plan: Plan, games: int, own: Mapping[int, Callable[..., object]]) -> Simulation:
    """In this process, so that any function can play an entry."""
    names, guests = plan.entry_names().copy(), {}
    for entry, function in own.items():
        names[entry] = getattr(function, "__name__", type(function).__name__)
        guests[entry] = partial(own_bots.choose, names[entry], function)
    plan, whole = msgspec.structs.replace(plan, names=names), GameRange(0, plan.whole_deals(games))
    play(plan, whole, guests)
    return figures(plan, whole.tally)


@cache
def _bot(entry: int, name: str) -> own_bots.BotProcess:
    """One for each entry, even of the same file. It ends with this process."""
    return own_bots.BotProcess(name)


def _play(plan: Plan, record_in: Path | None, part: range) -> _Done:
    games = GameRange(part.start, part.stop)
    guests = {
        entry: _bot(entry, name).choose
        for entry, name in enumerate(plan.names)
        if own_bots.is_own(name)
    }
    try:
        play(plan, games, guests)
    except Refusal as refusal:
        return job_error(refusal)
    records, games.tally.records = games.tally.records, []
    return games.tally, b"" if record_in is None else packed(records, record_in)
