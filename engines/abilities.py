"""Which of the optional abilities a game has."""

from typing import Any

from engines.game import Game


def overrides(game: Game[Any], method: str) -> bool:
    return getattr(type(game), method) is not getattr(Game, method)


def can_sample(game: Game[Any]) -> bool:
    """A game without secrets has one world for each view, which `imagine` gives."""
    return overrides(game, "sample") or not game.facts.hidden_information
