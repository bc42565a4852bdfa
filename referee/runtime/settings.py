"""Every setting with its default. Each is read from REFEREE_<NAME>."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import partial
from itertools import permutations
from typing import Any
from urllib.parse import urlsplit

from marshmallow import Schema, ValidationError, fields, validate, validates_schema
from redis import RedisError

from referee.pool import usable_cores
from referee.store.connection import connect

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
    webhook_url: str | None = field(default=None, repr=False)
    webhook_secret: str | None = field(default=None, repr=False)


class _Count(fields.Field[int]):
    def __init__(self, least: int = 1, most: int = 10**9) -> None:
        super().__init__()
        self._least, self._most = least, most

    def _deserialize(self, value: str, *_: Any, **__: Any) -> int:
        # `int` alone takes "1_0" and the digits of other scripts.
        if re.fullmatch("[0-9]{1,10}", value) and self._least <= int(value) <= self._most:
            return int(value)
        wanted = f"a whole number from {self._least} to {self._most}"
        raise ValidationError(f"must be {wanted}, not {value!r}")


def _entries(text: str) -> tuple[str, ...]:
    return tuple(text.replace(",", " ").split())


def parse_keys(text: str, shortest: int = SECRET_KEY_CHARACTERS) -> tuple[str, ...]:
    keys = _entries(text)
    if not keys or any(len(key) < shortest or not key.isascii() for key in keys):
        raise ValidationError(
            f"must list keys of at least {shortest} ASCII characters, separated by commas; "
            "`openssl rand -hex 32` makes one"
        )
    return keys


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(origin.lower().removesuffix("/") for origin in _entries(text))
    for origin in origins or (text,):
        if not _ORIGIN.fullmatch(origin):
            raise ValidationError(f"must list origins such as https://app.example, not {origin!r}")
    # A browser leaves out its scheme's default port.
    return tuple(re.sub(r"^(http://.*):80$|^(https://.*):443$", r"\1\2", one) for one in origins)


def _check_redis_url(text: str) -> None:
    try:
        # This opens no socket, but tries the options in the URL's query.
        connect(text).connection_pool.make_connection()
    except (ValueError, TypeError, RedisError):
        # The library's message may quote a password.
        wanted = "a redis://, rediss:// or unix:// URL with known options"
        raise ValidationError(f"must be {wanted}") from None


def _check_webhook_url(text: str) -> None:
    with suppress(ValueError):
        url = urlsplit(text)
        is_plain = re.fullmatch("[!-~]+", text) and "@" not in url.netloc
        if is_plain and url.scheme in ("http", "https") and url.hostname and url.port != 0:
            return
    raise ValidationError("must be an http:// or https:// URL in ASCII, with no user or space")


def _check_webhook_secret(text: str) -> None:
    # Standard Webhooks asks for 24 to 64 bytes.
    if not re.fullmatch("whsec_([A-Za-z0-9+/]{4}){8,21}([A-Za-z0-9+/]{2,3}={0,2})?", text):
        raise ValidationError("must be whsec_ and then the output of `openssl rand -base64 32`")


class _Variables(Schema):
    redis_url = fields.String(validate=_check_redis_url)
    games_redis_url = fields.String(validate=_check_redis_url)
    redis_memory_mb = _Count(least=16)
    api_processes = _Count(most=MOST_PROCESSES)
    worker_processes = _Count(most=MOST_PROCESSES)
    log_level = fields.Function(
        deserialize=str.lower,
        validate=validate.OneOf(LOG_LEVELS, error="must be one of {choices}, not {input!r}"),
    )
    secret_keys = fields.Function(deserialize=parse_keys)
    seal_ttl_seconds = _Count()
    invite_ttl_seconds = _Count()
    api_keys = fields.Function(deserialize=partial(parse_keys, shortest=API_KEY_CHARACTERS))
    app_keys = fields.Function(deserialize=partial(parse_keys, shortest=API_KEY_CHARACTERS))
    rate_limit_per_minute = _Count()
    cors_origins = fields.Function(deserialize=_origins)
    trusted_proxies = _Count(least=0)
    keep_alive_seconds = _Count(most=86_400)
    result_ttl_seconds = _Count()
    queue_ttl_seconds = _Count()
    max_job_seconds = _Count()
    max_queued_move_seconds = _Count()
    max_queued_bulk_seconds = _Count()
    webhook_url = fields.String(validate=_check_webhook_url)
    webhook_secret = fields.String(validate=_check_webhook_secret)

    @validates_schema
    def _check_together(self, given: dict[str, Any], **_: Any) -> None:
        if set(given.get("api_keys", ())) & set(given.get("app_keys", ())):
            raise ValidationError(f"must share no key with {PREFIX}API_KEYS", "app_keys")
        for name, other in permutations(("webhook_url", "webhook_secret")):
            if name in given and other not in given:
                raise ValidationError(f"needs {PREFIX}{other.upper()} too", name)


NAMES = {PREFIX + name.upper(): name for name in _Variables().fields}


def load_settings(environ: Mapping[str, str]) -> Settings:
    _refuse_misspellings(environ)
    texts = {name: environ.get(variable, "").strip() for variable, name in NAMES.items()}
    try:
        given = _Variables().load({name: text for name, text in texts.items() if text})
    except ValidationError as error:
        faults = (f"{PREFIX}{name.upper()} {said[0]}" for name, said in error.messages_dict.items())
        raise SettingError("; ".join(faults)) from None
    limits = {name: given.pop(name) for name in vars(JobLimits()) if name in given}
    return Settings(**given, job_limits=JobLimits(**limits))


def _refuse_misspellings(environ: Mapping[str, str]) -> None:
    """REFEREE_API_KEY must not leave the service open. Other names pass: Kubernetes sets some."""
    unset = [name.removeprefix(PREFIX) for name in NAMES if not environ.get(name, "").strip()]
    for variable, text in environ.items():
        if variable.startswith(PREFIX) and variable not in NAMES and text.strip():
            given = variable.removeprefix(PREFIX).upper()
            if meant := get_close_matches(given, unset, n=1, cutoff=0.85):
                raise SettingError(f"{variable} is not a setting; did you mean {PREFIX}{meant[0]}?")
