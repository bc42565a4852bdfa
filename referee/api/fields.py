"""Strict marshmallow fields. A `Form` takes the blanks out before they see them."""

from collections.abc import Mapping, Sequence
from typing import Any

from marshmallow import ValidationError, fields, validate

from referee.api import limits
from referee.api.pausing import give_way
from referee.api.reading import Reader, Unreadable
from referee.api.reading.faults import MAX_FAULTS, REQUIRED, not_one_of, quoted
from referee.engines.core.empty_values import as_list, is_blank

SEED = {"$ref": "#/components/schemas/Seed"}
_ITEMS_PER_TURN = 10
_MESSAGES = {"required": REQUIRED, "null": "is required, and cannot be null"}


def presence(description: str, required: bool = False, invalid: str = "") -> dict[str, Any]:
    messages = _MESSAGES | ({"invalid": invalid} if invalid else {})
    common = {"metadata": {"description": description}, "error_messages": messages}
    return common | ({"required": True} if required else {"load_default": None})


def integer(least: int, most: int, description: str, required: bool = False) -> fields.Integer:
    wanted = f"must be an integer from {least} to {most}"
    bounds = validate.Range(least, most, error=wanted)
    return fields.Integer(strict=True, validate=bounds, **presence(description, required, wanted))


def text(shortest: int, longest: int, description: str, required: bool = False) -> fields.String:
    wanted = f"must be a string of {shortest} to {longest} characters"
    length = validate.Length(shortest, longest, error=wanted)
    return fields.String(validate=length, **presence(description, required, wanted))


class Items(fields.List[Any]):
    """A list that is refused quickly: for its length first, and then for its first few faults."""

    def __init__(
        self, item: Any, least: int, most: int, description: str, required: bool = False
    ) -> None:
        wanted = f"must be an array of {least} to {most} items"
        self.least, self.most = least, most
        # An item that is an object of its own may hold a whole state, which can be slow to mend.
        self._per_turn = _ITEMS_PER_TURN if isinstance(item, Described | fields.String) else 1
        self._length = validate.Length(least, most, error=wanted)
        super().__init__(item, validate=self._length, **presence(description, required, wanted))

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        gaps = self.inner.allow_none
        value = as_list(value, self.most, gaps)
        if value is None:
            raise self.make_error("invalid")
        items, faults = [], {}
        for index, item in enumerate(self._length(value)):
            if index % self._per_turn == self._per_turn - 1:
                give_way()
            try:
                given = None if gaps and is_blank(item) else item
                items.append(self.inner.deserialize(given, **kwargs))
            except ValidationError as error:
                faults[index] = error.messages
                if len(faults) == MAX_FAULTS:
                    break
        if faults:
            raise ValidationError(faults)
        return items


class Described(fields.Field[Any]):
    """A field of our own, which knows its JSON Schema."""

    json_schema: Mapping[str, Any]


class OneOf(Described):
    """Exactly one of some values: true is not 1, and "yes" is not true."""

    def __init__(self, values: Sequence[object], description: str, required: bool = False) -> None:
        super().__init__(**presence(description, required))
        self._values = values
        kind = {bool: "boolean", int: "integer", str: "string"}[type(values[0])]
        any_flag = kind == "boolean" and len(values) == 2
        self.json_schema = {"type": kind} if any_flag else {"type": kind, "enum": list(values)}

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        if complaint := self.complaint(value):
            raise ValidationError(complaint)
        return value

    def complaint(self, value: Any) -> str | None:
        if type(value) is type(self._values[0]) and value in self._values:
            return None
        return not_one_of(value, [quoted(one).strip('"') for one in self._values])


class Version(OneOf):
    """One of a game's versions. `load_request` checks it before any other field."""


def flag(description: str) -> OneOf:
    return OneOf((True, False), description)


class Seed(Described):
    def __init__(self, description: str) -> None:
        super().__init__(**presence(description))
        self.json_schema = {
            "anyOf": [
                {"type": "string", "maxLength": limits.SEED_CHARACTERS},
                {
                    "type": "integer",
                    "minimum": -limits.SAFE_INTEGER,
                    "maximum": limits.SAFE_INTEGER,
                },
            ]
        }

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        if isinstance(value, str) and len(value) <= limits.SEED_CHARACTERS:
            return value
        if type(value) is int and abs(value) <= limits.SAFE_INTEGER:
            return value
        raise ValidationError(
            f"must be a string of at most {limits.SEED_CHARACTERS} characters, "
            "or an integer whose size is below 2^53"
        )


class Wire(Described):
    """One of a game's own types. msgspec reads these, a hundred times faster than marshmallow."""

    def __init__(self, wire: Any, role: str, description: str, required: bool = False) -> None:
        super().__init__(**presence(description, required))
        self._reader = Reader(wire, role)
        self.json_schema = game_schema(role)

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        try:
            return self._reader.read(value)
        except Unreadable as error:
            raise ValidationError(error.faults) from None


class VersionedWire(Wire):
    """A state or a view, whose own `version` says which fields it may have."""

    def __init__(self, wire: Any, role: str, description: str, version: Version) -> None:
        super().__init__(wire, role, description, required=True)
        self.version = version


def game_schema(role: str) -> dict[str, str]:
    """Stands for the schema of a game's state, view, action and so on, until the game is known."""
    return {"$ref": f"#/components/schemas/<game>{role.title()}"}
