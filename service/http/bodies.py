"""JSON in and out."""

from typing import Any

import gevent
import msgspec
from flask import Request, Response

from service import limits
from service.http.problems import ApiError, Fault


def _whole_as_int(text: str) -> int | float:
    """Some clients write 2.0 for 2."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) <= limits.SAFE_INTEGER else number


_DECODER = msgspec.json.Decoder(float_hook=_whole_as_int)


def read_json(request: Request, max_bytes: int) -> Any:
    if not request.is_json:
        raise ApiError("unsupported_media_type", "send JSON, with Content-Type: application/json")
    try:
        return _DECODER.decode(_read_bytes(request, max_bytes).decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise ApiError("malformed_json", f"the body is not UTF-8 (byte {error.start})") from None
    except msgspec.DecodeError as error:
        raise ApiError("malformed_json", f"the body is not valid JSON: {error}") from None
    except RecursionError:
        detail = f"no request nests deeper than {limits.NESTING} levels"
        raise ApiError("invalid_request", detail, [Fault("", detail)]) from None


def _read_bytes(request: Request, max_bytes: int) -> bytes:
    if (request.content_length or 0) <= max_bytes:
        try:
            with gevent.Timeout(limits.BODY_SECONDS, TimeoutError):
                # One byte more shows that a chunked body, which states no length, is too long.
                body = request.stream.read(max_bytes + 1)
        except TimeoutError:
            raise ApiError(
                "request_timeout", f"send the whole body within {limits.BODY_SECONDS} seconds"
            ) from None
        except OSError:
            raise ApiError("malformed_json", "the body broke off, or its chunks are bad") from None
        if len(body) <= max_bytes:
            return body
    raise ApiError("too_large", f"the body of this request is limited to {max_bytes} bytes")


def json_response(answer: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(answer), status, content_type="application/json")
