"""Every setting with its default. Each is read from REFEREE_<NAME>."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from typing import Any

from redis import ConnectionPool, RedisError

from referee.pool import usable_cores

PREFIX = "REFEREE_"
LOG_LEVELS = ("debug", "info", "warning", "error")
MOST_PROCESSES = 256
SECRET_KEY_CHARACTERS = 32
API_KEY_CHARACTERS = 16
_ORIGIN = re.compile(r"\*|[a-z][a-z0-9+.-]*://([a-z0-9._-]+|\[[0-9a-f:]+\])(:[0-9]+)?")


class SettingError(Exception):
    pass


@dataclass(frozen=True)
class JobLimits:
    result_ttl_seconds: int = 3600
    queue_ttl_seconds: int = 600
    max_job_seconds: int = 3600
    max_queued_move_seconds: int = 120
    max_queued_bulk_seconds: int = 7200

    def max_queued_seconds(self, lane: str) -> int:
        return self.max_queued_move_seconds if lane == "moves" else self.max_queued_bulk_seconds


@dataclass(frozen=True)
class Settings:
    redis_url: str | None = field(default=None, repr=False)
    api_processes: int = min(usable_cores(), 4)
    worker_processes: int = min(usable_cores(), 4)
    log_level: str = "info"
    secret_keys: tuple[str, ...] = field(default=(), repr=False)
    seal_ttl_seconds: int = 30 * 86_400
    invite_ttl_seconds: int = 86_400
    api_keys: tuple[str, ...] = field(default=(), repr=False)
    app_keys: tuple[str, ...] = field(default=(), repr=False)
    rate_limit_per_minute: int = 6000
    cors_origins: tuple[str, ...] = ()
    trusted_proxies: int = 0
    keep_alive_seconds: int = 75
    job_limits: JobLimits = field(default_factory=JobLimits)
    games_redis_url: str | None = field(default=None, repr=False)
    redis_memory_mb: int = 1024


def _count(text: str, least: int = 1, most: int = 10**9) -> int:
    if not re.fullmatch("[0-9]{1,10}", text) or not least <= int(text) <= most:
        raise ValueError(f"must be a whole number from {least} to {most}, not {text!r}")
    return int(text)


def _processes(text: str) -> int:
    return _count(text, most=MOST_PROCESSES)


def _entries(text: str) -> tuple[str, ...]:
    return tuple(text.replace(",", " ").split())


def _keys(text: str, shortest: int) -> tuple[str, ...]:
    keys = _entries(text)
    if not keys or any(len(key) < shortest or not key.isascii() for key in keys):
        raise ValueError(
            f"must list keys of at least {shortest} ASCII characters, separated by commas; "
            "`openssl rand -hex 32` makes one"
        )
    return keys


def parse_secret_keys(text: str) -> tuple[str, ...]:
    return _keys(text, SECRET_KEY_CHARACTERS)


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(origin.lower().removesuffix("/") for origin in _entries(text))
    for origin in origins or (text,):
        if not _ORIGIN.fullmatch(origin):
            raise ValueError(f"must list origins such as https://app.example, not {origin!r}")
    # A browser leaves out its scheme's default port.
    return tuple(re.sub(r"^(http://.*):80$|^(https://.*):443$", r"\1\2", one) for one in origins)


def _redis_url(text: str) -> str:
    try:
        # This opens no socket, but tries the options in the URL's query.
        ConnectionPool.from_url(text).make_connection()
    except (ValueError, TypeError, RedisError):
        # The library's message may quote a password.
        raise ValueError(
            "must be a redis://, rediss:// or unix:// URL with known options"
        ) from None
    return text


def _log_level(text: str) -> str:
    if text.lower() not in LOG_LEVELS:
        raise ValueError(f"must be one of {', '.join(LOG_LEVELS)}, not {text!r}")
    return text.lower()


_PARSERS: dict[str, Callable[[str], Any]] = {
    "redis_url": _redis_url,
    "games_redis_url": _redis_url,
    "redis_memory_mb": lambda text: _count(text, least=16),
    "api_processes": _processes,
    "worker_processes": _processes,
    "log_level": _log_level,
    "secret_keys": parse_secret_keys,
    "seal_ttl_seconds": _count,
    "invite_ttl_seconds": _count,
    "api_keys": lambda text: _keys(text, API_KEY_CHARACTERS),
    "app_keys": lambda text: _keys(text, API_KEY_CHARACTERS),
    "rate_limit_per_minute": _count,
    "cors_origins": _origins,
    "trusted_proxies": lambda text: _count(text, least=0),
    "keep_alive_seconds": lambda text: _count(text, most=86_400),
}
_JOB_PARSERS = {limit.name: _count for limit in fields(JobLimits)}
NAMES = [PREFIX + name.upper() for name in _PARSERS | _JOB_PARSERS]


def load_settings(environ: Mapping[str, str]) -> Settings:
    _refuse_misspellings(environ)
    limits = JobLimits(**_read(environ, _JOB_PARSERS))
    settings = Settings(**_read(environ, _PARSERS), job_limits=limits)
    if set(settings.api_keys) & set(settings.app_keys):
        raise SettingError(f"{PREFIX}APP_KEYS must share no key with {PREFIX}API_KEYS")
    return settings


def _refuse_misspellings(environ: Mapping[str, str]) -> None:
    """REFEREE_API_KEY must not leave the service open. Other names pass: Kubernetes sets some."""
    unset = [name.removeprefix(PREFIX) for name in NAMES if not environ.get(name, "").strip()]
    for variable, text in environ.items():
        if variable.startswith(PREFIX) and variable not in NAMES and text.strip():
            given = variable.removeprefix(PREFIX).upper()
            if meant := get_close_matches(given, unset, n=1, cutoff=0.85):
                raise SettingError(f"{variable} is not a setting; did you mean {PREFIX}{meant[0]}?")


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
