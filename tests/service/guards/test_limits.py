"""Each stated limit, at its edge."""

import json

import pytest

from referee.api import limits
from referee.api.decoding import MOST_VALUES
from referee.api.faults import MAX_FAULTS
from tests.service.samples import BRISTOL, EPIDEMIC, bristol_state, epidemic_state, ok, problem


def moving(**budget):
    return {"state": epidemic_state(), "budget": budget}


def remembering(count):
    return {"state": bristol_state(memory=[{"type": "deal", "round": 1}] * count)}


@pytest.mark.parametrize(
    ("url", "most", "body"),
    [
        (f"{EPIDEMIC}/setup", limits.SEED_CHARACTERS, lambda n: {"players": 2, "seed": "🐀" * n}),
        (f"{EPIDEMIC}/ai/move", limits.BUDGET_ITERATIONS, lambda n: moving(iterations=n)),
        (f"{EPIDEMIC}/ai/move", limits.BUDGET_MILLISECONDS, lambda n: moving(milliseconds=n)),
        (
            f"{EPIDEMIC}/sealed/view",
            limits.SEAT_KEY_CHARACTERS,
            lambda n: {"sealed_state": "x", "seat_key": "k" * n},
        ),
        (f"{EPIDEMIC}/sealed/view", limits.TOKEN_CHARACTERS, lambda n: {"sealed_state": "x" * n}),
        (
            f"{EPIDEMIC}/replay",
            limits.REPLAY_ACTIONS,
            lambda n: {"players": 2, "actions": [{"type": "end_turn"}] * n},
        ),
        (f"{BRISTOL}/view", 1000, remembering),
    ],
    ids=["seed", "iterations", "milliseconds", "seat key", "token", "replay", "memory"],
)
def test_the_schema_takes_the_limit_and_refuses_one_more(configured, url, most, body):
    client = configured()
    assert client.post(url, json=body(most)).status_code in (200, 202, 409)
    refusal = problem(client.post(url, json=body(most + 1)), 422, "invalid_request")
    assert str(most) in refusal["detail"]


def test_wait_has_a_limit(configured):
    client, url = configured(), f"/v1/jobs/{'0' * 32}?wait={limits.WAIT_SECONDS}"
    problem(client.get(url), 404, "not_found")
    problem(client.get(url + ".1"), 422, "invalid_request")


@pytest.mark.parametrize("depth", [16, 17, 500, 990, 50_000])
@pytest.mark.parametrize("field", ["seed", "options", "version", "other"])
def test_deep_nesting_is_refused_under_gunicorn(stack, field, depth):
    nested = "[" * (depth - 1) + r'"\\", "]\"[[{"' + "]" * (depth - 1)
    text = json.dumps({"players": 2, field: "@"}).replace('"@"', nested)
    headers = {"Content-Type": "application/json"}
    refusal = ok(stack.post(f"{EPIDEMIC}/setup", data=text, headers=headers), 422)
    assert ("deeper than 16 levels" in refusal["detail"]) == (depth > 16)


def test_a_full_queue_refuses_until_there_is_room(configured):
    client = configured(max_queued_move_seconds=3)

    def move():
        return client.post(f"{EPIDEMIC}/ai/move", json=moving(milliseconds=1400))

    first, _ = ok(move(), 202), ok(move(), 202)
    refused = move()
    assert "3 s of work" in problem(refused, 503, "queue_full")["detail"]
    assert int(refused.headers["Retry-After"]) > 0
    ok(client.post(first["url"] + "/cancel"))
    ok(move(), 202)
    assert ok(client.get("/v1/limits"))["max_queued_move_seconds"] == 3


@pytest.mark.parametrize(
    "body",
    [
        {"players": 2, "actions": [{}] * limits.REPLAY_ACTIONS},
        {"players": 2, "actions": []} | dict.fromkeys(map(str, range(50_000))),
    ],
)
def test_a_refusal_lists_only_the_first_faults(client, body):
    refusal = problem(client.post(f"{EPIDEMIC}/replay", json=body), 422, "invalid_request")
    assert len(refusal["errors"]) == MAX_FAULTS


def test_a_batch_of_brackets_is_refused_unread(client):
    text = "[" + "[]," * 2 * MOST_VALUES + "0]"
    response = client.post(f"{EPIDEMIC}/ai/batch", data=text, content_type="application/json")
    assert "arrays and objects" in problem(response, 413, "too_large")["detail"]


def test_a_field_named_like_marshmallows_own_key_is_pointed_at(client):
    response = client.post(f"{EPIDEMIC}/setup", json={"players": 2, "_schema": 1})
    assert ok(response, 422)["errors"][0]["pointer"] == "/_schema"
