"""`serve --compile`. The copy's compiler hands over the library that `make test` has built."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from referee import engines
from tests.service.jobs.deployment import thinker
from tests.support.checkout import copy_checkout
from tests.support.processes import alive, descendants, started
from tests.support.stack import ROOT, Stack
from tests.support.waiting import wait_until

EPIDEMIC = "/v1/games/epidemic"
COMPILER = f"""
import pathlib, shutil, time
while not pathlib.Path("go").exists():
    time.sleep(0.05)
for library in pathlib.Path({str(ROOT / "engines")!r}).glob(pathlib.Path("go").read_text()):
    shutil.copy(library, "engines")
"""


@pytest.fixture
def serving(tmp_path):
    checkout = copy_checkout(tmp_path / "checkout")
    (checkout / "setup.py").write_text(COMPILER)
    brief_idling = {"REFEREE_KEEP_ALIVE_SECONDS": "3"}  # an idle connection keeps an old process
    with Stack(tmp_path, brief_idling, arguments=["--compile"], cwd=checkout) as stack:
        wait_until(lambda: started(stack, "the compiler"), "the compiler to start")
        yield stack


def finish_compiling(stack, built):
    (stack.cwd / "draft").write_text(built)
    (stack.cwd / "draft").rename(stack.cwd / "go")


def builds_seen(stack, stop):
    """Over one connection for as long as the service allows, with no retry."""
    seen = set()
    with requests.Session() as session:
        session.trust_env = False
        while not stop.wait(0.01):
            seen.add(session.get(f"{stack.url}/healthz", timeout=30).json()["build"])
    return seen


@pytest.mark.skipif(engines.BUILD != "compiled", reason="there is no library to change over to")
def test_no_request_fails_and_no_job_is_lost(serving):
    assert "run interpreted" in serving.log()
    batch = {"requests": [thinker(150)] * 30}
    job = serving.post(f"{EPIDEMIC}/ai/batch?wait=0", batch).json()
    old = descendants(started(serving, "gunicorn")[0]) | set(started(serving, "worker 1"))
    invitation = serving.post(f"{EPIDEMIC}/sealed/invite", {"players": 2}).json()
    joining = {"join_code": invitation["join_code"], "seat_key": "kq3Zr8Xw1LmT5vYb7NcD2a"}
    serving.post(f"{EPIDEMIC}/sealed/join", joining)
    sync = {"game_id": invitation["game_id"], "seat_key": joining["seat_key"]}
    sync["cursor"] = serving.post(f"{EPIDEMIC}/sealed/sync", sync).json()["cursor"]

    stop = threading.Event()
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(serving.post, f"{EPIDEMIC}/sealed/sync?wait=30", sync)
        callers = [pool.submit(builds_seen, serving, stop) for _ in range(2)]
        try:
            finish_compiling(serving, "*.so")
            wait_until(lambda: "now run compiled" in serving.log(), "the changeover")
            time.sleep(5)  # longer than a stop would give an open request
        finally:
            stop.set()
        assert not waiting.done()
        serving.post(f"{EPIDEMIC}/sealed/join", joining | {"seat_key": "Vn4Gh9Ps0QeJ6uKx2WdR8t"})
        assert waiting.result().json()["position"]["view"]
        assert [caller.result() for caller in callers] == [{"interpreted", "compiled"}] * 2

    done = serving.get(f"{job['url']}?wait=30").json()
    assert [bool(item["result"]) for item in done["result"]["items"]] == [True] * 30
    wait_until(lambda: not alive(old), "the old processes to end")
    assert serving.get("/healthz").json()["build"] == "compiled"


def test_a_failed_compile_is_admitted_and_serving_goes_on(serving):
    finish_compiling(serving, "nothing")
    wait_until(lambda: "stay interpreted" in serving.log(), "the news")
    assert serving.get("/healthz").json()["build"] == "interpreted"
    assert len(started(serving, "gunicorn")) == 1


def test_stopping_ends_the_compiler_too(serving):
    family = descendants(serving.process.pid)
    assert serving.stop() == 0
    assert not alive(family)
