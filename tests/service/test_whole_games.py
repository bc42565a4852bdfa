"""Through gunicorn, Redis and a worker."""

import pytest

from tests.service.samples import EPIDEMIC, epidemic_state, ok, problem


@pytest.mark.parametrize("source", ["state", "view"])
def test_the_worker_plays_a_whole_game(stack, root, source):
    position = ok(stack.post(f"{root}/setup", {"players": 4, "seed": source, "views": True}))
    steps = 0
    while position["outcome"] is None:
        sight = position if source == "state" else position["seats"][position["to_act"]]
        request = {source: sight[source], "level": ("easy", "random")[steps % 2], "seed": steps}
        job = ok(stack.post(f"{root}/ai/move?wait=30", request))
        assert (job["status"], job["progress"]) == ("finished", {"done": 1, "total": 1})
        assert job["result"]["win_probability"] is None
        move = {"state": position["state"], "action": job["result"]["action"], "views": True}
        position = ok(stack.post(f"{root}/apply", move))
        steps += 1
    assert steps >= 4


def test_a_job_is_read_at_its_location(stack):
    response = stack.post(f"{EPIDEMIC}/ai/move", {"state": epidemic_state(), "level": "easy"})
    accepted = ok(response, 202)
    assert response.headers["Location"] == accepted["url"] == f"/v1/jobs/{accepted['id']}"
    job = ok(stack.get(accepted["url"], params={"wait": 30}))
    assert job["status"] == "finished"
    assert job["expires_at"] is not None
    assert ok(stack.post(f"{accepted['url']}/cancel")) == job
    problem(stack.get("/v1/jobs/unknown"), 404, "not_found")


@pytest.mark.parametrize("wait", ["31", "-1", "soon", "nan", ""])
def test_wait_is_bounded(stack, wait):
    problem(stack.get("/v1/jobs/unknown", params={"wait": wait}), 422, "invalid_request")


def test_ready_means_redis_and_a_worker(stack):
    assert ok(stack.get("/readyz")) == {"status": "ready", "workers": 1}
