"""Submitting, reading and cancelling jobs."""

import math
import re

import msgspec
from flask import Response, request

from service import limits
from service.backends import Backends
from service.http.bodies import json_response
from service.http.callers import owner
from service.http.faults import quoted
from service.http.problems import ApiError
from worker.jobs import Job, JobSpec

_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]*)?([eE][-+]?[0-9]+)?")


class JobAnswer(Job, frozen=True):
    """Work for the bots. `expires_at` is when an ended job will be forgotten."""

    url: str


def wait_seconds() -> float:
    given = request.args.getlist("wait") or ["0"]
    text = given[0]
    if len(given) > 1 or not _NUMBER.fullmatch(text) or not 0 <= float(text) <= limits.WAIT_SECONDS:
        raise ApiError(
            "invalid_request",
            f"wait is one number of seconds from 0 to {limits.WAIT_SECONDS}, not {quoted(text)}",
        )
    return float(text)


def submit(backends: Backends, spec: JobSpec, wait: float) -> Response:
    backends.charge(math.ceil(sum(item.cost_ms for item in spec.items) / 1000))
    job = backends.jobs.submit(spec, owner())
    if wait:
        job = backends.jobs.read(job.id, owner(), wait) or job
    response = _respond(job, 200 if wait and job.ended else 202)
    response.headers["Location"] = _url(job)
    return response


def read(backends: Backends, job_id: str) -> Response:
    wait = wait_seconds()
    return _respond(backends.jobs.read(job_id, owner(), wait))


def cancel(backends: Backends, job_id: str) -> Response:
    return _respond(backends.jobs.cancel(job_id, owner()))


def _url(job: Job) -> str:
    return f"/v1/jobs/{job.id}"


def _respond(job: Job | None, status: int = 200) -> Response:
    if job is None:
        raise ApiError("not_found", "no such job: its id is wrong, or its result has expired")
    return json_response(JobAnswer(**msgspec.structs.asdict(job), url=_url(job)), status)
