"""All the operations of one game."""

from dataclasses import replace
from typing import Any

from engines.game import Game
from service.routes import ai, bulk, pictures, rules, sealed
from service.routes.operation import Operation


def operations(game: Game[Any]) -> list[Operation]:
    sealed_handlers = sealed.handlers(game)

    def also_sealed(operation: Operation) -> Operation:
        return replace(
            operation, handlers={**operation.handlers, **sealed_handlers.get(operation.path, {})}
        )

    move = also_sealed(ai.move_operation(game))
    play = Operation("ai/play", "Make the moves due from bots or a late seat", {}, is_job=True)
    return [
        *map(also_sealed, rules.operations(game)),
        also_sealed(pictures.operation(game)),
        move,
        also_sealed(play),
        *bulk.operations(game, move),
    ]
