import pytest

from tests.service.sealed.phones import KEY, Phones, new_api
from tests.support.redis_server import RedisServer
from tests.support.stack import Stack


@pytest.fixture(scope="session")
def ledger_redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("ledger")) as server:
        yield server


@pytest.fixture(scope="session")
def api(ledger_redis):
    return new_api(ledger_redis.url)


@pytest.fixture(scope="session")
def service(ledger_redis, tmp_path_factory):
    """gunicorn and a worker on the Redis of `api`, logging all that they can."""
    env = {
        "REFEREE_REDIS_URL": ledger_redis.url,
        "REFEREE_SECRET_KEYS": KEY,
        "REFEREE_LOG_LEVEL": "debug",
    }
    with Stack(tmp_path_factory.mktemp("sealed"), env) as running:
        yield running


@pytest.fixture(params=["epidemic", "bristol-1350"])
def game(request):
    return request.param


@pytest.fixture
def phones(api, game):
    return Phones.set_up(api, game).forge(seed="0" * 32)
