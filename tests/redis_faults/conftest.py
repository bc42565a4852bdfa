import pytest
import redis

from tests.service.sealed.phones import new_api
from tests.worker.crew import Crew


@pytest.fixture
def admin(redis_server):
    with redis.Redis.from_url(redis_server.url) as client:
        yield client


@pytest.fixture
def api(redis_server):
    return new_api(redis_server.url)


@pytest.fixture
def crew(redis_server, tmp_path):
    crew = Crew(redis_server.url, tmp_path / "workers.log")
    yield crew
    crew.dismiss()
