"""One `referee` command, run as a user would run it."""

import os
import re
import subprocess
import sys
from pathlib import Path

import requests

from tests.support.waiting import wait_until

ROOT = Path(__file__).parents[2]


class Stack:
    """`command` is serve, api or worker. `arguments` follow, and override, the usual ones."""

    def __init__(
        self, folder, env=None, command="serve", arguments=(), cwd=ROOT, python=sys.executable
    ):
        self.folder = Path(folder)
        self.data_dir = self.folder / "data"
        self.command = command
        self.arguments = arguments
        self.cwd = cwd
        self.python = python
        self.env = {
            **{name: value for name, value in os.environ.items() if "REFEREE_" not in name},
            "REFEREE_API_PROCESSES": "1",
            "REFEREE_WORKER_PROCESSES": "1",
            **(env or {}),
        }
        self.url = None
        self.process = None
        self._log_path = self.folder / f"{command}.log"

    def launch(self):
        """Run the command without waiting for it."""
        usual = {
            "serve": ["--port", "0", "--data-dir", self.data_dir],
            "api": ["--port", "0"],
            "worker": [],
        }[self.command]
        self.folder.mkdir(parents=True, exist_ok=True)
        with self._log_path.open("w") as log:
            self.process = subprocess.Popen(
                [self.python, "-m", "referee", self.command, *usual, *self.arguments],
                cwd=self.cwd,
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                process_group=0,
            )
        return self

    def start(self):
        """Run the command and wait for its announcement, which `serve` makes once AI works."""
        self.launch()
        try:
            self.url = wait_until(self._announcement, f"referee {self.command} to start")[1]
        except BaseException as error:
            error.add_note(self.log()[-3000:])
            self.stop()
            raise
        return self

    def stop(self):
        """Send SIGTERM and return the exit status."""
        if self.process is None:
            return None
        self.process.terminate()
        try:
            return self.process.wait(30)
        finally:
            self.process.kill()

    def log(self):
        return self._log_path.read_text(errors="replace")

    def request(self, method, path, **options):
        with requests.Session() as session:
            session.trust_env = False
            return session.request(method, self.url + path, **{"timeout": 60, **options})

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, json=None, **options):
        return self.request("POST", path, json=json, **options)

    def _announcement(self):
        assert self.process.poll() is None, self.log()
        return re.search(r"Referee is (?:serving at (\S+)\n|running)", self.log())

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
