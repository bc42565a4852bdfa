"""Every setting with its default. Each is read from REFEREE_<NAME>."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from redis import ConnectionPool

from worker.jobs import JobLimits

PREFIX = "REFEREE_"
LOG_LEVELS = ("debug", "info", "warning", "error")


class SettingError(Exception):
    pass


@dataclass(frozen=True)
class Settings:
    redis_url: str | None = field(default=None, repr=False)
    api_processes: int = min(os.cpu_count() or 1, 4)
    worker_processes: int = min(os.cpu_count() or 1, 4)
    log_level: str = "info"
    job_limits: JobLimits = field(default_factory=JobLimits)


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 10**9:
        raise ValueError(f"must be a whole number from 1 to 1000000000, not {text!r}")
    return int(text)


def _redis_url(text: str) -> str:
    try:
        ConnectionPool.from_url(text)
    except ValueError:
        # The library's message may quote a password.
        raise ValueError("must be a redis://, rediss:// or unix:// URL") from None
    return text


def _log_level(text: str) -> str:
    if text.lower() not in LOG_LEVELS:
        raise ValueError(f"must be one of {', '.join(LOG_LEVELS)}, not {text!r}")
    return text.lower()


_PARSERS: dict[str, Callable[[str], Any]] = {
    "redis_url": _redis_url,
    "api_processes": _count,
    "worker_processes": _count,
    "log_level": _log_level,
}
_JOB_PARSERS = {limit.name: _count for limit in fields(JobLimits)}
NAMES = [PREFIX + name.upper() for name in _PARSERS | _JOB_PARSERS]


def load_settings(environ: Mapping[str, str]) -> Settings:
    limits = JobLimits(**_read(environ, _JOB_PARSERS))
    return Settings(**_read(environ, _PARSERS), job_limits=limits)


def _read(
    environ: Mapping[str, str], parsers: Mapping[str, Callable[[str], Any]]
) -> dict[str, Any]:
    values = {}
    for name, parse in parsers.items():
        variable = PREFIX + name.upper()
        if text := environ.get(variable, "").strip():
            try:
                values[name] = parse(text)
            except ValueError as error:
                raise SettingError(f"{variable} {error}") from None
    return values
