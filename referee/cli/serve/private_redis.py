"""A Redis for one `referee serve`: no TCP port, no eviction, data kept on disk."""

import os
import shutil
import signal
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from redis import RedisError

from referee.cli.serve import redis_files
from referee.cli.serve.data_folder import DataFolder
from referee.cli.serve.errors import StartError
from referee.cli.serve.supervisor import Program, Supervisor
from referee.store.connection import connect
from referee.store.health import check_health

# sun_path holds 104 bytes on macOS and 108 on Linux.
LONGEST_SOCKET_PATH = 100
SOCKET_NAME = "redis.sock"
STOP_SECONDS = 10
REWRITE_SECONDS = 30


def find_redis() -> list[str]:
    """Every Redis on PATH, and then every Valkey."""
    found = (
        shutil.which(name, path=folder)
        for name in ("redis-server", "valkey-server")
        for folder in os.get_exec_path()
    )
    return list(dict.fromkeys(filter(None, found)))


@contextmanager
def socket_path(folder: Path) -> Iterator[Path]:
    """A place for the socket: in `folder` if the path fits, or else in a temporary folder."""
    beside_data = folder / SOCKET_NAME
    if len(os.fsencode(beside_data)) <= LONGEST_SOCKET_PATH:
        yield beside_data
    else:
        # Not $TMPDIR, which may be too long as well.
        with tempfile.TemporaryDirectory(prefix="referee-", dir="/tmp") as short:
            yield Path(short, SOCKET_NAME)


def start_private_redis(
    supervisor: Supervisor, folder: DataFolder, socket: Path, memory_mb: int
) -> str:
    """Start Redis, wait until it has loaded its data, and return its URL.

    Raises StartError with the repair, if no Redis on PATH can open the folder.
    """
    executables = find_redis()
    if not executables:
        raise StartError(
            "No redis-server or valkey-server is on PATH. Install one, or set REFEREE_REDIS_URL."
        )
    url = f"unix://{quote(str(socket))}"
    log_file = folder.path / "redis.log"
    options = {
        "port": "0",
        "unixsocket": str(socket),
        "unixsocketperm": "600",
        "dir": str(folder.path),
        "appendonly": "yes",
        # Each write reaches the disk before its answer, so no move that was seen is taken back.
        "appendfsync": "always",
        # Plain commands, which every version reads, and not a snapshot, which only some do.
        "aof-use-rdb-preamble": "no",
        "save": "",
        "maxmemory": f"{memory_mb}mb",
        "maxmemory-policy": "noeviction",
        "logfile": str(log_file),
    }
    arguments = [word for name, value in options.items() for word in (f"--{name}", value)]
    redis_files.prepare(folder.path)
    logged_before = log_file.stat().st_size if log_file.is_file() else 0
    # The Redis that wrote a snapshot may be behind a newly installed one.
    for executable in executables if redis_files.has_snapshot(folder.path) else executables[:1]:
        program = Program(
            "Redis",
            [executable, *arguments],
            STOP_SECONDS,
            # While Redis holds the lock, no second Redis can write to its files.
            inherited_files=[folder.lock_descriptor],
            signal_when_orphaned=signal.SIGTERM,
        )
        try:
            supervisor.start_and_await(program, lambda: _has_loaded(url), f"See {log_file}.")
        except StartError as error:
            failure = error
        else:
            _make_portable(supervisor, url, folder.path)
            return url
    raise StartError(redis_files.repair(log_file, logged_before) or str(failure))


def _has_loaded(url: str) -> bool:
    with connect(url) as client:
        return check_health(client).fault not in ("silent", "loading")


def _make_portable(supervisor: Supervisor, url: str, folder: Path) -> None:
    """Redis swaps the files only once the new ones are whole. A failure is tried at next start."""
    if redis_files.has_snapshot(folder):
        with suppress(RedisError), connect(url) as client:
            client.bgrewriteaof()
            supervisor.wait_until(
                lambda: not client.info("persistence")["aof_rewrite_in_progress"], REWRITE_SECONDS
            )
