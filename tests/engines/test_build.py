import os
import shutil
import subprocess
import sys

import pytest

from referee import engines
from referee.engines._build import ROOT

PROBE = """
import engines, engines.bristol.rules.components as module
print(engines.BUILD, module.__file__.rpartition(".")[2], module.CARTS)
"""


@pytest.fixture
def copy(tmp_path):
    shutil.copytree(ROOT, tmp_path / "engines", ignore=shutil.ignore_patterns("__pycache__"))
    return tmp_path


def probe(folder, **environ):
    command = [sys.executable, "-c", PROBE]
    return subprocess.check_output(command, cwd=folder, env=os.environ | environ, text=True).split()


def test_the_stated_build_is_the_one_that_runs(copy):
    suffix = {"compiled": "so", "interpreted": "py"}[engines.BUILD]
    assert probe(copy) == [engines.BUILD, suffix, "3"]
    assert probe(copy, REFEREE_BUILD="interpreted") == ["interpreted", "py", "3"]


def test_an_edit_takes_effect_without_a_rebuild(copy):
    source = copy / "engines" / "bristol" / "rules" / "components.py"
    source.write_text(source.read_text().replace("CARTS: Final = 3", "CARTS: Final = 4"))
    assert probe(copy) == ["interpreted", "py", "4"]


def test_deleted_modules_are_not_called_compiled(copy):
    for module in copy.rglob("*.so"):
        module.unlink()
    assert probe(copy) == ["interpreted", "py", "3"]
