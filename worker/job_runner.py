"""What one worker does with a ticket: claim items, run their task, and store what came of it."""

import logging
import secrets
import signal
import time
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Literal, NamedTuple

from msgspec import json
from redis import RedisError

from engines.errors import Refusal
from worker.model import JobError, job_error
from worker.store import Store
from worker.tasks import Control, Done, Interrupted, Paused, Task

SLICE_SECONDS = 0.25
RENEW_SECONDS = 0.25
RETRY_SECONDS = 0.2
STOP_GRACE_SECONDS = 0.5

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


class JobRunner:
    """Claims and runs job items for one worker process, and keeps their leases."""

    def __init__(self, store: Store, tasks: Mapping[str, Task], lease_seconds: float) -> None:
        self.stopping = False
        self._store = store
        self._tasks = tasks
        self._name = secrets.token_hex(8)
        self._lease_seconds = lease_seconds
        self._lease_ms = round(lease_seconds * 1000)
        self._renew_at = 0.0
        self._in_task = False

    def stop(self, *_signal: object) -> None:
        if self._in_task and not self.stopping:
            signal.setitimer(signal.ITIMER_REAL, STOP_GRACE_SECONDS)
        self.stopping = True

    def sweep(self) -> None:
        """Mark this worker as alive, and repair what dead processes have left."""
        queues = {lane: queue.key for lane, queue in self._store.queues.items()}
        self._store.run(
            "sweep", worker=self._name, lease_ms=self._lease_ms, queues=json.encode(queues)
        )

    def retire(self) -> None:
        self._store.run("retire", worker=self._name)

    def work_slice(self, job_id: str, ticket: str) -> None:
        slice_ends = time.monotonic() + SLICE_SECONDS
        while True:
            token = secrets.token_hex(8)
            claimed = self._store.run(
                "claim",
                id=job_id,
                ticket=ticket,
                token=token,
                worker=self._name,
                lease_ms=self._lease_ms,
            )
            if claimed is None:
                return
            index, kind, shared, payload = claimed
            lease = Lease(job_id, int(index), token)
            result = self._attempt(lease, kind.decode(), shared, payload, slice_ends)
            if result is not None:
                self._settle(lease, result)
            if self.stopping or time.monotonic() >= slice_ends:
                return

    def _attempt(
        self, lease: Lease, kind: str, shared: bytes, payload: bytes, slice_ends: float
    ) -> ItemResult | None:
        """Run an item's task. None leaves the lease to lapse, which counts as an attempt."""
        control = Control(lambda: self._check(lease), slice_ends)
        self._renew_at = time.monotonic() + RENEW_SECONDS
        try:
            with self._watchdog():
                control.check()
                answer = self._tasks[kind](json.decode(shared), json.decode(payload), control)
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
            # The exception's message may quote a player's secrets, so only its place is logged.
            place = "".join(traceback.format_tb(crash.__traceback__))
            log.error("a %s task raised %s\n%s", kind, type(crash).__name__, place)
            detail = "the work failed on the server, whose log has the cause"
            error = JobError(code="internal_error", detail=detail, status=500)
        return ItemResult("failed", json.encode({"error": error}))

    def _check(self, lease: Lease) -> None:
        if self.stopping:
            raise Interrupted
        if time.monotonic() < self._renew_at:
            return
        signal.setitimer(signal.ITIMER_REAL, self._lease_seconds)
        # Redis may be back before the work is done, with the lease intact.
        with suppress(RedisError):
            if not self._store.run(
                "renew", **lease._asdict(), worker=self._name, lease_ms=self._lease_ms
            ):
                raise Interrupted
        self._renew_at = time.monotonic() + RENEW_SECONDS

    def _settle(self, lease: Lease, result: ItemResult) -> None:
        """Store the result, retrying while Redis is down. A lease settles only once."""
        give_up_at = time.monotonic() + self._lease_seconds
        while True:
            try:
                self._store.run("settle", **lease._asdict(), **result._asdict())
                return
            except RedisError:
                if self.stopping or time.monotonic() >= give_up_at:
                    raise
                time.sleep(RETRY_SECONDS)

    @contextmanager
    def _watchdog(self) -> Iterator[None]:
        """Interrupt a task that does not call `check` for a whole lease, or delays a stop."""
        signal.signal(signal.SIGALRM, self._interrupt)
        signal.setitimer(signal.ITIMER_REAL, self._lease_seconds)
        self._in_task = True
        try:
            yield
        finally:
            self._in_task = False
            signal.setitimer(signal.ITIMER_REAL, 0)

    def _interrupt(self, *_signal: object) -> None:
        if self._in_task:
            self._in_task = False
            log.warning("interrupted a task that did not check in")
            raise Interrupted
