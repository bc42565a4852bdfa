import os
import shutil
import subprocess
import sys

import pytest

from referee import engines
from referee.engines._build import ROOT

PROBE = """
from referee import engines
import referee.engines.bristol.rules.components as module
print(engines.BUILD, module.__spec__.origin.rpartition(".")[2], module.CARTS)
"""
AS_BUILT = [engines.BUILD, {"compiled": "so", "interpreted": "py"}[engines.BUILD], "3"]


@pytest.fixture
def copy(tmp_path):
    folder = tmp_path / "referee" / "engines"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns("__pycache__"))
    (folder.parent / "__init__.py").touch()
    return folder


def probe(copy, **environ):
    command, env = [sys.executable, "-c", PROBE], os.environ | environ
    return subprocess.check_output(command, cwd=copy.parents[1], env=env, text=True).split()


def test_the_stated_build_is_the_one_that_runs(copy):
    assert probe(copy) == AS_BUILT
    assert probe(copy, REFEREE_BUILD="interpreted") == ["interpreted", "py", "3"]


def test_an_edit_takes_effect_without_a_rebuild(copy):
    source = copy / "bristol" / "rules" / "components.py"
    source.write_text(source.read_text().replace("CARTS: Final = 3", "CARTS: Final = 4"))
    assert probe(copy) == ["interpreted", "py", "4"]


def test_an_edit_to_what_is_not_compiled_keeps_the_build(copy):
    for source in [*(copy / "epidemic" / "words").glob("*.py"), copy / "bristol" / "facts.py"]:
        source.write_text(source.read_text() + "# edited\n")
    assert probe(copy) == AS_BUILT


def test_deleted_modules_are_not_called_compiled(copy):
    for module in copy.rglob("*.so"):
        module.unlink()
    assert probe(copy) == ["interpreted", "py", "3"]
