import pytest

from engines.registry import GAMES
from service.app import create_app
from service.settings import Settings


@pytest.fixture(scope="session")
def client():
    """The application with no Redis at all: the rules routes must not need one."""
    return create_app(Settings()).test_client()


@pytest.fixture(params=list(GAMES))
def root(request):
    return f"/v1/games/{request.param}"
