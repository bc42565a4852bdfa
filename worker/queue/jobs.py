"""Submit, read and cancel jobs. Errors from Redis reach the caller."""

import hashlib
import re
import secrets
import threading
import time
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from functools import partial
from itertools import accumulate
from typing import Any, cast

from msgspec import json
from redis import Redis

from referee.runtime.settings import JobLimits
from referee.sealed.outbox import MOST_IN_ONE
from referee.store.wakeups import Wakeups
from referee.worker.queue.model import (
    JSON,
    LANES,
    Assembler,
    ItemOutcome,
    Job,
    JobSpec,
    Lane,
    Line,
    QueueFull,
    Status,
)
from referee.worker.queue.script import DURATION_BOUNDS_MS, PREFIX, JobScript

_JOB_ID = re.compile("[0-9a-f]{32}")
_ROOM = 1  # how Redis passes on Lua's true
_TURN_GAP_SECONDS = 0.001  # with 0, gevent need not look at its sockets


class Jobs:
    """A job exists only for its `owner`: to anyone else it is None, like an unknown id."""

    def __init__(
        self, redis: Redis, limits: JobLimits, assemblers: Mapping[str, Assembler]
    ) -> None:
        self._script = JobScript(redis, limits)
        self._wakeups = Wakeups(redis)
        self._limits = limits
        self._assemblers = assemblers
        self._assembling = threading.Lock()

    def submit(
        self,
        spec: JobSpec,
        owner: str,
        idempotency: str | None = None,
        charge: Callable[[], None] | None = None,
        account: str = "",
        announced: bool = False,
    ) -> Job:
        """Queue a job, or give the one that this owner already has under `idempotency`.

        The spec is not compared, since it may hold a fresh seed: the caller folds the request
        into `idempotency`. `charge` is called only for a new job that has room, and may raise to
        refuse it. Each `account` has its share of the queue and of the workers. The end of one
        that is `announced` goes to the webhook. Raises QueueFull.
        """
        single = spec.kind not in self._assemblers
        if not spec.items:
            raise ValueError("a job needs at least one item")
        if single and len(spec.items) > 1:
            raise ValueError(f"the kind {spec.kind!r} has no assembler, so it takes one item")
        limit_seconds = self._limits.max_queued_seconds(spec.lane)
        key = "" if idempotency is None else _idempotency_key(owner, idempotency)
        terms: dict[str, str | int] = {
            "idempotency": key,
            "lane": spec.lane,
            "account": account,
            "cost": spec.cost_ms(),
            "limit": round(limit_seconds * 1000),
        }
        answer: Any = _ROOM if charge is None else self._script.run("admission", **terms)
        if answer == _ROOM:
            if charge is not None:
                charge()
            # Payloads travel as strings, so that Lua never rewrites their numbers.
            items = [(json.encode(i.payload).decode(), i.cost_ms, i.weight) for i in spec.items]
            answer = self._script.run(
                "submit",
                **terms,
                line=str(Line.of(spec, account)),
                id=secrets.token_hex(16),
                owner=owner,
                kind=spec.kind,
                game=spec.shared.get("game", "") if isinstance(spec.shared, dict) else "",
                shared=json.encode(spec.shared),
                single=int(single),
                outbox_room=MOST_IN_ONE * announced,
                queue_ttl=round(self._limits.queue_ttl_seconds * 1000),
                result_ttl=round(self._limits.result_ttl_seconds * 1000),
                items=json.encode(items),
                ids=json.encode({n: i.id for n, i in enumerate(spec.items) if i.id is not None}),
            )
        if answer is None:
            raise QueueFull(spec.lane, spec.cost_ms(), limit_seconds)
        return self._job(answer)

    def read(self, id: str, owner: str, wait_seconds: float = 0) -> Job | None:
        """The job, once it has ended or `wait_seconds` have passed."""
        if not _JOB_ID.fullmatch(id):
            return None
        self._wait(id, owner, wait_seconds)
        snapshot = self._script.run("read", id=id, owner=owner)
        return None if snapshot is None else self._job(snapshot)

    def cancel(self, id: str, owner: str) -> Job | None:
        """Stop the job. One that has already ended stays as it is."""
        snapshot = self._script.run("cancel", id=id, owner=owner) if _JOB_ID.fullmatch(id) else None
        return None if snapshot is None else self._job(snapshot)

    def workers(self) -> int:
        return int(self._script.run("count_workers"))

    def queued_seconds(self) -> dict[Lane, float]:
        """The estimated work of the unfinished items, running ones included."""
        costs = self._script.run("queued_ms", lanes=json.encode(LANES))
        return {lane: int(cost or 0) / 1000 for lane, cost in zip(LANES, costs, strict=True)}

    def durations(self) -> dict[tuple[str, str], tuple[list[int], float]]:
        """By kind and status: how many jobs ended within each bound, then in all; and seconds."""
        stored = cast(dict[bytes, bytes], self._script.redis.hgetall(f"{PREFIX}durations"))
        counts = {tuple(name.decode().split()): int(count) for name, count in stored.items()}
        buckets = [str(bucket) for bucket in range(len(DURATION_BOUNDS_MS) + 1)]
        return {
            (kind, status): (
                list(accumulate(counts.get((kind, status, bucket), 0) for bucket in buckets)),
                total / 1000,
            )
            for (kind, status, part), total in counts.items()
            if part == "ms"
        }

    def _wait(self, id: str, owner: str, seconds: float) -> None:
        until, channel = time.monotonic() + seconds, f"{PREFIX}job:{id}"
        look = partial(self._script.run, "is_pending", id=id, owner=owner)
        # A job that no worker attends to fails only when someone looks at it.
        while (left := until - time.monotonic()) > 0 and (overdue_in_ms := look()):
            turn = min(left, overdue_in_ms / 1000)
            if not self._wakeups.wait_for(channel, look, lambda pending: not pending, turn):
                return

    def _job(self, snapshot: list[Any]) -> Job:
        id, flat_record, outcomes = snapshot
        record = _pairs(flat_record)
        error = json.decode(record.get("error", "null"))
        if record["single"] == "1":
            only = json.decode(outcomes)[0] or ItemOutcome()
            result, error = only.get("result"), only.get("error", error)
        elif record["status"] == "queued":
            result = None
        else:
            result = self._assemble(record, outcomes)
        return Job(
            id=id.decode(),
            kind=record["kind"],
            game=record["game"] or None,
            status=cast(Status, record["status"]),
            progress={"done": int(record["done"]), "total": int(record["total"])},
            result=result,
            error=error,
            expires_at=_rfc_3339(int(record["expires_at"])) if "expires_at" in record else None,
        )

    def _assemble(self, record: dict[str, str], stored: bytes) -> JSON:
        # All who wait for a job wake together. They take turns, with other requests in between.
        with self._assembling:
            time.sleep(_TURN_GAP_SECONDS)
            outcomes = json.decode(stored)
            # A job of release 1.1 has no ids.
            for index, id in json.decode(record.get("ids", "{}"), type=dict[int, str]).items():
                outcomes[index] = outcomes[index] and {"id": id} | outcomes[index]
            return self._assemblers[record["kind"]](json.decode(record["shared"]), outcomes)


def _idempotency_key(owner: str, idempotency: str) -> str:
    digest = hashlib.sha256(json.encode((owner, idempotency))).hexdigest()
    return f"{PREFIX}idempotency:{digest}"


def _pairs(flat: list[bytes]) -> dict[str, str]:
    return {key.decode(): value.decode() for key, value in zip(flat[::2], flat[1::2], strict=True)}


def _rfc_3339(milliseconds: int) -> str:
    return datetime.fromtimestamp(milliseconds // 1000, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
