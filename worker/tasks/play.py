"""`ai/play`: the job that makes the moves due from bots and from a late seat."""

import time

import msgspec

from referee.engines.registry import GAMES
from referee.sealed import seating
from referee.sealed.contents import Contents
from referee.sealed.errors import StateSpent
from referee.sealed.game import SealedGame
from referee.sealed.issuer import TokenIssuer
from referee.sealed.seating import STAND_IN_LEVEL
from referee.worker.queue.control import Control, Done, Paused
from referee.worker.queue.model import JSON, Item, JobSpec, Lane
from referee.worker.tasks.bot_step import step_ms, take_bot_step

KIND = "play"
_DECISIONS_PER_TURN = 2


class PlayRequest(msgspec.Struct, frozen=True):
    """The job's stored payload. `seat` asked for it; `late` is the seat that a bot moves for."""

    token: str
    seat: int
    since: int
    late: int | None = None


def play_job(game_id: str, contents: Contents, token: str, seat: int) -> JobSpec:
    levels = [level for level in seating.levels(contents) if level is not None]
    if contents.deadline is not None:
        levels.append(STAND_IN_LEVEL)
    cost_ms = _DECISIONS_PER_TURN * sum(map(step_ms, levels))
    payload = msgspec.to_builtins(PlayRequest(token, seat, contents.step))
    lane: Lane = "bulk" if seating.is_abandoned(contents) else "moves"
    return JobSpec(KIND, lane, {"game": game_id}, [Item(payload, max(cost_ms, 1))])


def run_play(issuer: TokenIssuer, shared: JSON, payload: JSON, control: Control) -> Done | Paused:
    request = msgspec.convert(payload, PlayRequest)
    sealed = _latest_game(issuer, shared["game"], request.token, request)
    # If anyone moved during a pause, the late seat may be back, and on another turn.
    late = request.late if sealed.token == request.token else None
    moved = False
    while (seat := sealed.match.to_act()) is not None:
        contents = sealed.contents
        level = seating.bot_due(contents, seat, time.time())
        # An invited game keeps track of its late seats itself.
        if level and not (contents.invited or contents.bots[seat]):
            late = seat
        if level is None and seat != late:
            break
        if moved and control.should_pause():
            return Paused(
                msgspec.to_builtins(PlayRequest(sealed.token, request.seat, request.since, late))
            )
        moved = True
        try:
            overtaken_by = take_bot_step(issuer, sealed, level or STAND_IN_LEVEL, control)
        except StateSpent as spent:
            overtaken_by = spent.latest_state
        if sealed.began_a_turn():
            late = None
        if overtaken_by is not None:
            sealed, late = _latest_game(issuer, shared["game"], overtaken_by, request), None
    return Done(sealed.shown_to(request.seat))


def _latest_game(issuer: TokenIssuer, game_id: str, token: str, request: PlayRequest) -> SealedGame:
    """Open the game's latest state: another job, or an earlier try, may have made moves."""
    contents = issuer.keyring.open(game_id, token)
    if (latest := issuer.ledger.successor(contents)) is not None:
        token, contents = latest, issuer.keyring.open(game_id, latest)
    return SealedGame(GAMES[game_id], contents, token, request.since)
