"""How arguments reach the job script."""

import json

import pytest

from referee.runtime.settings import JobLimits
from referee.worker.queue.script import JobScript
from tests.worker.crew import many, one

CLAIM = {
    "line": "moves:short:",
    "job": "",
    "ticket": "ticket",
    "token": "token",
    "worker": "worker",
    "lease_ms": 60_000,
    "most": 1,
}


@pytest.fixture
def store(redis):
    return JobScript(redis, JobLimits())


def test_payloads_pass_through_byte_for_byte(jobs, store):
    job = jobs.submit(one(value=[2**63 + 1, 0.1, [], {}, "é/🐀\0"]), "ann")
    sent = '{"value":[9223372036854775809,0.1,[],{},"é/🐀\\u0000"]}'
    assert store.run("claim", **CLAIM)[3] == [[b"0", sent.encode()]]
    results = json.dumps([[0, "paused", f"[{sent}]", 0]])
    store.run("settle", id=job.id, token="token", results=results)
    assert store.run("claim", **CLAIM)[3] == [[b"0", f"[{sent}]".encode()]]


def test_a_claim_leaves_the_other_workers_their_share(jobs, store):
    jobs.submit(many([{}] * 12), "ann")
    for worker in ("worker", "second", "third"):
        store.run("sweep", worker=worker, lease_ms=60_000, queues="{}")
    claims = [CLAIM | {"line": "bulk:short:", "most": most} for most in (100, 2)]
    taken = [[int(index) for index, _ in store.run("claim", **claim)[3]] for claim in claims]
    assert taken == [[0, 1, 2, 3], [4, 5]]
