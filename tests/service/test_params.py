"""Wherever a refusal has a `rule`, it has `params`."""

from referee.api.problems import job_error, refused
from referee.engines.core.errors import IllegalAction
from tests.service.invited_samples import dealt_with_keys
from tests.service.samples import EPIDEMIC, epidemic_state, ok, problem

OUT_OF_TURN = {"state": epidemic_state(), "action": {"type": "research"}, "seat": 1}


def test_apply_and_validate_give_the_same_params(client):
    refusal = problem(client.post(f"{EPIDEMIC}/apply", json=OUT_OF_TURN), 409, "illegal_action")
    verdict = ok(client.post(f"{EPIDEMIC}/validate", json=OUT_OF_TURN))
    assert refusal["params"] == verdict["params"] == {"case": "seat", "owner": 0, "seat": 1}


def test_a_batch_item_has_params(stack):
    seen = dealt_with_keys(stack, EPIDEMIC, 2)
    request = {"sealed_state": seen["sealed_state"], "seat_key": seen["seat_keys"][1]}
    job = ok(stack.post(f"{EPIDEMIC}/ai/batch?wait=30", {"requests": [request]}))
    assert job["result"]["items"][0]["error"]["params"] == {"case": "seat", "owner": 0, "seat": 1}


def test_a_rule_without_numbers_has_empty_params():
    refusal = IllegalAction("no", "that is not allowed")
    assert refused(refusal).problem.params == job_error(refusal)["params"] == {}


def test_there_are_no_params_without_a_rule(client):
    body = OUT_OF_TURN | {"seat": 0}
    assert ok(client.post(f"{EPIDEMIC}/validate", json=body)) == {"legal": True}
    refusal = client.post(f"{EPIDEMIC}/apply", json=OUT_OF_TURN | {"seat": 3})
    assert "params" not in problem(refusal, 409, "invalid_options")
