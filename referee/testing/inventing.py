"""Makes up JSON values from a msgspec type, so that most of them pass its schema."""

import math
from base64 import b64encode
from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any

from msgspec import inspect

JSON = Any
shape_of: Callable[[Any], inspect.Type] = cache(inspect.type_info)

# Past this depth, a type that contains itself is cut short.
_DEPTH = 8
_WORDS = ("", "x", "é", "<a>&")
_FIXED: dict[type, tuple[JSON, ...]] = {
    inspect.BoolType: (False, True),
    inspect.NoneType: (None,),
    inspect.DateType: ("2000-01-31",),
    inspect.TimeDeltaType: ("PT0S", "PT90S"),
    inspect.UUIDType: ("00000000-0000-4000-8000-000000000000",),
    inspect.DecimalType: ("0", "1.5"),
}
_ANYTHING = (None, True, 0, 7, "x")


def invent(shape: inspect.Type, random: Random, depth: int = 0) -> JSON:
    def inner(part: inspect.Type) -> JSON:
        return invent(part, random, depth + 1) if depth < 2 * _DEPTH else None

    def length(least: int | None, most: int | None) -> int:
        wanted = max(least or 0, random.choice((0, 1, 2, 2, 3)) if depth < _DEPTH else 0)
        return wanted if most is None else min(wanted, most)

    match shape:
        case inspect.Metadata():
            return invent(shape.type, random, depth)
        case inspect.UnionType():
            cut = depth >= _DEPTH and shape.includes_none
            return None if cut else invent(random.choice(shape.types), random, depth)
        case inspect.StructType():
            fields = {shape.tag_field: shape.tag} if shape.tag_field else {}
            fields |= {field.encode_name: inner(field.type) for field in shape.fields}
            return list(fields.values()) if shape.array_like else fields
        case inspect.DataclassType() | inspect.TypedDictType():
            return {field.encode_name: inner(field.type) for field in shape.fields}
        case inspect.NamedTupleType():
            return [inner(field.type) for field in shape.fields]
        case inspect.TupleType():
            return [inner(item) for item in shape.item_types]
        case inspect.CollectionType():
            size = length(shape.min_length, shape.max_length)
            return [inner(shape.item_type) for _ in range(size)]
        case inspect.DictType() | inspect.FrozenDictType():
            size = length(shape.min_length, shape.max_length)
            return {str(inner(shape.key_type)): inner(shape.value_type) for _ in range(size)}
        case inspect.LiteralType():
            return random.choice(shape.values)
        case inspect.EnumType():
            return random.choice(list(shape.cls)).value
        case inspect.IntType() | inspect.FloatType():
            return _number(shape, random)
        case inspect.StrType():
            return random.choice(_WORDS).ljust(shape.min_length or 0, "x")[: shape.max_length]
        case inspect.BytesType() | inspect.ByteArrayType() | inspect.MemoryViewType():
            return b64encode(random.randbytes(length(shape.min_length, shape.max_length))).decode()
        case inspect.DateTimeType() | inspect.TimeType():
            day = "2000-01-31T" if isinstance(shape, inspect.DateTimeType) else ""
            return f"{day}12:00:00{'Z' if shape.tz else ''}"
    return random.choice(_FIXED.get(type(shape), _ANYTHING))


def _number(shape: inspect.IntType | inspect.FloatType, random: Random) -> float:
    """Mostly near the lower bound, where games keep their numbers."""
    unit = shape.multiple_of or 1
    lows = [] if shape.ge is None else [math.ceil(shape.ge / unit)]
    lows += [] if shape.gt is None else [math.floor(shape.gt / unit) + 1]
    highs = [] if shape.le is None else [math.floor(shape.le / unit)]
    highs += [] if shape.lt is None else [math.ceil(shape.lt / unit) - 1]
    low = max(lows, default=min([0, *highs]))
    high = min(highs, default=low + 999)
    if low > high:  # a float between two whole numbers
        return ((shape.ge or shape.gt or 0) + (shape.le or shape.lt or 0)) / 2
    near = [random.randint(low, low + reach) for reach in (2, 5, 5, 9, 16)]
    far = random.choice((31, 32, 63, 64, high))
    return max(low, min(high, random.choice([*near, far]))) * unit
