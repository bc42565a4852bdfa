"""All the operations of one game."""

from dataclasses import replace
from typing import Any

from engines.game import Game
from service.routes import ai, rules, sealed
from service.routes.operation import Operation


def operations(game: Game[Any]) -> list[Operation]:
    play = Operation("ai/play", "Make the moves due from bots or a late seat", {}, is_job=True)
    sealed_ways = sealed.ways(game)
    return [
        replace(operation, ways={**operation.ways, **sealed_ways.get(operation.path, {})})
        for operation in [*rules.operations(game), *ai.operations(game), play]
    ]
