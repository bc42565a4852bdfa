"""A body's bytes as JSON values, in pieces that each take little time and memory."""

import gc
from codecs import BOM_UTF8
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Raw

from referee.api import limits
from referee.api.pausing import give_way
from referee.api.problems import ApiError, InvalidRequest

# In a piece of over 1 MiB. Each takes up to 200 bytes once decoded.
MOST_VALUES = 200_000
_ALIKE = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))
_ITEM_NESTING = limits.NESTING - 2


def _whole_as_int(text: str) -> int | float:
    """Some clients write 2.0 for 2."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) <= limits.SAFE_INTEGER else number


_DECODER = msgspec.json.Decoder(float_hook=_whole_as_int)


class _Batch(msgspec.Struct):
    requests: Raw


# Unlike a list, these pass over what lies beyond the first item too many.
_SLOTS = [(f"_{index}", Raw, Raw()) for index in range(limits.BATCH_REQUESTS + 1)]
_ARRAY = msgspec.defstruct("Array", _SLOTS, array_like=True)
_BY_INDEX = msgspec.defstruct(
    "ByIndex", _SLOTS, rename=lambda name: name[1:], forbid_unknown_fields=True
)


class LazyItems(list[Any]):
    """Holds the text of a large batch's requests, and decodes each as a loop comes to it."""

    def __iter__(self) -> Iterator[Any]:
        for text in super().__iter__():
            give_way()
            item = _decode_piece(bytes(text), _ITEM_NESTING)
            give_way()
            yield item


def decode(body: bytes) -> Any:
    if len(body) > limits.BODY_BYTES and (batch := _decode_batch(body.removeprefix(BOM_UTF8))):
        return batch
    return _decode_piece(body, limits.NESTING)


def refuse_deep(text: bytes) -> None:
    """For valid JSON, where the stack is too small for `decode` to find this out."""
    if _nests_deeper(text, limits.NESTING):
        raise _refusal(RecursionError())


def canonical(sent: Any) -> Any:
    """What `decode` gave, fit to be encoded with sorted keys."""
    if isinstance(requests := sent.get("requests"), LazyItems):
        texts = [Raw(msgspec.json.encode(item, order="sorted")) for item in requests]
        return sent | {"requests": texts}
    return sent


def _decode_batch(body: bytes) -> dict[str, Any] | None:
    """None for anything but an object with a list of `requests`."""
    try:
        text = msgspec.json.decode(body, type=_Batch).requests
        give_way()
        slots = msgspec.json.decode(
            text, type=_ARRAY if memoryview(text)[0] == ord("[") else _BY_INDEX
        )
    except msgspec.ValidationError:
        return None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise _refusal(error) from None
    give_way()
    filled = msgspec.structs.astuple(slots)
    items = [item for item in filled if len(item)]
    if not items or not all(map(len, filled[: len(items)])):
        return None
    rest = _decode_piece(body.replace(memoryview(text), b"[0]", 1), limits.NESTING)
    return rest | {"requests": LazyItems(items)} if rest.get("requests") == [0] else None


def _decode_piece(text: bytes, nesting: int) -> Any:
    if len(text) > limits.BODY_BYTES and sum(map(text.count, b",[{")) > MOST_VALUES:
        raise ApiError(
            "too_large",
            f"over {limits.BODY_BYTES} bytes, each of a batch's requests, and the rest of its "
            f"body, holds at most {MOST_VALUES} values, arrays and objects",
        )
    # JSON has no cycles, and looking for them would take most of the time.
    gc.disable()
    try:
        value = _DECODER.decode(text.decode("utf-8-sig"))
        if _nests_deeper(text, nesting):
            raise RecursionError
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise _refusal(error) from None
    finally:
        gc.enable()
    return value


def _nests_deeper(text: bytes, most: int) -> bool:
    """Takes valid JSON. Walking the decoded value would take ten times as long."""
    if b"\\" in text:
        text = text.replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = text.translate(_ALIKE, _NOT_STRUCTURE).replace(b'""', b"")
    brackets = b"".join(marks.split(b'"')[::2])
    for _ in range(most):
        brackets = brackets.replace(b"[]", b"")  # the innermost level
        if not brackets:
            return False
    return True


def _refusal(error: Exception) -> Exception:
    if isinstance(error, UnicodeDecodeError):
        return ApiError("malformed_json", f"the body is not UTF-8 (byte {error.start})")
    if isinstance(error, RecursionError):
        detail = f"no request nests deeper than {limits.NESTING} levels"
        return InvalidRequest(detail, pointer="")
    return ApiError("malformed_json", f"the body is not valid JSON: {error}")
