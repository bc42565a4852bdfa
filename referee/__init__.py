"""Referee's rules and bots, in your own process. Values and refusals equal the HTTP API's.

>>> import referee
>>> game = referee.load("epidemic")
>>> at = game.setup(players=2, seed=7)
>>> at.apply({"type": "research"})
<Position of epidemic, 2 players, after 1 action: seat 1 to act>
"""

from referee._game import Game, games, load
from referee._position import Position
from referee.api.local import NotFound
from referee.api.problems import InvalidRequest
from referee.engines.core.errors import (
    ChanceNeeded,
    GameOver,
    IllegalAction,
    ImpossibleChance,
    ImpossibleState,
    InvalidOptions,
    Refusal,
    UnsupportedVersion,
)

__all__ = [
    "ChanceNeeded",
    "Game",
    "GameOver",
    "IllegalAction",
    "ImpossibleChance",
    "ImpossibleState",
    "InvalidOptions",
    "InvalidRequest",
    "NotFound",
    "Position",
    "Refusal",
    "UnsupportedVersion",
    "games",
    "load",
]
