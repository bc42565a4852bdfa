"""Workers and Redis that die, stall or are told to stop."""

import json
import shutil
import signal
from functools import partial

import pytest

from referee.runtime.settings import JobLimits
from referee.worker.queue.script import JobScript
from tests.support.waiting import wait_until
from tests.worker.crew import many, one


def start_gated(jobs, gate, **payload):
    job = jobs.submit(one(gate=gate.path, value="answer", **payload), "ann")
    wait_until(gate.arrivals, "the item to start")
    return job


def test_the_item_of_a_killed_worker_goes_to_another(jobs, crew, gate):
    victim = crew.hire(lease_seconds=0.6)
    job = start_gated(jobs, gate)
    victim.kill()
    wait_until(lambda: jobs.workers() == 0, "the worker to count as dead")
    gate.open()
    crew.hire()
    assert jobs.read(job.id, "ann", 30).result == "answer"


def test_a_worker_that_lost_its_lease_can_no_longer_touch_the_item(jobs, redis):
    store = JobScript(redis, JobLimits())
    job = jobs.submit(one(), "ann")
    claim = partial(store.run, "claim", line="moves:short:", job="", ticket="ticket", most=1)

    def settle(token, value):
        results = json.dumps([[0, "done", value, 0]])
        return store.run("settle", id=job.id, token=token, results=results)

    claim(token="old", worker="slow", lease_ms=0)
    store.run("sweep", worker="other", lease_ms=60_000, queues="{}")
    assert claim(token="new", worker="other", lease_ms=60_000)
    assert not store.run("renew", id=job.id, item=0, token="old", worker="slow", lease_ms=60_000)
    assert not settle(token="old", value='{"result": "stale"}')
    assert settle(token="new", value='{"result": "fresh"}')
    assert not settle(token="new", value='{"result": "again"}')
    assert jobs.read(job.id, "ann").result == "fresh"


def test_an_item_that_kills_three_workers_fails(jobs, crew):
    job = jobs.submit(one(then="die"), "ann")
    for _ in range(3):
        assert crew.hire(0.05).wait(30) == -signal.SIGKILL
    survivor = crew.hire()
    job = jobs.read(job.id, "ann", 30)
    assert (job.status, job.error["code"], job.error["status"]) == ("failed", "internal_error", 500)
    assert survivor.poll() is None


def test_an_item_that_hangs_fails_none_of_those_claimed_with_it(jobs, crew):
    crew.hire(0.2)
    job = jobs.submit(many([{}, {}, {"then": "hang"}, {}, {}]), "ann")
    outcomes = jobs.read(job.id, "ann", 30).result
    assert [list(one) for one in outcomes] == [["result"]] * 2 + [["error"]] + [["result"]] * 2


def test_a_slow_item_holds_up_none_of_those_claimed_with_it(jobs, crew, gate):
    job = jobs.submit(many([{}, {}, {"gate": gate.path}, {}, {}]), "ann")

    def done():
        return jobs.read(job.id, "ann").progress["done"]

    crew.hire()
    wait_until(lambda: done() == 2, "the results before it")
    crew.hire()
    wait_until(lambda: done() == 4, "another worker to do those after it", timeout=20)
    assert len(gate.arrivals()) == 1


def test_a_task_that_hangs_fails_and_spares_its_worker(jobs, crew):
    crew.hire(0.1)
    job = jobs.read(jobs.submit(one(then="hang"), "ann").id, "ann", 30)
    assert (job.status, job.error["code"]) == ("failed", "internal_error")
    assert jobs.read(jobs.submit(one(), "ann").id, "ann", 30).status == "finished"


def test_work_that_outlasts_its_lease_keeps_it(jobs, crew, gate):
    crew.hire(1.2)
    crew.hire(1.2)
    job = start_gated(jobs, gate)
    assert jobs.read(job.id, "ann", 2).status == "running"
    assert len(gate.arrivals()) == 1


def test_stopping_hands_the_item_back_and_is_no_failed_attempt(jobs, crew, gate):
    job = jobs.submit(one(gate=gate.path, value="answer"), "ann")
    for stop in (signal.SIGTERM, signal.SIGINT, signal.SIGTERM):
        worker = crew.hire(lease_seconds=600)
        wait_until(lambda pid=worker.pid: pid in gate.arrivals(), "the item to start")
        worker.send_signal(stop)
        assert worker.wait(30) == 0
        assert jobs.workers() == 0
    gate.open()
    crew.hire()
    assert jobs.read(job.id, "ann", 30).result == "answer"


def test_a_task_that_ignores_control_cannot_block_a_stop(jobs, crew, gate):
    worker = crew.hire(lease_seconds=600)
    gate.open()
    start_gated(jobs, gate, then="hang")
    worker.terminate()
    assert worker.wait(30) == 0


def test_a_lost_ticket_is_replaced(jobs, crew, redis):
    job = jobs.submit(one(), "ann")
    assert redis.lpop("rq:queue:referee:moves")
    crew.hire()
    assert jobs.read(job.id, "ann", 30).status == "finished"


@pytest.mark.parametrize("ends_during_the_outage", [False, True])
def test_work_survives_a_restart_of_redis(jobs, crew, gate, redis_server, ends_during_the_outage):
    crew.hire()
    running = start_gated(jobs, gate)
    queued = jobs.submit(one(value="later"), "ann")
    redis_server.stop()
    if ends_during_the_outage:
        gate.open()
    with pytest.raises(TimeoutError):
        wait_until(lambda: crew.processes[0].poll() is not None, "an exit", timeout=0.4)
    redis_server.start()
    gate.open()
    assert jobs.read(running.id, "ann", 30).result == "answer"
    assert jobs.read(queued.id, "ann", 30).result == "later"
    assert len(gate.arrivals()) == 1


def test_a_worker_waits_for_redis_even_an_emptied_one_and_stops_without_it(
    jobs, crew, redis_server
):
    def outages():
        return crew.log.read_text().count("waiting for Redis")

    redis_server.stop()
    worker = crew.hire()
    for seen in (1, 2):
        wait_until(lambda seen=seen: outages() == seen, "the worker to miss Redis")
        shutil.rmtree(redis_server.folder)
        redis_server.start()
        assert jobs.read(jobs.submit(one(), "ann").id, "ann", 30).status == "finished"
        assert jobs.workers() == 1
        redis_server.stop()
    worker.terminate()
    assert worker.wait(30) == 0
