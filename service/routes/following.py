"""Following a sealed game by its id: `sync` while it lasts, and `reveal` after it."""

import time
from collections.abc import Callable
from contextlib import suppress

import msgspec
from redis import RedisError

from referee.api import limits
from referee.api.answers import Story
from referee.api.fields import text
from referee.api.forms import Body, Form
from referee.api.operation import Handler, Operation
from referee.api.problems import ApiError
from referee.engines.core.errors import InvalidOptions
from referee.sealed import cursors, seating
from referee.sealed.answers import Update
from referee.sealed.contents import Contents
from referee.sealed.cursors import Cursor, cursor_at
from referee.sealed.game import SealedGame, as_time, deadline_of
from referee.sealed.standing import standing
from referee.sealed.tokens import as_issued
from referee.service.http.waiting import wait_seconds, waiting_room
from referee.service.routes import access
from referee.service.routes.call import Call


def sync(call: Call) -> Update:
    game, game_id, issuer = call.game.facts.id, call.body["game_id"], call.storage.issuer
    cursor, seconds, key = cursor_in(call.body), wait_seconds(), call.body["seat_key"]
    read = _record_reader(call)

    def is_news(token: str | None) -> bool:
        contents = issuer.open_recorded(game, token)
        access.seat_in(call, contents, key)
        return cursor_at(contents) != cursor

    with waiting_room(0 if cursor is None else seconds) as seconds:
        token = issuer.ledger.wait(game_id, read, is_news, seconds) or ""
    contents = issuer.open_recorded(game, token or None)
    if contents.invited and seating.is_overdue(contents, time.time()):
        # After an outage, a phone may be here before any worker has moved the deadline.
        with suppress(RedisError):
            if issuer.allowing_for_downtime(game, contents) not in (None, contents):
                contents, token = issuer.latest(game, game_id)
    return update(call, contents, token, access.seat_in(call, contents, key))


def _record_reader(call: Call) -> Callable[[], str | None]:
    """Gives the latest token. Redis may lose the game in mid-wait, so each look brings it back."""
    game, game_id, issuer = call.game.facts.id, call.body["game_id"], call.storage.issuer
    if call.body["sealed_state"] is not None:
        token = as_issued(call.body["sealed_state"])
        held = issuer.keyring.open_even_expired(game, token)
        if held.game_id != game_id:
            raise InvalidOptions("/sealed_state", "this sealed state is of another game_id")
        if held.expires > time.time():
            return lambda: issuer.write(game, held, held, token) or token
    return lambda: issuer.ledger.latest(game_id)


def cursor_in(body: Body) -> Cursor | None:
    return None if body["cursor"] is None else cursors.parse_cursor(body["cursor"])


def update(call: Call, contents: Contents, token: str, seat: int | None) -> Update:
    cursor = cursor_in(call.body)
    rewound = cursor is not None and not cursor.leads_to(contents)
    since = -1 if cursor is None or rewound else cursor.step
    sealed = SealedGame(call.game, contents, token, since) if contents.step > since else None
    is_revised = cursor != cursor_at(contents)
    status, _, seats = standing(call.game, contents, sealed)
    return Update(
        cursor=str(cursor_at(contents)),
        seat=seat,
        seats=seats,
        position=sealed.shown_to(seat) if sealed else None,
        next_join_code=None if seat is None else contents.next_join_code,
        rewound=rewound,
        status=status,
        host=seating.host(contents),
        deadline=deadline_of(contents) if status == "playing" else None,
        turn_timeout_seconds=contents.turn_timeout,
        expires_at=as_time(contents.expires),
        seed_given=contents.given_seed is not None,
        sealed_state=token if is_revised and sealed is None and contents.step >= 0 else None,
    )


def reveal(call: Call) -> Story:
    contents = ended_game(call, call.body, "its secrets are revealed after the end")
    if contents.step < 0:
        raise InvalidOptions("/game_id", "this table was cancelled before the deal")
    ended = SealedGame(call.game, contents, "", contents.step)
    options = msgspec.json.decode(contents.options) or {}
    story = Story(contents.players, options, contents.version, contents.seed, ended.actions_taken())
    story.by_bot = list(ended.stand_in_steps()) or msgspec.UNSET
    return story


def ended_game(call: Call, asking: Body, why: str) -> Contents:
    contents, _ = call.storage.issuer.latest(call.game.facts.id, asking["game_id"])
    access.player_or_backend(call, contents, asking["seat_key"])
    if standing(call.game, contents).status in ("open", "playing"):
        raise ApiError("game_not_over", f"this game is not over, and {why}")
    return contents


def operations() -> list[Operation]:
    following = {
        **access.game_id_field(),
        **access.key_field("Left out, the caller is a spectator."),
        **access.cursor_field(),
        "sealed_state": text(1, limits.TOKEN_CHARACTERS, "Brings back a game that Redis lost."),
    }
    return [
        Operation(
            "sealed/sync",
            "Wait for what is new in a game",
            {Form("", following): Handler(sync, Update)},
            waits=True,
        ),
        Operation(
            "sealed/reveal",
            "Get the seed and the actions of an ended game",
            {Form("", access.player_or_backend_fields()): Handler(reveal, Story)},
        ),
    ]
