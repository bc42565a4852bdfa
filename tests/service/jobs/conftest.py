import pytest

from tests.support.stack import Stack


@pytest.fixture(scope="session")
def api(tmp_path_factory):
    """`referee serve` with one worker, which every test must leave idle."""
    env = {"REFEREE_RATE_LIMIT_PER_MINUTE": "1000000"}
    with Stack(tmp_path_factory.mktemp("jobs"), env) as running:
        yield running
