"""`referee advise --url` writes the file that it writes without, whatever befalls the service."""

import gzip
import json
import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import redis

from referee.cli.advise import client, remote
from tests.service.invited_samples import dealt_with_keys
from tests.service.jobs.deployment import API_KEYS, Deployment, thinker
from tests.service.samples import BRISTOL, bristol_state, epidemic_state
from tests.support.advising import GAME, advise, items_in, positions, under_way, write
from tests.support.waiting import wait_until


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(remote, "BATCH_LINES", 3)


@pytest.fixture
def file(tmp_path):
    return write(tmp_path / "positions.jsonl", positions(14))


@pytest.fixture
def out(tmp_path):
    return tmp_path / "answers.jsonl.gz"


def local(file, *flags, **options):
    advise(file, out := file.with_name("local.jsonl.gz"), *flags, **options)
    return out.read_bytes()


@contextmanager
def proxy(api, meddle):
    """`meddle(method, path)` may give a status and headers to answer with, or 0 to hang up."""
    calls = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            at, (status, headers), text = time.monotonic(), meddle(self.command, self.path), b""
            if not status:
                real = api.request(self.command, self.path, data=body, headers=dict(self.headers))
                text = real.content
            calls.append((at, self.command, self.path, text and json.loads(text)))
            if status != 0:
                self.send_response(status or real.status_code)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(text)

        do_GET = do_POST

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", calls
        finally:
            server.shutdown()


PASS = (None, {})


def test_both_ways_give_the_same_bytes_for_good_lines_and_bad(api, file, out):
    at = GAME.setup(4, seed=1)
    good = {"view": at.view(at.to_act)}
    lines = [
        *("{", "[]", {"id": "nothing"}),  # a batch with nothing to send
        *(good, "", good | {"level": "medium", "id": "é/🐀"}, good | {"seed": 7.0, "id": ""}),
        *(good | {"budget": {"iterations": 20}}, good | {"level": None, "seat_key": None}),
        *(good | {"id": 7}, good | {"extra": 1}, {"state": bristol_state(version=99), "id": "v"}),
        *({"state": bristol_state(turn=7), "id": "t"}, {"view": at.view(None)}),
        *({"state": epidemic_state()}, "[" * 5000, f"\ufeff{json.dumps(good)}"),
    ]
    assert advise(write(file, lines), out, "--url", api.url + "/").exit_code == 1
    assert out.read_bytes() == local(file)
    items = {item["line"]: item for item in items_in(out)}
    assert [line for line, item in items.items() if "result" in item] == [4, 6, 7, 8, 9, 17]
    assert (items[13]["id"], items[13]["error"]["pointer"]) == ("t", "/state/turn")


def test_both_ways_agree_on_epidemic(api, file, out):
    write(file, [{"state": epidemic_state(research=n)} for n in (0, 5, 9)])
    advise(file, out, "--url", api.url, game="epidemic")
    assert out.read_bytes() == local(file, game="epidemic")
    assert [list(item)[1] for item in items_in(out)] == ["result", "result", "error"]


def test_a_service_opens_its_sealed_states(api, file, out):
    dealt = dealt_with_keys(api, BRISTOL, 4)
    asked = {"sealed_state": dealt["sealed_state"], "seat_key": dealt["seat_keys"][dealt["to_act"]]}
    assert advise(write(file, [asked]), out, "--url", api.url).exit_code == 0


def test_it_obeys_retry_after_and_outlasts_lost_answers_and_lost_jobs(api, file, out):
    faults = {"POST": [PASS, (429, {"Retry-After": "1"}), (0, {})], "GET": [(404, {}), (502, {})]}
    with proxy(api, lambda method, _: (faults[method] or [PASS]).pop(0)) as (url, calls):
        assert advise(file, out, "--url", url).exit_code == 0
    assert out.read_bytes() == local(file)
    posts = [(at, job) for at, method, _, job in calls if method == "POST"]
    assert posts[2][0] - posts[1][0] >= 1
    assert len({job["id"] for _, job in posts if job}) == 5  # none was queued twice


def test_it_queues_ahead_and_a_run_that_goes_on_finds_its_jobs(api, file, out, monkeypatch):
    monkeypatch.setattr(client, "PATIENCE_SECONDS", 0)
    with proxy(api, lambda _, path: (502, {}) if "/jobs/" in path else PASS) as (url, calls):
        assert "cannot reach" in advise(file, out, "--url", url).stderr
    first = {job["id"] for *_, job in calls if job}
    with proxy(api, lambda *_: PASS) as (url, calls):
        assert advise(file, out, "--url", url).exit_code == 0
    assert len(first) == 4
    assert first < {job["id"] for *_, job in calls}


def test_ctrl_c_keeps_the_answers_so_far_and_cancels_the_job(api, file, out):
    write(file, [{"id": "p0", "state": epidemic_state()}, *[thinker(5000)] * 499])
    with (
        proxy(api, lambda *_: PASS) as (url, calls),
        under_way(file, out, "--url", url, game="epidemic") as process,
    ):
        process.send_signal(signal.SIGINT)
        assert "The same command goes on" in process.stderr.read()
    assert items_in(out)[0]["id"] == "p0"
    assert api.get(calls[0][3]["url"]).json()["status"] == "cancelled"


def test_a_service_with_a_key_and_a_low_limit_is_restarted(tmp_path, file, out):
    def restart():
        with redis.Redis.from_url(service.redis.url) as jobs:
            wait_until(lambda: jobs.exists("referee:deadlines"), "a job")
        os.killpg(service.api.process.pid, signal.SIGKILL)
        service.redis.stop()
        service.redis.start()
        service.api.arguments = ["--port", service.api.url.rpartition(":")[2]]
        service.api.launch()
        service.hire()

    easy = {"state": epidemic_state(research=7), "seed": 2}
    write(file, [easy | {"budget": {"iterations": n}} for n in (6000, 6001, 5, 20_000)])
    with Deployment(tmp_path, api_keys=API_KEYS[0], max_job_seconds=1) as service:
        run = partial(advise, file, out, "--url", service.api.url, game="epidemic")
        assert f"API keys in {client.KEY_VARIABLE}" in run().stderr
        with ThreadPoolExecutor() as thread:
            restarted = thread.submit(restart)
            said = run(env={client.KEY_VARIABLE: API_KEYS[0]}).stderr
        restarted.result()
        os.killpg(service.api.process.pid, signal.SIGKILL)  # quicker than a graceful stop
    assert "Waiting for" in said
    assert "1 of 4 lines failed. The first is line 4: this job is about 2 s" in said
    alone = gzip.decompress(local(file, game="epidemic")).splitlines()
    assert items_in(out)[:3] == [json.loads(line) for line in alone[:3]]


def test_an_address_that_is_no_service_is_told_at_once(api, file, out, monkeypatch):
    monkeypatch.setattr(client, "FIRST_PATIENCE_SECONDS", 0)
    with proxy(api, lambda *_: (308, {"Location": api.url})) as (url, _):
        assert "is not a Referee service: it answers 308" in advise(file, out, "--url", url).stderr
    assert "cannot reach" in advise(file, out, "--url", url).stderr
