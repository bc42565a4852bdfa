"""Jobs in the hands of real workers."""

from tests.support.waiting import wait_until
from tests.worker.crew import many, one


def run(jobs, spec):
    return jobs.read(jobs.submit(spec, "ann").id, "ann", 30)


def test_a_result_comes_back_unchanged_and_a_late_cancel_leaves_it(jobs, crew, redis):
    crew.hire()
    value = {"big": 2**53, "empty": [[], {}], "none": None, "text": "é\0", "float": 0.1 + 0.2}
    job = run(jobs, one(value=value))
    assert (job.status, job.result, job.error) == ("finished", value, None)
    assert job.progress == {"done": 1, "total": 1}
    assert jobs.cancel(job.id, "ann") == job
    assert jobs.queued_seconds() == {"moves": 0, "bulk": 0}
    assert all(redis.ttl(key) > 0 for key in redis.keys("referee:job:*"))
    wait_until(lambda: not redis.keys("rq:job:*"), "RQ to drop the ticket")


def test_a_fault_fails_its_job_cleanly_and_logs_no_secret(jobs, crew):
    crew.hire()
    refused = run(jobs, one(then="refuse"))
    assert (refused.status, refused.result) == ("failed", None)
    assert refused.error == {
        "code": "illegal_action",
        "detail": "that costs too much",
        "status": 409,
        "rule": "too_dear",
        "params": {},
    }
    for fault in ("raise", "garble"):
        job = run(jobs, one(then=fault, value="planted"))
        assert (job.status, job.error["code"]) == ("failed", "internal_error")
        assert "planted" not in str(job)
    log = crew.log.read_text()
    assert "KeyError" in log
    assert "planted" not in log
    assert job.id not in log


def test_items_keep_their_order_and_fail_alone(jobs, crew):
    crew.hire()
    crew.hire()
    payloads = [{"value": n} for n in range(300)]
    payloads[7] = {"then": "refuse"}
    payloads[8] = {"then": "count", "value": 0}
    job = run(jobs, many(payloads, weight=2))
    assert (job.status, job.error, job.progress) == ("finished", None, {"done": 600, "total": 600})
    assert job.result[7]["error"]["rule"] == "too_dear"
    assert [item.get("result") for item in job.result] == [*range(7), None, 5, *range(9, 300)]


def test_a_job_fails_when_all_of_its_items_crash_and_only_then(jobs, crew):
    crew.hire()
    crash = {"then": "raise", "value": "boom"}
    ruined = jobs.read(jobs.submit(many([crash, crash]), "me").id, "me", 30)
    assert (ruined.status, ruined.error["code"]) == ("failed", "internal_error")
    assert ruined.result == [{"error": ruined.error}] * 2
    mixed = jobs.read(jobs.submit(many([crash, {"then": "refuse"}]), "me").id, "me", 30)
    assert (mixed.status, mixed.error) == ("finished", None)


def test_a_worker_that_comes_late_joins_a_running_job(jobs, crew, gate):
    job = jobs.submit(many([{"gate": gate.path}] * 2), "ann")
    first = crew.hire()
    wait_until(gate.arrivals, "the first item to start")
    second = crew.hire()
    wait_until(lambda: gate.arrivals() == [first.pid, second.pid], "both workers to hold an item")
    assert jobs.workers() == 2
    gate.open()
    assert jobs.read(job.id, "ann", 30).status == "finished"


def test_a_move_goes_ahead_of_older_bulk_work(jobs, crew, gate):
    jobs.submit(many([{"gate": gate.path}]), "ann")
    move = jobs.submit(one(), "ann")
    crew.hire()
    assert jobs.read(move.id, "ann", 30).status == "finished"


def test_endless_work_shows_progress_and_lets_other_jobs_in(jobs, crew):
    crew.hire()
    endless = jobs.submit(many([{"then": "dawdle"}], weight=10), "ann")
    wait_until(lambda: jobs.read(endless.id, "ann").progress["done"], "some progress")
    assert run(jobs, one()).status == "finished"
    assert run(jobs, many([{}])).status == "finished"
    endless = jobs.read(endless.id, "ann")
    assert (endless.status, endless.progress) == ("running", {"done": 3, "total": 10})


def test_a_cancel_frees_the_worker_and_keeps_finished_items(jobs, crew, gate):
    crew.hire()
    job = jobs.submit(many([{"value": 1}, {"gate": gate.path}, {"gate": gate.path}]), "ann")
    wait_until(gate.arrivals, "the second item to start")
    assert jobs.read(job.id, "ann").result == [{"result": 1}, None, None]
    cancelled = jobs.cancel(job.id, "ann")
    assert run(jobs, one()).status == "finished"
    assert jobs.read(job.id, "ann") == cancelled
    assert (cancelled.status, cancelled.result) == ("cancelled", [{"result": 1}, None, None])
    assert len(gate.arrivals()) == 1
    assert jobs.queued_seconds() == {"moves": 0, "bulk": 0}
