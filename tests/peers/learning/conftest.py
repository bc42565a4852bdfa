import pytest
from msgspec.structs import replace

from referee.engines.game import Game
from referee.engines.registry import GAMES
from tests.kit.games import Endless, LiarsDice
from tests.tiny_game.hunch.game import Hunch


def _hunch_with(game_id, **methods):
    game = type("Changed", (Hunch,), methods)()
    game.facts = replace(game.facts, id=game_id)
    return game


@pytest.fixture(scope="module", autouse=True)
def _plug_ins():
    games = [
        Hunch(),
        LiarsDice(),
        _hunch_with("unable", possible_actions=Game.possible_actions, observe=Game.observe),
        _hunch_with("unsampled", sample=Game.sample),
        Endless(),
    ]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(GAMES, "_games", GAMES.load() | {game.facts.id: game for game in games})
        yield
