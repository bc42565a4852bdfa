"""Drives an engine with plain JSON values, as a client would."""

import msgspec

from referee.engines import match
from referee.engines.registry import GAMES
from referee.testing.mutations import as_json


def start(game_id, players, options=None, seed="test", log=None):
    game = GAMES[game_id]
    chosen = None if options is None else msgspec.convert(options, game.wire.options)
    return match.start(game, players, chosen, seed, log)


def resume(state):
    game = GAMES[state["game"]]
    return match.resume(game, msgspec.convert(state, game.wire.state), lambda: "fresh")


def find(current, action, seat=None):
    return current.find(msgspec.convert(action, current.game.wire.action), seat)


def legal(state):
    return as_json(resume(state).all_actions())


def play(state, *actions, seat=None):
    """The state after the actions, and all their events."""
    current, log = resume(state), []
    for action in actions:
        current.play(find(current, action, seat), log)
    return as_json(current.dump()), as_json(log)
