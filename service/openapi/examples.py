"""Example requests, made by playing the game."""

from typing import Any

import msgspec

from referee.api.forms import Form
from referee.engines import match
from referee.engines.game import Game

_SEED = "example"
_USUAL_PLAYERS = 4
# Only a running service can make these. The page at /docs puts real ones in their place.
PLACEHOLDERS = {
    "sealed_state": "YOUR-SEALED-STATE",
    "seat_key": "YOUR-SEAT-KEY",
    "join_code": "YOUR-JOIN-CODE",
    "game_id": "0" * 32,
    "seat_key_hash": "0" * 64,
}


def example_values(game: Game[Any]) -> dict[str, Any]:
    """One value for each field that an example may have."""
    facts = game.facts
    players = max(facts.min_players, min(_USUAL_PLAYERS, facts.max_players))
    current = match.start(game, players, None, _SEED, None)
    action = current.all_actions()[0]
    values = {
        "players": players,
        "seed": _SEED,
        "bots": [{"seat": seat, "level": "easy"} for seat in range(1, players)],
        "state": current.dump(),
        "view": current.view(current.to_act()),
        "seat": current.to_act(),
        "action": action,
        "actions": [action],
        "requests": [{"state": current.dump(), "level": "easy"}],
        "levels": ["easy"] * players,
        "games": 10,
        **PLACEHOLDERS,
        "budget": {"iterations": 200},
    }
    plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(values))
    return plain


def example(form: Form, values: dict[str, Any]) -> dict[str, Any]:
    declared = form.schema.fields
    body = {name: values[name] for name in declared if name in values}
    if "action" in body:
        body.pop("seat", None)  # with it, `apply` would list nothing once the turn has passed
    if "game_id" in body:
        body.pop("sealed_state", None)
        body |= {"seat": 0} if "seat" in body else {}
    if "bots" in body:
        body.pop("seed", None)  # which only a backend may give
    return body
