"""Runs the job script, jobs.lua, and sends the tickets that it issues to RQ."""

from importlib.resources import files
from itertools import chain
from typing import Any

from redis import Redis, RedisError
from rq import Queue
from rq.serializers import JSONSerializer

from referee.runtime.settings import JobLimits
from referee.store.health import cause_of
from referee.store.scripts import all_or_nothing
from referee.worker.queue.model import LANES

PREFIX = "referee:"
DURATION_BOUNDS_MS = (10, 25, 100, 250, 1000, 2500, 10_000, 60_000, 600_000)
_TICKET_NAME = "worker.runner.redeem_ticket"  # stored with each ticket, and never imported
_NO_TIMEOUT = -1  # leases bound the work instead
# The constants share the file's first line, so that Redis's errors give its line numbers.
_SCRIPT = all_or_nothing(
    f"local PREFIX, BOUNDS = '{PREFIX}', {{{', '.join(map(str, DURATION_BOUNDS_MS))}}} "
    + (files("referee.worker.queue") / "jobs.lua").read_text("utf-8")
)


class JobScript:
    def __init__(self, redis: Redis, limits: JobLimits) -> None:
        self.redis = redis
        self.queues: dict[str, Queue] = {
            lane: Queue(PREFIX + lane, connection=redis, serializer=JSONSerializer)
            for lane in LANES
        }
        self._ticket_ttl = limits.queue_ttl_seconds
        self._script = redis.register_script(_SCRIPT)

    def run(self, operation: str, /, **arguments: str | bytes | int) -> Any:
        """Run one operation of the script. The values reach it as they are, byte for byte."""
        answer, tickets = self._script(args=(operation, *chain.from_iterable(arguments.items())))
        if tickets:
            try:
                self._send(tickets)
            except RedisError as error:
                # Workers do without tickets while Redis is full, and the sweep replaces them.
                if cause_of(error) != "full":
                    raise
        return answer

    def _send(self, tickets: list[list[bytes]]) -> None:
        with self.redis.pipeline() as pipeline:
            for name, line, lane in tickets:
                self.queues[lane.decode()].enqueue_call(
                    _TICKET_NAME,
                    args=(line.decode(),),
                    job_id=name.decode(),
                    description="ticket",
                    timeout=_NO_TIMEOUT,
                    ttl=self._ticket_ttl,
                    result_ttl=0,
                    failure_ttl=self._ticket_ttl,
                    pipeline=pipeline,
                )
            pipeline.execute()
