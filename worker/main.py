"""The program that the supervisor runs for each worker."""

import gc
import logging
import os
import time
from functools import partial

from redis import RedisError

from referee.engines.registry import GAMES
from referee.runtime.logs import configure_logging
from referee.runtime.settings import load_settings
from referee.sealed.errors import InvalidSeal
from referee.worker.queue.control import Control, Done, Task
from referee.worker.queue.model import JSON
from referee.worker.queue.runner import run_worker
from referee.worker.storage import Storage
from referee.worker.tasks import play, step_queue
from referee.worker.tasks.autoplay import BotSteps
from referee.worker.tasks.kinds import TASKS

log = logging.getLogger(__name__)
_PAUSE_SECONDS = 3


def _refuse_without_keys(shared: JSON, payload: JSON, control: Control) -> Done:
    raise InvalidSeal("this worker has no REFEREE_SECRET_KEYS: give it the same as the API")


def main() -> None:
    settings = load_settings(os.environ)
    assert settings.redis_url is not None, "the supervisor starts no worker without Redis"
    configure_logging(settings.log_level)
    GAMES.load()  # now, and not within the first job's time
    gc.freeze()  # so that a collection has only the jobs to look through
    storage = Storage(settings)

    steps = BotSteps(storage.issuer, storage.steps) if settings.secret_keys else None
    paused_until = 0.0

    def keep_games_going() -> None:
        nonlocal paused_until
        if time.monotonic() < paused_until:
            return
        try:
            if steps:
                steps.queue_due()
            storage.games_redis.sweep()
        except RedisError as error:
            # The games may have a Redis of their own, whose faults must not hold up the jobs.
            log.warning("waiting for the Redis of sealed games: %s", error)
            paused_until = time.monotonic() + _PAUSE_SECONDS

    tasks: dict[str, Task] = {
        **TASKS,
        play.KIND: partial(play.run_play, storage.issuer) if steps else _refuse_without_keys,
        step_queue.KIND: steps.run_job if steps else _refuse_without_keys,
    }
    run_worker(
        settings.redis_url,
        settings.job_limits,
        tasks,
        chore=keep_games_going,
        begin_step=steps.begin if steps else None,
    )


if __name__ == "__main__":
    main()
