"""All the operations of one game."""

from typing import Any

from engines.game import Game
from service.routes import ai, rules
from service.routes.operation import Operation


def operations(game: Game[Any]) -> list[Operation]:
    return rules.operations(game) + ai.operations(game)
