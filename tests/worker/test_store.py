"""How arguments reach the job script."""

import pytest

from referee.runtime.settings import JobLimits
from referee.worker.queue.script import JobScript
from tests.worker.crew import one

CLAIM = {
    "line": "moves:short:",
    "job": "",
    "ticket": "ticket",
    "token": "token",
    "worker": "worker",
    "lease_ms": 60_000,
}


@pytest.fixture
def store(redis):
    return JobScript(redis, JobLimits())


def test_payloads_pass_through_byte_for_byte(jobs, store):
    job = jobs.submit(one(value=[2**63 + 1, 0.1, [], {}, "é/🐀\0"]), "ann")
    sent = '{"value":[9223372036854775809,0.1,[],{},"é/🐀\\u0000"]}'
    assert store.run("claim", **CLAIM)[4] == sent.encode()
    paused = bytes(range(256))
    store.run(
        "settle", id=job.id, item=0, token="token", verdict="paused", value=paused, progress=0
    )
    assert store.run("claim", **CLAIM)[4] == paused
