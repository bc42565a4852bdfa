"""A Redis for one `referee serve`: no TCP port, no eviction, data kept on disk."""

import os
import shutil
import signal
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import redis

from service.running.data_folder import DataFolder
from service.running.supervisor import Program, Supervisor

# sun_path holds 104 bytes on macOS and 108 on Linux.
LONGEST_SOCKET_PATH = 100
SOCKET_NAME = "redis.sock"
STOP_SECONDS = 10


def find_redis() -> str | None:
    return shutil.which("redis-server") or shutil.which("valkey-server")


def redis_answers(url: str) -> bool:
    try:
        with redis.Redis.from_url(url, socket_connect_timeout=1, socket_timeout=1) as client:
            return bool(client.ping())
    except redis.RedisError:
        return False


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


def start_redis(supervisor: Supervisor, executable: str, folder: DataFolder, socket: Path) -> str:
    """Start Redis, wait until it has loaded its data, and return its URL."""
    log_file = folder.path / "redis.log"
    options = {
        "port": "0",
        "unixsocket": str(socket),
        "unixsocketperm": "600",
        "dir": str(folder.path),
        "appendonly": "yes",
        "appendfsync": "everysec",
        "save": "",
        "maxmemory-policy": "noeviction",
        "logfile": str(log_file),
    }
    program = Program(
        "Redis",
        [executable, *(word for name, value in options.items() for word in (f"--{name}", value))],
        STOP_SECONDS,
        # While Redis holds the lock, no second Redis can write to its files.
        inherited_files=[folder.lock_descriptor],
        signal_when_orphaned=signal.SIGTERM,
    )
    url = f"unix://{quote(str(socket))}"
    supervisor.start_and_await(program, lambda: redis_answers(url), f"See {log_file}.")
    return url
