"""The program that the supervisor runs for the API: gunicorn on an inherited socket.

gevent patches the standard library in each gunicorn worker, after the fork. Whatever was imported
earlier may keep blocking sockets and locks, so the application is imported only in `load`.
"""

import os
import sys
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.config import Config
from gunicorn.glogging import Logger

from service.running.lifetime import end_forks_with_this_process
from service.running.logs import JsonFormatter, configure_logging

DRAIN_SECONDS = 3
CONNECTIONS_PER_PROCESS = 1000


class JsonLogger(Logger):
    def setup(self, cfg: Config) -> None:
        super().setup(cfg)
        for handler in self.error_log.handlers:
            handler.setFormatter(JsonFormatter())


class ApiServer(BaseApplication):
    def __init__(self, listener: int, processes: int, keep_alive: int, log_level: str) -> None:
        self.options = {
            "bind": f"fd://{listener}",
            "workers": processes,
            "worker_class": "service.running.http_worker.HttpWorker",
            "logger_class": JsonLogger,
            "worker_connections": CONNECTIONS_PER_PROCESS,
            "keepalive": keep_alive,
            "graceful_timeout": DRAIN_SECONDS,
            # Its default path is shared by all of a user's gunicorns, and nothing here uses it.
            "control_socket_disable": True,
            # At info, gunicorn only repeats what the supervisor says.
            "loglevel": "warning" if log_level.lower() == "info" else log_level.lower(),
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        from service.app import create_app
        from service.settings import load_settings

        settings = load_settings(os.environ)
        configure_logging(settings.log_level)
        return create_app(settings)


def main() -> None:
    listener, processes, keep_alive, log_level = sys.argv[1:]
    end_forks_with_this_process()
    ApiServer(int(listener), int(processes), int(keep_alive), log_level).run()


if __name__ == "__main__":
    main()
