"""Keeps an invited game going: a job for each step that is due from a bot, with nobody asking."""

import time
from contextlib import suppress

from redis import RedisError

from referee.engines.core.errors import Refusal
from referee.engines.registry import GAMES
from referee.sealed import seating
from referee.sealed.contents import Contents
from referee.sealed.errors import NoSuchGame, SealExpired, StateSpent
from referee.sealed.game import SealedGame
from referee.sealed.issuer import RETRY_SECONDS, TokenIssuer
from referee.worker.queue.control import Control, Done
from referee.worker.queue.jobs import Jobs
from referee.worker.queue.model import JSON, Item, JobSpec, Lane, QueueFull
from referee.worker.tasks.bot_step import step_ms, take_bot_step

KIND = "autoplay"
# Nobody reads these jobs. Until one is forgotten, it keeps the same step from being queued again.
RESULT_TTL_SECONDS = RETRY_SECONDS - 1


def queue_step(jobs: Jobs, game: str, contents: Contents) -> None:
    """Queue the bot's move that is due, if one is. A failure is left to `queue_due_steps`."""
    seat = contents.to_act
    if seat is None or (level := seating.bot_due(contents, seat, time.time())) is None:
        return
    lane: Lane = "bulk" if seating.is_abandoned(contents) else "moves"
    moment = [contents.game_id, contents.step, lane]
    spec = JobSpec(KIND, lane, {"game": game}, [Item(moment, step_ms(level))])
    with suppress(QueueFull, RedisError):
        jobs.submit(spec, owner=KIND, idempotency=str(moment), account=contents.host)


def queue_due_steps(issuer: TokenIssuer, jobs: Jobs) -> None:
    """What each worker does about once a second: acts on deadlines, and replaces lost jobs."""
    for game, game_id in issuer.ledger.claim_due(RETRY_SECONDS):
        try:
            contents, _ = issuer.latest(game, game_id)
            if contents.to_act is None and contents.step >= 0:
                issuer.ledger.drop_due(game, game_id)  # it ended while its slot was being moved
            queue_step(jobs, game, contents)
        except (NoSuchGame, SealExpired):
            issuer.ledger.drop_due(game, game_id)
        except Refusal:
            continue  # another worker may have the key


def run_step(issuer: TokenIssuer, shared: JSON, payload: JSON, control: Control) -> Done:
    game_id, step, lane = payload
    contents, token = issuer.latest(shared["game"], game_id)
    seat = contents.to_act
    if (
        contents.step != step
        or seat is None
        or (lane == "moves" and seating.is_abandoned(contents))
    ):
        return Done(None)
    if level := seating.bot_due(contents, seat, time.time()):
        sealed = SealedGame(GAMES[shared["game"]], contents, token, since=step)
        with suppress(StateSpent):
            take_bot_step(issuer, sealed, level, control)
    return Done(None)
