"""docs/epidemic.md stays true."""

import json
import re
from pathlib import Path

import msgspec

from referee.engines.registry import GAMES
from tests.engines import driving
from tests.engines.epidemic.positions import position

GAME = GAMES["epidemic"]
PAGE = (Path(__file__).parents[3] / "docs" / "epidemic.md").read_text(encoding="utf-8")


def test_the_examples_are_accepted():
    state, actions, board = map(json.loads, re.findall(r"```json\n(.*?)```", PAGE, re.DOTALL))
    assert state == position()
    assert driving.as_json(msgspec.convert(actions, list[GAME.wire.action])) == actions
    assert driving.start("epidemic", 2, {"board": board}).all_actions()
