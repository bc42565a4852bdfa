"""Invents and damages JSON values, guided by their wire type so that most pass the schema."""

from collections import defaultdict
from copy import deepcopy
from functools import cache

from msgspec import inspect

from tests.engines.driving import as_json

shape_of = cache(inspect.type_info)
LISTS = (inspect.VarTupleType, inspect.ListType)
WRONG_TYPES = (None, -1, 2.5, True, "", [], {}, 1 << 70)


def invent(shape, random):
    match shape:
        case inspect.Metadata():
            return invent(shape.type, random)
        case inspect.UnionType():
            return invent(random.choice(shape.types), random)
        case inspect.StructType():
            fields = {field.encode_name: invent(field.type, random) for field in shape.fields}
            return fields | ({shape.tag_field: shape.tag} if shape.tag_field else {})
        case inspect.VarTupleType() | inspect.ListType():
            length = max(shape.min_length or 0, random.choice((0, 1, 2, 2, 3)))
            return [invent(shape.item_type, random) for _ in range(length)]
        case inspect.LiteralType():
            return random.choice(shape.values)
        case inspect.IntType() | inspect.FloatType():
            low, high = shape.ge or 0, shape.le or 999
            far = random.choice((31, 32, 63, 64, high))
            near = [random.randint(low, low + reach) for reach in (2, 5, 5, 9, 16)]
            return min(high, random.choice([*near, far]))
        case inspect.BoolType():
            return random.random() < 0.5
        case inspect.StrType():
            return random.choice(("", "x", "é"))
        case inspect.NoneType():
            return None
    raise NotImplementedError(f"teach `invent` to make a {shape}")


def places(shape, value, path=""):
    """Every (path, container, key, shape) in a value, absent fields included."""
    if isinstance(shape, inspect.Metadata):
        yield from places(shape.type, value, path)
    elif isinstance(shape, inspect.UnionType):
        for member in shape.types:
            yield from places(member, value, path)
    elif isinstance(shape, inspect.StructType) and isinstance(value, dict):
        if value.get(shape.tag_field) == shape.tag:
            for field in shape.fields:
                name = field.encode_name
                yield f"{path}/{name}", value, name, field.type
                yield from places(field.type, value.get(name), f"{path}/{name}")
    elif isinstance(shape, LISTS) and isinstance(value, list):
        for index, item in enumerate(value):
            yield f"{path}/*", value, index, shape.item_type
            yield from places(shape.item_type, item, f"{path}/*")


def mutated(wire_type, original, random, edits=1):
    value = as_json(original)
    for _ in range(edits):
        # By path first, so that a long list gets no more edits than a single field.
        by_path = defaultdict(list)
        for path, *place in places(shape_of(wire_type), value):
            by_path[path].append(place)
        if by_path:
            _edit(*random.choice(random.choice(list(by_path.values()))), random)
    return value


def _edit(container, key, shape, random):
    in_list = isinstance(container, list)
    old = container[key] if in_list else container.get(key)
    roll = random.random()
    if roll < 0.03:
        container[key] = deepcopy(random.choice(WRONG_TYPES))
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


def differences(one, other, path=""):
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
