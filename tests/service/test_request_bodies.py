import json
import re

import pytest

from referee.api import limits
from tests.service.samples import BRISTOL, EPIDEMIC, bristol_state, epidemic_state, ok, problem

CLEAN = {"state": bristol_state(rng="fixed"), "action": {"type": "reroll", "dice": [0, 4]}}


def reversed_keys(value):
    if isinstance(value, dict):
        return {key: reversed_keys(value[key]) for key in reversed(value)}
    return [reversed_keys(item) for item in value] if isinstance(value, list) else value


def with_nulls():
    state = bristol_state(rng="fixed", phase=None, pending=None, memory=None, symptom_deck=None)
    state["options"]["strain"] = None
    state["pawns"][1] |= {"remedies": None, "plagued": None}
    return CLEAN | {"state": state, "seat": None, "views": None}


@pytest.mark.parametrize(
    ("text", "content_type"),
    [
        ("\ufeff" + json.dumps(CLEAN), "application/json"),
        (json.dumps(CLEAN, indent=2).replace("\n", "\r\n"), "application/json"),
        (json.dumps(reversed_keys(CLEAN)), "application/json"),
        (json.dumps(CLEAN), "Application/JSON; charset=UTF-8"),
        (json.dumps(with_nulls()), "application/json"),
        (re.sub(r"(?<=[ \[])(\d+)(?=[,\]}])", r"\1.0", json.dumps(CLEAN)), "application/json"),
        (json.dumps(CLEAN).replace("[0, 4]", "[4, 0]"), "application/json"),
    ],
    ids=["bom", "crlf", "key order", "charset", "nulls", "2.0", "list order"],
)
def test_ordinary_input_gives_the_clean_result(client, text, content_type):
    assert (text, content_type) != (json.dumps(CLEAN), "application/json")
    response = client.post(f"{BRISTOL}/apply", data=text.encode(), content_type=content_type)
    assert ok(response) == ok(client.post(f"{BRISTOL}/apply", json=CLEAN))


def test_another_forms_field_may_be_null(client):
    body = {"state": epidemic_state(), "view": None}
    assert ok(client.post(f"{EPIDEMIC}/legal-actions", json=body))["to_act"] == 0


@pytest.mark.parametrize("value", ["2", 2.5, True])
def test_only_integers_are_integers(client, value):
    problem(client.post(f"{EPIDEMIC}/setup", json={"players": value}), 422, "invalid_request")
    response = client.post(f"{EPIDEMIC}/view", json={"state": epidemic_state(players=value)})
    assert problem(response, 422, "invalid_request")["errors"][0]["pointer"] == "/state/players"


def acting(action):
    return {"state": epidemic_state(), "action": action}


@pytest.mark.parametrize(
    ("route", "body", "pointer", "hint"),
    [
        ("apply", acting({"type": "Research"}), "/action/type", "research, mutation, infection"),
        ("apply", acting({}), "/action/type", "is required: research, mutation"),
        ("apply", acting({"type": "treatment"}), "/action/to", "is required"),
        (
            "apply",
            acting({"type": "event", "choice": "half"}),
            "/action/choice",
            "cure_region, halve",
        ),
        ("apply", acting({"type": "research", "To": 1}), "/action/To", "the fields are type"),
        ("apply", acting({"type": "research", "x` - at `$.y": 1}), "/action/x` - at `$.y", "type"),
        ("apply", acting("research"), "/action", 'must be object, not "research"'),
        ("setup", {"players": 2, "options": {"notime": True}}, "/options/notime", "no_time"),
        ("setup", {"players": 2, "options": {"flipped": ["Asia"]}}, "/options/flipped/0", "asia_"),
        ("setup", {"players": 2, "Seed": 1}, "/Seed", "seed"),
        ("setup", {"players": 6}, "/players", "from 1 to 5"),
        ("setup", {"players": 2, "seed": 2**53}, "/seed", "2^53"),
        ("setup", {"players": 2, "views": "yes"}, "/views", "true or false"),
        ("setup", [], "", "must be an object"),
        ("legal-actions", {}, "", "needs state or view"),
        ("legal-actions", {"state": epidemic_state(), "view": [1]}, "/view", "does not go with"),
        ("view", {"state": epidemic_state(game="bristol-1350")}, "/state/game", "must be epidemic"),
        ("ai/move", {"state": epidemic_state(), "level": "Easy"}, "/level", "easy, medium or"),
        ("ai/move", {"state": epidemic_state(), "budget": {"ms": 1}}, "/budget", "iterations or m"),
    ],
)
def test_a_schema_fault_names_the_field_and_what_is_accepted(client, route, body, pointer, hint):
    refusal = problem(client.post(f"{EPIDEMIC}/{route}", json=body), 422, "invalid_request")
    assert refusal["errors"][0]["pointer"] == pointer
    assert hint in refusal["errors"][0]["detail"]
    assert hint in refusal["detail"]


@pytest.mark.parametrize(
    ("route", "body"),
    [("setup", {"players": 2, "version": 2}), ("view", {"state": epidemic_state(version=2)})],
)
def test_an_unknown_version_has_its_own_code(client, route, body):
    problem(client.post(f"{EPIDEMIC}/{route}", json=body), 422, "unsupported_version")


@pytest.mark.parametrize(
    ("data", "status", "code"),
    [
        (b"", 400, "malformed_json"),
        (b'{"players": 2,}', 400, "malformed_json"),
        (b'{"players": NaN}', 400, "malformed_json"),
        (b'{"players": 2, "seed": "\\ud800"}', 400, "malformed_json"),
        ('{"players": 2}'.encode("utf-16"), 400, "malformed_json"),
        (b'{"players": 1e999}', 422, "invalid_request"),
        (b"[" * 100_000, 422, "invalid_request"),
        (b" " * (limits.BODY_BYTES + 1), 413, "too_large"),
    ],
    ids=["empty", "comma", "nan", "surrogate", "utf-16", "infinite", "deep", "large"],
)
def test_broken_bodies_are_refused(client, data, status, code):
    response = client.post(f"{EPIDEMIC}/setup", data=data, content_type="application/json")
    problem(response, status, code)


def test_a_replay_has_a_limit(client):
    body = {"players": 2, "actions": [{"type": "research"}] * (limits.REPLAY_ACTIONS + 1)}
    refusal = problem(client.post(f"{EPIDEMIC}/replay", json=body), 422, "invalid_request")
    assert str(limits.REPLAY_ACTIONS) in refusal["detail"]
