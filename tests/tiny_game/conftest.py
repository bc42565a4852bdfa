"""Today's Hunch, installed with pip, and that of release 1.0.0, each in a running service."""

import pytest

from tests.service.sealed.phones import KEY
from tests.support.plugins import pip_installed, released_hunch
from tests.support.stack import ROOT, Stack


@pytest.fixture(scope="session")
def today(tmp_path_factory):
    return pip_installed(ROOT / "tests/tiny_game", tmp_path_factory.mktemp("today"))


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    return released_hunch(tmp_path_factory.mktemp("released"))


@pytest.fixture(scope="session")
def today_served(today, tmp_path_factory):
    with Stack(tmp_path_factory.mktemp("served"), today | {"REFEREE_SECRET_KEYS": KEY}) as running:
        yield running


@pytest.fixture(scope="session")
def released_served(released, tmp_path_factory):
    env = released | {"REFEREE_SECRET_KEYS": KEY}
    with Stack(tmp_path_factory.mktemp("served"), env) as running:
        yield running


@pytest.fixture(params=["released", "today"])
def service(request):
    return request.getfixturevalue(f"{request.param}_served")
