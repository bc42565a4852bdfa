"""What one worker does with a ticket: claim items, run their task, and store what came of it.

Each turn runs in a greenlet, so that a long search can be set aside halfway and taken up again.
"""

import logging
import secrets
import signal
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple

from greenlet import getcurrent, greenlet
from msgspec import json
from redis import RedisError

from referee.api.problems import JobError, job_error
from referee.engines.core.errors import Refusal
from referee.worker.queue.agenda import Agenda, log_crash
from referee.worker.queue.control import Answer, Control, Done, Interrupted, Later, Paused, Task
from referee.worker.queue.model import LANES, Line
from referee.worker.queue.script import JobScript

SLICE_SECONDS = 0.25
RENEW_SECONDS = 0.25
RETRY_SECONDS = 0.2
STOP_GRACE_SECONDS = 0.5
# For each lane. A search keeps its memory while it is set aside.
MOST_LONG_SEARCHES = 3

log = logging.getLogger(__name__)


class Lease(NamedTuple):
    """A worker's hold on one item. The fields are arguments of the job script."""

    id: str
    item: int
    token: str


class ItemResult(NamedTuple):
    verdict: Literal["done", "failed", "paused", "returned"]
    value: bytes = b""
    progress: int = 0


@dataclass
class SetAside:
    """A search that goes on once the tickets that were `ahead` of it have had their turn."""

    line: Line
    lease: Lease
    turn: greenlet
    ahead: int = 0


class JobRunner:
    """Claims and runs job items for one worker process, and keeps their leases."""

    def __init__(
        self, script: JobScript, tasks: Mapping[str, Task], lease_seconds: float, agenda: Agenda
    ) -> None:
        self.stopping = False
        self.agenda = agenda
        self._script = script
        self._tasks = tasks
        self._name = secrets.token_hex(8)
        self._lease_seconds = lease_seconds
        self._lease_ms = round(lease_seconds * 1000)
        self._renew_at = 0.0
        self._in_task = False
        self._last_line: Line | None = None
        self._slice_ends = 0.0
        self.set_aside: dict[str, list[SetAside]] = {lane: [] for lane in LANES}

    def stop(self, *_signal: object) -> None:
        if self._in_task and not self.stopping:
            signal.setitimer(signal.ITIMER_REAL, STOP_GRACE_SECONDS)
        self.stopping = True

    def sweep(self) -> None:
        """Mark this worker as alive, and repair what dead processes have left."""
        queues = {lane: queue.key for lane, queue in self._script.queues.items()}
        self._script.run(
            "sweep", worker=self._name, lease_ms=self._lease_ms, queues=json.encode(queues)
        )
        for search in self._all_set_aside():
            self._renew(search.lease)

    def between_jobs(self, work: Callable[[], object]) -> None:
        """For the agenda, since a plug-in's bot may hang as any task may."""
        with suppress(Interrupted):
            try:
                self._start_watchdog()
                work()
            finally:
                self._stop_watchdog()

    def retire(self) -> None:
        for search in self._all_set_aside():
            self.resume(search)  # it sees that the worker is stopping, and hands its item back
        self.agenda.hand_back()
        self._script.run("retire", worker=self._name)

    def _all_set_aside(self) -> list[SetAside]:
        return [search for searches in self.set_aside.values() for search in searches]

    def redeem(self, line: Line, ticket: str) -> None:
        """Give a line its turn, unless it must go to the back of the queue."""
        searches, again = self.set_aside[line.lane], line == self._last_line
        for search in searches:
            search.ahead -= 1
        self._last_line = None
        if (
            any(search.line == line for search in searches)
            or (line.size == "long" and len(searches) >= MOST_LONG_SEARCHES)
            # Its next ticket was issued as its last turn began, before those who came since.
            or (again and self._script.queues[line.lane].count)
        ):
            self._script.run("pass", line=str(line), ticket=ticket)
        else:
            self._last_line = line
            self._run_slice(greenlet(lambda: self._work(line, ticket)))

    def resume(self, search: SetAside) -> None:
        self.set_aside[search.line.lane].remove(search)
        self._run_slice(search.turn)

    def _run_slice(self, turn: greenlet) -> None:
        self._slice_ends = time.monotonic() + SLICE_SECONDS
        if (search := turn.switch()) is not None:
            self.set_aside[search.line.lane].append(search)
            search.ahead = self._script.queues[search.line.lane].count

    def _work(self, line: Line, ticket: str) -> None:
        job_id = ""
        while True:
            token = secrets.token_hex(8)
            claimed = self._script.run(
                "claim",
                line=str(line),
                job=job_id,
                ticket=ticket,
                token=token,
                worker=self._name,
                lease_ms=self._lease_ms,
            )
            if claimed is None:
                return
            job_id, index, kind, shared, payload = (part.decode() for part in claimed)
            lease = Lease(job_id, int(index), token)
            result = self._attempt(line, lease, kind, shared, payload)
            if result is not None:
                self._settle(lease, result)
            if self.stopping or time.monotonic() >= self._slice_ends:
                return

    def _give_way(self, line: Line, lease: Lease) -> float:
        turn = getcurrent()
        assert turn.parent is not None
        self._stop_watchdog()
        turn.parent.switch(SetAside(line, lease, turn))
        self._start_watchdog()
        self._renew_at = 0
        self._check(lease)
        return self._slice_ends

    def _attempt(
        self, line: Line, lease: Lease, kind: str, shared: str, payload: str
    ) -> ItemResult | None:
        """Run an item's task. With None, the lease lapses unless the agenda settles it."""
        control = Control(
            lambda: self._check(lease), self._slice_ends, lambda: self._give_way(line, lease)
        )
        self._renew_at = time.monotonic() + RENEW_SECONDS

        def run() -> Answer:
            try:
                self._start_watchdog()
                control.check()
                return self._tasks[kind](json.decode(shared), json.decode(payload), control)
            finally:
                self._stop_watchdog()

        return self._result_of(run, kind, lease)

    def _plan(self, later: Later, kind: str, lease: Lease) -> None:
        def finish() -> Done:
            # Not if the job was cancelled meanwhile.
            if self._renew(lease) and (result := self._result_of(later.finish, kind, lease)):
                self._settle(lease, result)
            return Done(None)

        self.agenda.plan(
            Later(later.at, finish, lambda: self._settle(lease, ItemResult("returned")))
        )

    def _result_of(self, run: Callable[[], Answer], kind: str, lease: Lease) -> ItemResult | None:
        try:
            answer = run()
            if isinstance(answer, Later):
                self._plan(answer, kind, lease)
                return None
            if isinstance(answer, Paused):
                return ItemResult("paused", json.encode(answer.payload), answer.progress)
            if isinstance(answer, Done):
                return ItemResult("done", json.encode({"result": answer.result}))
            error = answer.error
        except (Interrupted, RedisError):
            return ItemResult("returned") if self.stopping else None
        except Refusal as refusal:
            error = job_error(refusal)
        except Exception as crash:
            log_crash(f"a {kind} task", crash)
            detail = "the work failed on the server, whose log has the cause"
            error = JobError(code="internal_error", detail=detail, status=500)
        return ItemResult("failed", json.encode({"error": error}))

    def _check(self, lease: Lease) -> float:
        if self.stopping:
            raise Interrupted
        elsewhere = self.agenda.attend()
        if time.monotonic() >= self._renew_at:
            signal.setitimer(signal.ITIMER_REAL, self._lease_seconds)
            # Redis may be back before the work is done, with the lease intact.
            with suppress(RedisError):
                if not self._renew(lease):
                    raise Interrupted
            self._renew_at = time.monotonic() + RENEW_SECONDS
        return elsewhere

    def _renew(self, lease: Lease) -> bool:
        return bool(
            self._script.run("renew", **lease._asdict(), worker=self._name, lease_ms=self._lease_ms)
        )

    def _settle(self, lease: Lease, result: ItemResult) -> None:
        """Store the result, retrying while Redis is down. A lease settles only once."""
        give_up_at = time.monotonic() + self._lease_seconds
        while True:
            try:
                self._script.run("settle", **lease._asdict(), **result._asdict())
                return
            except RedisError:
                if self.stopping or time.monotonic() >= give_up_at:
                    raise
                time.sleep(RETRY_SECONDS)

    def _start_watchdog(self) -> None:
        """Interrupt a task that does not call `check` for a whole lease, or delays a stop."""
        signal.signal(signal.SIGALRM, self._interrupt)
        signal.setitimer(signal.ITIMER_REAL, self._lease_seconds)
        self._in_task = True

    def _stop_watchdog(self) -> None:
        self._in_task = False
        signal.setitimer(signal.ITIMER_REAL, 0)

    def _interrupt(self, *_signal: object) -> None:
        if self._in_task:
            self._in_task = False
            log.warning("interrupted a task that did not check in")
            raise Interrupted
