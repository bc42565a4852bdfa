"""Damages JSON values, guided by their wire type so that most still pass the schema."""

from collections import defaultdict
from collections.abc import Iterator
from copy import deepcopy
from random import Random
from typing import Any

import msgspec
from msgspec import inspect

from referee.testing.inventing import JSON, invent, shape_of

_WRONG_TYPES: tuple[JSON, ...] = (None, -1, 2.5, True, "", [], {}, 1 << 70)
# A container, a key in it, and the type of what belongs there.
_Place = tuple[JSON, str | int, inspect.Type]


def as_json(value: object) -> JSON:
    return msgspec.json.decode(msgspec.json.encode(value))


def mutated(wire_type: Any, original: object, random: Random, edits: int = 1) -> JSON:
    value = as_json(original)
    for _ in range(edits):
        # By path first, so that a long list gets no more edits than a single field.
        by_path = defaultdict(list)
        for path, place in _places(shape_of(wire_type), value, ""):
            by_path[path].append(place)
        if by_path:
            _edit(random.choice(random.choice(list(by_path.values()))), random)
    return value


def _places(shape: inspect.Type, value: JSON, path: str) -> Iterator[tuple[str, _Place]]:
    if isinstance(shape, inspect.Metadata):
        yield from _places(shape.type, value, path)
    elif isinstance(shape, inspect.UnionType):
        for member in shape.types:
            yield from _places(member, value, path)
    elif isinstance(value, dict):
        for step, key, inner in _members(shape, value):
            yield f"{path}/{step}", (value, key, inner)
            yield from _places(inner, value.get(key), f"{path}/{step}")
    elif isinstance(value, list):
        for index, inner in zip(range(len(value)), _items(shape, value), strict=False):
            yield f"{path}/*", (value, index, inner)
            yield from _places(inner, value[index], f"{path}/*")


def _members(shape: inspect.Type, value: JSON) -> list[tuple[str, str, inspect.Type]]:
    """The step in a path, the key and the type of each member, absent fields included."""
    match shape:
        case inspect.StructType() if value.get(shape.tag_field) != shape.tag:
            return []
        case inspect.StructType() | inspect.DataclassType() | inspect.TypedDictType():
            return [(field.encode_name, field.encode_name, field.type) for field in shape.fields]
        case inspect.DictType() | inspect.FrozenDictType():
            return [("*", key, shape.value_type) for key in value]
    return []


def _items(shape: inspect.Type, value: JSON) -> list[inspect.Type]:
    match shape:
        case inspect.CollectionType():
            return [shape.item_type] * len(value)
        case inspect.TupleType():
            return list(shape.item_types)
        case inspect.NamedTupleType():
            return [field.type for field in shape.fields]
        case inspect.StructType(array_like=True):
            tag = [] if shape.tag is None else [inspect.LiteralType((str(shape.tag),))]
            return [*tag, *(field.type for field in shape.fields)]
    return []


def _edit(place: _Place, random: Random) -> None:
    container, key, shape = place
    in_list = isinstance(container, list)
    old = container[key] if in_list else container.get(key)
    roll = random.random()
    if roll < 0.03:
        container[key] = deepcopy(random.choice(_WRONG_TYPES))
    elif roll < 0.2 and old is not None:
        del container[key]
    elif roll < 0.3 and in_list:
        container.append(deepcopy(old))
    elif roll < 0.4 and in_list:
        container.insert(random.randrange(len(container)), container.pop(key))
    elif roll < 0.7 and type(old) is int:
        container[key] = old + random.choice((-1, 1))
    else:
        container[key] = invent(shape, random)


def differences(one: JSON, other: JSON, path: str = "") -> set[str]:
    """The paths at which two JSON values differ, with * for every index."""
    if one == other:
        return set()
    found = {path}
    if isinstance(one, dict) and isinstance(other, dict):
        for key in one.keys() | other.keys():
            found |= differences(one.get(key), other.get(key), f"{path}/{key}")
    elif isinstance(one, list) and isinstance(other, list):
        for left, right in zip(one, other, strict=False):
            found |= differences(left, right, f"{path}/*")
    return found
