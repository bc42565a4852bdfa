"""The program that the supervisor runs for each worker."""

import os
from functools import partial

from engines.registry import GAMES
from service.backends import Backends
from service.running.logs import configure_logging
from service.sealed import play
from service.settings import load_settings
from worker.runner import run_worker


def main() -> None:
    settings = load_settings(os.environ)
    assert settings.redis_url is not None, "the supervisor starts no worker without Redis"
    configure_logging(settings.log_level)
    GAMES.load()  # now, and not within the first job's time
    issuer = Backends(settings).issuer if settings.secret_keys else None
    run_worker(settings.redis_url, settings.job_limits, {play.KIND: partial(play.run_play, issuer)})


if __name__ == "__main__":
    main()
