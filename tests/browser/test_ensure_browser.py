"""The install script, on a PATH that holds only stand-ins for the installers."""

import subprocess

import pytest

from tests.running.test_ensure_redis import Machine
from tests.support.stack import ROOT

INSTALL = ': > "$PATH/installed"'


def ensure_browser(machine, download="exit 1"):
    finder = 'test -e "$PATH/installed"; exit'
    machine.add("python", f'if [ "$2" = playwright ]; then {download}; else {finder}; fi')
    command = ["/bin/sh", ROOT / "scripts/ensure-browser.sh", "python"]
    return subprocess.run(command, env={"PATH": str(machine.bin)}, capture_output=True, text=True)


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_nothing_is_installed_when_a_browser_is_there(machine):
    machine.add("installed")
    result = ensure_browser(machine)
    assert (result.returncode, "Installing" in result.stdout) == (0, False)


@pytest.mark.parametrize("manager", ["apt-get", "dnf", "pacman", "zypper"])
def test_the_system_package_comes_first(machine, manager):
    machine.add("grep", "exit 1")
    machine.add(manager, INSTALL)
    result = ensure_browser(machine)
    assert result.returncode == 0
    assert f"Installing it with: {manager}" in result.stdout


@pytest.mark.parametrize(("download", "status"), [(INSTALL, 0), ("exit 1", 1)])
def test_without_root_playwright_downloads_one_or_the_line_is_printed(machine, download, status):
    machine.add("id", "echo 1000")
    machine.add("sudo", "exit 1")
    machine.add("dnf", INSTALL)
    result = ensure_browser(machine, download)
    assert result.returncode == status
    assert ("sudo dnf install -y chromium" in result.stderr) == bool(status)
