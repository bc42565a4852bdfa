"""The games on offer. A new game needs one line here."""

from typing import Any

from engines.bristol.game import Bristol
from engines.epidemic.game import Epidemic
from engines.game import Game

_ALL: list[Game[Any]] = [
    Bristol(),
    Epidemic(),
]
GAMES = {game.facts.id: game for game in _ALL}
