"""Hunch, installed with pip, in a running service."""

import pytest

from tests.service.sealed.phones import KEY
from tests.support.plugins import pip_installed
from tests.support.stack import ROOT, Stack


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    return pip_installed(ROOT / "tests/tiny_game", tmp_path_factory.mktemp("installed"))


@pytest.fixture(scope="session")
def service(installed, tmp_path_factory):
    with Stack(
        tmp_path_factory.mktemp("served"), installed | {"REFEREE_SECRET_KEYS": KEY}
    ) as running:
        yield running
