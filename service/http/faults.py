"""Turns msgspec's terse complaints into a pointer and a sentence with the accepted values."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from engines.words import listing
from service.http.problems import Fault

MAX_FAULTS = 20
_QUOTED_CHARACTERS = 40
_LOCATION = re.compile(r" - at `\$((?:\.[\w/]+|\[\d+\])*)`\Z")
_UNKNOWN = "Object contains unknown field"
_STEP = re.compile(r"\.([\w/]+)|\[(\d+)\]")
_JSON_NAMES = {"int": "integer", "str": "string", "bool": "boolean", "float": "number"}
_type_info = cache(inspect.type_info)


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


def fault_in(value: Any, wire_type: Any, error: msgspec.ValidationError) -> Fault:
    """The pointer starts at the value."""
    message, pointer = str(error), ""
    expected = _narrowed(_type_info(wire_type), value)
    location = _LOCATION.search(message)
    # An unknown field's name is the client's text, and may itself look like a location.
    if isinstance(value, dict) and any(message == f"{_UNKNOWN} `{key}`" for key in value):
        location = None
    for name, index in _STEP.findall(location[1]) if location else []:
        pointer += pointer_step(name or index)
        if name == "type" and (tags := _tags(expected)):
            return Fault(pointer, not_one_of(value[name], tags))
        value = value[name or int(index)]
        expected = _narrowed(_child(expected, name), value)
    message = message[: location.start()] if location else message

    if message.startswith(_UNKNOWN):
        accepted = _field_names(expected)
        unknown = next(key for key in value if key not in accepted)
        return Fault(pointer + pointer_step(unknown), unknown_field(accepted))
    if missing := re.fullmatch(r"Object missing required field `(\w+)`", message):
        tags = _tags(expected) if missing[1] == "type" else []
        hint = f": {listing(tags, 'or')}" if tags else ""
        return Fault(pointer + pointer_step(missing[1]), f"is required{hint}")
    if isinstance(expected, inspect.LiteralType):
        return Fault(pointer, not_one_of(value, expected.values))
    wanted = re.sub(
        r"\w+", lambda word: _JSON_NAMES.get(word[0], word[0]), message.split(", got")[0]
    )
    wanted = wanted.replace("`", "").replace(" | ", " or ").replace("Expected", "must be")
    return Fault(pointer, f"{wanted}, not {quoted(value)}")


def _narrowed(expected: inspect.Type, value: Any) -> inspect.Type:
    """The member of a union that the value was meant to be, where that is clear."""
    if isinstance(expected, inspect.Metadata):
        return _narrowed(expected.type, value)
    if not isinstance(expected, inspect.UnionType):
        return expected
    members = [member for member in expected.types if not isinstance(member, inspect.NoneType)]
    if len(members) == 1:
        return _narrowed(members[0], value)
    tag = value.get("type") if isinstance(value, dict) else None
    tagged = (m for m in members if isinstance(m, inspect.StructType) and m.tag == tag)
    return next(tagged, expected)


def _child(expected: inspect.Type, name: str) -> inspect.Type:
    if isinstance(expected, inspect.StructType):
        return next(field.type for field in expected.fields if field.encode_name == name)
    if isinstance(expected, inspect.CollectionType):
        return expected.item_type
    return inspect.AnyType()


def _tags(expected: inspect.Type) -> list[object]:
    members = expected.types if isinstance(expected, inspect.UnionType) else (expected,)
    return [m.tag for m in members if isinstance(m, inspect.StructType) and m.tag is not None]


def _field_names(expected: inspect.Type) -> list[str]:
    assert isinstance(expected, inspect.StructType)
    tag = [expected.tag_field] if expected.tag_field else []
    return tag + [field.encode_name for field in expected.fields]
