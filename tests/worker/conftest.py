import pytest

from referee.runtime.settings import JobLimits
from referee.store.connection import connect
from referee.worker.queue.jobs import Jobs
from tests.worker.crew import ASSEMBLERS, Crew, Gate


@pytest.fixture
def redis(redis_server):
    with connect(redis_server.url) as client:
        yield client


@pytest.fixture
def jobs(redis):
    return Jobs(redis, JobLimits(), ASSEMBLERS)


@pytest.fixture
def crew(redis_server, tmp_path):
    crew = Crew(redis_server.url, tmp_path / "workers.log")
    yield crew
    crew.dismiss()


@pytest.fixture
def gate(tmp_path):
    return Gate(tmp_path / "gate")
