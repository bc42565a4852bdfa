"""Generates both clients from openapi.yaml, with the commands that docs/clients.md gives."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.stack import ROOT

HERE = Path(__file__).parent
NODE_MODULES = HERE / "node_modules"


class Project:
    """An app developer's folder, outside the checkout."""

    def __init__(self, folder, *files):
        self.folder = folder
        for file in (ROOT / "openapi.yaml", *files):
            shutil.copy(file, folder)
        # The Python generator formats its output with the ruff that it finds on PATH.
        path = [Path(sys.executable).parent, NODE_MODULES / ".bin", os.environ["PATH"]]
        self._env = os.environ | {"PATH": os.pathsep.join(map(str, path)), "no_proxy": "*"}

    def run(self, *command):
        """All that the command prints. It must succeed."""
        done = subprocess.run(
            command, cwd=self.folder, env=self._env, capture_output=True, text=True, timeout=300
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout + done.stderr

    def generate(self, tool):
        page = (ROOT / "docs/clients.md").read_text()
        lines = [line.removeprefix("npx ") for line in page.splitlines()]
        (command,) = [line for line in lines if line.startswith(f"{tool} ")]
        self.generator_output = self.run(*command.split())
        return self


@pytest.fixture(scope="session")
def python_project(tmp_path_factory):
    files = ROOT / "examples/backend.py", HERE / "narrowing.py"
    return Project(tmp_path_factory.mktemp("python"), *files).generate("openapi-python-client")


@pytest.fixture(scope="session")
def typescript_project(tmp_path_factory):
    if not (shutil.which("node") and NODE_MODULES.is_dir()):
        pytest.fail("Node or its tools are missing: `make test` installs them")
    files = ROOT / "examples/phones.ts", HERE / "narrowing.ts", HERE / "package.json"
    project = Project(tmp_path_factory.mktemp("typescript"), *files)
    (project.folder / "node_modules").symlink_to(NODE_MODULES)
    return project.generate("openapi-typescript")
