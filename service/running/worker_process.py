"""The program that the supervisor runs for each worker."""

import os

from service.running.logs import configure_logging
from service.settings import load_settings
from worker.runner import run_worker


def main() -> None:
    settings = load_settings(os.environ)
    assert settings.redis_url is not None, "the supervisor starts no worker without Redis"
    configure_logging(settings.log_level)
    run_worker(settings.redis_url, settings.job_limits)


if __name__ == "__main__":
    main()
