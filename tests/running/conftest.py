import tempfile
from pathlib import Path

import pytest


@pytest.fixture
def short_folder():
    """A folder whose path leaves room for a Unix socket's name."""
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        yield Path(folder)
