"""One log format for every process: a JSON object on each line of standard error."""

import logging
import os
import sys
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime

import msgspec

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


def line(level: str, logger: str, message: str, more: dict[str, object]) -> bytes:
    """JSON escapes whatever a client wrote, so no text can forge a second line."""
    entry = {
        "time": datetime.now(UTC),
        "level": level,
        "logger": logger,
        "pid": os.getpid(),
        "message": message,
        "request_id": request_id.get(),
    }
    return msgspec.json.encode(entry | more)


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        more: dict[str, object] = {}
        if record.exc_info:
            more["exception"] = self.formatException(record.exc_info)
        message = record.getMessage().encode(errors="backslashreplace").decode()
        return line(record.levelname.lower(), record.name, message, more).decode()


def without_request_text(record: logging.LogRecord) -> bool:
    """gunicorn quotes a request that it fails on, keys and all. This leaves the error's kind."""
    if error := sys.exception():
        stack = "".join(traceback.format_tb(error.__traceback__)) if record.exc_info else ""
        record.msg = f"A request or its connection ended in {type(error).__name__}\n{stack}".strip()
        record.args, record.exc_info = (), None
    return True


def configure_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(level=level.upper(), handlers=[handler])


def announce(news: str) -> None:
    """A line for people, in one write: `print` makes two, and a child's log could come between."""
    sys.stdout.write(f"{news}\n")
    sys.stdout.flush()
