"""What release 1.1.0 stored, for tests that go on from it. tests/fixtures has the READMEs."""

import gzip
import json
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.redis_server import RedisServer
from tests.support.stack import ROOT, Stack


def folder_of(kind):
    return ROOT / "tests/fixtures" / kind / "release-1.1.0"


def json_lines(path):
    content = path.read_bytes()
    lines = (gzip.decompress(content) if path.suffix == ".gz" else content).splitlines()
    return [json.loads(line) for line in lines]


def by_name(path):
    return {row["name"]: row for row in json_lines(path)}


def each(rows, wanted=lambda row: True):
    """Runs a test for each wanted row, which it gets as `stored`."""
    chosen = {name: row for name, row in rows.items() if wanted(row)}
    assert chosen
    return pytest.mark.parametrize("stored", chosen.values(), ids=list(chosen))


GAMES = by_name(folder_of("service") / "games.jsonl")
JOBS = by_name(folder_of("service") / "jobs.jsonl")


def copy_data_folder(to):
    shutil.copytree(folder_of("service") / "data-folder", to).chmod(0o700)
    return to


def serving(folder, env=None):
    """A `referee serve` on a copy of the data folder, for `with`. Its workers do what is due."""
    stack = Stack(folder, env)
    copy_data_folder(stack.data_dir)
    return stack


@contextmanager
def at_rest(folder, env=None):
    """A `referee api` on a copy of the data folder. With no worker, nothing moves by itself."""
    data = copy_data_folder(Path(folder) / "data")
    with RedisServer(data) as redis:
        keys = (data / "secret_keys").read_text()
        settings = {"REFEREE_REDIS_URL": redis.url, "REFEREE_SECRET_KEYS": keys, **(env or {})}
        with Stack(folder, settings, "api") as api:
            yield api


class StoredGame:
    """One of GAMES as its players reach it. A `seat` sends its key; without one, none is sent."""

    def __init__(self, api, name):
        self.api, self.stored = api, GAMES[name]

    def post(self, path, seat=None, **body):
        key = {} if seat is None else {"seat_key": self.stored["seat_keys"][seat]}
        return self.api.post(f"/v1/games/{self.stored['game']}/sealed/{path}", json=key | body)

    def ask(self, path, seat=None, **body):
        """For the routes that take a `game_id`."""
        return self.post(path, seat, game_id=self.stored["game_id"], **body)


def pickles(kind, name):
    """One value, as protocols 0 and 4 wrote it."""
    files = (folder_of("pickles") / kind / f"{name}.{protocol}.pickle.gz" for protocol in (0, 4))
    return [gzip.decompress(file.read_bytes()) for file in files]


def pickled_values(kind):
    """What that release said of each value, by name."""
    return by_name(folder_of("pickles") / kind / "expected.jsonl")
