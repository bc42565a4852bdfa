"""Numbers the actions of a simple game, and writes its observations, from their bounded types."""

import math
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import product
from typing import Any

import msgspec
from msgspec import inspect

from referee.engines.core.observation import Observation
from referee.engines.core.wire import Action
from referee.engines.simple.shapes import Shapes, values_of
from referee.engines.simple.state import IS_SEAT

MOST_ACTIONS = 65_536
# An int's lowest values each have a number to themselves.
_TOLD_APART = 32
# These never change during a game, or are written by hand.
_LEFT_OUT = ("game", "version", "players", "options", "seat", "outcome")


class _TooMany(Exception):
    pass


@cache
def every_action(types: tuple[type[Action], ...]) -> list[Action] | None:
    """All that the types allow, or None if that is more than MOST_ACTIONS."""
    found: list[Action] = []
    try:
        for action in types:
            for value in _all_values(inspect.type_info(action)):
                with suppress(msgspec.ValidationError):
                    found.append(msgspec.convert(value, action))
    except _TooMany:
        return None
    return found if len(found) <= MOST_ACTIONS else None


def _all_values(shape: Any) -> Sequence[object]:
    match shape:
        case inspect.Metadata():
            return _all_values(shape.type)
        case inspect.NoneType():
            return [None]
        case inspect.LiteralType():
            return shape.values
        case inspect.UnionType():
            return [value for member in shape.types for value in _all_values(member)]
        case inspect.StructType():
            tag = {shape.tag_field: shape.tag} if shape.tag_field else {}
            names = [field.encode_name for field in shape.fields]
            rows = _product([_all_values(field.type) for field in shape.fields])
            if shape.array_like:
                return [(*tag.values(), *row) for row in rows]
            return [tag | dict(zip(names, row, strict=True)) for row in rows]
        case inspect.ListType() | inspect.VarTupleType():
            items = _all_values(shape.item_type)
            lengths = range(shape.min_length or 0, (shape.max_length or 0) + 1)
            return [row for length in lengths for row in _product([items] * length)]
    if not 0 < len((values := values_of(shape))[: MOST_ACTIONS + 1]) <= MOST_ACTIONS:
        raise _TooMany  # a str counts as too many
    return values


def _product(axes: list[Sequence[object]]) -> list[tuple[object, ...]]:
    if math.prod(map(len, axes)) > MOST_ACTIONS:
        raise _TooMany
    return list(product(*axes))


def observe(shapes: Shapes, view: Any, seat: int) -> Observation:
    """One part for each field of the view."""
    out, players = Observation(), view.players
    out.part("seat")
    out.one_of(seat, players)
    for field in _fields_of(shapes.view):
        if field.name not in _LEFT_OUT:
            out.part(field.name)
            mark, value = shapes.marks.get(field.name), getattr(view, field.name)
            if mark is IS_SEAT:
                out.one_of(None if value is msgspec.UNSET else value, players)
            else:
                _add(out, field.type, value, players if mark and mark.per_seat else None)
    out.part("outcome")
    out.flag(view.outcome is not None)
    out.some_of(view.outcome and view.outcome.winners, players)
    return out


@cache
def _fields_of(struct: Any) -> Any:
    shape: Any = inspect.type_info(struct)
    return shape.fields


def _add(out: Observation, shape: Any, value: Any, length: int | None = None) -> None:
    """A value that is absent, or hidden, takes the same room and leaves it all zeros."""
    value = None if value is msgspec.UNSET else value
    match shape:
        case inspect.Metadata():
            _add(out, shape.type, value, length)
        case inspect.UnionType():
            for member in shape.types:
                _add(out, member, value if _is_of(member, value) else None, length)
        case inspect.StructType():
            out.flag(value is not None)
            for field in shape.fields:
                _add(out, field.type, getattr(value, field.name, None))
        case inspect.ListType() | inspect.VarTupleType():
            items = value or ()
            out.flag(value is not None)
            for place in range(length or shape.max_length or 0):
                out.flag(place < len(items))
                _add(out, shape.item_type, items[place] if place < len(items) else None)
        case inspect.StrType():
            for letter in (value or "").ljust(shape.max_length or 0, "\0"):
                out.number(min(ord(letter), 255), 255)
        case inspect.IntType(ge=int(low), le=int(high)) if high - low >= _TOLD_APART:
            out.one_of(None if value is None else min(value - low, _TOLD_APART - 1), _TOLD_APART)
            out.number(0 if value is None else value - low, high - low)
        case _:
            values = shape.values if isinstance(shape, inspect.LiteralType) else values_of(shape)
            out.one_of(None if value is None else values.index(value), len(values))


def _is_of(shape: Any, value: object) -> bool:
    match shape:
        case inspect.Metadata():
            return _is_of(shape.type, value)
        case inspect.StructType():
            return type(value) is shape.cls
        case inspect.LiteralType():
            return value in shape.values
        case inspect.ListType() | inspect.VarTupleType():
            return isinstance(value, list | tuple)
    plain: dict[Any, type] = {inspect.IntType: int, inspect.BoolType: bool, inspect.StrType: str}
    return type(value) is plain.get(type(shape))
