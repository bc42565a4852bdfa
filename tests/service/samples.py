"""Short hand-written states, and checks that many tests share."""

from copy import deepcopy

import msgspec

from referee.engines.registry import GAMES
from tests.engines.bristol.samples import HAND_WRITTEN

EPIDEMIC = "/v1/games/epidemic"
BRISTOL = "/v1/games/bristol-1350"


def epidemic_state(**changes):
    cards = ["treatment", "infection", "research", "event", "mutation"]
    return {
        "game": "epidemic",
        "version": 1,
        "players": 2,
        "options": {},
        "row": [{"card": card, "tokens": 0} for card in cards],
        "infected": [9, 10, 12, 13, 14, 15],
        "specialists": 2,
        "research": 0,
        "mutation": 0,
        "turn": 0,
    } | changes


def unsolved_epidemic_state():
    """On so long a track the solver uses all of any budget."""
    board = msgspec.to_builtins(GAMES["epidemic"].facts.components.board)
    return epidemic_state(options={"board": board | {"track_length": 30, "mutation_steps": [3, 6]}})


def bristol_state(**changes):
    return deepcopy(HAND_WRITTEN) | changes


def body_of(response):
    """Works for Flask's test client and for requests."""
    return response.json() if callable(response.json) else response.json


def ok(response, status=200):
    assert response.status_code == status, response.text
    return body_of(response)


def problem(response, status, code):
    assert response.headers["Content-Type"] == "application/problem+json", response.text
    body = ok(response, status)
    assert (body["status"], body["code"]) == (status, code), body
    assert body["detail"]
    return body


def without_new_fields(answer, stored):
    """An answer may gain fields at any depth."""
    if isinstance(answer, dict) and isinstance(stored, dict):
        return {name: without_new_fields(answer[name], stored[name]) for name in stored}
    if isinstance(answer, list) and isinstance(stored, list):
        return [without_new_fields(*pair) for pair in zip(answer, stored, strict=True)]
    return answer
