"""What one worker does with a ticket: claim items, run their task, and store what came of it.

Each turn runs in a greenlet, so that a long search can be set aside halfway and taken up again.
"""

import logging
import math
import secrets
import signal
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from greenlet import getcurrent, greenlet
from msgspec import json
from redis import RedisError

from referee.api.problems import TASK_CRASHED, job_error
from referee.engines.core.errors import Refusal
from referee.worker.queue.agenda import Agenda, log_crash
from referee.worker.queue.control import Answer, Control, Done, Interrupted, Later, Paused, Task
from referee.worker.queue.hand import Hand, ItemResult, Lease
from referee.worker.queue.model import LANES, Line
from referee.worker.queue.script import JobScript

SLICE_SECONDS = 0.25
RENEW_SECONDS = 0.25
RETRY_SECONDS = 0.2
STOP_GRACE_SECONDS = 0.5
# For each lane. A search keeps its memory while it is set aside.
MOST_LONG_SEARCHES = 3
MOST_IN_HAND = 100
# Handing back a few items costs less than a second claim.
_SPARE = 1.25

log = logging.getLogger(__name__)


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
        self._item_seconds: dict[Line, float] = {}  # of the last line served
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
        while hand := self._claim(line, ticket, job_id):
            job_id, started, tried = hand.job_id, time.monotonic(), 0
            for lease, payload in hand:
                if result := self._attempt(line, hand, lease, payload):
                    hand.keep(lease, result)
                tried += 1
                if self._turn_is_over():
                    break
            self._item_seconds = {line: (time.monotonic() - started) / tried}
            self._settle(hand)
            if self._turn_is_over():
                return

    def _turn_is_over(self) -> bool:
        return self.stopping or time.monotonic() >= self._slice_ends

    def _claim(self, line: Line, ticket: str, job_id: str) -> Hand | None:
        """As many items as should fill the slice, since Redis may wait for its disk each time."""
        token, left = secrets.token_hex(8), self._slice_ends - time.monotonic()
        fitting = math.ceil(_SPARE * left / self._item_seconds.get(line, math.inf))
        claimed = self._script.run(
            "claim",
            line=str(line),
            job=job_id,
            ticket=ticket,
            token=token,
            worker=self._name,
            lease_ms=self._lease_ms,
            most=min(fitting, MOST_IN_HAND) if line.size == "short" else 1,
        )
        return None if claimed is None else Hand(self._script, token, claimed)

    def _give_way(self, line: Line, hand: Hand, lease: Lease) -> float:
        turn = getcurrent()
        assert turn.parent is not None
        self._stop_watchdog()
        turn.parent.switch(SetAside(line, lease, turn))
        self._start_watchdog()
        self._renew_at = 0
        self._check(hand, lease)
        return self._slice_ends

    def _attempt(self, line: Line, hand: Hand, lease: Lease, payload: bytes) -> ItemResult | None:
        """Run an item's task. With None, the lease lapses unless the agenda settles it."""
        control = Control(
            lambda: self._check(hand, lease),
            self._slice_ends,
            lambda: self._give_way(line, hand, lease),
        )
        self._renew_at = time.monotonic() + RENEW_SECONDS

        def run() -> Answer:
            try:
                self._start_watchdog()
                control.check()
                task = self._tasks[hand.kind]
                return task(json.decode(hand.shared), json.decode(payload), control)
            finally:
                self._stop_watchdog()

        return self._result_of(run, hand, lease)

    def _plan(self, later: Later, hand: Hand, lease: Lease) -> None:
        def settle(result: ItemResult) -> None:
            hand.keep(lease, result)
            self._settle(hand)

        def finish() -> Done:
            # Not if the job was cancelled meanwhile.
            if self._renew(lease) and (result := self._result_of(later.finish, hand, lease)):
                settle(result)
            return Done(None)

        self.agenda.plan(Later(later.at, finish, lambda: settle(ItemResult("returned"))))

    def _result_of(self, run: Callable[[], Answer], hand: Hand, lease: Lease) -> ItemResult | None:
        try:
            answer = run()
            if isinstance(answer, Later):
                self._plan(answer, hand, lease)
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
            log_crash(f"a {hand.kind} task", crash)
            error = TASK_CRASHED
        return ItemResult("failed", json.encode({"error": error}))

    def _check(self, hand: Hand, lease: Lease) -> float:
        if self.stopping:
            raise Interrupted
        elsewhere = self.agenda.attend()
        if time.monotonic() >= self._renew_at:
            signal.setitimer(signal.ITIMER_REAL, self._lease_seconds)
            # Redis may be back before the work is done, with the lease intact.
            with suppress(RedisError):
                hand.settle()  # a slow item holds up no other
                if not self._renew(lease):
                    raise Interrupted
            self._renew_at = time.monotonic() + RENEW_SECONDS
        return elsewhere

    def _renew(self, lease: Lease) -> bool:
        return bool(
            self._script.run("renew", **lease._asdict(), worker=self._name, lease_ms=self._lease_ms)
        )

    def _settle(self, hand: Hand) -> None:
        """Store the results, retrying while Redis is down. A lease settles only once."""
        give_up_at = time.monotonic() + self._lease_seconds
        while True:
            try:
                hand.settle()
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
