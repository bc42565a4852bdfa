"""The store as the API uses it, with no worker running."""

import re
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from redis import ConnectionError

from referee.runtime.settings import JobLimits
from referee.store.connection import REPLY_TIMEOUT_SECONDS, connect
from referee.worker.queue.jobs import Jobs
from referee.worker.queue.model import Item, Job, JobSpec, QueueFull
from tests.support.waiting import wait_until
from tests.worker.crew import ASSEMBLERS, ROOT, many, one


def test_a_new_job_is_queued(jobs):
    job = jobs.submit(many([{}, {}], weight=4), "ann")
    assert re.fullmatch("[0-9a-f]{32}", job.id)
    assert job == Job(job.id, "many", None, "queued", {"done": 0, "total": 8}, None, None, None)
    assert jobs.read(job.id, "ann") == job
    assert jobs.queued_seconds() == {"moves": 0, "bulk": 0.02}
    assert jobs.workers() == 0


def test_a_job_exists_only_for_its_owner_and_its_exact_id(jobs):
    job = jobs.submit(one(), "")
    for id, owner in [(job.id, "bob"), ("0" * 32, ""), (f"{job.id}:todo", ""), ("\ud800", "")]:
        assert jobs.read(id, owner, wait_seconds=600) is None
        assert jobs.cancel(id, owner) is None
    assert jobs.read(job.id, "") == job


@pytest.mark.parametrize(("count", "message"), [(0, "at least one"), (2, "no assembler")])
def test_a_spec_that_could_give_no_result_is_refused(jobs, count, message):
    with pytest.raises(ValueError, match=message):
        jobs.submit(JobSpec("one", "moves", None, [Item({}, 1)] * count), "ann")


def test_racing_retries_make_one_job_for_each_owner_and_key(jobs):
    callers = [("ann", "k"), ("bob", "k"), ("an", "nk"), ("ann", "")]
    with ThreadPoolExecutor(8) as pool:
        ids = list(pool.map(lambda caller: jobs.submit(one(1000), *caller).id, callers * 10))
    assert ids == ids[:4] * 10
    assert len(set(ids)) == jobs.queued_seconds()["moves"] == 4


def test_each_lane_is_limited_by_estimated_work(redis):
    jobs = Jobs(redis, JobLimits(max_queued_move_seconds=1, max_queued_bulk_seconds=2), ASSEMBLERS)
    first = jobs.submit(one(600), "ann", "key")
    jobs.submit(one(400), "ann")
    with pytest.raises(QueueFull, match="moves queue holds at most 1 s"):
        jobs.submit(one(1), "ann")
    assert jobs.submit(one(600), "ann", "key") == first
    jobs.submit(one(2000, "bulk"), "ann")
    jobs.cancel(first.id, "ann")
    jobs.submit(one(600), "ann")
    assert jobs.queued_seconds() == {"moves": 1, "bulk": 2}


def test_cancelling_ends_the_job_once_and_starts_its_expiry(jobs):
    job = jobs.cancel(jobs.submit(one(0), "ann").id, "ann")
    assert (job.status, job.result, job.error) == ("cancelled", None, None)
    left = datetime.fromisoformat(job.expires_at) - datetime.now(UTC)
    assert 3500 < left.total_seconds() <= 3600
    assert jobs.cancel(job.id, "ann") == job


def test_an_expired_job_leaves_nothing_and_frees_its_key(redis):
    jobs = Jobs(redis, JobLimits(result_ttl_seconds=0.1), ASSEMBLERS)
    job = jobs.cancel(jobs.submit(one(), "ann", "key").id, "ann")
    wait_until(lambda: jobs.read(job.id, "ann") is None, "the job to expire")
    assert set(redis.keys("referee:*")) == {b"referee:queued", b"referee:durations"}
    assert jobs.submit(one(), "ann", "key").id != job.id


def test_overdue_jobs_fail_and_free_their_room_without_any_worker(redis):
    jobs = Jobs(redis, JobLimits(queue_ttl_seconds=1, max_queued_move_seconds=1), ASSEMBLERS)
    unread = jobs.submit(one(900), "ann")
    job = jobs.read(jobs.submit(one(100), "ann").id, "ann", wait_seconds=1.1)
    assert (job.status, job.error["code"], job.error["status"]) == ("failed", "unavailable", 503)
    jobs.submit(one(1000), "ann")
    assert jobs.read(unread.id, "ann").error == job.error


@pytest.mark.parametrize("seconds", [1e-4, REPLY_TIMEOUT_SECONDS + 0.1])
def test_a_wait_of_any_length_ends_with_the_job_as_it_is(jobs, seconds):
    job = jobs.submit(one(), "ann")
    started = time.monotonic()
    assert jobs.read(job.id, "ann", seconds) == job
    assert time.monotonic() - started >= seconds


WAITERS = """
from gevent import monkey; monkey.patch_all()
import gevent, sys
from referee.runtime.settings import JobLimits
from referee.store.connection import connect
from referee.worker.queue.jobs import Jobs

redis, job_id = connect(sys.argv[1]), sys.argv[2]
jobs = Jobs(redis, JobLimits(), {})
waiters = [gevent.spawn(jobs.read, job_id, "ann", 600) for _ in range(150)]
gevent.idle()
while not redis.pubsub_channels():
    gevent.sleep(0.01)
assert not any(waiter.ready() for waiter in waiters)
assert len(redis.client_list(_type="pubsub")) == 1
jobs.cancel(job_id, "ann")
print(*(waiter.get().status for waiter in waiters))
"""


def test_the_end_wakes_every_waiter_under_gevent(jobs, redis_server):
    job = jobs.submit(one(), "ann")
    command = [sys.executable, "-c", WAITERS, redis_server.url, job.id]
    statuses = subprocess.check_output(command, cwd=ROOT, text=True, timeout=60)
    assert statuses.split() == ["cancelled"] * 150


def test_the_client_is_lazy_and_outlives_redis(jobs, redis_server):
    job = jobs.submit(one(), "ann")
    redis_server.stop()
    redis_server.start()
    assert jobs.read(job.id, "ann") == job
    redis_server.stop()
    late = Jobs(connect(redis_server.url), JobLimits(), {})
    with pytest.raises(ConnectionError):
        late.submit(one(), "ann")
    shutil.rmtree(redis_server.folder)
    redis_server.start()
    assert late.read(job.id, "ann") is None
