import os
import re
import signal
import socket
import stat
import subprocess
import sys

import pytest
import redis

from tests.support.processes import alive, descendants, started
from tests.support.stack import Stack
from tests.support.waiting import wait_until


def private_redis(stack):
    return redis.Redis(unix_socket_path=str(stack.data_dir / "redis.sock"))


def ready(stack):
    return stack.get("/readyz").status_code == 200


def test_a_second_serve_cannot_share_the_data_folder(stack, tmp_path):
    second = Stack(tmp_path, arguments=["--data-dir", stack.data_dir]).launch()
    try:
        assert second.process.wait(30) == 1
    finally:
        second.stop()
    assert "Another `referee serve` is using the data folder" in second.log()
    assert ready(stack)


def test_a_line_for_people_is_one_write_that_no_log_can_split():
    ours, theirs = socket.socketpair(type=socket.SOCK_DGRAM)  # each write arrives apart
    with ours, theirs:
        code = "from referee.runtime.logs import announce; announce('Ready')"
        subprocess.run([sys.executable, "-uc", code], stdout=theirs, check=True)
        assert ours.recv(100) == b"Ready\n"


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_everything_in_order(tmp_path, ending):
    with Stack(tmp_path, {"REFEREE_WORKER_PROCESSES": "2"}) as stack:
        family = descendants(stack.process.pid)
        assert len(family) >= 5
        # A terminal sends Ctrl-C to the whole foreground group.
        os.killpg(stack.process.pid, ending)
        assert stack.process.wait(30) == 0
    assert not alive(family)
    assert re.findall('"Stopped (.*?)"', stack.log()) == [
        "gunicorn",
        "worker 1",
        "worker 2",
        "Redis",
    ]
    assert "Traceback" not in stack.log()


def test_a_signal_during_start_up_leaves_nothing(tmp_path):
    stack = Stack(tmp_path).launch()
    (redis_pid,) = wait_until(lambda: started(stack, "Redis"), "Redis to be started")
    assert stack.stop() == 0
    assert not alive([redis_pid, *started(stack, "worker 1"), *started(stack, "gunicorn")])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a parent-death signal")
def test_kill_9_leaves_no_process_and_loses_no_data(short_folder):
    with Stack(short_folder) as stack, private_redis(stack) as client:
        client.set("kept", "yes")
        family = descendants(stack.process.pid)
        stack.process.kill()
        wait_until(lambda: not alive(family), "every process to end", 15)
    port = stack.url.rpartition(":")[2]
    with Stack(short_folder, arguments=["--port", port]) as again, private_redis(again) as client:
        assert again.url == stack.url
        assert client.get("kept") == b"yes"


def test_each_child_is_restarted_when_it_dies(tmp_path):
    with Stack(tmp_path / ("too-deep-for-a-socket" * 6)) as stack:
        for name in ["gunicorn", "worker 1", "Redis"]:
            pid = started(stack, name)[-1]
            family = descendants(pid)
            os.kill(pid, signal.SIGKILL)
            wait_until(lambda name=name, pid=pid: started(stack, name)[-1] != pid, f"a new {name}")
            wait_until(lambda: ready(stack), f"recovery from the loss of {name}")
            assert f"{name} was killed by signal 9" in stack.log()
            assert not alive(family)
    assert list(stack.data_dir.glob("appendonly*"))


def test_the_private_redis_is_closed_to_others_and_never_evicts(short_folder):
    with Stack(short_folder / "odd name%41#?é") as stack, private_redis(stack) as client:
        assert ready(stack)
        assert client.config_get("port", "maxmemory-policy", "appendonly") == {
            "port": "0",
            "maxmemory-policy": "noeviction",
            "appendonly": "yes",
        }
        assert stat.S_IMODE(stack.data_dir.stat().st_mode) == 0o700


def test_without_redis_the_rules_are_still_served(tmp_path):
    with Stack(tmp_path, {"PATH": str(tmp_path)}) as stack:
        assert stack.get("/v1/games").status_code == 200
        assert stack.get("/readyz").status_code == 503
        assert "No redis-server or valkey-server is on PATH" in stack.log()


def test_a_given_redis_replaces_the_private_one(tmp_path, redis_server):
    with Stack(tmp_path, {"REFEREE_REDIS_URL": redis_server.url}) as stack:
        assert ready(stack)
        assert not started(stack, "Redis")


def test_the_tiers_run_apart_and_wait_for_redis(tmp_path, redis_server):
    redis_server.stop()
    env = {"REFEREE_REDIS_URL": redis_server.url}
    with (
        Stack(tmp_path, env, "api") as api,
        Stack(tmp_path, env, "worker", ["--processes", "2"]) as workers,
    ):
        assert not ready(api)
        assert "does not answer" in api.log()
        redis_server.start()
        wait_until(lambda: ready(api), "a worker to join")
        assert started(workers, "worker 2")
        assert not started(api, "worker 1")
