"""A real Redis that a test can stop and start again with its data."""

import shutil
import socket
import subprocess
import tempfile
import weakref
from pathlib import Path

import redis

from tests.support.waiting import wait_until


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class RedisServer:
    def __init__(self, folder, *options):
        self.options = options
        self.folder = Path(folder)
        # pytest's own folders can be too deep for a socket's path.
        socket_folder = tempfile.mkdtemp(prefix="redis-", dir="/tmp")
        weakref.finalize(self, shutil.rmtree, socket_folder, ignore_errors=True)
        self.socket = f"{socket_folder}/redis.sock"
        self.url = f"unix://{self.socket}"
        self.process = None

    def start(self):
        program = shutil.which("redis-server") or shutil.which("valkey-server")
        assert program, "the tests need redis-server or valkey-server; `make test` installs one"
        self.folder.mkdir(parents=True, exist_ok=True)
        self.process = subprocess.Popen(
            [
                *(program, "--port", "0", "--unixsocket", self.socket, "--dir", self.folder),
                *("--appendonly", "yes", "--save", "", "--logfile", "redis.log"),
                *map(str, self.options),
            ]
        )
        wait_until(self._answers, "Redis to answer")
        return self

    def stop(self):
        if self.process is not None:
            self.process.terminate()
            self.process.wait(30)
            self.process = None

    def _answers(self):
        assert self.process.poll() is None, (self.folder / "redis.log").read_text()
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
