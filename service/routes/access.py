"""Who is asking about a sealed game: a player by their seat key, or the backend by its API key."""

from marshmallow import fields, validate

from referee.api import limits
from referee.api.fields import presence, text
from referee.api.forms import Fields
from referee.sealed import cursors
from referee.sealed.contents import Contents
from referee.sealed.errors import Forbidden, WrongSeatKey
from referee.sealed.seat_keys import could_be_guessed
from referee.service.http.callers import account, has_api_key
from referee.service.routes.call import Call


def player_in(call: Call, contents: Contents, key: str) -> int:
    seat = contents.seat_of(key)
    # A right key that nobody could guess is never held up, so no neighbour can lock a player out.
    if seat is None or could_be_guessed(key):
        call.allowances.count_key(contents.game_id, key, wrong=seat is None)
    if seat is None:
        raise WrongSeatKey
    return seat


def seat_in(call: Call, contents: Contents, key: str | None) -> int | None:
    """The seat that a key opens. Without a key, the caller is a spectator."""
    return None if key is None else player_in(call, contents, key)


def is_backend(contents: Contents) -> bool:
    return has_api_key() and account() == contents.account


def player_or_backend(call: Call, contents: Contents, key: str | None) -> int | None:
    """The seat that a key opens, or None for the backend, which sends none."""
    if key is None and not is_backend(contents):
        raise Forbidden("send your seat_key: only the API key that made the invitation needs none")
    return seat_in(call, contents, key)


def matching(pattern: str, wanted: str, description: str, required: bool = False) -> fields.String:
    # `$` also matches before a line break.
    checks = [validate.Regexp(pattern, error=wanted), validate.ContainsNoneOf("\n", error=wanted)]
    return fields.String(validate=checks, **presence(description, required, wanted))


def hash_field(description: str, required: bool = False) -> fields.String:
    wanted = "must be a SHA-256 as 64 hex digits"
    return matching("^[0-9a-fA-F]{64}$", wanted, description, required)


def key_field(description: str, required: bool = False) -> Fields:
    return {"seat_key": text(1, limits.SEAT_KEY_CHARACTERS, description, required)}


def game_id_field() -> Fields:
    pattern = "^[0-9a-f]{32}(-[0-9a-f]{2})?$"
    return {"game_id": matching(pattern, "must be a game_id as you got it", "The game.", True)}


def player_or_backend_fields() -> Fields:
    return {**game_id_field(), **key_field("The player's secret. The backend sends none.")}


def cursor_field() -> Fields:
    wanted = "must be a cursor as you got it"
    return {"cursor": matching(cursors.PATTERN, wanted, "From the last answer.")}
