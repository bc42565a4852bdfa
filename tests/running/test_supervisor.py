import signal
import sys
import time

import pytest

from referee.cli.serve import supervisor
from referee.cli.serve.errors import StartError
from referee.cli.serve.supervisor import Child, Program
from tests.support.processes import alive, descendants
from tests.support.waiting import wait_until


def test_a_child_that_will_not_stop_is_killed_with_its_own_children(caplog):
    child = Child(Program("mule", ["sh", "-c", "trap '' TERM; sleep 60; true"], stop_seconds=0.1))
    family = wait_until(lambda: descendants(child.process.pid), "the grandchild")
    child.process.terminate()
    child.finish(time.monotonic())
    assert child.process.returncode == -signal.SIGKILL
    wait_until(lambda: not alive(family), "the grandchild to end", 10)
    assert "Killing mule" in caplog.text


def test_a_crash_loop_slows_down_to_a_limit(caplog, monkeypatch):
    monkeypatch.setattr(supervisor, "FIRST_RESTART_SECONDS", 0.01)
    monkeypatch.setattr(supervisor, "LONGEST_RESTART_SECONDS", 0.04)
    child = Child(Program("crasher", ["sh", "-c", "exit 3"], stop_seconds=1))

    def warnings():
        return [record.message for record in caplog.records if record.levelname == "WARNING"]

    wait_until(lambda: child.keep_running() or len(warnings()) == 4, "four crashes")
    assert warnings() == [
        f"crasher exited with status 3; restarting it in {delay} s"
        for delay in (0.01, 0.02, 0.04, 0.04)
    ]


def test_a_program_that_cannot_be_run_is_named():
    with pytest.raises(StartError, match="Cannot run ghost"):
        supervisor.Supervisor().start(Program("ghost", [sys.executable + "-missing"], 1))
