import pytest

from referee.engines.registry import GAMES
from referee.runtime.settings import Settings
from referee.service.app import create_app


@pytest.fixture(scope="session")
def client():
    """The application with no Redis at all: the rules routes must not need one."""
    return create_app(Settings()).test_client()


@pytest.fixture(params=list(GAMES))
def root(request):
    return f"/v1/games/{request.param}"
