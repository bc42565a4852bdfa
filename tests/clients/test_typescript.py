import json
import re
from pathlib import Path

import pytest

from engines.registry import GAMES

TSC = ["tsc", "--strict", "--target", "es2022", "--module", "nodenext", "--types", "node"]


@pytest.fixture(scope="module")
def compiled(typescript_project):
    # The generated file is checked as source. Only the libraries' declarations are skipped.
    assert typescript_project.run(*TSC, "--skipLibCheck", "phones.ts", "narrowing.ts") == ""
    return typescript_project


def test_the_generator_warns_of_nothing(typescript_project):
    _banner, result = typescript_project.generator_output.splitlines()
    assert "referee.ts" in result


def test_phones_finish_a_sealed_game_on_types_that_narrow(compiled, stack):
    ending = re.fullmatch(r"Game over: (\w+)\n", compiled.run("node", "phones.js", stack.url))
    assert ending[1] in GAMES["bristol-1350"].facts.endings


def test_the_lock_pins_every_package_and_names_no_registry():
    packages = json.loads(Path(__file__).with_name("package-lock.json").read_text())["packages"]
    del packages[""]
    assert all("integrity" in entry and "resolved" not in entry for entry in packages.values())
