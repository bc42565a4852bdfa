"""The install script, on a PATH that holds only the programs that each test puts there."""

import shutil
import subprocess

import pytest

from tests.support.stack import ROOT


class Machine:
    def __init__(self, folder):
        self.bin = folder / "bin"
        self.bin.mkdir()
        self.prefix = folder / "my redis"
        self.install_redis = f"{shutil.which('ln')} -s /bin/sh '{self.bin}/redis-server'"
        self.add("id", "echo 0")

    def add(self, name, body=""):
        """Add a program that prints how it was called, then runs `body`."""
        announce = "" if name == "id" else f'echo "ran {name} $*"'
        (self.bin / name).write_text(f"#!/bin/sh\n{announce}\n{body}\n")
        (self.bin / name).chmod(0o755)

    def ensure_redis(self):
        result = subprocess.run(
            ["/bin/sh", ROOT / "scripts/ensure-redis.sh", self.prefix],
            env={"PATH": str(self.bin)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        return result.returncode, result.stdout


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


@pytest.mark.parametrize("server", ["redis-server", "valkey-server"])
def test_nothing_is_installed_when_a_server_is_there(machine, server):
    machine.add(server)
    machine.add("apt-get")
    assert machine.ensure_redis() == (0, "")


@pytest.mark.parametrize("manager", ["micromamba", "mamba", "conda", "brew"])
def test_an_install_is_announced_first(machine, manager):
    machine.add(manager, machine.install_redis)
    status, output = machine.ensure_redis()
    announcement, call = output.splitlines()
    assert status == 0
    assert announcement.startswith("Redis is missing. Installing it")
    assert call.startswith(f"ran {manager} ")


def test_the_system_is_tried_when_conda_forge_fails(machine):
    machine.add("micromamba", "exit 1")
    machine.add("apt-get", f'[ "$1" = update ] || {machine.install_redis}')
    status, output = machine.ensure_redis()
    assert status == 0
    assert output.endswith("ran apt-get update\nran apt-get install -y redis-server\n")


def test_without_root_the_line_is_printed_and_not_run(machine):
    machine.add("id", "echo 1000")
    machine.add("sudo", "exit 1")
    machine.add("apt-get")
    status, output = machine.ensure_redis()
    assert status == 1
    assert output.endswith("    sudo apt-get update && sudo apt-get install -y redis-server\n")
    assert "Installing" not in output


def test_a_failed_install_prints_the_line(machine):
    machine.add("brew", "exit 1")
    status, output = machine.ensure_redis()
    assert status == 1
    assert output.endswith("To install it, run:\n    brew install redis\n")


def test_on_any_other_system_the_line_is_printed_and_nothing_is_run(machine):
    machine.add("dnf", machine.install_redis)
    status, output = machine.ensure_redis()
    assert status == 1
    assert output.splitlines() == [
        "Redis is missing. Install it with your system's package manager, or run:",
        f"    micromamba create -y -p '{machine.prefix}' -c conda-forge redis-server",
    ]
