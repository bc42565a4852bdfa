"""The program that the supervisor runs for each worker."""

import logging
import os
import time
from collections.abc import Callable
from functools import partial

from redis import RedisError

from referee.engines.registry import GAMES
from referee.runtime.logs import configure_logging
from referee.runtime.settings import load_settings
from referee.sealed.errors import InvalidSeal
from referee.sealed.issuer import TokenIssuer
from referee.worker.queue.control import Control, Done, Paused, Task
from referee.worker.queue.model import JSON
from referee.worker.queue.runner import run_worker
from referee.worker.storage import Storage
from referee.worker.tasks import autoplay, play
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
    storage = Storage(settings)

    def sealed(task: Callable[[TokenIssuer, JSON, JSON, Control], Done | Paused]) -> Task:
        return partial(task, storage.issuer) if settings.secret_keys else _refuse_without_keys

    paused_until = 0.0

    def keep_games_going() -> None:
        nonlocal paused_until
        if time.monotonic() < paused_until:
            return
        try:
            if settings.secret_keys:
                autoplay.queue_due_steps(storage.issuer, storage.autoplay_jobs)
            storage.games_redis.sweep()
        except RedisError as error:
            # The games may have a Redis of their own, whose faults must not hold up the jobs.
            log.warning("waiting for the Redis of sealed games: %s", error)
            paused_until = time.monotonic() + _PAUSE_SECONDS

    tasks = {play.KIND: sealed(play.run_play), autoplay.KIND: sealed(autoplay.run_step)}
    run_worker(settings.redis_url, settings.job_limits, {**TASKS, **tasks}, chore=keep_games_going)


if __name__ == "__main__":
    main()
