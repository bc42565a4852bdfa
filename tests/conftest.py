import gc
import tempfile
from pathlib import Path

import pytest

from referee.engines.registry import BUILT_IN, GAMES
from tests.support.redis_server import RedisServer
from tests.support.stack import Stack

# The tests are of the built-in games, whatever plug-ins are installed beside them.
GAMES._games = dict(BUILT_IN)


def pytest_collection_finish():
    gc.freeze()  # thousands of collected tests would slow every collection of garbage


@pytest.fixture
def redis_server(tmp_path):
    with RedisServer(tmp_path / "redis") as server:
        yield server


@pytest.fixture(scope="session")
def stack(tmp_path_factory):
    """A whole `referee serve`, shared by the tests that leave it running."""
    with Stack(tmp_path_factory.mktemp("stack")) as running:
        yield running


@pytest.fixture
def short_folder():
    """A folder whose path leaves room for a Unix socket's name."""
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        yield Path(folder)
