"""`ai/play`: the job that makes the moves due from bots and from a late seat."""

import time

import msgspec
from msgspec.structs import replace

from referee.engines.registry import GAMES
from referee.sealed import seating
from referee.sealed.contents import Contents
from referee.sealed.errors import StateSpent, WrongSeatKey
from referee.sealed.game import SealedGame
from referee.sealed.issuer import TokenIssuer
from referee.sealed.seating import STAND_IN_LEVEL
from referee.worker.queue.control import Control, Done, Later, Paused
from referee.worker.queue.model import JSON, Item, JobSpec, Lane
from referee.worker.tasks.bot_step import choose_step, thought_ms

KIND = "play"
_DECISIONS_PER_TURN = 2


class PlayRequest(msgspec.Struct, frozen=True):
    """The job's stored payload. `seat` asked for it; `late` is the seat that a bot moves for."""

    token: str
    seat: int
    since: int
    late: int | None = None
    key_hash: bytes | None = None  # which must still open `seat`


def play_job(game_id: str, contents: Contents, token: str, seat: int) -> JobSpec:
    levels = [level for level in seating.levels(contents) if level is not None]
    if contents.deadline is not None:
        levels.append(STAND_IN_LEVEL)
    cost_ms = _DECISIONS_PER_TURN * sum(map(thought_ms, levels))
    payload = msgspec.to_builtins(
        PlayRequest(token, seat, contents.step, None, contents.seats[seat])
    )
    lane: Lane = "bulk" if seating.is_abandoned(contents) else "moves"
    return JobSpec(KIND, lane, {"game": game_id}, [Item(payload, max(cost_ms, 1))])


def run_play(issuer: TokenIssuer, shared: JSON, payload: JSON, control: Control) -> Done | Later:
    """Takes one step, and is run again for the next."""
    started, request = time.monotonic(), msgspec.convert(payload, PlayRequest)
    sealed = _latest_game(issuer, shared["game"], request)
    contents, seat = sealed.contents, sealed.to_act()
    if request.key_hash not in (None, contents.seats[request.seat]):
        raise WrongSeatKey
    # If anyone moved during a pause, the late seat may be back, and on another turn.
    late = request.late if sealed.token == request.token else None
    level = None if seat is None else issuer.bot_due(shared["game"], contents, seat)
    if seat is None or (level is None and seat != late):
        return Done(sealed.shown_to(request.seat))
    # An invited game keeps track of its late seats itself.
    if level and not (contents.invited or contents.bots[seat]):
        late = seat

    def publish() -> Paused:
        try:
            overtaken_by = issuer.record(sealed, seat)
        except StateSpent as spent:
            overtaken_by = spent.latest_state
        still_late = None if overtaken_by or sealed.began_a_turn() else late
        going_on = replace(request, token=overtaken_by or sealed.token, late=still_late)
        return Paused(msgspec.to_builtins(going_on))

    return Later(choose_step(sealed, level or STAND_IN_LEVEL, control.budget, started), publish)


def _latest_game(issuer: TokenIssuer, game_id: str, request: PlayRequest) -> SealedGame:
    """Open the game's latest state: another job, or an earlier try, may have made moves."""
    token, contents = request.token, issuer.keyring.open(game_id, request.token)
    if contents.invited:  # if Redis has lost it, this makes the bots wait
        latest = issuer.write(game_id, contents, contents, token)
    else:
        latest = issuer.ledger.successor(contents)
    if latest is not None:
        token, contents = latest, issuer.keyring.open(game_id, latest)
    return SealedGame(GAMES[game_id], contents, token, request.since)
