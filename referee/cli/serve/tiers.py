"""What each command runs, and in which order."""

import logging
import os
import signal
import socket
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from ipaddress import ip_address
from pathlib import Path

from referee.cli.serve.compiling import compile_and_change_over, needs_compiling
from referee.cli.serve.data_folder import claim_data_folder
from referee.cli.serve.errors import StartError
from referee.cli.serve.listener import answers_ok, listen, local_address
from referee.cli.serve.private_redis import socket_path, start_private_redis
from referee.cli.serve.secret_key import refuse_other_keys, stored_secret_keys
from referee.cli.serve.supervisor import Child, Program, Supervisor
from referee.runtime.logs import announce
from referee.runtime.settings import Settings
from referee.service.server.main import DRAIN_SECONDS
from referee.worker.storage import Storage

log = logging.getLogger("referee")

API_STOP_SECONDS = DRAIN_SECONDS + 2
WORKER_STOP_SECONDS = 4
WORKER_START_SECONDS = 30
RULES_ONLY = "The rules are served, but the AI routes answer 503."


def run_everything(
    settings: Settings, host: str, port: int, data_path: Path, compiles: bool
) -> None:
    compiles = compiles and needs_compiling()
    with ExitStack() as held:
        listener = held.enter_context(listen(host, port))
        folder = held.enter_context(claim_data_folder(data_path))
        redis_socket = held.enter_context(socket_path(folder.path))
        metrics = held.enter_context(_metrics_folder())
        supervisor = held.enter_context(Supervisor())

        redis_url, why_not = settings.redis_url, ""
        try:
            redis_url = redis_url or start_private_redis(
                supervisor, folder, redis_socket, settings.redis_memory_mb
            )
        except StartError as error:
            why_not = str(error)
        settings, environ = replace(settings, redis_url=redis_url), _child_environ(redis_url)
        if settings.secret_keys:
            refuse_other_keys(settings)
        elif redis_url:  # a Redis that would not start may hold games of a key that is missing
            settings = replace(settings, secret_keys=stored_secret_keys(folder.path, settings))
            environ["REFEREE_SECRET_KEYS"] = ",".join(settings.secret_keys)
        workers = _start_workers(supervisor, settings, environ) if redis_url else []
        api = _start_api(supervisor, settings, listener, environ | metrics)
        address = local_address(listener)

        if redis_url is None:
            log.warning("%s %s", why_not, RULES_ONLY)
        elif _check_redis(settings) and not supervisor.wait_until(
            lambda: answers_ok(address, "/readyz"), WORKER_START_SECONDS
        ):
            log.warning("No worker is ready yet, so AI jobs will wait.")
        with _serving(listener):
            if compiles:
                compile_and_change_over(supervisor, api, workers, address)
            supervisor.run_until_stopped()


def run_api(settings: Settings, host: str, port: int) -> None:
    if settings.secret_keys:
        refuse_other_keys(settings)
    with listen(host, port) as listener, _metrics_folder() as metrics, Supervisor() as supervisor:
        _start_api(supervisor, settings, listener, _child_environ(settings.redis_url) | metrics)
        if not settings.secret_keys:
            log.warning("REFEREE_SECRET_KEYS is not set, so sealed games are refused.")
        if settings.redis_url is None:
            log.warning("REFEREE_REDIS_URL is not set. %s", RULES_ONLY)
        else:
            _check_redis(settings)
        with _serving(listener):
            supervisor.run_until_stopped()


def run_workers(settings: Settings, processes: int) -> None:
    if settings.redis_url is None:
        raise StartError("Set REFEREE_REDIS_URL to the Redis that the API uses.")
    if settings.secret_keys:
        refuse_other_keys(settings)
    settings = replace(settings, worker_processes=processes)
    with Supervisor() as supervisor:
        _start_workers(supervisor, settings, _child_environ(settings.redis_url))
        _check_redis(settings)
        announce(f"Referee is running {processes} worker{'s' * (processes != 1)}")
        supervisor.run_until_stopped()


@contextmanager
def _metrics_folder() -> Iterator[dict[str, str]]:
    """gunicorn's processes add up their metrics through files."""
    with tempfile.TemporaryDirectory(prefix="referee-metrics-") as folder:
        yield {"PROMETHEUS_MULTIPROC_DIR": folder}


def _child_environ(redis_url: str | None) -> dict[str, str]:
    # Children import what this process imports, whatever the current folder holds (see -P).
    environ = {**os.environ, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    if redis_url is not None:
        environ["REFEREE_REDIS_URL"] = redis_url
    return environ


def _python(module: str, *arguments: object) -> list[str]:
    return [sys.executable, "-P", "-m", module, *map(str, arguments)]


def _start_workers(
    supervisor: Supervisor, settings: Settings, environ: dict[str, str]
) -> list[Child]:
    if settings.webhook_url:
        sender = _python("referee.worker.webhook_sender")
        supervisor.start(Program("the webhook sender", sender, WORKER_STOP_SECONDS, environ))
    command, numbers = _python("referee.worker.main"), range(1, settings.worker_processes + 1)
    return supervisor.start(
        *(Program(f"worker {number}", command, WORKER_STOP_SECONDS, environ) for number in numbers)
    )


def _start_api(
    supervisor: Supervisor, settings: Settings, listener: socket.socket, environ: dict[str, str]
) -> Child:
    """Start gunicorn, and wait until it answers."""
    command = _python(
        "referee.service.server.main",
        listener.fileno(),
        settings.api_processes,
        settings.keep_alive_seconds,
        settings.log_level,
    )
    address = local_address(listener)
    has_keys = settings.api_keys or settings.app_keys
    if not has_keys and not ip_address(listener.getsockname()[0]).is_loopback:
        log.warning(
            "Listening beyond loopback with no API key: anyone who can reach this port can use "
            "the service. Set REFEREE_API_KEYS."
        )
    program = Program(
        "gunicorn",
        command,
        API_STOP_SECONDS,
        environ,
        [listener.fileno()],
        signal_to_hurry=signal.SIGQUIT,
    )
    return supervisor.start_and_await(
        program, lambda: answers_ok(address, "/healthz"), "Its error is above."
    )


def _check_redis(settings: Settings) -> bool:
    found = Storage(settings).health()
    for name, health in found.items():
        for complaint in health.complaints(name):
            log.warning("%s", complaint)
    return not any(health.fault for health in found.values())


@contextmanager
def _serving(listener: socket.socket) -> Iterator[None]:
    announce(f"Referee is serving at http://{local_address(listener)}")
    # Closed before the children stop, so that new clients are refused and not left waiting.
    with listener:
        yield
