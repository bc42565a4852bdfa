import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
import redis
from msgspec import json

from referee.sealed import issuer, seating
from referee.worker.tasks import bot_step
from referee.worker.tasks.autoplay import BotSteps
from referee.worker.tasks.step_queue import Step
from tests.service.invited.tables import Table, backends_on
from tests.service.sealed.phones import KEY, new_api
from tests.support.redis_server import RedisServer
from tests.support.stack import Stack


@pytest.fixture(scope="session")
def quiet_redis(tmp_path_factory):
    """No worker attends to it, so a game moves only when a test moves it."""
    with RedisServer(tmp_path_factory.mktemp("invited")) as server:
        yield server


@pytest.fixture
def store(quiet_redis):
    with redis.Redis.from_url(quiet_redis.url) as client:
        client.flushall()
        yield client


@pytest.fixture(scope="session")
def quiet_api(quiet_redis):
    return new_api(quiet_redis.url)


@pytest.fixture
def api(quiet_api, store, monkeypatch):
    """Its deals and its bots' choices are the same in every run."""
    rng = random.Random(0)
    seeded = SimpleNamespace(token_hex=lambda size: rng.randbytes(size).hex())
    monkeypatch.setattr(issuer, "secrets", seeded)
    monkeypatch.setattr(bot_step, "secrets", seeded)
    return quiet_api


@pytest.fixture
def table(api):
    return Table.dealt(api)


@pytest.fixture(scope="session")
def cluster(tmp_path_factory):
    """Two API processes and a worker on one Redis."""
    folder = tmp_path_factory.mktemp("cluster")
    with ExitStack() as running, ThreadPoolExecutor() as pool:
        server = running.enter_context(RedisServer(folder / "redis"))
        env = {"REFEREE_REDIS_URL": server.url, "REFEREE_SECRET_KEYS": KEY}
        commands = enumerate(["api", "api", "worker"])
        stacks = [Stack(folder / str(number), env, command) for number, command in commands]
        for stack in stacks:
            running.callback(stack.stop)
        list(pool.map(Stack.start, stacks))
        yield SimpleNamespace(redis=server, apis=stacks[:2])


@pytest.fixture
def storage(quiet_redis):
    return backends_on(quiet_redis)


@pytest.fixture
def work(storage, monkeypatch):
    """Takes a table's present step as a worker would, if a bot's is due. Says whether it moved."""
    monkeypatch.setattr(seating, "STAND_IN_LEVEL", "easy")

    def run(table, meanwhile=lambda: None, level="easy"):
        monkeypatch.setattr(seating, "STAND_IN_LEVEL", level)
        step = table.position()["step"]
        entry = json.encode(Step(table.game, table.id, step, time.time()))
        if later := BotSteps(storage.issuer, storage.steps).begin(entry):
            meanwhile()
            later.finish()
        return table.position()["step"] > step

    return run


@pytest.fixture
def clock(monkeypatch):
    """Moves this process's time on by some seconds."""

    def skip(seconds):
        now = time.time
        monkeypatch.setattr(time, "time", lambda: now() + seconds)

    return skip
