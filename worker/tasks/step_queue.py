"""Asks the workers for the step that is due from a bot in an invited game.

    referee:steps           list    a Step as JSON, for each that no worker has begun
    referee:steps:games     zset    ID -> when a step of that game was last queued
    referee:steps:seconds   string  how long a step takes a worker of late

An entry may be lost or doubled: the game's timetable asks again, and a state is spent once.
"""

import time
from contextlib import suppress
from typing import Any

from msgspec import Struct, json
from redis import Redis, RedisError

from referee.api.problems import ApiError
from referee.sealed import seating
from referee.sealed.contents import Contents
from referee.sealed.issuer import RETRY_SECONDS
from referee.worker.queue.agenda import URGENT
from referee.worker.queue.jobs import Jobs
from referee.worker.queue.model import Item, JobSpec, QueueFull
from referee.worker.tasks.bot_step import thought_ms

KIND = "autoplay"
# Nobody reads these jobs. Until one is forgotten, it keeps the same step from being queued again.
RESULT_TTL_SECONDS = RETRY_SECONDS - 1
_GAMES, _STEP_SECONDS = f"{URGENT}:games", f"{URGENT}:seconds"
_ACTIVE_SECONDS = 1
# The time in which the workers must get round all games, for each to keep its pace.
_ROUND_SECONDS = 0.6
USUAL_STEP_SECONDS = 0.012


class Step(Struct, frozen=True, array_like=True):
    game: str
    game_id: str
    step: int
    due_at: float


class StepQueue:
    def __init__(self, redis: Redis, jobs: Jobs) -> None:
        self._redis: Any = redis
        self._jobs = jobs

    def call_bot(self, game: str, contents: Contents) -> None:
        """A failure is left to the game's timetable."""
        with suppress(QueueFull, RedisError):
            if not seating.is_abandoned(contents):
                self.add(Step(game, contents.game_id, contents.step, time.time()))
                return
            # Nobody waits for this step, so it takes its turn among the inviter's bulk work.
            moment = [contents.game_id, contents.step, "bulk"]
            item = Item(moment, thought_ms(seating.STAND_IN_LEVEL))
            spec = JobSpec(KIND, "bulk", {"game": game}, [item])
            self._jobs.submit(spec, KIND, idempotency=str(moment), account=contents.account)

    def add(self, step: Step) -> None:
        with self._redis.pipeline(transaction=False) as pipeline:
            pipeline.zremrangebyscore(_GAMES, "-inf", step.due_at - _ACTIVE_SECONDS)
            pipeline.zadd(_GAMES, {step.game_id: step.due_at}).expire(_GAMES, RETRY_SECONDS)
            pipeline.rpush(URGENT, json.encode(step)).execute()

    def note_step_seconds(self, seconds: float) -> None:
        self._redis.set(_STEP_SECONDS, seconds, ex=60)

    def require_room(self) -> None:
        """Refuses the bots of one more game, if those of the running ones would slow down."""
        with self._redis.pipeline(transaction=False) as pipeline:
            pipeline.zcount(_GAMES, time.time() - _ACTIVE_SECONDS, "+inf")
            active, waiting, seconds = pipeline.llen(URGENT).get(_STEP_SECONDS).execute()
        work = max(active, waiting) * float(seconds or USUAL_STEP_SECONDS)
        if work > _ROUND_SECONDS and 0 < self._jobs.workers() < work / _ROUND_SECONDS:
            raise ApiError(
                "queue_full",
                "the workers have all the bots that they can keep up with: "
                "try again later, or play without bots",
            )
