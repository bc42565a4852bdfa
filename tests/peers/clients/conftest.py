"""Generates both clients from openapi.yaml, with the commands that docs/clients.md gives."""

from pathlib import Path

import pytest

from tests.support.project import Project
from tests.support.stack import ROOT

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def python_project(tmp_path_factory):
    files = ROOT / "examples/backend.py", HERE / "narrowing.py"
    return Project(tmp_path_factory.mktemp("python"), *files).generate("openapi-python-client")


@pytest.fixture(scope="session")
def typescript_project(tmp_path_factory):
    files = ROOT / "examples/phones.ts", HERE / "narrowing.ts"
    project = Project(tmp_path_factory.mktemp("typescript"), *files).with_node()
    return project.generate("openapi-typescript")
