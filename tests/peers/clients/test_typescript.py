import json
import re
from pathlib import Path

import pytest

from referee.engines.registry import GAMES

TSC = ["tsc", "--strict", "--target", "es2022", "--module", "nodenext", "--types", "node"]
LOSE_EVERY_TENTH_ANSWER = """
const send = fetch;
let answers = 0;
globalThis.fetch = async (...request) => {
  const response = await send(...request);
  if (++answers % 10) return response;
  await response.text();
  throw new TypeError("fetch failed");
};
"""


@pytest.fixture(scope="module")
def compiled(typescript_project):
    # The generated file is checked as source. Only the libraries' declarations are skipped.
    assert typescript_project.run(*TSC, "--skipLibCheck", "phones.ts", "narrowing.ts") == ""
    return typescript_project


def test_the_generator_warns_of_nothing(typescript_project):
    _banner, result = typescript_project.generator_output.splitlines()
    assert "referee.ts" in result


def test_phones_that_lose_answers_finish_an_invited_game_on_types_that_narrow(compiled, stack):
    (compiled.folder / "lossy.js").write_text(LOSE_EVERY_TENTH_ANSWER)
    printed = compiled.run("node", "--import", "./lossy.js", "phones.js", stack.url)
    story = re.fullmatch(
        r"Join with (\w{8})\nGame over: (\w+)\nFair: true,true,true\nRematch with (\w{8})\n",
        printed,
    )
    assert story, printed
    assert story[2] in GAMES["bristol-1350"].facts.endings
    assert story[1] != story[3]


def test_the_lock_pins_every_package_and_names_no_registry():
    packages = json.loads(Path(__file__).with_name("package-lock.json").read_text())["packages"]
    del packages[""]
    assert all("integrity" in entry and "resolved" not in entry for entry in packages.values())
