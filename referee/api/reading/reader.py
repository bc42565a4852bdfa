"""Converts strictly, and only if that fails walks the value to mend it or to list its faults."""

from contextlib import suppress
from typing import Any

import msgspec
from msgspec import inspect

from referee.api.reading.faults import (
    MAX_FAULTS,
    REQUIRED,
    Fault,
    Unreadable,
    not_one_of,
    pointer_step,
    reworded,
    unknown_field,
)
from referee.api.reading.shape import RecordShape, Shape
from referee.engines.core.empty_values import as_list, is_blank, looks_unset
from referee.engines.core.sentences import listing
from referee.engines.core.wire import Outcome, WireTypes

_UNSET_OUTCOME = Outcome("", ())


class Reader:
    """Reads a game's `options`, `state`, `view` or `action`. Making one is slow, so keep it."""

    def __init__(self, wire: WireTypes, role: str) -> None:
        self._role = role
        self._shape = Shape(getattr(wire, role), wire.leniency)
        fields = getattr(getattr(wire, role), "__struct_fields__", ())
        self._has_outcome, self._has_seat = "outcome" in fields, "seat" in fields

    def read(self, value: Any) -> Any:
        """Takes decoded JSON, and leaves it unchanged. Raises Unreadable."""
        try:
            typed = self._shape.convert(value)
        except msgspec.ValidationError:
            return self._read_leniently(value)
        # These two fit the type, and yet may mean something else.
        if (self._has_outcome and typed.outcome == _UNSET_OUTCOME) or (
            self._has_seat and "seat" not in value
        ):
            return self._read_leniently(value)
        return typed

    def _read_leniently(self, value: Any) -> Any:
        walk = _Walk()
        with suppress(_EnoughFaults):
            value = walk.mend(self._shape, value, "")
        if not walk.faults:
            try:
                return self._shape.convert(value)
            except msgspec.ValidationError as remaining:  # such as a Struct's own check
                walk.faults.append(reworded(remaining, value, ""))
        raise Unreadable(walk.faults, f"the {self._role}")


class _EnoughFaults(Exception):
    pass


class _Walk:
    """Gives the clean spelling of a value. Any part that fits its type is kept as it is."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []

    def _note(self, pointer: str, detail: str) -> None:
        self.faults.append(Fault(pointer, detail))
        if len(self.faults) == MAX_FAULTS:
            raise _EnoughFaults

    def _clean(self, shape: Shape, value: Any, pointer: str) -> Any:
        return self.mend(shape, value, pointer) if shape.error_in(value) else value

    def mend(self, shape: Shape, value: Any, pointer: str) -> Any:
        if shape.nullable and _is_unset(shape, value):
            return None
        if shape.records and (given := _as_object(shape, value)) is not None:
            return self._tagged(shape, given, pointer)
        if shape.item is not None:
            items = self._items(shape, shape.item, value, pointer)
            if items is not None:
                return items
        return self._refuse(shape, value, pointer)

    def _refuse(self, shape: Shape, value: Any, pointer: str) -> Any:
        if isinstance(shape.kind, inspect.LiteralType):
            self._note(pointer, not_one_of(value, shape.kind.values))
        elif error := shape.error_in(value):
            fault = reworded(error, value, pointer)
            self._note(fault.pointer, fault.detail)
        return value

    def _items(self, shape: Shape, item: Shape, value: Any, pointer: str) -> Any:
        """None if the container itself is wrong, so nothing past its limit is walked."""
        if isinstance(shape.kind, inspect.DictType):
            items: Any = _by_index(value) if isinstance(value, list) else value
            items = {} if is_blank(items) else items
            numbered = isinstance(shape.kind.key_type, inspect.IntType)
            if not isinstance(items, dict) or (value and items is not value and not numbered):
                return None
        else:
            items = as_list(value, shape.most_indexes, gaps=item.can_vanish)
        least = getattr(shape.kind, "min_length", None) or 0
        if items is None or not least <= len(items) <= (shape.most_items or len(items)):
            return None
        if items is not value and shape.error_in(items) is None:
            return items
        if isinstance(items, dict):
            return {k: self._item(item, v, pointer + pointer_step(k)) for k, v in items.items()}
        return [self._item(item, one, f"{pointer}/{index}") for index, one in enumerate(items)]

    def _item(self, shape: Shape, value: Any, pointer: str) -> Any:
        if value is None and not shape.empty_if_absent and shape.error_in(value):
            return self._refuse(shape, value, pointer)
        return self._clean(shape, value, pointer)

    def _tagged(self, shape: Shape, given: dict[str, Any], pointer: str) -> Any:
        name, records = shape.tag_field, shape.records
        if name is None or (name not in given and len(records) == 1):
            return self.record(next(iter(records.values())), given, pointer)
        tag = given.get(name)
        if type(tag) in (str, int) and tag in records:
            # A client with one class for all types sends the other types' fields too.
            others = shape.field_names.difference(records[tag].names)
            own = {k: v for k, v in given.items() if k not in others or not looks_unset(v)}
            return self.record(records[tag], own, pointer)
        lacking = f"{REQUIRED}: {listing(records, 'or')}"
        detail = not_one_of(tag, records) if name in given else lacking
        self._note(pointer + pointer_step(name), detail)
        return given

    def record(self, record: RecordShape, given: dict[str, Any], pointer: str) -> Any:
        leniency, faults_before, clean = record.leniency, len(self.faults), {}
        if leniency.prepare is not None:
            given = leniency.prepare(given)
        for name, value in given.items():
            shape = record.fields.get(name)
            if shape is None:
                if name in record.names:
                    clean[name] = value
                elif record.closed:
                    self._note(pointer + pointer_step(name), unknown_field(record.names))
            elif shape.error_in(value) is None and not _is_no_outcome(shape, value):
                clean[name] = value
            elif name in leniency.never_empty and value in (None, ""):
                clean[name] = self._refuse(shape, value, pointer + pointer_step(name))
            elif name in record.required or not _is_unset(shape, value):
                clean[name] = self.mend(shape, value, pointer + pointer_step(name))
        self._restore_dropped(record, clean, pointer)
        if leniency.complete is not None and len(self.faults) == faults_before:
            return leniency.complete(clean)
        return clean

    def _restore_dropped(self, record: RecordShape, clean: dict[str, Any], pointer: str) -> None:
        """If one absent field is truly missing, no store dropped them: all are reported."""
        absent = [name for name in record.required if name not in clean]
        dropped = all(
            record.fields[name].empty_if_absent and name not in record.leniency.never_empty
            for name in absent
        )
        for name in absent:
            if dropped:
                clean[name] = self._clean(record.fields[name], None, pointer + pointer_step(name))
            else:
                self._note(pointer + pointer_step(name), REQUIRED)


def _by_index(items: list[Any]) -> dict[str, Any]:
    return {str(index): item for index, item in enumerate(items) if item is not None}


def _as_object(shape: Shape, value: Any) -> dict[str, Any] | None:
    if isinstance(value, dict):
        return value
    if value == [] or (is_blank(value) and shape.can_vanish):
        return {}
    # Firebase gives {"1": a, "2": b} back as [null, a, b].
    if isinstance(value, list) and len(value) <= len(shape.field_names) + 1:
        numbered = _by_index(value)
        if numbered and shape.field_names.issuperset(numbered):
            return numbered
    return None


def _is_no_outcome(shape: Shape, value: Any) -> bool:
    return getattr(shape.kind, "cls", None) is Outcome and bool(value) and _is_unset(shape, value)


def _is_unset(shape: Shape, value: Any) -> bool:
    """Whether a value that does not fit its type stands for none, and not for an empty one."""
    record = shape.records.get(None)
    if is_blank(value):
        if value in (None, ""):
            return True
        if record is not None:
            return bool(record.required)
        return shape.item is None or bool(getattr(shape.kind, "min_length", None))
    if record is None or not record.required or not isinstance(value, dict):
        return False
    if not looks_unset(value) or not record.fields.keys() >= value.keys():
        return False
    if record.cls is Outcome:
        return True
    unwritten = len(value) == len(record.fields) or all(map(is_blank, value.values()))
    return unwritten and not _reads(record, value)


def _reads(record: RecordShape, value: dict[str, Any]) -> bool:
    """An object of zeros is a value like any other where its type allows it."""
    trial = _Walk()
    with suppress(_EnoughFaults):
        trial.record(record, value, "")
    return not trial.faults
