"""The install script, on a PATH that holds only stand-ins for the installers."""

import subprocess

import pytest

from tests.running.test_ensure_redis import Machine
from tests.support.stack import ROOT

INSTALL = ': > "$PATH/installed"'


def ensure_browser(machine):
    machine.add("python", 'test -e "$PATH/installed"')
    command = ["/bin/sh", ROOT / "scripts/ensure-browser.sh", "python"]
    return subprocess.run(command, env={"PATH": str(machine.bin)}, capture_output=True, text=True)


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_nothing_is_installed_when_a_browser_is_there(machine):
    machine.add("installed")
    result = ensure_browser(machine)
    assert (result.returncode, "Installing" in result.stdout) == (0, False)


@pytest.mark.parametrize("manager", ["apt-get", "brew"])
def test_the_system_package_is_installed(machine, manager):
    machine.add("grep", "exit 1")
    machine.add(manager, INSTALL)
    result = ensure_browser(machine)
    assert result.returncode == 0
    assert f"Installing it with: {manager}" in result.stdout


@pytest.mark.parametrize(
    ("manager", "user", "is_ubuntu"),
    [("apt-get", 1000, False), ("apt-get", 0, True), ("dnf", 0, False)],
)
def test_otherwise_the_line_is_printed_and_nothing_is_run(machine, manager, user, is_ubuntu):
    machine.add("id", f"echo {user}")
    machine.add("grep", f"exit {int(not is_ubuntu)}")
    machine.add(manager, INSTALL)
    result = ensure_browser(machine)
    assert (result.returncode, "Installing" in result.stdout) == (1, False)
    assert result.stderr.endswith("    python -m playwright install chromium --with-deps\n")
