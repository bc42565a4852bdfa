"""A data folder passes between Redis 7.0, Redis 8.8 and Valkey."""

import os
from pathlib import Path

import pytest
import redis

from tests.service.jobs.deployment import quick, read, submit
from tests.service.samples import ok
from tests.service.sealed.phones import Phones
from tests.support.redis_server import RedisServer
from tests.support.stack import ROOT, Stack
from tests.support.waiting import wait_until

VERSIONS = ROOT / ".referee" / "redis-versions"


def path_with(*servers):
    folders = [VERSIONS / server / "bin" for server in servers]
    assert all(map(Path.is_dir, folders)), "`make test-peers` installs these servers"
    return os.pathsep.join(map(str, folders))


def serve(folder, *servers):
    return Stack(folder, {"PATH": path_with(*servers)})


def rewrite(client):
    """What Redis does by itself once its files pass 64 MB."""
    client.bgrewriteaof()
    wait_until(lambda: not client.info()["aof_rewrite_in_progress"], "the rewrite")


def admin(stack):
    return redis.Redis(unix_socket_path=str(stack.data_dir / "redis.sock"))


def test_jobs_and_games_pass_through_every_server(short_folder):
    jobs, phones, first = [], None, None
    for server in ("redis-8.8", "redis-7.0", "valkey-9.1"):
        with serve(short_folder, server) as stack, admin(stack) as client:
            jobs.append(submit(stack, "move", quick()))
            assert {read(stack, job, 30)["status"] for job in jobs} == {"finished"}
            if phones:
                phones.api = stack
                assert phones.view(token=first)["latest_state"] == phones.token
            else:
                phones = Phones.set_up(stack, "bristol-1350")
                first = phones.token
            phones.advance()
            rewrite(client)


@pytest.fixture
def write_as_release_1_0(short_folder, monkeypatch):
    def write(server, *, snapshot):
        monkeypatch.setenv("PATH", path_with(server))
        (data := short_folder / "data").mkdir(mode=0o700)
        with RedisServer(data) as old, redis.Redis.from_url(old.url) as client:
            client.set("kept", "yes")
            if snapshot:
                rewrite(client)

    return write


def assert_opens(folder, *servers):
    with serve(folder, *servers) as stack, admin(stack) as client:
        ok(stack.get("/readyz"))
        assert client.get("kept") == b"yes"


def test_a_small_folder_of_release_1_0_opens_with_an_older_redis(
    short_folder, write_as_release_1_0
):
    write_as_release_1_0("redis-8.8", snapshot=False)
    assert_opens(short_folder, "redis-7.0")


@pytest.mark.parametrize(
    ("writer", "reader"), [("redis-8.8", "redis-7.0"), ("valkey-9.1", "redis-7.0")]
)
def test_a_snapshot_needs_its_writer_once(short_folder, write_as_release_1_0, writer, reader):
    write_as_release_1_0(writer, snapshot=True)
    with serve(short_folder, reader) as stack:
        ok(stack.get("/healthz"))
        assert "with that version anywhere on PATH" in stack.log()
    assert_opens(short_folder, reader, writer)
    assert_opens(short_folder, reader)
