"""Which of the optional abilities a game has."""

from functools import cache
from typing import Any

from msgspec import inspect

from engines.game import Game


def overrides(game: Game[Any], method: str) -> bool:
    return getattr(type(game), method) is not getattr(Game, method)


def can_sample(game: Game[Any]) -> bool:
    """A game without secrets has one world for each view, which `imagine` gives."""
    return overrides(game, "sample") or not game.facts.hidden_information


def fields_of(wire_type: Any) -> dict[str, inspect.Type]:
    fields = getattr(inspect.type_info(wire_type), "fields", ())
    return {field.encode_name: field.type for field in fields}


@cache
def shows_all(game: Game[Any]) -> bool:
    """`hidden_information` does not tell: a game without it may still have a face-down deck."""
    whole, shown = fields_of(game.wire.state), fields_of(game.wire.view)
    alike = all(shown.get(name) == shape for name, shape in whole.items() if name != "rng")
    return alike and "seat" not in shown.keys() - whole.keys()
