"""Derives the wire types of a simple game from its state, and refuses unsound declarations."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Meta, inspect

from referee.engines.core.wire import Facts, Record, Rng, Small
from referee.engines.simple.state import IS_SEAT, Mark, SimpleState

_MOST_VALUES = 256  # that a Chance can choose from
_ADDED = ("game", "seat", "rng")


class Options(Record, frozen=True):
    """This game has no options."""


class Shapes:
    """`marks` and `faces` are by field. `faces` has what each secret outside a deck may be."""

    def __init__(self, state: type[SimpleState], facts: Facts) -> None:
        hints = get_type_hints(state, include_extras=True)
        fields = {field.name: field for field in msgspec.structs.fields(state)}
        self.marks = {name: mark for name in fields if (mark := _mark_of(name, hints[name]))}
        self.secret = any(mark.secret for mark in self.marks.values())
        self.faces: dict[str, Sequence[object]] = {}
        self.options = Options if hints["options"] is Record else hints["options"]
        check_bounded(inspect.type_info(self.options), "options")
        whole: list[Any] = [
            ("game", _literal(facts.id) | None, None),
            ("version", _literal(*facts.versions) | None, None),
            ("players", Annotated[int, Meta(ge=facts.min_players, le=facts.max_players)]),
            ("options", self.options | None, None),
        ]
        seen = whole.copy()
        for name, field in fields.items():
            if name in _ADDED:
                raise TypeError(f"{name} cannot be a field of a state: states and views add it")
            if name not in ("version", "players", "options"):
                hint, veiled = self._hints(name, hints[name], facts.max_players)
                default = [field.default] if field.default in (None, msgspec.UNSET) else []
                whole.append((name, hint, *default))
                seen.append((name, veiled, *default))
        whole.append(("rng", Rng | None, None))
        if self.secret:
            seen.append(("seat", Small | None, None))
        self.state = _record("State", whole, f"A whole game of {facts.name}.")
        self.view = _record("View", seen, "What one seat sees. A value that it cannot is null.")

    def _hints(self, name: str, hint: Any, most_seats: int) -> tuple[Any, Any]:
        """A field's type in a state, and in a view."""
        if get_origin(hint) is Union and get_args(hint)[1:] == (msgspec.UnsetType,):
            whole, seen = self._hints(name, get_args(hint)[0], most_seats)
            return whole | msgspec.UnsetType, seen | msgspec.UnsetType
        mark = self.marks.get(name, Mark())
        if mark.per_seat and getattr(_shape(hint), "max_length", 0) is None:
            hint = Annotated[hint, Meta(max_length=most_seats)]
        shape = _shape(hint)
        check_bounded(shape, name)
        if mark.per_seat and not isinstance(shape, inspect.ListType):
            raise TypeError(f"{name} must be a list, with one entry for each seat")
        if not (mark.secret or mark.deck):
            return hint, hint
        veiled, leaf = _veiled(hint)
        values = values_of(_shape(leaf))
        if not 0 < len(mark.deck or values) <= _MOST_VALUES or not values:
            raise TypeError(
                f"{name} must hold numbers, booleans or literals, or lists of them, "
                f"and its type or its deck may have at most {_MOST_VALUES} values"
            )
        if any(card not in values for card in mark.deck):
            raise TypeError(f"the deck of {name} has a card that its type does not allow")
        if not mark.deck:
            self.faces[name] = values
        return hint, veiled if mark.secret else hint


def check_bounded(shape: Any, path: str) -> None:
    """Clients write these values, and the rules may loop over any of them. Raises TypeError."""
    limits: list[object] = []
    match shape:
        case inspect.Metadata():
            check_bounded(shape.type, path)
        case inspect.UnionType():
            for member in shape.types:
                check_bounded(member, path)
        case inspect.StructType():
            for field in shape.fields:
                check_bounded(field.type, f"{path}.{field.name}")
        case inspect.ListType() | inspect.VarTupleType():
            check_bounded(shape.item_type, path)
            limits = [shape.max_length]
        case inspect.StrType():
            limits = [shape.max_length]
        case inspect.IntType():
            limits = [shape.ge, shape.le]
        case inspect.BoolType() | inspect.LiteralType() | inspect.NoneType():
            pass
        case _:
            raise TypeError(f"{path} may hold only ints, bools, strs, Literals, lists and Structs")
    if None in limits:
        raise TypeError(f"{path} needs bounds: Meta(ge=, le=) on an int, else Meta(max_length=)")


def _literal(*values: object) -> Any:
    return Literal[values]


def _record(name: str, fields: list[Any], doc: str) -> Any:
    namespace = {"__doc__": doc}
    return msgspec.defstruct(name, fields, bases=(Record,), kw_only=True, namespace=namespace)


def _mark_of(name: str, hint: Any) -> Mark | None:
    """A mark that went unnoticed would show a secret, so a misplaced one raises TypeError."""
    members = get_args(hint) if get_origin(hint) is Union else [hint]
    notes = [note for member in members for note in getattr(member, "__metadata__", ())]
    outer = [note for note in notes if isinstance(note, Mark)]
    if len(outer) > 1 or any(mark not in (*outer, IS_SEAT) for mark in _marks_within(hint)):
        raise TypeError(f"{name} may have one mark, on its whole type: Annotated[..., Hidden()]")
    return outer[0] if outer else None


def _marks_within(hint: Any) -> Iterator[object]:
    parts: Any = get_args(hint)
    kind = hint if isinstance(hint, type) else type(hint)
    if issubclass(kind, Mark):
        yield hint
    elif issubclass(kind, msgspec.Struct):
        parts = get_type_hints(kind, include_extras=True).values()
    for part in parts:
        yield from _marks_within(part)


def _shape(hint: Any) -> inspect.Type:
    shape = inspect.type_info(hint)
    return shape.type if isinstance(shape, inspect.Metadata) else shape


def _veiled(hint: Any) -> tuple[Any, Any]:
    """Nested lists with None allowed for the innermost values, and the type of those values."""
    bare, *notes = get_args(hint) if get_origin(hint) is Annotated else [hint]
    if get_origin(bare) not in (list, tuple):
        return hint | None, hint
    item, leaf = _veiled(get_args(bare)[0])
    return Annotated[(list.__class_getitem__(item), *notes)], leaf


def values_of(shape: inspect.Type) -> Sequence[object]:
    match shape:
        case inspect.IntType(ge=int(low), le=int(high)):
            return range(low, high + 1)
        case inspect.LiteralType() if None not in shape.values:
            return shape.values
        case inspect.BoolType():
            return (False, True)
    return ()
