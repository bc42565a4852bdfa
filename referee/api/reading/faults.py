"""What is wrong with a JSON value: a pointer, and a sentence with the accepted values."""

import re
from collections.abc import Iterable, Sequence

import msgspec

from referee.engines.core.errors import Refusal
from referee.engines.core.sentences import listing

MAX_FAULTS = 20
REQUIRED = "is required"
_QUOTED_CHARACTERS = 40
_LOCATION = re.compile(r" - at `\$\[0\]((?:\.[\w/]+|\[\d+\]|\[\.\.\.\])*)`\Z")
_STEP = re.compile(r"\.([\w/]+)|\[(\d+)\]")
_JSON_NAMES = {"int": "integer", "str": "string", "bool": "boolean", "float": "number"}


class Fault(msgspec.Struct):
    """What is wrong with one field. `pointer` is a JSON Pointer into the request body."""

    pointer: str
    detail: str


class Unreadable(Refusal):
    """A value does not fit its type. The pointers of `faults` start at the value."""

    code = "invalid_request"

    def __init__(self, faults: Sequence[Fault], whole: str) -> None:
        super().__init__(summary(faults, whole), pointer=faults[0].pointer)
        self.faults = list(faults)


def summary(faults: Sequence[Fault], whole: str) -> str:
    """The first fault, and every missing field. `whole` is what to call the value itself."""
    missing = [fault.pointer for fault in faults if fault.detail == REQUIRED]
    first = faults[0]
    clauses = [] if first.detail == REQUIRED else [f"{first.pointer or whole} {first.detail}"]
    if missing:
        clauses.append(f"{listing(missing)} {'is' if len(missing) == 1 else 'are'} required")
    return "; ".join(clauses)


def quoted(value: object) -> str:
    if isinstance(value, list | dict):
        return "an array" if isinstance(value, list) else "an object"
    text = msgspec.json.encode(value).decode()
    return text if len(text) <= _QUOTED_CHARACTERS else text[:_QUOTED_CHARACTERS] + "…"


def pointer_step(key: object) -> str:
    return "/" + str(key)[:_QUOTED_CHARACTERS].replace("~", "~0").replace("/", "~1")


def not_one_of(value: object, accepted: Iterable[object]) -> str:
    return f"must be {listing(accepted, 'or')}, not {quoted(value)}"


def unknown_field(accepted: Iterable[str]) -> str:
    return f"is not a field here; the fields are {listing(accepted)}"


def reworded(error: msgspec.ValidationError, value: object, pointer: str) -> Fault:
    """Puts into JSON's words what `Shape.convert` said of the value at a pointer."""
    message, inside = str(error), ""
    if location := _LOCATION.search(message):
        message, inside = message[: location.start()], location[1]
    for name, index in _STEP.findall(inside.partition("[...]")[0]):
        pointer += pointer_step(name or index)
    if not message.startswith("Expected"):
        return Fault(pointer, f"is not valid: {message[:200]}")
    wanted = re.sub(
        r"\w+", lambda word: _JSON_NAMES.get(word[0], word[0]), message.split(", got")[0]
    )
    wanted = wanted.replace("`", "").replace(" | ", " or ").replace("Expected", "must be")
    return Fault(pointer, wanted if inside else f"{wanted}, not {quoted(value)}")
