"""The program that the supervisor runs for the API: gunicorn on an inherited socket.

gevent patches the standard library in each gunicorn worker, after the fork. Whatever was imported
earlier may keep blocking sockets and locks, so the application is imported only in `load`.
"""

import gc
import os
import resource
import sys
from contextlib import suppress
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.config import Config
from gunicorn.glogging import Logger

from referee.api.limits import WAIT_SECONDS, WAITERS_PER_PROCESS
from referee.runtime.lifetime import end_forks_with_this_process
from referee.runtime.logs import JsonFormatter, configure_logging

DRAIN_SECONDS = 3
CONNECTIONS_PER_PROCESS = 2 * WAITERS_PER_PROCESS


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
            "worker_class": "referee.service.server.http_worker.HttpWorker",
            "logger_class": JsonLogger,
            "worker_connections": CONNECTIONS_PER_PROCESS,
            "keepalive": keep_alive,
            # After SIGTERM alone a successor has the port, so no connection need be cut.
            "graceful_timeout": keep_alive + 2 * WAIT_SECONDS,
            # Its default path is shared by all of a user's gunicorns, and nothing here uses it.
            "control_socket_disable": True,
            # Or a SCRIPT_NAME header from loopback could change the path.
            "forwarder_headers": "",
            # Its default logs each path at debug, job ids included.
            "pre_request": lambda worker, request: None,
            # At info, gunicorn only repeats what the supervisor says.
            "loglevel": "warning" if log_level.lower() == "info" else log_level.lower(),
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        from referee.runtime.settings import load_settings
        from referee.service.app import create_app
        from referee.service.http.metrics import keep_files
        from referee.service.http.uptime import note_uptime

        settings = load_settings(os.environ)
        configure_logging(settings.log_level)
        app = create_app(settings)
        keep_files()
        note_uptime(settings)
        gc.freeze()  # so that a collection has only the requests to look through
        return app


def _allow_many_connections() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * CONNECTIONS_PER_PROCESS
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    with suppress(ValueError):  # macOS has a lower limit of its own
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))


def main() -> None:
    listener, processes, keep_alive, log_level = sys.argv[1:]
    end_forks_with_this_process()
    _allow_many_connections()
    ApiServer(int(listener), int(processes), int(keep_alive), log_level).run()


if __name__ == "__main__":
    main()
