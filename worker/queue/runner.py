"""A worker process: it takes tickets from RQ until it is told to stop."""

import logging
import signal
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import replace
from functools import partial
from typing import Any

from redis import OutOfMemoryError, RedisError
from rq import SimpleWorker
from rq.exceptions import NoSuchJobError
from rq.job import Job
from rq.serializers import JSONSerializer

from referee.runtime.settings import JobLimits
from referee.store.connection import REPLY_TIMEOUT_SECONDS, connect
from referee.store.health import ServerHealth, cause_of, check_health, try_writing
from referee.worker.queue.agenda import Agenda, Begin
from referee.worker.queue.control import Task
from referee.worker.queue.job_runner import RETRY_SECONDS, JobRunner
from referee.worker.queue.model import LANES, Lane, Line
from referee.worker.queue.script import JobScript

LEASE_SECONDS = 10
MAX_SWEEP_SECONDS = 1  # also how long an idle worker can take to notice a stop
# Moves go first, but after this much work on them, bulk work gets a turn.
MOVES_SECONDS_IN_A_ROW = 1
# Redis ends a blocking command only at its next tick, so the last of a wait is spent in naps.
_TICK_SECONDS, _NAP_SECONDS = 0.11, 0.015

Turn = tuple[str, Callable[[], object]]  # a lane, and what takes its turn
log = logging.getLogger(__name__)
_job_runner: ContextVar[JobRunner] = ContextVar("job_runner")


def run_worker(
    redis_url: str,
    limits: JobLimits,
    tasks: Mapping[str, Task],
    *,
    lease_seconds: float = LEASE_SECONDS,
    chore: Callable[[], None] = lambda: None,
    begin_step: Begin | None = None,
) -> None:
    """Work until SIGTERM or SIGINT, whether Redis is there or not. Needs the main thread.

    `chore` is done about once a second, between turns. Without `begin_step`, the bots' steps are
    left to other workers.
    """
    script = JobScript(connect(redis_url), limits)
    agenda = Agenda(script.redis, begin_step)
    job_runner = JobRunner(script, tasks, lease_seconds, agenda)
    _job_runner.set(job_runner)
    signal.signal(signal.SIGTERM, job_runner.stop)
    signal.signal(signal.SIGINT, job_runner.stop)
    logging.getLogger("rq.worker").setLevel(logging.WARNING)  # else several lines for each ticket
    sweep_seconds = min(MAX_SWEEP_SECONDS, lease_seconds / 4)
    health_log = _HealthLog()

    def upkeep() -> None:
        health_log.note(check_health(script.redis))
        chore()

    while not job_runner.stopping:
        try:
            job_runner.sweep()
            upkeep()
            try:
                try_writing(script.redis)
            except OutOfMemoryError:
                _drain(script, job_runner, sweep_seconds)
            else:
                _TicketWorker(script).serve(job_runner, sweep_seconds, upkeep)
        except RedisError as error:
            if health_log.last.fault != cause_of(error):
                log.warning("waiting for Redis: %s", error)
            health_log.note(replace(health_log.last, fault=cause_of(error)))
            time.sleep(RETRY_SECONDS)
    with suppress(RedisError):
        job_runner.retire()


class _HealthLog:
    """Logs each change once."""

    def __init__(self) -> None:
        self.last = ServerHealth()

    def note(self, health: ServerHealth) -> None:
        for complaint in health.complaints():
            if complaint not in self.last.complaints():
                log.warning("%s", complaint)
        if self.last.fault and not health.fault:
            log.info("Redis is back")
        self.last = health


def _drain(script: JobScript, job_runner: JobRunner, seconds: float) -> None:
    """Take turns without RQ, whose own writes fail while Redis is at its memory limit."""
    until = time.monotonic() + seconds
    while not job_runner.stopping and time.monotonic() < until:
        idle = True
        job_runner.between_jobs(job_runner.agenda.attend)
        for lane in LANES:
            if first := script.run("first_line", lane=lane):
                line, ticket = (part.decode() for part in first)
                job_runner.redeem(Line(*line.split(":")), ticket)
            if searches := job_runner.set_aside[lane]:
                job_runner.resume(searches[0])
            idle = idle and not first and not searches
        if idle:
            time.sleep(RETRY_SECONDS)


class _Ticket(Job):
    """RQ would import whatever module a stored job names."""

    @property
    def func(self) -> Callable[[str], None]:
        return self._redeem

    def _redeem(self, line: str) -> None:
        # The sweep repairs whatever an outage cuts short here.
        with suppress(RedisError):
            _job_runner.get().redeem(Line(*line.split(":")), self.id)


class _TicketWorker(SimpleWorker):
    """Replaces `work`, which backs off for up to a minute and has no place for the sweep."""

    def __init__(self, script: JobScript) -> None:
        super().__init__(
            list(script.queues.values()), connection=script.redis, serializer=JSONSerializer
        )
        self._by_lane = script.queues
        self._redis: Any = script.redis
        self._moves_seconds = 0.0

    @property
    def connection_timeout(self) -> int:
        # RQ raises the socket timeout to this, by default almost seven minutes.
        return REPLY_TIMEOUT_SECONDS

    def serve(self, job_runner: JobRunner, sweep_seconds: float, chore: Callable[[], None]) -> None:
        self.register_birth()  # type: ignore[no-untyped-call]
        sweep_at = time.monotonic() + sweep_seconds
        while not job_runner.stopping:
            self._take_turn(job_runner, sweep_seconds)
            if time.monotonic() >= sweep_at:
                sweep_at = time.monotonic() + sweep_seconds
                job_runner.sweep()
                chore()
                self.heartbeat()
                if self.should_run_maintenance_tasks:
                    self.run_maintenance_tasks()  # type: ignore[no-untyped-call]
        self.register_death()  # type: ignore[no-untyped-call]

    def _take_turn(self, job_runner: JobRunner, wait_seconds: float) -> None:
        job_runner.between_jobs(job_runner.agenda.attend)
        lanes = LANES[::-1] if self._moves_seconds >= MOVES_SECONDS_IN_A_ROW else LANES
        if found := self._next_turn(job_runner, lanes, wait_seconds):
            lane, take = found
            started = time.monotonic()
            take()
            spent = self._moves_seconds + time.monotonic() - started
            self._moves_seconds = spent if lane == "moves" == lanes[0] else 0

    def _next_turn(
        self, job_runner: JobRunner, lanes: Sequence[Lane], wait_seconds: float
    ) -> Turn | None:
        for position, lane in enumerate(lanes, 1):
            if searches := job_runner.set_aside[lane]:
                first = searches[0]
                before_it = lanes[: position - (first.ahead <= 0)]
                return self._ticket(before_it) or (lane, partial(job_runner.resume, first))
        if found := self._ticket(lanes):
            return found
        agenda = job_runner.agenda
        free_seconds = min(wait_seconds, agenda.next_at() - time.monotonic() - _TICK_SECONDS)
        if free_seconds < _NAP_SECONDS:
            time.sleep(max(0, min(_NAP_SECONDS, agenda.next_at() - time.monotonic())))
        elif popped := self._redis.blpop([*self._keys(lanes), *agenda.keys], free_seconds):
            if popped[0].decode() not in agenda.keys:
                return self._turn_of(*popped)
            job_runner.between_jobs(partial(agenda.begin, popped[1]))
        return None

    def _keys(self, lanes: Sequence[Lane]) -> list[str]:
        return [self._by_lane[lane].key for lane in lanes]

    def _ticket(self, lanes: Sequence[Lane]) -> Turn | None:
        for key in self._keys(lanes):
            while name := self._redis.lpop(key):
                if turn := self._turn_of(key.encode(), name):
                    return turn
        return None

    def _turn_of(self, key: bytes, name: bytes) -> Turn | None:
        lane = next(lane for lane, queue in self._by_lane.items() if queue.key == key.decode())
        try:
            ticket = _Ticket.fetch(name.decode(), self.connection, JSONSerializer)
        except NoSuchJobError:
            return None
        return lane, partial(self.execute_job, ticket, self._by_lane[lane])
