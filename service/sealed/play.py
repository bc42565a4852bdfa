"""The job that makes the moves due from bots and from a late seat."""

import secrets
import time

import msgspec

from engines.registry import GAMES
from engines.wire import Level, TurnStarted
from service.sealed.errors import InvalidSeal, StateSpent
from service.sealed.game import SealedGame, TokenIssuer
from service.sealed.tokens import Contents
from worker.model import JSON, Item, JobSpec
from worker.moves import BotSettings
from worker.tasks import Control, Done, Paused

KIND = "play"
STAND_IN_LEVEL: Level = "strong"
_DECISIONS_PER_TURN = 2


class PlayRequest(msgspec.Struct, frozen=True):
    """The job's stored payload. `seat` asked for it; `late` is the seat that a bot moves for."""

    token: str
    seat: int
    since: int
    late: int | None = None


def play_job(game_id: str, contents: Contents, token: str, seat: int) -> JobSpec:
    levels = [level for level in contents.bots if level is not None]
    if contents.deadline is not None:
        levels.append(STAND_IN_LEVEL)
    cost_ms = _DECISIONS_PER_TURN * sum(BotSettings(level, "").cost_ms() for level in levels)
    payload = msgspec.to_builtins(PlayRequest(token, seat, contents.step))
    return JobSpec(KIND, "moves", {"game": game_id}, [Item(payload, max(cost_ms, 1))])


def run_play(
    issuer: TokenIssuer | None, shared: JSON, payload: JSON, control: Control
) -> Done | Paused:
    if issuer is None:
        raise InvalidSeal("this worker has no REFEREE_SECRET_KEYS: give it the same as the API")
    request = msgspec.convert(payload, PlayRequest)
    sealed = _latest_game(issuer, shared["game"], request.token, request)
    # If anyone moved during a pause, the late seat may be back, and on another turn.
    late = request.late if sealed.token == request.token else None
    moved = False
    while (seat := sealed.match.to_act()) is not None:
        level, deadline = sealed.contents.bots[seat], sealed.contents.deadline
        if level is None and deadline is not None and deadline <= time.time():
            late = seat
        if level is None and seat != late:
            break
        if moved and control.should_pause():
            return Paused(
                msgspec.to_builtins(PlayRequest(sealed.token, request.seat, request.since, late))
            )
        # Nobody may choose this seed, or a player could foresee or steer the bot.
        bot = BotSettings(level or STAND_IN_LEVEL, secrets.token_hex(16))
        events_before = len(sealed.events)
        index = sealed.match.play_bot(bot.level, bot.seed, bot.budget(control), sealed.events)
        moved = True
        if any(isinstance(event, TurnStarted) for event in sealed.events[events_before:]):
            late = None
        try:
            overtaken_by = issuer.record(sealed, index)
        except StateSpent as spent:
            overtaken_by = spent.latest_state
        if overtaken_by is not None:
            sealed, late = _latest_game(issuer, shared["game"], overtaken_by, request), None
    return Done(sealed.shown_to(request.seat))


def _latest_game(issuer: TokenIssuer, game_id: str, token: str, request: PlayRequest) -> SealedGame:
    """Open the game's latest state: another job, or an earlier try, may have made moves."""
    contents = issuer.keyring.open(game_id, token)
    if (latest := issuer.ledger.successor(contents)) is not None:
        token, contents = latest, issuer.keyring.open(game_id, latest)
    return SealedGame(GAMES[game_id], contents, token, request.since)
