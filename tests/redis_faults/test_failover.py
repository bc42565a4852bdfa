"""The name, here a link to a socket, moves to a promoted replica. Open connections do not."""

import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import redis

from tests.service.invited.tables import Table
from tests.service.jobs.deployment import quick
from tests.service.samples import BRISTOL, ok
from tests.service.sealed.phones import new_api
from tests.support.redis_server import RedisServer, free_port
from tests.support.waiting import wait_until

# The aim is 5 s. The rest is for a loaded machine, and less than a second reply timeout.
RECOVERY_SECONDS = 7


@pytest.mark.parametrize("old_primary", ["demoted", "frozen"])
def test_the_api_a_worker_and_a_waiter_follow_the_name(tmp_path, short_folder, crew, old_primary):
    port, name = free_port(), short_folder / "name"
    listening = ("--bind", "127.0.0.1", "--port", port, "--repl-diskless-sync-delay", 0)
    with (
        RedisServer(tmp_path / "old", *listening) as old,
        RedisServer(tmp_path / "new", "--replicaof", "127.0.0.1", port) as new,
        redis.Redis.from_url(old.url) as old_admin,
        redis.Redis.from_url(new.url) as new_admin,
        socket.create_server(("127.0.0.1", 0)) as mute_primary,
        ThreadPoolExecutor() as pool,
    ):
        name.symlink_to(old.socket)
        crew.url = f"unix://{name}"
        crew.hire()
        api = new_api(crew.url)
        # Another spelling of the name, so that this API learns nothing from the other's writes.
        only_waits = new_api(f"{crew.url}?db=0")
        wait_until(lambda: api.get("/readyz").status_code == 200, "a worker")
        table = Table(api)
        body = {"game_id": table.id}
        body["cursor"] = ok(table.post("sync", **body))["cursor"]
        waiter = pool.submit(only_waits.post, f"{BRISTOL}/sealed/sync?wait=25", json=body)
        wait_until(old_admin.pubsub_channels, "the waiter")
        wait_until(lambda: new_admin.keys("referee:code:*"), "the replica")

        new_admin.replicaof("NO", "ONE")
        name.unlink()
        name.symlink_to(new.socket)
        if old_primary == "demoted":
            old_admin.replicaof(*mute_primary.getsockname())
        else:
            old.process.send_signal(signal.SIGSTOP)
        started = time.monotonic()
        try:
            wait_until(lambda: api.get("/readyz").status_code == 200, "the API", 20)
            table.join()
            job = ok(api.post(f"{BRISTOL}/ai/move?wait=20", json=quick()))
            assert job["status"] == "finished"
            assert ok(waiter.result())["seats"][0]["joined"]
            assert time.monotonic() - started < RECOVERY_SECONDS
        finally:
            old.process.kill()
