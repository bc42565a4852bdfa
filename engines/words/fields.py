"""What a game's wire types tell of its secrets."""

from functools import cache
from typing import Any

from msgspec import inspect

from referee.engines.core.rules import Rules


def fields_of(wire_type: Any) -> dict[str, inspect.Type]:
    fields = getattr(inspect.type_info(wire_type), "fields", ())
    return {field.encode_name: field.type for field in fields}


@cache
def shows_all(game: Rules[Any]) -> bool:
    """`hidden_information` does not tell: a game without it may still have a face-down deck."""
    whole, shown = fields_of(game.wire.state), fields_of(game.wire.view)
    alike = all(shown.get(name) == shape for name, shape in whole.items() if name != "rng")
    return alike and "seat" not in shown.keys() - whole.keys()
