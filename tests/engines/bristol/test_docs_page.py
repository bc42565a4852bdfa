"""The examples of the game's page work."""

import json
import re
from pathlib import Path
from typing import get_args

import msgspec

from referee.engines.bristol import wire
from tests.engines.bristol.samples import loaded, set_up
from tests.engines.driving import legal

PAGE = (Path(__file__).parents[3] / "docs" / "bristol-1350.md").read_text(encoding="utf-8")


def test_the_examples_are_accepted():
    options, state, entry, _ = map(json.loads, re.findall(r"```json\n(.*?)```", PAGE, re.DOTALL))
    assert set_up(2, options)[0]["options"] == options
    assert {"type": "dash"} in legal(state)
    assert loaded({**state, "memory": [entry]})["memory"] == [entry]


def test_every_action_has_an_example():
    examples = re.findall(r'`(\{"type".*?\})`', PAGE)
    shown = {type(msgspec.json.decode(example, type=wire.AnyAction)) for example in examples}
    assert shown == set(get_args(wire.AnyAction))
