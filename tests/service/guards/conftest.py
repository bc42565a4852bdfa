import pytest

from referee.runtime.settings import load_settings
from referee.service.app import create_app


@pytest.fixture
def configured(redis_server):
    """Makes a client of an application on a real Redis that has no worker, so jobs stay queued."""

    def make(**settings):
        given = {"redis_url": redis_server.url, "secret_keys": "s" * 32} | settings
        environ = {f"REFEREE_{name.upper()}": str(value) for name, value in given.items()}
        return create_app(load_settings(environ)).test_client()

    return make
