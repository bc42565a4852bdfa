"""The manual lists the public names, and its examples need no others."""

import ast
import re

import pytest

from referee import kit, testing
from tests.manual.pages import names, page, spans, table
from tests.support.stack import ROOT


def test_the_page_lists_exactly_the_names_of_the_kit():
    assert names(table("game-interface", "For", "Names"), 1) == sorted(kit.__all__)
    assert set(kit.__all__) <= set(vars(kit))


def test_the_testing_module_has_the_kits_profile():
    assert (testing.__all__, testing.Profile) == (["Profile"], kit.Profile)
    assert "referee.testing" in spans(page("game-interface"))


def sources(path):
    if path.is_dir():
        return [file.read_text() for file in path.glob("*.py")]
    return re.findall(r"```python\n(.*?)```", path.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize(
    "path",
    [
        "tests/tiny_game/hunch",
        "examples/liars-dice",
        "docs/adding-a-game.md",
        "docs/game-interface.md",
    ],
)
def test_a_plugin_imports_only_the_kit(path):
    imported = set()
    for source in sources(ROOT / path):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    ours = {name for name in imported if re.match(r"(referee|engines|service|worker)\b", name)}
    assert ours == {"referee.kit"}
