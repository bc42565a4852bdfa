"""Bodies in and out."""

import zlib
from collections.abc import Callable
from contextlib import ExitStack

import gevent
import msgspec
from flask import Request, Response
from gunicorn.http.errors import ParseException
from werkzeug.exceptions import ClientDisconnected

from referee.api import limits
from referee.api.problems import ApiError
from referee.service.http.connections import TooMuchSent
from referee.service.http.lean_flask import WholeResponse
from referee.service.http.turns import FairSemaphore, take_turn

_BROKEN = "the body broke off, or its chunks are bad"
_NOT_GZIP = "Content-Encoding says gzip, but the body is not one whole gzip stream"
_GZIP_HEADER = 16
# Dart, for one, reads an answer as Latin-1 unless told.
_JSON = "application/json; charset=utf-8"
_SMALL = limits.SMALL_BODY_BYTES
# These bound the memory that a process spends on large bodies.
_BODIES, _BATCHES = FairSemaphore(4, each=2), FairSemaphore(2, each=1)
_DECODED_BATCHES = FairSemaphore(1, each=1)  # apart, so that a slow sender holds up nobody


class Intake:
    """Reads one body. A large one is charged for, and stays unread until there is room for it.

    It keeps that room until `leave`.
    """

    def __init__(
        self, request: Request, max_bytes: int, charge: Callable[[int], None] | None
    ) -> None:
        self._request, self._max_bytes, self._charge = request, max_bytes, charge
        self._paid = 0
        self._room: ExitStack | None = None

    def read(self) -> bytes:
        if not self._request.is_json:
            raise ApiError(
                "unsupported_media_type", "send JSON, with Content-Type: application/json"
            )
        encoding = self._request.environ.get("HTTP_CONTENT_ENCODING", "").strip().lower()
        if encoding in ("br", "compress", "deflate", "zstd"):
            raise ApiError(
                "unsupported_media_type", f"send the body plain or as gzip, not {encoding}"
            )
        body = self._as_sent()
        if encoding in ("gzip", "x-gzip"):
            body = self._unpacked(body)
        if len(body) > limits.BODY_BYTES:
            self._enter(_DECODED_BATCHES)
        return body

    def leave(self) -> None:
        if self._room is not None:
            self._room.close()

    def _as_sent(self) -> bytes:
        stated, most = self._request.content_length or 0, self._max_bytes
        if stated <= most:
            if stated > _SMALL:
                self._admit(stated)
            # One byte more shows that a chunked body, which states no length, is longer.
            body = self._receive(max(stated, _SMALL) + 1)
            if len(body) > max(stated, _SMALL):
                self._admit(len(body))
                body += self._receive(most + 1 - len(body))
                self._admit(len(body))
            if len(body) < stated:
                raise ApiError("malformed_json", _BROKEN)
            if len(body) <= most:
                return body
        raise ApiError("too_large", f"the body of this request is limited to {most} bytes")

    def _receive(self, size: int) -> bytes:
        try:
            with gevent.Timeout(limits.BODY_SECONDS, TimeoutError):
                return self._request.stream.read(size)
        except TimeoutError:
            raise ApiError(
                "request_timeout", f"send the whole body within {limits.BODY_SECONDS} seconds"
            ) from None
        except TooMuchSent as error:
            raise ApiError("too_large", str(error)) from None
        except (OSError, ParseException, ClientDisconnected):
            raise ApiError("malformed_json", _BROKEN) from None

    def _unpacked(self, body: bytes) -> bytes:
        unpacker, most = zlib.decompressobj(zlib.MAX_WBITS | _GZIP_HEADER), self._max_bytes
        try:
            plain = unpacker.decompress(body, _SMALL + 1)
            if len(plain) > _SMALL:
                self._admit(len(plain))
                with take_turn():
                    plain += unpacker.decompress(unpacker.unconsumed_tail, most + 1 - len(plain))
                self._admit(len(plain))
        except zlib.error:
            raise ApiError("malformed_json", _NOT_GZIP) from None
        if len(plain) > most:
            raise ApiError("too_large", f"this request is limited to {most} bytes, once unpacked")
        if not unpacker.eof or unpacker.unused_data:
            raise ApiError("malformed_json", _NOT_GZIP)
        return plain

    def _admit(self, size: int) -> None:
        """The body has at least this size."""
        if self._charge is not None and size > self._paid:
            self._charge(size - self._paid)
            self._paid = size
        if self._room is None:
            self._enter(_BODIES if self._max_bytes <= limits.BODY_BYTES else _BATCHES)

    def _enter(self, room: FairSemaphore) -> None:
        self._room = self._room or ExitStack()
        full = ApiError("queue_full", "too many large bodies are being sent at once: retry")
        with gevent.Timeout(limits.WAIT_SECONDS, full):
            self._room.enter_context(room.place())


def json_response(answer: object, status: int = 200) -> Response:
    return WholeResponse(msgspec.json.encode(answer), status, content_type=_JSON)
