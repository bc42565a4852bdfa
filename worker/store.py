"""Runs the job script, and sends the tickets that it issues to RQ."""

from typing import Any

from redis import Redis
from rq import Queue
from rq.serializers import JSONSerializer

from worker.model import LANES, JobLimits
from worker.script import SCRIPT

_NO_TIMEOUT = -1  # leases bound the work instead


class Store:
    def __init__(self, redis: Redis, limits: JobLimits) -> None:
        self.redis = redis
        self.queues: dict[str, Queue] = {
            lane: Queue(lane, connection=redis, serializer=JSONSerializer) for lane in LANES
        }
        self._ticket_ttl = limits.queue_ttl_seconds
        self._script = redis.register_script(SCRIPT)

    def run(self, operation: str, *arguments: str | bytes | int) -> Any:
        answer, tickets = self._script(args=(operation, *arguments))
        if tickets:
            self._send(tickets)
        return answer

    def _send(self, tickets: list[list[bytes]]) -> None:
        with self.redis.pipeline() as pipeline:
            for name, job_id, lane in tickets:
                self.queues[lane.decode()].enqueue_call(
                    "worker.runner.redeem_ticket",
                    args=(job_id.decode(),),
                    job_id=name.decode(),
                    description="ticket",
                    timeout=_NO_TIMEOUT,
                    ttl=self._ticket_ttl,
                    result_ttl=0,
                    failure_ttl=self._ticket_ttl,
                    pipeline=pipeline,
                )
            pipeline.execute()
