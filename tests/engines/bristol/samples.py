"""Positions and games that the tests of set-up, loading and secrets share."""

import copy
from random import Random

import msgspec

from referee.engines import match
from referee.engines.core.wire import events_seen_by
from referee.engines.registry import GAMES
from tests.engines import driving
from tests.engines.driving import as_json

GAME = GAMES["bristol-1350"]
ALL_SYMPTOMS = [1] * 7 + [2] * 7 + [3] * 6 + [4] * 12
REMEDY_CARDS = [
    f"{one}/{other}"
    for one in ("arsenic", "chicken", "emeralds")
    for other in ("leeches", "pomander", "whip")
]
HAND_WRITTEN = {
    "game": "bristol-1350",
    "version": 1,
    "players": 4,
    "options": {"ruleset": "basic"},
    "round": 1,
    "first": 2,
    "turn": 2,
    "pawns": [
        {"character": "sheriff", "symptoms": [1, 3], "remedies": ["arsenic/whip"]},
        {"character": "friar", "symptoms": [2, 2], "remedies": []},
        {"character": "mason", "symptoms": [1, 1], "remedies": []},
        {"character": "chandler", "symptoms": [3, 2], "remedies": []},
    ],
    "carts": [
        {"name": "birch", "space": 3, "riders": [2, 0]},
        {"name": "cedar", "space": 2, "riders": [3]},
        {"name": "oak", "space": 1, "riders": [1]},
    ],
    "dice": [
        {"cart": "birch", "face": "rat"},
        {"cart": "birch", "face": "apple"},
        {"cart": "cedar", "face": "apple"},
        {"cart": "oak", "face": "rat"},
        {"cart": "oak", "face": "rat"},
        {"cart": "oak", "face": "apple"},
    ],
}
PUBLISHED = {"/options/ruleset": "published"}
ESCAPED = {"/carts/0/space": 17, "/outcome": {"reason": "escaped", "winners": [0, 2]}}


def edited(changes, original=HAND_WRITTEN):
    """A copy with the value at each JSON pointer replaced."""
    result = copy.deepcopy(original)
    for pointer, value in changes.items():
        *parents, last = [int(key) if key.isdigit() else key for key in pointer.split("/")[1:]]
        holder = result
        for key in parents:
            holder = holder[key]
        holder[last] = copy.deepcopy(value)
    return result


def set_up(players, options=None, seed="test"):
    """The opening state and its events."""
    log = []
    state = driving.start("bristol-1350", players, options, str(seed), log).dump()
    return as_json(state), as_json(log)


def loaded(state):
    return as_json(driving.resume(state).dump())


def view_of(state, seat):
    return as_json(driving.resume(state).view(seat))


def imagine(view):
    return match.imagine(GAME, msgspec.convert(view, GAME.wire.view))


def played(state, *actions):
    """The state after the actions, and a function from a seat to the events that it sees."""
    current, log = driving.resume(state), []
    for action in actions:
        current.play(driving.find(current, action), log)
    return as_json(current.dump()), lambda seat: as_json(events_seen_by(seat, log))


def random_steps(players, options, seed):
    """The match and its latest events, after set-up and after each random action."""
    log, picker = [], Random(seed)
    current = driving.start("bristol-1350", players, options, str(seed), log)
    yield current, log
    while current.to_act() is not None:
        log = []
        current.play(picker.randrange(len(GAME.legal(current.state))), log)
        yield current, log


def of_type(kind, entries):
    return [entry for entry in entries if entry["type"] == kind]
