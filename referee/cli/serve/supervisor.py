"""Keeps child processes running, and stops them in order."""

import logging
import os
import signal
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from types import FrameType
from typing import Self

from referee.cli.serve.errors import StartError
from referee.runtime.lifetime import end_with_parent

log = logging.getLogger("referee")

POLL_SECONDS = 0.1
FIRST_RESTART_SECONDS = 0.25
LONGEST_RESTART_SECONDS = 8.0
# A child that lived this long was not in a crash loop.
STEADY_SECONDS = 10.0


@dataclass(frozen=True)
class Program:
    name: str
    command: Sequence[str]
    stop_seconds: float
    environ: Mapping[str, str] | None = None
    inherited_files: Sequence[int] = ()
    folder: os.PathLike[str] | None = None
    signal_when_orphaned: signal.Signals = signal.SIGKILL
    # Follows SIGTERM when the whole service stops, for a program that would take its time.
    signal_to_hurry: signal.Signals | None = None


class Child:
    """A program and the process that now runs it."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.restart_delay = FIRST_RESTART_SECONDS
        self.restart_at: float | None = None
        self.is_wanted = True
        self._spawn()

    def _spawn(self) -> None:
        self.started_at = time.monotonic()
        self.process = subprocess.Popen(
            self.program.command,
            env=self.program.environ,
            cwd=self.program.folder,
            pass_fds=self.program.inherited_files,
            stdin=subprocess.DEVNULL,
            # Ctrl-C must reach only the supervisor, which decides the order of stopping.
            start_new_session=True,
            preexec_fn=partial(end_with_parent, os.getpid(), self.program.signal_when_orphaned),
        )
        self.restart_at = None
        log.info("Started %s (pid %d)", self.program.name, self.process.pid)

    def ending(self) -> str | None:
        """How the process ended, or None while it runs."""
        status = self.process.poll()
        if status is None:
            return None
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        return f"{self.program.name} {how}"

    def keep_running(self) -> None:
        if not self.is_wanted:
            self.process.poll()  # or it would linger as a zombie
        elif self.restart_at is None:
            if ending := self.ending():
                self._kill_group()
                self._plan_restart(ending)
        elif time.monotonic() >= self.restart_at:
            try:
                self._spawn()
            except OSError as error:
                self._plan_restart(f"{self.program.name} could not be run ({error})")

    def ask_to_stop(self) -> None:
        self.process.terminate()
        if self.program.signal_to_hurry is not None:
            self.process.send_signal(self.program.signal_to_hurry)

    def finish(self, asked_at: float) -> None:
        """Wait for a process that was asked to stop, and kill it when its time is up."""
        if self.restart_at is not None or (not self.is_wanted and self.process.poll() is not None):
            return
        try:
            self.process.wait(max(0, asked_at + self.program.stop_seconds - time.monotonic()))
        except subprocess.TimeoutExpired:
            log.warning("Killing %s, which did not stop in time", self.program.name)
        self._kill_group()
        self.process.wait()
        log.info("Stopped %s", self.program.name)

    def _plan_restart(self, reason: str) -> None:
        now = time.monotonic()
        if now - self.started_at >= STEADY_SECONDS:
            self.restart_delay = FIRST_RESTART_SECONDS
        log.warning("%s; restarting it in %g s", reason, self.restart_delay)
        self.restart_at = now + self.restart_delay
        self.restart_delay = min(2 * self.restart_delay, LONGEST_RESTART_SECONDS)

    def _kill_group(self) -> None:
        # macOS answers EPERM for a group that holds only zombies.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, signal.SIGKILL)


class _StopRequested(Exception):
    pass


class Supervisor:
    """A context in which tiers of children run. Leaving it stops them, the newest tier first.

    SIGINT, SIGTERM and SIGHUP leave the context from inside `wait_until`.
    """

    def __init__(self) -> None:
        self._tiers: list[list[Child]] = []
        self._stop_requested = False

    def __enter__(self) -> Self:
        signal.signal(signal.SIGINT, self._request_stop)
        signal.signal(signal.SIGTERM, self._request_stop)
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
            signal.signal(signal.SIGHUP, self._request_stop)
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> bool:
        for tier in reversed(self._tiers):
            asked_at = time.monotonic()
            for child in tier:
                child.ask_to_stop()
            for child in tier:
                child.finish(asked_at)
        return kind is _StopRequested

    def start(self, *programs: Program) -> list[Child]:
        """Start one tier."""
        tier: list[Child] = []
        self._tiers.append(tier)
        for program in programs:
            try:
                tier.append(Child(program))
            except OSError as error:
                raise StartError(f"Cannot run {program.name}: {error}.") from error
        return list(tier)

    def wait_until(self, condition: Callable[[], bool], seconds: float = float("inf")) -> bool:
        """Keep the children running until `condition` holds (True) or time is up (False)."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            if self._stop_requested:
                raise _StopRequested
            if condition():
                return True
            for tier in self._tiers:
                for child in tier:
                    child.keep_running()
            time.sleep(POLL_SECONDS)
        return False

    def start_and_await(self, program: Program, answers: Callable[[], bool], advice: str) -> Child:
        """Start a tier of one. A program that dies before it ever answers is not tried again."""
        (child,) = self.start(program)

        def started() -> bool:
            if ending := child.ending():
                self._tiers.pop()
                raise StartError(f"{ending} while starting. {advice}")
            return answers()

        self.wait_until(started)
        return child

    def run_once(self, program: Program) -> None:
        """Keep the other children running until this one has ended."""
        (child,) = self.start(program)
        child.is_wanted = False
        self.wait_until(lambda: child.ending() is not None)

    def replace(self, old: Child, has_taken_over: Callable[[], bool] = lambda: True) -> None:
        """Start a child's program afresh, and only then let the old process finish its work."""
        (tier,) = (tier for tier in self._tiers if old in tier)
        tier.append(Child(old.program))
        self.wait_until(has_taken_over)
        old.is_wanted = False
        old.process.terminate()

    def run_until_stopped(self) -> None:
        self.wait_until(lambda: False)

    def _request_stop(self, _signal: int, _frame: FrameType | None) -> None:
        self._stop_requested = True
