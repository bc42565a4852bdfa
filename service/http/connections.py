"""Keeps one connection from holding up the others. gunicorn leaves all of this unbounded."""

from collections.abc import Iterator
from typing import Any

import gevent
from flask import Flask, request

from service import limits

# Chunks cost CPU by their number, whatever their size.
BODY_CHUNKS = 20_000
# The rest of a refused body is read, since many clients look for an answer only after sending.
DISCARDED_BYTES = 2 * limits.BATCH_BODY_BYTES
ANSWER_SECONDS = 30
_CHUNKS_PER_TURN = 100


class TooMuchSent(OSError):
    """As an OSError, it makes gunicorn close the connection."""


class _BoundedReader:
    def __init__(self, reader: Any) -> None:
        self._reader = reader
        self._bytes_read = 0
        if getattr(reader, "parser", None) is not None:
            reader.parser = _bounded_chunks(reader.parser)

    def read(self, size: int) -> bytes:
        data: bytes = self._reader.read(size)
        self._bytes_read += len(data)
        if self._bytes_read > DISCARDED_BYTES:
            raise TooMuchSent(f"a body is cut off after {DISCARDED_BYTES} bytes")
        return data


def _bounded_chunks(chunks: Iterator[bytes]) -> Iterator[bytes]:
    for count, chunk in enumerate(chunks, 1):
        if count > BODY_CHUNKS:
            raise TooMuchSent(f"a body comes in at most {BODY_CHUNKS} chunks: send larger ones")
        if count % _CHUNKS_PER_TURN == 0:
            gevent.sleep(0)
        yield chunk


def share_the_process(app: Flask) -> None:
    @app.before_request
    def bound() -> None:
        environ = request.environ
        connection = environ.get("gunicorn.socket")
        if connection is None:
            return
        # gevent switches only when a socket blocks, which that of a fast sender never does.
        gevent.sleep(0)
        connection.settimeout(ANSWER_SECONDS)
        body = environ["wsgi.input"]
        body.reader = _BoundedReader(body.reader)
