"""The reference page names only what exists."""

import re
from importlib import import_module

from tests.support.stack import ROOT


def test_every_public_name_exists():
    page = (ROOT / "docs/game-interface.md").read_text()
    rows = re.findall(r"^\| `(engines[\w.]+)` \| (.+) \|$", page, re.MULTILINE)
    assert len(rows) >= 9
    for module, names in rows:
        assert set(re.findall(r"`(\w+)`", names)) <= set(vars(import_module(module))), module
