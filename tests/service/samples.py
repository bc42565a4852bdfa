"""Short hand-written states, and checks that many tests share."""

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


def bristol_state(**changes):
    faces = ["birch rat", "birch apple", "cedar apple", "oak rat", "oak rat", "oak apple"]
    return {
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
        "dice": [dict(zip(("cart", "face"), face.split(), strict=True)) for face in faces],
    } | changes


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
