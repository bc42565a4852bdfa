"""Submitting, reading and cancelling jobs."""

import hashlib
import math
from contextlib import suppress
from typing import Any

import msgspec
from flask import Response, request
from redis import RedisError

from referee.api import limits
from referee.api.decoding import canonical
from referee.api.problems import ApiError
from referee.service.http.allowances import Allowances
from referee.service.http.bodies import json_response
from referee.service.http.callers import account, caller, owner, path_prefix
from referee.service.http.waiting import wait_seconds, waiting_room
from referee.store.health import NEW_WORK_SHARE, RUNNING_GAME_SHARE, require_room
from referee.worker.queue.model import Job, JobSpec
from referee.worker.storage import Storage
from referee.worker.tasks import play
from referee.worker.tasks.kinds import ASSEMBLERS


class JobAnswer(Job, frozen=True):
    """Work for the bots. `expires_at` is when an ended job will be forgotten."""

    url: str


def submit(storage: Storage, allowances: Allowances, spec: JobSpec, idempotency: str | None) -> Job:
    seconds = math.ceil(spec.cost_ms() / 1000)
    allowed = storage.settings.job_limits
    most = min(allowed.max_job_seconds, allowed.max_queued_seconds(spec.lane))
    if seconds > most:
        raise ApiError(
            "invalid_options",
            f"this job is about {seconds} s of work, and the limit is {most} s: "
            "split it, or lower its budget",
        )

    def admit() -> None:
        share = RUNNING_GAME_SHARE if spec.kind == play.KIND else NEW_WORK_SHARE
        require_room(storage.redis, request.content_length or 0, share)
        allowances.charge(seconds)

    announced = spec.kind in ASSEMBLERS and storage.settings.webhook_url is not None
    return storage.jobs.submit(spec, owner(), idempotency, admit, account(), announced)


def answer_submitted(storage: Storage, job: Job, wait: float) -> Response:
    if wait:
        # The job is queued whatever happens now, so the caller must learn its id.
        with suppress(RedisError):
            job = _read(storage, job.id, wait) or job
    response = _respond(job, 200 if wait and job.ended else 202)
    response.headers["Location"] = _url(job)
    return response


def idempotency_of(sent: Any) -> str | None:
    """`sent` is the request's body, as it was decoded."""
    key = request.headers.get("Idempotency-Key")
    if not key:
        return None
    if len(key) > limits.IDEMPOTENCY_KEY_CHARACTERS:
        raise ApiError(
            "invalid_request",
            f"Idempotency-Key has at most {limits.IDEMPOTENCY_KEY_CHARACTERS} characters",
        )
    scope = msgspec.json.encode([caller(), request.path, key, canonical(sent)], order="sorted")
    return hashlib.sha256(scope).hexdigest()


def read(storage: Storage, job_id: str) -> Response:
    return _respond(_read(storage, job_id, wait_seconds()))


def read_of_kind(storage: Storage, game_id: str, kind: str, job_id: str) -> Response:
    """For typed clients, which must know the shape of the result from the path."""
    job = _read(storage, job_id, wait_seconds())
    if job is not None and (job.game, job.kind) != (game_id, kind):
        raise ApiError(
            "not_found", f"this is a {job.kind} job of {job.game}: read it at {_url(job)}"
        )
    return _respond(job)


def _read(storage: Storage, job_id: str, wait: float) -> Job | None:
    with waiting_room(wait) as seconds:
        return storage.jobs.read(job_id, owner(), seconds)


def cancel(storage: Storage, job_id: str) -> Response:
    return _respond(storage.jobs.cancel(job_id, owner()))


def _url(job: Job) -> str:
    return f"{path_prefix()}/v1/jobs/{job.id}"


def _respond(job: Job | None, status: int = 200) -> Response:
    if job is None:
        raise ApiError("not_found", "no such job: its id is wrong, or its result has expired")
    return json_response(JobAnswer(**msgspec.structs.asdict(job), url=_url(job)), status)
