"""Metrics and logs, with two API processes and two workers on one Redis."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.service.samples import EPIDEMIC, epidemic_state, ok, problem
from tests.support.stack import Stack
from tests.support.waiting import wait_until

APPLY = f"{EPIDEMIC}/apply"
ILLEGAL = {"state": epidemic_state(), "action": {"type": "treatment", "to": 99}}


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    settings = {"REFEREE_API_PROCESSES": "2", "REFEREE_WORKER_PROCESSES": "2"}
    with Stack(tmp_path_factory.mktemp("pair"), settings) as running:
        yield running


def sample(text, name, **labels):
    samples = [s for family in text_string_to_metric_families(text) for s in family.samples]
    return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())


def entries(stack):
    return [json.loads(line) for line in stack.log().splitlines() if "is serving at" not in line]


def test_requests_and_refusals_add_up_across_processes(pair):
    sent = []

    def both_have_answered():
        with ThreadPoolExecutor(8) as pool:
            sent.extend(pool.map(lambda _: pair.post(APPLY, ILLEGAL).status_code, range(16)))
        return len({entry["pid"] for entry in entries(pair) if entry.get("route") == APPLY}) == 2

    wait_until(both_have_answered, "both API processes to answer")
    assert not ok(pair.post(f"{EPIDEMIC}/validate", ILLEGAL))["legal"]
    text = pair.get("/metrics").text
    answered = sample(text, "referee_request_duration_seconds_count", route=APPLY, status="409")
    assert answered == len(sent)
    assert sample(text, "referee_refusals_total", rule="unreachable_space") == len(sent) + 1


def test_jobs_show_in_the_metrics_but_their_ids_show_nowhere(pair):
    wait_until(lambda: ok(pair.get("/readyz"))["workers"] == 2, "both workers")
    long = {"players": 2, "levels": ["easy"] * 2, "games": 100_000}
    bulk = ok(pair.post(f"{EPIDEMIC}/ai/simulate", long), 202)
    move = ok(
        pair.post(f"{EPIDEMIC}/ai/move?wait=30", {"state": epidemic_state(), "level": "easy"})
    )
    assert sample(pair.get("/metrics").text, "referee_queued_work_seconds", lane="bulk") > 0
    ok(pair.post(f"{bulk['url']}/cancel"))
    ok(pair.get(move["url"]))

    text = pair.get("/metrics").text
    assert sample(text, "referee_queued_work_seconds") == 0
    assert sample(text, "referee_workers") == 2
    for kind, status in (("move", "finished"), ("simulate", "cancelled")):
        assert sample(text, "referee_job_duration_seconds_count", kind=kind, status=status) == 1
        assert sample(text, "referee_job_duration_seconds_sum", kind=kind) > 0
    assert sample(text, "referee_job_duration_seconds_bucket", kind="move", le="60.0") == 1
    assert sample(text, "referee_request_duration_seconds_count", route="/v1/jobs/{id}") == 1
    assert not any(job["id"] in text + pair.log() for job in (bulk, move))


@pytest.mark.parametrize(("given", "kept"), [("trace-1", True), ('"} {"forged', False)])
def test_each_request_has_an_id_in_its_answer_and_its_log_line(pair, given, kept):
    response = pair.get("/planted%0Atext", headers={"X-Request-Id": given})
    problem(response, 404, "not_found")
    request_id = response.headers["X-Request-Id"]
    assert (request_id == given) is kept
    (entry,) = [entry for entry in entries(pair) if entry["request_id"] == request_id]
    assert (entry["route"], entry["status"], entry["code"]) == ("other", 404, "not_found")
    assert "planted" not in pair.log() + pair.get("/metrics").text


@pytest.mark.parametrize("page", ["/", "/docs"])
def test_the_pages_are_logged_under_their_own_route(pair, page):
    request_id = pair.get(page).headers["X-Request-Id"]
    assert [entry["route"] for entry in entries(pair) if entry["request_id"] == request_id] == [
        page
    ]


def test_gunicorns_own_lines_are_json_too(pair):
    assert pair.get("/" + "x" * 5000).status_code == 414
    assert "gunicorn.error" in {entry["logger"] for entry in entries(pair)}


def test_metrics_work_without_redis(client):
    text = client.get("/metrics").text
    assert "referee_redis_up 0.0" in text
