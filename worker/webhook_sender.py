"""The program that delivers webhooks. It is apart from the workers, so no receiver delays a bot."""

import logging
import os
import socket
import ssl
import threading
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

from msgspec import json
from msgspec.structs import replace
from redis import RedisError
from standardwebhooks.webhooks import Webhook

from referee.runtime.logs import configure_logging
from referee.runtime.settings import load_settings
from referee.sealed.outbox import Message, Outbox, Outboxes
from referee.worker.storage import Storage

ANSWER_SECONDS = 10
GIVE_UP_SECONDS = 3 * 86_400
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 3, 3600
# If this process dies, its messages come up again after this long.
_LEASE_SECONDS = ANSWER_SECONDS + 2
_POLL_SECONDS = 0.4

log = logging.getLogger("referee.webhooks")


def retry_seconds(age: float) -> float:
    """Each wait is half of the time since the first failure, so no count of tries need be kept."""
    return min(max(age / 2, _FIRST_RETRY_SECONDS), _LONGEST_RETRY_SECONDS)


class Receiver:
    def __init__(self, url: str, secret: str) -> None:
        self._url, self._signer = urlsplit(url), Webhook(secret)
        self._tls = ssl.create_default_context()

    def refusal_of(self, message: Message) -> str | None:
        """Post a message, and say what went wrong. http.client follows no redirect."""
        happened, now = datetime.fromtimestamp(message.at / 1000, UTC), datetime.now(UTC)
        body = json.encode({"type": message.type, "timestamp": happened, "data": message.data})
        headers = {
            "Content-Type": "application/json",
            "User-Agent": "Referee",
            "webhook-id": message.id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": self._signer.sign(message.id, now, body),
        }
        target = self._url._replace(scheme="", netloc="", fragment="").geturl() or "/"
        with closing(self._connection()) as connection:
            # A socket's own timeout starts again with each byte.
            limit = threading.Timer(ANSWER_SECONDS, _hang_up, [connection])
            limit.start()
            try:
                connection.request("POST", "/" * target.startswith("?") + target, body, headers)
                status = connection.getresponse().status
            except (OSError, HTTPException) as error:
                return type(error).__name__
            finally:
                limit.cancel()
        return None if 200 <= status < 300 else f"status {status}"

    def _connection(self) -> HTTPConnection:
        if self._url.scheme == "http":
            return HTTPConnection(self._url.netloc, timeout=ANSWER_SECONDS)
        return HTTPSConnection(self._url.netloc, timeout=ANSWER_SECONDS, context=self._tls)


def _hang_up(connection: HTTPConnection) -> None:
    if open_socket := connection.sock:
        with suppress(OSError):
            open_socket.shutdown(socket.SHUT_RDWR)


class Sender:
    """One thread for each outbox that has work, so a game's messages are first tried in order."""

    def __init__(self, outboxes: Outboxes, receiver: Receiver) -> None:
        self._outboxes, self._receiver = outboxes, receiver
        self._threads: dict[str, threading.Thread] = {}
        self._last_refusal: str | None = None

    def look(self) -> None:
        # Apart, since either Redis may be down.
        for due in (self._outboxes.of_jobs_due, self._outboxes.of_games_due):
            with suppress(RedisError):
                for outbox in due():
                    thread = self._threads.get(outbox.key)
                    if thread is None or not thread.is_alive():
                        thread = threading.Thread(target=self._empty, args=[outbox], daemon=True)
                        self._threads[outbox.key] = thread
                        thread.start()

    def _empty(self, outbox: Outbox) -> None:
        with suppress(RedisError):
            while stored := outbox.claim(_LEASE_SECONDS):
                self._deliver(outbox, stored)

    def _deliver(self, outbox: Outbox, stored: bytes) -> None:
        message = json.decode(stored, type=Message)
        refusal = self._receiver.refusal_of(message)
        first_failed = message.first_failed or time.time()
        age = time.time() - first_failed
        if refusal is None:
            outbox.remove(stored)
        elif age < GIVE_UP_SECONDS:
            failed = json.encode(replace(message, first_failed=first_failed))
            outbox.postpone(stored, failed, retry_seconds(age))
        else:
            outbox.remove(stored)
            self._outboxes.count("dropped")
        self._outboxes.count("failed" if refusal else "delivered")
        if refusal and refusal != self._last_refusal:
            log.warning("REFEREE_WEBHOOK_URL did not take a webhook (%s); retrying", refusal)
        self._last_refusal = refusal


def main() -> None:
    settings = load_settings(os.environ)
    assert settings.webhook_url, "or the supervisor starts no sender"
    assert settings.webhook_secret
    configure_logging(settings.log_level)
    receiver = Receiver(settings.webhook_url, settings.webhook_secret)
    sender = Sender(Storage(settings).outboxes, receiver)
    while True:
        sender.look()
        time.sleep(_POLL_SECONDS)


if __name__ == "__main__":
    main()
