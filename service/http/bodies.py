"""JSON in and out."""

import gc
import zlib
from typing import Any

import gevent
import msgspec
from flask import Request, Response
from gunicorn.http.errors import ParseException
from werkzeug.exceptions import ClientDisconnected

from service import limits
from service.http.connections import TooMuchSent
from service.http.lean_flask import WholeResponse
from service.http.problems import ApiError, Fault

_BROKEN = "the body broke off, or its chunks are bad"
_NOT_GZIP = "Content-Encoding says gzip, but the body is not one whole gzip stream"
_GZIP_HEADER = 16
# Dart, for one, reads an answer as Latin-1 unless told.
_JSON = "application/json; charset=utf-8"
# Each takes twenty times its bytes once decoded. The largest real batch has fewer.
MOST_CONTAINERS = 2_000_000


def _whole_as_int(text: str) -> int | float:
    """Some clients write 2.0 for 2."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) <= limits.SAFE_INTEGER else number


_DECODER = msgspec.json.Decoder(float_hook=_whole_as_int)


def read_json(request: Request, max_bytes: int) -> Any:
    if not request.is_json:
        raise ApiError("unsupported_media_type", "send JSON, with Content-Type: application/json")
    try:
        return _decode(_unpacked(_read_bytes(request, max_bytes), request, max_bytes))
    except UnicodeDecodeError as error:
        raise ApiError("malformed_json", f"the body is not UTF-8 (byte {error.start})") from None
    except msgspec.DecodeError as error:
        raise ApiError("malformed_json", f"the body is not valid JSON: {error}") from None
    except RecursionError:
        detail = f"no request nests deeper than {limits.NESTING} levels"
        raise ApiError("invalid_request", detail, [Fault("", detail)]) from None


def _decode(body: bytes) -> Any:
    if len(body) > MOST_CONTAINERS and body.count(b"[") + body.count(b"{") > MOST_CONTAINERS:
        raise ApiError("too_large", f"a body holds at most {MOST_CONTAINERS} arrays and objects")
    # JSON has no cycles, and looking for them would take most of the time.
    gc.disable()
    try:
        return _DECODER.decode(body.decode("utf-8-sig"))
    finally:
        gc.enable()


def _unpacked(body: bytes, request: Request, max_bytes: int) -> bytes:
    encoding = request.environ.get("HTTP_CONTENT_ENCODING", "").strip().lower()
    if encoding in ("br", "compress", "deflate", "zstd"):
        raise ApiError("unsupported_media_type", f"send the body plain or as gzip, not {encoding}")
    if encoding not in ("gzip", "x-gzip"):
        return body
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | _GZIP_HEADER)
    try:
        plain = unpacker.decompress(body, max_bytes + 1)
    except zlib.error:
        raise ApiError("malformed_json", _NOT_GZIP) from None
    if len(plain) > max_bytes:
        raise ApiError("too_large", f"this request is limited to {max_bytes} bytes, once unpacked")
    if not unpacker.eof or unpacker.unused_data:
        raise ApiError("malformed_json", _NOT_GZIP)
    return plain


def _read_bytes(request: Request, max_bytes: int) -> bytes:
    stated = request.content_length or 0
    if stated <= max_bytes:
        try:
            with gevent.Timeout(limits.BODY_SECONDS, TimeoutError):
                # One byte more shows that a chunked body, which states no length, is too long.
                body = request.stream.read(max_bytes + 1)
        except TimeoutError:
            raise ApiError(
                "request_timeout", f"send the whole body within {limits.BODY_SECONDS} seconds"
            ) from None
        except TooMuchSent as error:
            raise ApiError("too_large", str(error)) from None
        except (OSError, ParseException, ClientDisconnected):
            raise ApiError("malformed_json", _BROKEN) from None
        if len(body) < stated:
            raise ApiError("malformed_json", _BROKEN)
        if len(body) <= max_bytes:
            return body
    raise ApiError("too_large", f"the body of this request is limited to {max_bytes} bytes")


def json_response(answer: object, status: int = 200) -> Response:
    return WholeResponse(msgspec.json.encode(answer), status, content_type=_JSON)
