"""Calls a service, and waits out its outages."""

import gzip
import re
import ssl
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http.client import HTTPException
from typing import Any, NamedTuple
from urllib import request
from urllib.parse import urlsplit

import click
import msgspec

from referee.api.problems import RETRY_SECONDS

KEY_VARIABLE = "REFEREE_CLIENT_KEY"
PATIENCE_SECONDS = 600
FIRST_PATIENCE_SECONDS = 5  # an address that has never answered is more likely mistyped
_RETRY_SECONDS = 0.5
_TIMEOUT_SECONDS = 60  # a large body may wait 30 s for room


class Reply(NamedTuple):
    """`body` is empty unless it was a JSON object. The `status` 0 means that nothing came."""

    status: int
    body: dict[str, Any]
    reason: str
    retry_after: float | None = None

    @property
    def is_busy(self) -> bool:
        return self.status == 429 or self.body.get("code") == "queue_full"

    @property
    def pause(self) -> float:
        unsaid = RETRY_SECONDS if self.is_busy else _RETRY_SECONDS
        return unsaid if self.retry_after is None else max(self.retry_after, _RETRY_SECONDS)


class Client:
    def __init__(self, url: str, key: str) -> None:
        if not _is_plain_url(url):
            raise click.ClickException("--url takes an address such as http://localhost:8000")
        if not re.fullmatch("[!-~]*", key):
            raise click.ClickException(f"{KEY_VARIABLE} must be one key, in ASCII")
        self.url = url.rstrip("/")
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._patience = FIRST_PATIENCE_SECONDS
        self._told: set[int] = set()
        # No handler for redirects, which would take the key elsewhere, or for statuses.
        self._opener = request.OpenerDirector()
        self._opener.add_handler(request.ProxyHandler())
        self._opener.add_handler(request.HTTPHandler())
        if urlsplit(url).scheme == "https":
            self._opener.add_handler(request.HTTPSHandler(context=ssl.create_default_context()))

    def call(self, path: str, body: object = None, idempotency: str = "") -> Reply:
        """Repeats it until the service is there. One that is only busy is the caller's affair."""
        started = time.monotonic()
        while True:
            reply = self.try_once(path, body, idempotency)
            is_down = reply.status in (0, 408) or reply.status >= 500
            if not is_down or reply.retry_after is not None:
                self._patience = PATIENCE_SECONDS
            if is_down or reply.is_busy:
                self._tell(reply)
            if not is_down or reply.is_busy:
                return reply
            if time.monotonic() - started >= self._patience:
                raise click.ClickException(f"cannot reach {self.url}: {reply.reason}")
            time.sleep(reply.pause)

    def try_once(
        self, path: str, body: object, idempotency: str = "", timeout: float = _TIMEOUT_SECONDS
    ) -> Reply:
        """With a `body`, a POST."""
        asked = request.Request(self.url + path, headers=self._headers)
        if body is not None:
            asked.data = gzip.compress(msgspec.json.encode(body), compresslevel=1)
            asked.add_header("Content-Type", "application/json")
            asked.add_header("Content-Encoding", "gzip")
        if idempotency:
            asked.add_header("Idempotency-Key", idempotency)
        try:
            with self._opener.open(asked, timeout=timeout) as response:
                text = response.read()
        except (OSError, HTTPException) as error:
            return Reply(0, {}, str(getattr(error, "reason", error)))
        answer: dict[str, Any] = {}
        with suppress(msgspec.DecodeError, UnicodeDecodeError):
            answer = msgspec.json.decode(text, type=dict)
        reason = answer.get("detail") or f"it answers {response.status} {response.reason}"
        return Reply(response.status, answer, reason, _seconds(response.headers["Retry-After"]))

    def refusal(self, reply: Reply) -> click.ClickException:
        if reply.status == 401 or reply.body.get("code") == "forbidden":
            return click.ClickException(f"{self.url} needs one of its API keys in {KEY_VARIABLE}")
        if "code" in reply.body:
            return click.ClickException(f"{self.url} refused the work: {reply.reason}")
        return click.ClickException(f"{self.url} is not a Referee service: {reply.reason}")

    def _tell(self, reply: Reply) -> None:
        if reply.status not in self._told:
            self._told.add(reply.status)
            click.echo(f"Waiting for {self.url}: {reply.reason}", err=True)


def _is_plain_url(url: str) -> bool:
    with suppress(ValueError):
        if re.fullmatch("[!-~]+", url) and not set(url) & set("@?#"):
            parts = urlsplit(url)
            return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    return False


def _seconds(retry_after: str | None) -> float | None:
    """A proxy may give a date."""
    if retry_after and re.fullmatch("[0-9]{1,6}", retry_after):
        return int(retry_after)
    with suppress(ValueError):
        return parsedate_to_datetime(retry_after or "").timestamp() - time.time()
    return None
