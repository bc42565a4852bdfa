"""Referee as a user installs it, outside the checkout and beside modules of their own."""

import os
import re
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from pathlib import Path

import pytest

from tests.support.checkout import copy_checkout
from tests.support.stack import ROOT, Stack

THEIR_NAMES = ("engines", "service", "worker")
BOT = """
import engines, service, worker
assert engines.WHOSE == service.WHOSE == worker.WHOSE == "mine"
def choose(view, legal_actions, rng):
    return legal_actions[0]
"""


def run(*command, cwd=None):
    env = {**os.environ, "REFEREE_BUILD": "interpreted"}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Environment:
    """A new virtual environment. Unless `bare`, it borrows the packages that the tests have."""

    def __init__(self, folder, bare=False):
        venv.create(folder, symlinks=True)
        self.python = folder / "bin/python"
        (self.site,) = folder.glob("lib/python*/site-packages")
        if not bare:
            # Such a line runs none of that folder's .pth files, so the checkout stays out.
            (self.site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    def install(self, *arguments):
        run(sys.executable, "-m", "pip", "--python", self.python, "install", "--quiet", *arguments)

    def install_referee(self, source):
        self.install("--ignore-installed", "--no-deps", "--no-build-isolation", source)
        assert (self.site / "referee/engines/match.py").is_file()


def plays_an_ai_move(environment, project):
    with Stack(project / "run", cwd=project, python=environment.python) as stack:
        state = stack.post("/v1/games/epidemic/setup", {"players": 2}).json()["state"]
        move = stack.post("/v1/games/epidemic/ai/move?wait=30", {"state": state, "level": "easy"})
        assert stack.get("/").status_code == 200
    return move.json()["result"]["action"]


def hook(name, source, out):
    """Calls setuptools as any build tool would."""
    run(
        sys.executable,
        "-c",
        f"import setuptools.build_meta as m; m.{name}({str(out)!r})",
        cwd=source,
    )
    (built,) = out.iterdir()
    return built


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    return hook("build_wheel", copy_checkout(folder / "source"), folder / "out")


def test_the_wheel_has_one_name(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    assert {re.split("[-/]", name)[0] for name in names} == {"referee"}
    assert "referee/py.typed" in names


@pytest.mark.parametrize("installed", [False, True], ids=["files", "packages"])
def test_a_users_own_modules_stay_theirs(wheel, tmp_path, installed):
    environment = Environment(tmp_path / "venv")
    environment.install_referee(wheel)
    (project := tmp_path / "project").mkdir()
    for name in THEIR_NAMES:
        module = environment.site / name / "__init__.py" if installed else project / f"{name}.py"
        module.parent.mkdir(exist_ok=True)
        module.write_text("WHOSE = 'mine'")
    (project / "bot.py").write_text(BOT)
    (example,) = re.findall("```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    brief = example.replace("iterations=200", "iterations=5")  # this build is interpreted
    (project / "main.py").write_text(f"import bot\n{brief}")

    assert "'winners'" in run(environment.python, "main.py", cwd=project)
    simulate = ["simulate", "bristol-1350", "--levels", "bot.py:choose,easy", "--games", "4"]
    assert "choose" in run(environment.python.with_name("referee"), *simulate, cwd=project)
    assert plays_an_ai_move(environment, project)


def source_archive(source, folder):
    return hook("build_sdist", source, folder / "out")


def git_url(source, folder):
    run("git", "init", "--quiet", cwd=source)
    run("git", "add", ".", cwd=source)
    run("git", "-c", "user.name=t", "-c", "user.email=t@localhost", "commit", "-qm.", cwd=source)
    return f"git+{source.as_uri()}"


def checkout_without_links(source, folder):
    """As git makes it on Windows."""
    for name in THEIR_NAMES:
        (source / "referee" / name).unlink()
        (source / "referee" / name).write_text(f"../{name}")
    return source


@pytest.mark.parametrize("form", [source_archive, git_url, checkout_without_links])
def test_each_form_serves_an_ai_move(tmp_path, form):
    environment = Environment(tmp_path / "venv")
    environment.install_referee(form(copy_checkout(tmp_path / "source"), tmp_path))
    assert plays_an_ai_move(environment, tmp_path)


def test_the_lowest_allowed_versions_serve_an_ai_move(wheel, tmp_path):
    project = tomllib.loads(Path(ROOT, "pyproject.toml").read_text())["project"]
    floors = [need.partition(",")[0].replace(">=", "==") for need in project["dependencies"]]
    assert all("==" in floor for floor in floors)
    environment = Environment(tmp_path / "venv", bare=True)
    environment.install(wheel, *floors)
    assert plays_an_ai_move(environment, tmp_path)
