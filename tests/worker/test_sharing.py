"""Callers who share one worker. The greedy one's work would outlast any test."""

import time

import pytest
from rq import Queue

from referee.runtime.settings import JobLimits
from referee.worker.queue.job_runner import MOST_LONG_SEARCHES
from referee.worker.queue.jobs import Jobs
from referee.worker.queue.model import QueueFull
from tests.support.waiting import wait_until
from tests.worker.crew import ASSEMBLERS, many, one

FOR_EVER = 3_600_000


def submit(jobs, spec, account):
    return jobs.submit(spec, "", account=account)


def status(jobs, job, wait=0):
    return jobs.read(job.id, "", wait).status


def start(jobs, spec, account):
    job = submit(jobs, spec, account)
    wait_until(lambda: status(jobs, job) == "running", "the job to start")
    return job


def test_a_full_lane_refuses_only_those_over_an_equal_share(jobs, redis):
    greedy = [submit(jobs, one(20_000), "greedy") for _ in range(6)]
    submit(jobs, one(60_000), "ann")
    submit(jobs, one(40_000), "bob")
    for account in ("greedy", "ann", "bob"):
        with pytest.raises(QueueFull, match="your share"):
            submit(jobs, one(1), account)
    submit(jobs, one(500), "cy")
    for job in greedy:
        jobs.cancel(job.id, "")
    assert redis.hgetall("referee:queued:moves") == {
        b"ann": b"60000",
        b"bob": b"40000",
        b"cy": b"500",
    }


@pytest.mark.parametrize("account", ["greedy", "ann"])
@pytest.mark.parametrize("long", [one(think_ms=FOR_EVER), many([{"think_ms": FOR_EVER}] * 3)])
def test_a_long_search_is_set_aside_for_a_short_one(jobs, crew, long, account):
    crew.hire()
    job = start(jobs, long, "greedy")
    for _ in range(3):
        assert status(jobs, submit(jobs, one(), account), 30) == "finished"
    assert status(jobs, job) == "running"


def test_a_caller_with_many_jobs_gets_one_turn_like_any_other(jobs, crew):
    greedy = [submit(jobs, one(think_ms=300), "greedy") for _ in range(30)]
    modest = submit(jobs, one(), "ann")
    crew.hire()
    assert status(jobs, modest, 30) == "finished"
    assert [status(jobs, job) for job in greedy[3:]] == ["queued"] * 27


@pytest.mark.parametrize("moves", [one(then="dawdle"), one(think_ms=FOR_EVER)])
def test_endless_moves_leave_bulk_work_a_turn(jobs, crew, moves):
    crew.hire()
    start(jobs, moves, "greedy")
    assert status(jobs, submit(jobs, many([{}]), "ann"), 30) == "finished"


def test_time_spent_aside_is_not_taken_from_a_budget(jobs, crew):
    crew.hire()
    start(jobs, one(think_ms=FOR_EVER), "greedy")
    started = time.monotonic()
    assert status(jobs, submit(jobs, one(think_ms=1000), "ann"), 30) == "finished"
    assert time.monotonic() - started > 1.5


def test_a_worker_holds_few_long_searches_and_keeps_their_leases(jobs, crew, redis):
    worker = crew.hire(lease_seconds=2)
    held = [start(jobs, one(think_ms=FOR_EVER), str(n)) for n in range(MOST_LONG_SEARCHES)]
    leases = [redis.hget(f"referee:job:{job.id}:items", "lease:0") for job in held]
    waiting = submit(jobs, one(think_ms=800), "ann")
    assert status(jobs, submit(jobs, one(), "ann"), 30) == "finished"
    assert status(jobs, waiting, 2.5) == "queued"
    assert [redis.hget(f"referee:job:{job.id}:items", "lease:0") for job in held] == leases
    jobs.cancel(held.pop().id, "")
    assert status(jobs, waiting, 30) == "finished"
    worker.terminate()
    assert worker.wait(30) == 0
    assert [redis.llen(f"referee:job:{job.id}:todo") for job in held] == [1] * len(held)


def test_a_job_is_not_overdue_while_workers_are_busy(redis, crew):
    jobs = Jobs(redis, JobLimits(queue_ttl_seconds=1), ASSEMBLERS)
    crew.hire()
    wait_until(jobs.workers, "a worker")
    first = start(jobs, one(think_ms=FOR_EVER), "ann")
    second = submit(jobs, one(think_ms=800), "ann")
    assert status(jobs, second, 2.5) == "queued"
    jobs.cancel(first.id, "")
    assert status(jobs, second, 30) == "finished"


def test_another_application_keeps_its_queues(jobs, crew, redis):
    theirs = [Queue(name, connection=redis).enqueue(print) for name in ("moves", "bulk")]
    crew.hire()
    assert status(jobs, submit(jobs, many([{}]), "ann"), 30) == "finished"
    assert [job.get_status().value for job in theirs] == ["queued"] * 2
