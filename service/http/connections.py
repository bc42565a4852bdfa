"""Keeps one connection from holding up the others. gunicorn leaves all of this unbounded."""

from typing import Any

import gevent
from flask import Flask, request

from referee.api import limits

# Chunks cost CPU by their number, whatever their size.
BODY_CHUNKS = 20_000
# The rest of a refused body is read, since many clients look for an answer only after sending.
DISCARDED_BYTES = 2 * limits.BATCH_BODY_BYTES
ANSWER_SECONDS = 30
_CHUNKS_PER_TURN = 200
_BYTES_PER_TURN = 256 * 1024
_PAUSE_SECONDS = 0.001  # with 0, gevent need not look at its sockets


class TooMuchSent(OSError):
    """As an OSError, it makes gunicorn close the connection."""


class _BoundedReader:
    def __init__(self, reader: Any) -> None:
        self._reader = reader
        self._bytes_read = self._chunks = 0
        if hasattr(reader, "parse_chunk_size"):
            self._parse_chunk_size = reader.parse_chunk_size
            reader.parse_chunk_size = self._next_chunk

    def read(self, size: int) -> bytes:
        self._check_chunks()  # or the rest of a refused body would be read as a request
        data: bytes = self._reader.read(size)
        before, self._bytes_read = self._bytes_read, self._bytes_read + len(data)
        if self._bytes_read > DISCARDED_BYTES:
            raise TooMuchSent(f"a body is cut off after {DISCARDED_BYTES} bytes")
        if before // _BYTES_PER_TURN != self._bytes_read // _BYTES_PER_TURN:
            gevent.sleep(_PAUSE_SECONDS)
        return data

    def _next_chunk(self, *arguments: Any, **named: Any) -> Any:
        size, rest = self._parse_chunk_size(*arguments, **named)
        if size:
            self._chunks += 1
            self._check_chunks()
            if self._chunks % _CHUNKS_PER_TURN == 0:
                gevent.sleep(_PAUSE_SECONDS)
        return size, rest

    def _check_chunks(self) -> None:
        if self._chunks > BODY_CHUNKS:
            raise TooMuchSent(f"a body comes in at most {BODY_CHUNKS} chunks: send larger ones")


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
