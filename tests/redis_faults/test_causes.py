"""Errors, the probe, the metrics and the log agree on what is wrong."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import redis

from referee.store.connection import connect
from referee.store.health import check_health
from tests.service.invited.tables import Table
from tests.service.jobs.deployment import quick
from tests.service.samples import BRISTOL, ok
from tests.service.sealed.phones import Phones, new_api
from tests.support.redis_server import RedisServer, free_port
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


def test_a_redis_that_may_evict_is_refused_for_sealed_games(api, admin, crew):
    crew.hire()
    wait_until(lambda: api.get("/readyz").status_code == 200, "a worker")
    phones = Phones.set_up(api, "epidemic")
    seat, actions = phones.choices()
    spent, _ = phones.token, phones.advance()
    admin.config_set("maxmemory-policy", "volatile-lru")
    admin.execute_command("ACL SETUSER default -config")
    admin.delete(*admin.keys("referee:game:*"))
    for refused in (
        phones.post("apply", seat, spent, action=actions[1]),
        api.post(f"{BRISTOL}/sealed/invite", json={"players": 2}),
        api.post(f"{BRISTOL}/sealed/setup", json={"players": 1}),
        api.get("/readyz"),
    ):
        assert "maxmemory-policy to noeviction" in ok(refused, 503)["detail"]
    assert not admin.keys("referee:game:*")
    assert 'referee_redis_evicts{server="Redis"} 1.0' in api.get("/metrics").text
    ok(api.post(f"{BRISTOL}/ai/move", json=quick()), 202)


def test_without_sealed_games_an_evicting_redis_draws_a_warning(redis_server, admin, crew):
    api = new_api(redis_server.url, secret_keys=())
    admin.config_set("maxmemory-policy", "volatile-lru")
    crew.hire()
    wait_until(lambda: api.get("/readyz").status_code == 200, "a worker")
    (warning,) = ok(api.get("/readyz"))["warnings"]
    wait_until(lambda: warning in crew.log.read_text(), "the worker's warning")


@pytest.mark.parametrize("setting", [("appendonly", "no"), ("appendfsync", "everysec")])
def test_a_redis_that_may_forget_a_move_draws_a_warning(redis_server, setting):
    admin = connect(redis_server.url)
    admin.config_set("appendfsync", "always")
    assert check_health(admin, games=True).complaints() == []
    admin.config_set(*setting)
    (warning,) = check_health(admin, games=True).complaints()
    assert f"{setting[0]} " in warning
    assert check_health(admin).complaints() == []


def test_a_redis_that_forbids_info_takes_jobs_and_games(redis_server, admin, tmp_path):
    admin.execute_command("ACL SETUSER default -info")
    user = "default on nopass ~* &* +@all -info"
    with RedisServer(tmp_path / "games", "--user", *user.split()) as games:
        api = new_api(redis_server.url, games_redis_url=games.url)
        ok(api.post(f"{BRISTOL}/ai/move", json=quick()), 202)
        assert Table.dealt(api).advance()["step"] == 1


def test_without_channels_all_is_done_whole_and_the_probe_says_what_to_add(api, admin, crew):
    admin.execute_command("ACL SETUSER default resetchannels")
    crew.hire()
    job = ok(api.post(f"{BRISTOL}/ai/move?wait=25", json=quick()))
    assert job["status"] == "finished"
    assert all(admin.ttl(key) > 0 for key in admin.keys(f"referee:job:{job['id']}*"))
    assert Table.dealt(api).advance()["step"] == 1
    assert "&referee:*" in ok(api.get("/readyz"), 503)["detail"]


@pytest.mark.parametrize("rule", ["-zadd", "-expireat", "-pexpireat", "resetkeys ~referee:*"])
def test_no_script_does_half_of_its_work(api, admin, rule):
    table = Table.dealt(api, turn_timeout_seconds=100)
    turn, job = table.turn(), ok(api.post(f"{BRISTOL}/ai/move", json=quick()), 202)
    admin.execute_command(f"ACL SETUSER default {rule}")
    moved = table.apply(turn).status_code == 200
    cancelled = api.post(f"{job['url']}/cancel").status_code == 200
    assert "ACL" in ok(api.get("/readyz"), 503)["detail"]
    admin.execute_command("ACL SETUSER default +@all allkeys")
    assert table.position()["step"] == moved
    assert ok(api.get(job["url"]))["status"] == ("cancelled" if cancelled else "queued")
    assert admin.exists(f"referee:job:{job['id']}:items") != cancelled


def test_a_cluster_given_for_the_jobs_is_named(tmp_path):
    ports = "--bind", "127.0.0.1", "--port", free_port(), "--cluster-port", free_port()
    with RedisServer(tmp_path, "--cluster-enabled", "yes", *ports) as node:
        with redis.Redis.from_url(node.url) as admin:
            admin.execute_command("CLUSTER ADDSLOTSRANGE 0 16383")
            wait_until(lambda: admin.cluster("INFO")["cluster_state"] == "ok", "the cluster")
        api = new_api(node.url)
        for refused in (api.get("/readyz"), api.post(f"{BRISTOL}/ai/move", json=quick())):
            assert "is a cluster" in ok(refused, 503)["detail"]


@pytest.mark.parametrize(
    "options",
    ["decode_responses=True", "protocol=3", "health_check_interval=1&socket_timeout=0.01"],
)
def test_options_for_another_programs_client_change_nothing(redis_server, options):
    api = new_api(f"{redis_server.url}?{options}")
    ok(api.post(f"{BRISTOL}/ai/move", json=quick()), 202)
    table = Table(api)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(table.sync, wait=25, cursor=table.sync()["cursor"])
        time.sleep(1.2)
        table.join()
        assert waiting.result(timeout=0.7)["seats"][0]["joined"]
