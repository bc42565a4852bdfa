"""All the operations of one game."""

from typing import Any

from referee.api import ai, describe, pictures, review, rules
from referee.api.operation import Operation
from referee.engines.game import Game
from referee.service.routes import bulk, following, inviting, sealed, tables


def operations(game: Game[Any]) -> list[Operation]:
    move, sealed_operations = ai.move_operation(game), sealed.operations(game)
    sealed_move = next(one for one in sealed_operations if one.path == "sealed/ai/move")
    return [
        *rules.operations(game),
        pictures.operation(game),
        describe.operation(game),
        move,
        *bulk.operations(game, {**move.handlers, **sealed_move.handlers}),
        review.operation(game),
        *sealed_operations,
        *inviting.operations(game),
        *following.operations(),
        *tables.operations(game),
    ]
