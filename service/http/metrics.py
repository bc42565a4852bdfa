"""What /metrics shows. Labels come from our own routes and codes, never from a client's text."""

import os
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

import gevent
from flask import Response
from prometheus_client import (
    CONTENT_TYPE_PLAIN_0_0_4,
    CollectorRegistry,
    Counter,
    Histogram,
    Metric,
    generate_latest,
    values,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector
from redis import RedisError

from referee.api.problems import ApiError
from referee.store.health import EXPLANATIONS, ServerHealth
from referee.worker.queue.script import DURATION_BOUNDS_MS
from referee.worker.storage import Storage

_LATENCY = Histogram(
    "referee_request_duration_seconds",
    "Time to answer a request, any wait included.",
    ["route", "status"],
    buckets=(0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 5, 30),
    registry=None,
)
REFUSALS = Counter(
    "referee_refusals",
    "Errors, and verdicts of validate that were not legal.",
    ["route", "code", "rule"],
    registry=None,
)


@cache
def latency(route: str, status: str) -> Histogram:
    return _LATENCY.labels(route, status)


def keep_files() -> None:
    """Each process counts in files of its own, which a cleaner of temporary files may remove."""
    if folder := os.environ.get("PROMETHEUS_MULTIPROC_DIR"):
        _count_in(Path(folder))
        gevent.spawn(_watch, Path(folder))


def _watch(folder: Path) -> None:
    while True:
        gevent.sleep(1)
        _restore(folder)


def _restore(folder: Path) -> None:
    if not all((folder / f"{kind}_{os.getpid()}.db").exists() for kind in ("counter", "histogram")):
        _count_in(folder)


def _count_in(folder: Path) -> None:
    """Opens the files at once, so that no request needs the folder."""
    with suppress(OSError):
        folder.mkdir(mode=0o700, exist_ok=True)
        if folder.lstat().st_uid == os.getuid():  # anyone could have taken its name
            values.close_all_multiprocess_files()  # type: ignore[no-untyped-call]
            _count_with(values.MultiProcessValue())  # type: ignore[no-untyped-call]
            return
    _count_with(values.MutexValue)


def _count_with(kind: type) -> None:
    values.ValueClass = kind
    # The library warns that clearing leaves the old files, and those are gone.
    with warnings.catch_warnings(action="ignore"):
        _LATENCY.clear()
        REFUSALS.clear()
    latency.cache_clear()
    latency("other", "404")
    REFUSALS.labels("other", "not_found", "")


class _Queue(Collector):
    """Read from Redis at each scrape, so every API process reports all the workers."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def collect(self) -> Iterator[Metric]:
        servers: dict[str, ServerHealth] = {}
        found: list[Metric] = []
        with suppress(ApiError, RedisError):
            servers = self._storage.health()
            # Asking a silent server again would double the wait.
            if servers["Redis"].fault != "silent":
                found = list(self._read())
        yield from _health_gauges(servers)
        yield GaugeMetricFamily("referee_redis_up", "Whether Redis answers.", bool(found))
        yield from found

    def _read(self) -> Iterator[Metric]:
        jobs = self._storage.jobs
        yield GaugeMetricFamily("referee_workers", "Live workers.", jobs.workers())
        depth = GaugeMetricFamily(
            "referee_queued_work_seconds", "Estimated work left in the queue.", labels=["lane"]
        )
        for lane, seconds in jobs.queued_seconds().items():
            depth.add_metric([lane], seconds)
        yield depth
        times = HistogramMetricFamily(
            "referee_job_duration_seconds", "From submission to the end.", labels=["kind", "status"]
        )
        bounds = [*(str(bound / 1000) for bound in DURATION_BOUNDS_MS), "+Inf"]
        for labels, (counts, seconds) in jobs.durations().items():
            times.add_metric(labels, list(zip(bounds, counts, strict=True)), seconds)
        yield times
        if self._storage.settings.webhook_url:
            yield from self._webhooks()

    def _webhooks(self) -> Iterator[Metric]:
        outboxes = self._storage.outboxes
        ends = CounterMetricFamily("referee_webhooks", "Tries and losses.", labels=["result"])
        for result, count in outboxes.counts().items():
            ends.add_metric([result], count)
        yield ends
        with suppress(RedisError):  # the games' Redis has a gauge for its faults
            yield GaugeMetricFamily("referee_webhook_backlog", "Undelivered.", outboxes.backlog())


def _health_gauges(servers: dict[str, ServerHealth]) -> list[Metric]:
    def gauge(name: str, meaning: str, *labels: str) -> GaugeMetricFamily:
        return GaugeMetricFamily(f"referee_redis_{name}", meaning, labels=["server", *labels])

    fault = gauge("fault", "1 for the cause that keeps it from taking new work.", "cause")
    evicts = gauge("evicts", "Whether its maxmemory-policy may evict keys.")
    used = gauge("memory_bytes", "The memory that counts against its limit.")
    limit = gauge("memory_limit_bytes", "Its maxmemory; 0 for none.")
    for name, server in servers.items():
        for cause in EXPLANATIONS:
            fault.add_metric([name, cause], server.fault == cause)
        if server.used_bytes:
            evicts.add_metric([name], server.evicts)
            used.add_metric([name], server.used_bytes)
            limit.add_metric([name], server.limit_bytes)
    return [fault, evicts, used, limit]


def scrape(storage: Storage) -> Response:
    registry = CollectorRegistry()
    if folder := os.environ.get("PROMETHEUS_MULTIPROC_DIR"):
        _restore(Path(folder))
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    else:
        registry.register(_LATENCY)
        registry.register(REFUSALS)
    registry.register(_Queue(storage))
    return Response(generate_latest(registry), content_type=CONTENT_TYPE_PLAIN_0_0_4)
