"""Under `referee serve`, nobody has to step in."""

import os
import signal

import pytest

from tests.service.jobs.deployment import quick, read, result_of, submit, thinker, under_way
from tests.service.samples import EPIDEMIC, epidemic_state
from tests.support.processes import started
from tests.support.waiting import wait_until


@pytest.mark.parametrize(
    ("victim", "ending"),
    [("worker 1", signal.SIGKILL), ("Redis", signal.SIGTERM), ("Redis", signal.SIGKILL)],
)
def test_a_running_batch_outlives_the_loss_of(api, victim, ending):
    short = quick(epidemic_state)
    job = submit(api, "batch", {"requests": [short, thinker(700), short]}, EPIDEMIC)
    before = under_way(api, job, done=1)
    assert before["progress"]["done"] == 1
    pid = started(api, victim)[-1]
    os.kill(pid, ending)
    wait_until(lambda: started(api, victim)[-1] != pid, f"a new {victim}")
    wait_until(lambda: api.get("/readyz").status_code == 200, "the service to be ready")
    after = read(api, job, wait=30)
    assert (after["status"], after["progress"]) == ("finished", {"done": 3, "total": 3})
    assert [list(item) for item in after["result"]["items"]] == [["result"]] * 3
    assert after["result"]["items"][0] == before["result"]["items"][0]
    result_of(api, "move", quick())
