"""Jobs take views typed in at a table, and any spelling of an unset field."""

import json
import re

from tests.service.jobs.deployment import result_of
from tests.service.samples import BRISTOL, bristol_state, ok
from tests.support.stack import ROOT


def example(page, start):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    blocks = re.findall(r"```json\n(.*?)```", text, re.DOTALL)
    return next(json.loads(block) for block in blocks if block.startswith(start))


def test_the_documented_view_gets_a_move(api):
    body, root = example("bristol-1350.md", '{"view"'), BRISTOL
    legal = ok(api.post(f"{root}/legal-actions", {"view": body["view"]}))["legal_actions"]
    move = result_of(api, "move", body, root)
    assert move["action"] in legal
    assert 0 < move["win_probability"] <= 1


def test_a_batch_item_with_unset_fields_takes_the_defaults(api):
    defaults = {"seed": 1, "level": "strong", "budget": {"iterations": 5}}
    unset = [
        {},
        {"level": "", "budget": [], "view": {}, "sealed_state": "", "seat_key": ""},
        {"budget": {"iterations": None, "milliseconds": None}},
        {"budget": {"iterations": 0, "milliseconds": 0}},
        {"budget": {"iterations": 5, "milliseconds": 0}},
    ]
    requests = [{"state": bristol_state(), **fields} for fields in unset]
    items = result_of(api, "batch", {"requests": requests, **defaults})["items"]
    assert "result" in items[0]
    assert items == [items[0]] * len(unset)


def test_a_bot_may_have_an_empty_level_and_hash_but_a_person_needs_one(api):
    body = {"players": 2, "bots": [{"seat": 0, "level": ""}]}
    for hashes in (["", "a" * 64], {"1": "a" * 64}):
        assert "seat_keys" not in ok(
            api.post(f"{BRISTOL}/sealed/setup", body | {"seat_key_hashes": hashes})
        )
    response = api.post(f"{BRISTOL}/sealed/setup", body | {"seat_key_hashes": ["", ""]})
    assert ok(response, 409)["errors"][0]["pointer"] == "/seat_key_hashes/1"
