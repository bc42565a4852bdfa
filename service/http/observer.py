"""Gives each request an id, a log line and its place in the metrics."""

import logging
import os
import re
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask

from referee.runtime import logs
from referee.service.http import metrics
from referee.service.http.problems import REFUSAL

_CLIENTS_ID = re.compile(r"[A-Za-z0-9_.:-]{1,64}")
# A job's id is enough to read the job, so it stays out of logs and labels.
_JOB_ID = re.compile(r"(?<=^/v1/jobs/)[^/]+")


class Observer:
    """WSGI middleware: Flask's own hooks would cost several times as much for each request."""

    def __init__(self, app: Flask) -> None:
        self._inner: WSGIApplication = app.wsgi_app
        self._routes = {rule.rule.replace("<job_id>", "{id}") for rule in app.url_map.iter_rules()}
        self._logs_requests = logging.getLogger("referee").isEnabledFor(logging.INFO)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if request_id is None or not _CLIENTS_ID.fullmatch(request_id):
            request_id = os.urandom(8).hex()
        token = logs.request_id.set(request_id)

        def finish(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
            headers.append(("X-Request-Id", request_id))
            self._record(environ, status[:3], time.perf_counter() - started)
            return start_response(status, headers, *error)

        try:
            return self._inner(environ, finish)
        finally:
            logs.request_id.reset(token)

    def _record(self, environ: WSGIEnvironment, status: str, seconds: float) -> None:
        route = environ.get("PATH_INFO", "")
        if route not in self._routes:
            route = _JOB_ID.sub("{id}", route)
            route = route if route in self._routes else "other"
        metrics.latency(route, status).observe(seconds)
        facts: dict[str, object] = {
            "method": environ["REQUEST_METHOD"],
            "route": route,
            "status": int(status),
            "ms": round(seconds * 1000, 2),
        }
        if REFUSAL in environ:
            code, rule = environ[REFUSAL]
            metrics.REFUSALS.labels(route, code, rule or "").inc()
            facts["code"] = code
        if self._logs_requests:
            # Straight to the stream: the logging module takes longer than the rules do.
            with suppress(OSError):
                line = logs.line("info", "referee.access", "request", facts)
                os.write(sys.stderr.fileno(), line + b"\n")
