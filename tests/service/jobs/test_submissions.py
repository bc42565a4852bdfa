"""What is admitted to the queue. No worker runs, so the queue holds just what a test puts there."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from redis import Redis

from tests.service.jobs.deployment import API_KEYS, Deployment, cancel, costly, quick, read, submit
from tests.service.samples import BRISTOL, EPIDEMIC, epidemic_state, ok, problem
from tests.support.waiting import wait_until

MOVE, BATCH = f"{BRISTOL}/ai/move", f"{BRISTOL}/ai/batch"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    limits = {"max_queued_move_seconds": 10, "max_queued_bulk_seconds": 40, "max_job_seconds": 30}
    folder = tmp_path_factory.mktemp("site")
    with Deployment(folder, rate_limit_per_minute=50, trusted_proxies=1, **limits) as running:
        yield running


@pytest.fixture
def api(site):
    with Redis.from_url(site.redis.url) as redis:
        redis.flushall()
    return site.api


def keyed(key, **more):
    return {"headers": {"Idempotency-Key": key, **more}}


def test_a_submission_answers_with_a_job_and_its_place(api):
    answer = api.post(f"{BATCH}?wait=0.05", {"requests": [quick()] * 3})
    job = ok(answer, 202)
    assert answer.headers["Location"] == job["url"] == f"/v1/jobs/{job['id']}"
    assert (job["status"], job["progress"]) == ("queued", {"done": 0, "total": 3})
    assert job["result"] is job["error"] is job["expires_at"] is None
    assert read(api, job) == job
    cancelled = cancel(api, job)
    assert cancelled["result"] == {"items": [None] * 3}
    lifetime = datetime.fromisoformat(cancelled["expires_at"]) - datetime.now(UTC)
    assert timedelta(minutes=59) < lifetime <= timedelta(hours=1)


@pytest.mark.parametrize("wait", ["31", "-1", "nan", "soon", "1&wait=2"])
def test_a_bad_wait_queues_nothing(api, wait):
    refusal = problem(api.post(f"{MOVE}?wait={wait}", costly(10_000)), 422, "invalid_request")
    assert "from 0 to 30" in refusal["detail"]
    submit(api, "move", costly(10_000))


def test_a_retry_gets_the_same_job_however_its_json_is_laid_out(api):
    job = submit(api, "move", quick(), **keyed("k"))
    laid_out = json.dumps(quick(), indent=2, sort_keys=True).replace('"turn": 2', '"turn": 2.0')
    headers = keyed("k", **{"Content-Type": "application/json"})
    assert ok(api.post(f"{MOVE}?wait=0.01", data=laid_out, **headers), 202) == job
    cancelled = cancel(api, job)
    assert ok(api.post(f"{MOVE}?wait=1", quick(), **keyed("k"))) == cancelled


def test_a_key_is_scoped_to_the_caller_the_route_and_the_body(api):
    games = {"players": 1, "levels": ["easy"], "games": 1}
    jobs = [
        submit(api, "move", quick()),
        submit(api, "move", quick()),
        submit(api, "move", quick(), **keyed("k")),
        submit(api, "move", quick(), **keyed("other")),
        submit(api, "move", quick() | {"seed": 1}, **keyed("k")),
        submit(api, "move", quick(), **keyed("k", **{"X-Forwarded-For": "192.0.2.1"})),
        submit(api, "simulate", games, BRISTOL, **keyed("k")),
        submit(api, "simulate", games, EPIDEMIC, **keyed("k")),
    ]
    assert len({job["id"] for job in jobs}) == len(jobs)
    problem(api.post(MOVE, quick(), **keyed("k" * 256)), 422, "invalid_request")


def test_with_api_keys_the_caller_is_the_key(tmp_path):
    def as_caller(key, address="192.0.2.1"):
        return keyed("k", Authorization=f"Bearer {key}", **{"X-Forwarded-For": address})

    with Deployment(tmp_path, api_keys=",".join(API_KEYS), trusted_proxies=1) as site:
        mine, theirs = (submit(site.api, "move", quick(), **as_caller(key)) for key in API_KEYS)
        assert mine["id"] != theirs["id"]
        assert submit(site.api, "move", quick(), **as_caller(API_KEYS[0], "192.0.2.2")) == mine


def test_a_retry_costs_nothing_and_needs_no_room(api):
    dear = {"requests": [costly(15_000)] * 2}
    job = submit(api, "batch", dear, **keyed("k"))
    assert submit(api, "batch", dear, **keyed("k")) == job
    cancel(api, job)
    problem(api.post(BATCH, dear), 429, "rate_limited")


def test_a_full_queue_costs_nothing_and_counts_work_lane_by_lane(api):
    first = submit(api, "move", costly(9_990))
    for _ in range(10):
        answer = api.post(MOVE, costly(9_990))
        problem(answer, 503, "queue_full")
        assert int(answer.headers["Retry-After"]) > 0
    for _ in range(10):
        submit(api, "move", quick())
    problem(api.post(MOVE, quick()), 503, "queue_full")
    submit(api, "batch", {"requests": [costly(10_000)]})
    cancel(api, first)
    submit(api, "move", costly(9_990))


def test_the_size_of_a_job_is_its_work_and_not_its_count(api):
    def games(count, level):
        return {"players": 2, "levels": [level] * 2, "games": count}

    submit(
        api, "batch", {"requests": [{"state": epidemic_state()}] * 1000, "level": "easy"}, EPIDEMIC
    )
    submit(api, "simulate", games(1000, "easy"))
    for route, body in [
        ("batch", {"requests": [costly(20_000)] * 2}),
        ("simulate", games(100, "strong")),
        ("move", costly(20_000)),
    ]:
        refusal = problem(api.post(f"{BRISTOL}/ai/{route}", body), 409, "invalid_options")
        assert "lower its budget" in refusal["detail"]


def test_the_default_budget_in_bulk_is_the_stated_number_of_iterations(api):
    def estimate(route, body):
        return problem(api.post(f"{EPIDEMIC}/ai/{route}", body), 409, "invalid_options")["detail"]

    stated = {"budget": {"iterations": ok(api.get("/v1/limits"))["bulk_default_iterations"]}}
    batch = {"requests": [{"state": epidemic_state()}] * 400}
    games = {"players": 1, "levels": ["strong"], "games": 400}
    assert estimate("batch", batch) == estimate("batch", batch | stated)
    assert estimate("simulate", games) == estimate("simulate", games | stated)


def test_a_job_that_no_worker_takes_fails_and_later_expires(tmp_path):
    with Deployment(tmp_path, queue_ttl_seconds=1, result_ttl_seconds=2) as site:
        job = ok(site.api.post(f"{BATCH}?wait=30", {"requests": [quick()]}))
        assert (job["status"], job["error"]["code"]) == ("failed", "unavailable")
        wait_until(lambda: site.api.get(job["url"]).status_code == 404, "the job to expire")
        problem(site.api.post(f"{job['url']}/cancel"), 404, "not_found")
