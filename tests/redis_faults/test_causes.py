"""Errors, the probe, the metrics and the log agree on what is wrong."""

import socket

import pytest

from tests.service.jobs.deployment import quick
from tests.service.samples import BRISTOL, ok
from tests.support.waiting import wait_until


def break_the_disk(server, admin):
    (server.folder / "dump.rdb").mkdir()
    admin.config_set("save", "3600 1")
    admin.bgsave()
    wait_until(lambda: admin.info()["rdb_last_bgsave_status"] == "err", "the save to fail")


def demote(server, admin):
    with socket.create_server(("127.0.0.1", 0)) as mute_primary:
        admin.replicaof(*mute_primary.getsockname())


FAULTS = {
    "disk_full": (break_the_disk, "disk is full"),
    "wrong_password": (lambda _, admin: admin.config_set("requirepass", "other"), "password"),
    "read_only": (demote, "read-only"),
    "refusing": (lambda _, admin: admin.execute_command("ACL SETUSER default -@write"), "ACL"),
    "silent": (lambda server, _: server.stop(), "does not answer"),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_the_true_cause_is_named(api, redis_server, admin, cause):
    inflict, words = FAULTS[cause]
    inflict(redis_server, admin)
    try:
        assert words in ok(api.post(f"{BRISTOL}/ai/move", json=quick()), 503)["detail"]
        assert words in ok(api.get("/readyz"), 503)["detail"]
        lines = api.get("/metrics").text.splitlines()
        faults = [line for line in lines if line.startswith("referee_redis_fault{")]
        assert [line for line in faults if line.endswith(" 1.0")] == [
            f'referee_redis_fault{{cause="{cause}",server="Redis"}} 1.0'
        ]
    finally:
        if cause == "disk_full":
            admin.config_set("save", "")  # or it would refuse to stop


def test_an_evicting_policy_is_noticed_without_config(api, admin, crew):
    crew.hire()
    wait_until(lambda: api.get("/readyz").status_code == 200, "a worker")
    admin.config_set("maxmemory-policy", "volatile-lru")
    admin.execute_command("ACL SETUSER default -config")
    (warning,) = ok(api.get("/readyz"))["warnings"]
    assert "volatile-lru" in warning
    assert 'referee_redis_evicts{server="Redis"} 1.0' in api.get("/metrics").text
    wait_until(lambda: warning in crew.log.read_text(), "the worker's warning")


def test_a_redis_that_forbids_info_takes_work(api, admin):
    admin.execute_command("ACL SETUSER default -info")
    ok(api.post(f"{BRISTOL}/ai/move", json=quick()), 202)
