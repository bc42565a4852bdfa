"""What is special to Node. The tests of ensure-redis.sh cover the package managers."""

import shutil
import subprocess

from tests.running.test_ensure_redis import Machine
from tests.support.stack import ROOT


def ensure_node(machine):
    command = ["/bin/sh", ROOT / "scripts/ensure-node.sh", machine.prefix]
    return subprocess.run(command, env={"PATH": str(machine.bin)}, capture_output=True, text=True)


def test_a_recent_node_is_left_alone(tmp_path):
    machine = Machine(tmp_path)
    (machine.bin / "node").symlink_to(shutil.which("node"))
    machine.add("npm")
    machine.add("apt-get")
    done = ensure_node(machine)
    assert (done.returncode, done.stdout) == (0, "")


def test_an_old_node_is_overridden_from_conda_forge(tmp_path):
    machine = Machine(tmp_path)
    (machine.prefix / "bin").mkdir(parents=True)
    machine.add("node", "exit 1")
    machine.add("npm")
    link = f"{shutil.which('ln')} -s '{shutil.which('node')}' '{machine.prefix}/bin/node'"
    machine.add("micromamba", link)
    done = ensure_node(machine)
    assert done.returncode == 0
    assert done.stdout.endswith("conda-forge nodejs\n")


def test_a_failed_install_prints_the_line(tmp_path):
    machine = Machine(tmp_path)
    machine.add("brew", "exit 1")
    done = ensure_node(machine)
    assert done.returncode == 1
    assert done.stderr.endswith("To install it, run:\n    brew install node\n")
