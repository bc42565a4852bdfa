"""A worker process: it takes tickets from RQ until it is told to stop."""

import logging
import signal
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from contextvars import ContextVar
from typing import cast

from redis import RedisError
from rq import Queue, SimpleWorker, get_current_job
from rq.exceptions import DequeueTimeout
from rq.serializers import JSONSerializer

from worker.connection import REPLY_TIMEOUT_SECONDS, connect
from worker.job_runner import RETRY_SECONDS, JobRunner
from worker.kinds import TASKS
from worker.model import JobLimits
from worker.store import Store
from worker.tasks import Task

LEASE_SECONDS = 10
MAX_SWEEP_SECONDS = 1  # also how long an idle worker can take to notice a stop

log = logging.getLogger(__name__)
_job_runner: ContextVar[JobRunner] = ContextVar("job_runner")


def run_worker(
    redis_url: str,
    limits: JobLimits,
    extra_tasks: Mapping[str, Task] = {},
    *,
    lease_seconds: float = LEASE_SECONDS,
    chore: Callable[[], None] = lambda: None,
) -> None:
    """Work until SIGTERM or SIGINT, whether Redis is there or not. Needs the main thread.

    `chore` is done about once a second, between tickets.
    """
    store = Store(connect(redis_url), limits)
    job_runner = JobRunner(store, {**TASKS, **extra_tasks}, lease_seconds)
    _job_runner.set(job_runner)
    signal.signal(signal.SIGTERM, job_runner.stop)
    signal.signal(signal.SIGINT, job_runner.stop)
    logging.getLogger("rq.worker").setLevel(logging.WARNING)  # else several lines for each ticket
    sweep_seconds = min(MAX_SWEEP_SECONDS, lease_seconds / 4)
    connected = True
    while not job_runner.stopping:
        try:
            job_runner.sweep()
            if not connected:
                log.info("Redis is back")
            connected = True
            _TicketWorker(store).serve(job_runner, sweep_seconds, chore)
        except RedisError as error:
            if connected:
                log.warning("waiting for Redis: %s", error)
            connected = False
            time.sleep(RETRY_SECONDS)
    with suppress(RedisError):
        job_runner.retire()


def redeem_ticket(job_id: str) -> None:
    """What RQ runs. Queued tickets refer to this function by name."""
    ticket = get_current_job()
    assert ticket is not None
    # The sweep repairs whatever an outage cuts short here.
    with suppress(RedisError):
        _job_runner.get().work_slice(job_id, ticket.id)


class _TicketWorker(SimpleWorker):
    """Replaces `work`, which backs off for up to a minute and has no place for the sweep."""

    def __init__(self, store: Store) -> None:
        super().__init__(
            list(store.queues.values()), connection=store.redis, serializer=JSONSerializer
        )

    @property
    def connection_timeout(self) -> int:
        # RQ raises the socket timeout to this, by default almost seven minutes.
        return REPLY_TIMEOUT_SECONDS

    def serve(self, job_runner: JobRunner, sweep_seconds: float, chore: Callable[[], None]) -> None:
        self.register_birth()  # type: ignore[no-untyped-call]
        sweep_at = time.monotonic() + sweep_seconds
        while not job_runner.stopping:
            self._take_ticket(sweep_seconds)
            if time.monotonic() >= sweep_at:
                sweep_at = time.monotonic() + sweep_seconds
                job_runner.sweep()
                chore()
                self.heartbeat()
                if self.should_run_maintenance_tasks:
                    self.run_maintenance_tasks()  # type: ignore[no-untyped-call]
        self.register_death()  # type: ignore[no-untyped-call]

    def _take_ticket(self, wait_seconds: float) -> None:
        with suppress(DequeueTimeout):
            taken = Queue.dequeue_any(
                self.queues,
                cast(int, wait_seconds),
                connection=self.connection,
                serializer=JSONSerializer,
            )
            if taken is not None:
                self.execute_job(*taken)
