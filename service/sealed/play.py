"""The job that makes the moves due from bots and from a late seat."""

import secrets
import time

import msgspec

from engines.registry import GAMES
from engines.wire import Level, TurnStarted
from service.sealed.errors import InvalidSeal, StateSpent
from service.sealed.table import Notary, Table
from service.sealed.tokens import Contents
from worker.model import JSON, Item, JobSpec
from worker.moves import Thinking
from worker.tasks import Control, Done, Paused

KIND = "play"
STAND_IN_LEVEL: Level = "strong"
_DECISIONS_PER_TURN = 2


class Errand(msgspec.Struct, frozen=True):
    """`late` is the seat whose turn the job has taken over."""

    token: str
    seat: int
    since: int
    late: int | None = None


def play_job(game_id: str, contents: Contents, token: str, seat: int) -> JobSpec:
    levels = [level for level in contents.bots if level is not None]
    if contents.deadline is not None:
        levels.append(STAND_IN_LEVEL)
    cost_ms = _DECISIONS_PER_TURN * sum(Thinking(level, "").cost_ms() for level in levels)
    payload = msgspec.to_builtins(Errand(token, seat, contents.step))
    return JobSpec(KIND, "moves", {"game": game_id}, [Item(payload, max(cost_ms, 1))])


def run_play(notary: Notary | None, shared: JSON, payload: JSON, control: Control) -> Done | Paused:
    if notary is None:
        raise InvalidSeal("this worker has no REFEREE_SECRET_KEYS: give it the same as the API")
    errand = msgspec.convert(payload, Errand)
    table = _latest_table(notary, shared["game"], errand.token, errand)
    # If anyone moved during a pause, the late seat may be back, and on another turn.
    late = errand.late if table.token == errand.token else None
    moved = False
    while (seat := table.match.to_act()) is not None:
        level, deadline = table.contents.bots[seat], table.contents.deadline
        if level is None and deadline is not None and deadline <= time.time():
            late = seat
        if level is None and seat != late:
            break
        if moved and control.should_pause():
            return Paused(msgspec.to_builtins(Errand(table.token, errand.seat, errand.since, late)))
        # Nobody may choose this seed, or a player could foresee or steer the bot.
        thinking = Thinking(level or STAND_IN_LEVEL, secrets.token_hex(16))
        told = len(table.events)
        index = table.match.play_bot(
            thinking.level, thinking.seed, thinking.budget(control), table.events
        )
        moved = True
        if any(isinstance(event, TurnStarted) for event in table.events[told:]):
            late = None
        try:
            overtaken_by = notary.record(table, index)
        except StateSpent as spent:
            overtaken_by = spent.latest_state
        if overtaken_by is not None:
            table, late = _latest_table(notary, shared["game"], overtaken_by, errand), None
    return Done(table.shown_to(errand.seat))


def _latest_table(notary: Notary, game_id: str, token: str, errand: Errand) -> Table:
    """Another phone's job, or an earlier try of this one, may have moved the game on."""
    contents = notary.keyring.open(game_id, token)
    if (latest := notary.ledger.successor(contents)) is not None:
        token, contents = latest, notary.keyring.open(game_id, latest)
    return Table(GAMES[game_id], contents, token, errand.since)
