"""What the reader needs to know of a type, worked out once."""

from collections.abc import Mapping
from functools import cached_property
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import msgspec
from msgspec import inspect

from referee.engines.core.wire import Leniency

_STRICT = Leniency()
_LONGEST_UNBOUNDED = 256  # of a list that comes as an object


class Shape:
    """One type. Its parts are worked out when first needed, so a type may contain itself."""

    def __init__(self, hint: Any, leniency: Mapping[type, Leniency]) -> None:
        self._hint = hint
        self._leniency = leniency
        # msgspec analyses a bare type anew at each call, but a Struct's fields only once.
        self._holder: Any = msgspec.defstruct("Holder", [("value", hint)], array_like=True)
        members = _members(inspect.type_info(hint))
        kinds = [kind for kind in members if not isinstance(kind, inspect.NoneType)]
        self.nullable = len(kinds) < len(members)
        self.kind = kinds[0] if len(kinds) == 1 else None
        structs = [k for k in kinds if isinstance(k, inspect.StructType) and not k.array_like]
        self._structs = structs if len(structs) == len(kinds) else []
        self.tag_field = self._structs[0].tag_field if self._structs else None

    def convert(self, value: Any) -> Any:
        """Strictly. Raises msgspec's ValidationError."""
        return msgspec.convert([value], self._holder, str_keys=True).value

    def error_in(self, value: Any) -> msgspec.ValidationError | None:
        try:
            self.convert(value)
        except msgspec.ValidationError as error:
            return error.with_traceback(None)
        return None

    @cached_property
    def records(self) -> dict[object, "RecordShape"]:
        """By tag, or under None without one. Empty unless this is a Struct or a union of them."""
        return {struct.tag: RecordShape(struct, self._leniency) for struct in self._structs}

    @cached_property
    def field_names(self) -> set[str]:
        """Of all its records."""
        return {name for record in self.records.values() for name in record.names}

    @cached_property
    def item(self) -> "Shape | None":
        """Of a list, or of a dict's values."""
        if not isinstance(self.kind, inspect.CollectionType | inspect.DictType):
            return None
        hints = [hint for hint in get_args(_bare(self._hint)) if hint is not ...]
        return Shape(hints[-1] if hints else Any, self._leniency)

    @cached_property
    def most_items(self) -> int | None:
        most: int | None = getattr(self.kind, "max_length", None)
        return most

    @property
    def most_indexes(self) -> int:
        return self.most_items or _LONGEST_UNBOUNDED

    @cached_property
    def can_vanish(self) -> bool:
        """Whether a store that drops nulls and empty containers can drop such a value."""
        if self.nullable or (self.item is not None and self.item.can_vanish):
            return True
        if record := self.records.get(None):
            return all(record.fields[name].can_vanish for name in record.required)
        return self.item is not None and not getattr(self.kind, "min_length", None)

    @cached_property
    def empty_if_absent(self) -> bool:
        """Whether a dropped value can only have been empty: [null, null] is dropped like []."""
        return self.can_vanish and (self.nullable or self.item is None or not self.item.can_vanish)


class RecordShape:
    """One Struct. Fields go by their names in JSON."""

    def __init__(self, struct: inspect.StructType, leniency: Mapping[type, Leniency]) -> None:
        declared = msgspec.structs.fields(struct.cls)
        self.cls = struct.cls
        self.closed = struct.forbid_unknown_fields
        self.leniency = leniency.get(struct.cls, _STRICT)
        self.fields = {field.encode_name: Shape(field.type, leniency) for field in declared}
        self.names = [*filter(None, [struct.tag_field]), *self.fields]
        self.required = [
            field.encode_name
            for field in declared
            if field.required and field.encode_name not in self.leniency.derived
        ]


def _members(kind: inspect.Type) -> list[inspect.Type]:
    if isinstance(kind, inspect.Metadata):
        return _members(kind.type)
    if isinstance(kind, inspect.UnionType):
        return [member for inner in kind.types for member in _members(inner)]
    return [kind]


def _bare(hint: Any) -> Any:
    """The container in a hint that may be annotated, optional or an alias."""
    if get_origin(hint) in (Annotated, Union, UnionType):
        return _bare(next(h for h in get_args(hint) if h not in (type(None), msgspec.UnsetType)))
    aliased = getattr(hint, "__value__", None) or getattr(hint, "__supertype__", None)
    return hint if aliased is None else _bare(aliased)
