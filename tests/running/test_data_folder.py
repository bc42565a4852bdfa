"""A data folder that Redis cannot open costs the AI and sealed games, and no data."""

import re
import shlex
import subprocess

import pytest
import redis

from referee.cli.serve import redis_files
from referee.cli.serve.errors import StartError
from tests.service.jobs.deployment import quick
from tests.service.samples import BRISTOL, ok
from tests.support.redis_server import RedisServer
from tests.support.stack import Stack


@pytest.fixture
def stack(tmp_path):
    """Not yet started, on a folder written with the Redis options of release 1.0."""
    stack = Stack(tmp_path, {"REFEREE_REDIS_MEMORY_MB": "64"})
    stack.data_dir.mkdir(mode=0o700)
    with RedisServer(stack.data_dir) as server, redis.Redis.from_url(server.url) as client:
        client.set("kept", "yes")
    if not (stack.data_dir / "appendonlydir").exists():
        pytest.skip("Redis 6 keeps a single file")
    return stack


def contents(stack):
    return {file.name: file.read_bytes() for file in stack.data_dir.glob("appendonlydir/*")}


def test_damage_leaves_the_rules_served_and_its_repair_works(stack):
    (commands,) = stack.data_dir.glob("appendonlydir/*.incr.aof")
    commands.write_bytes(commands.read_bytes() + b"damage\r\n" * 1000)
    before = commands.read_bytes()
    with stack:
        ok(stack.post(f"{BRISTOL}/setup", {"players": 4}))
        assert (
            "log names the repair" in ok(stack.post(f"{BRISTOL}/ai/move", quick()), 503)["detail"]
        )
        (repair,) = re.findall("is damaged.*`(redis-check-aof .*?)`", stack.log())
    assert commands.read_bytes() == before

    subprocess.run(shlex.split(repair), input=b"y\n", check=True)
    with stack:
        ok(stack.get("/readyz"))
        assert 'memory_limit_bytes{server="Redis"} 6.7108864e+07' in stack.get("/metrics").text
    assert not redis_files.has_snapshot(stack.data_dir)
    with RedisServer(stack.data_dir) as server, redis.Redis.from_url(server.url) as client:
        assert client.get("kept") == b"yes"


def test_files_without_their_manifest_are_not_written_over(stack):
    (stack.data_dir / "appendonlydir" / "appendonly.aof.manifest").unlink()
    before = contents(stack)
    with pytest.raises(StartError, match="manifest is missing"):
        redis_files.prepare(stack.data_dir)
    assert contents(stack) == before


def test_a_folder_that_cannot_be_read_is_named(tmp_path):
    (tmp_path / "appendonlydir").touch()
    with pytest.raises(StartError, match=r"Cannot use .*appendonlydir: Not a directory"):
        redis_files.prepare(tmp_path)


def test_a_single_file_that_is_no_redis_data_leaves_the_rules_served(tmp_path):
    stack = Stack(tmp_path)
    stack.data_dir.mkdir(mode=0o700)
    (stack.data_dir / "appendonly.aof").write_text("not a Redis file\n")
    with stack:
        ok(stack.post(f"{BRISTOL}/setup", {"players": 4}))
        assert "is damaged" in stack.log()
