"""All the operations of one game."""

from dataclasses import replace
from typing import Any

from engines.game import Game
from referee._api import ai, describe, pictures, review, rules
from referee._api.operation import Operation
from service.routes import bulk, invited, sealed


def operations(game: Game[Any]) -> list[Operation]:
    sealed_operations = sealed.operations(game)
    sealed_by_path = {own.path: own.handlers for own in sealed_operations}

    def also_sealed(operation: Operation) -> Operation:
        """Clients of release 1.0 send sealed forms to the open paths."""
        return replace(operation, unlisted=sealed_by_path.get(f"sealed/{operation.path}", {}))

    move = also_sealed(ai.move_operation(game))
    return [
        *map(also_sealed, rules.operations(game)),
        also_sealed(pictures.operation(game)),
        describe.operation(game),
        move,
        also_sealed(Operation("ai/play", "", {}, is_job=True)),
        *bulk.operations(game, move),
        review.operation(game),
        *sealed_operations,
        *invited.operations(game),
    ]
