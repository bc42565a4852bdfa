"""The operations by which phones play together with nothing but a code."""

import math
import time
from collections.abc import Callable
from typing import Annotated, Any

import msgspec
from marshmallow import fields, validate
from msgspec import Meta, Struct
from msgspec.structs import replace

from referee.api import limits
from referee.api.answers import Story
from referee.api.fields import presence, text
from referee.api.forms import Body, Fields, Form, Forms, Part
from referee.api.operation import Handler, Operation
from referee.api.problems import ApiError
from referee.engines import match
from referee.engines.core.errors import InvalidOptions
from referee.engines.core.wire import Level
from referee.engines.game import Game
from referee.sealed import cursors, join_codes, seating
from referee.sealed.answers import SealedPosition
from referee.sealed.contents import Contents, hash_seat_key
from referee.sealed.cursors import Cursor, cursor_at
from referee.sealed.game import SealedGame
from referee.sealed.issuer import with_new_deadline
from referee.sealed.tokens import as_issued
from referee.service.http.callers import account
from referee.service.http.waiting import wait_seconds, waiting_room
from referee.service.routes import sealed
from referee.service.routes.call import Call
from referee.worker.tasks.bot_step import step_ms


class Invitation(Struct):
    """A table that waits for its players."""

    game_id: str
    join_code: Annotated[str, Meta(description="Any case, spaces and dashes are accepted in it.")]


class JoinedSeat(Struct):
    """The caller's place at a table."""

    game_id: str
    seat: int


class SeatStatus(Struct):
    """Who sits in one seat."""

    name: str | None
    joined: Annotated[bool, Meta(description="False while the seat waits for a person.")]
    bot: Annotated[Level | None, Meta(description="Null while a person plays the seat.")]


class Update(Struct):
    """What is new in a game since a cursor."""

    cursor: Annotated[str, Meta(description="Send it with the next `sync`.")]
    seat: Annotated[int | None, Meta(description="The caller's seat; null for a spectator.")]
    seats: list[SeatStatus]
    position: Annotated[
        SealedPosition | None, Meta(description="Null before the deal, and when no step is new.")
    ]
    next_join_code: Annotated[str | None, Meta(description="For players: that of a rematch.")]
    rewound: Annotated[
        bool, Meta(description="The cursor no longer fits, so the events start again at the deal.")
    ]


def invite(call: Call) -> Invitation:
    game, after, issuer = call.game.facts.id, call.body["after"], call.storage.issuer
    if after is not None:
        ended = _ended_game(call, after, "a rematch follows the end").contents
        if waiting := _open_rematch(call, ended):
            return waiting
    table = _empty_table(call)
    issuer.write(game, table, table, issuer.keyring.seal(game, table))
    invitation = Invitation(table.game_id, call.storage.join_codes.give_out(game, table.game_id))
    if after is None:
        return invitation

    def announce(ended: Contents) -> Contents:
        nonlocal invitation
        # Two players who ask at once must end up at one table.
        invitation = _open_rematch(call, ended) or invitation
        return replace(ended, next_join_code=invitation.join_code)

    issuer.change(game, after["game_id"], announce)
    return invitation


def _empty_table(call: Call) -> Contents:
    game, table = sealed.new_table(call, invited=True)
    match.start(game, table.players, call.body["options"], "", None)  # refuses unplayable options
    bots_ms = game.facts.decisions_per_seat * sum(step_ms(bot) for bot in table.bots if bot)
    call.allowances.charge(1 + bots_ms // 1000)
    return replace(
        table,
        names=(None,) * table.players,
        missed=(0,) * table.players,
        host=account(),
        expires=math.ceil(time.time()) + call.storage.settings.invite_ttl_seconds,
    )


def _open_rematch(call: Call, ended: Contents) -> Invitation | None:
    code = ended.next_join_code
    found = code and call.storage.join_codes.look_up(code)
    return Invitation(found[1], code) if code and found else None


def join(call: Call) -> JoinedSeat:
    game, key, issuer = call.game.facts.id, call.body["seat_key"], call.storage.issuer
    name = (call.body["name"] or "").strip() or None

    def take_seat(table: Contents) -> Contents:
        if table.seat_of(key) is not None:
            return table
        free = seating.free_seats(table)
        if not free:
            raise ApiError("table_full", "every seat is taken: ask for a new code")
        table = seating.with_player(table, free[0], hash_seat_key(key), name)
        return table if free[1:] else issuer.dealt(call.game, table)

    table, _ = issuer.change(game, _invited_to(call), take_seat)
    return JoinedSeat(table.game_id, sealed.player_in(table, key))


def _invited_to(call: Call) -> str:
    found = call.storage.join_codes.look_up(join_codes.as_given_out(call.body["join_code"]))
    call.allowances.count_guess(wrong=found is None)
    if found is None:
        raise ApiError(
            "not_found",
            f"this join_code is wrong or has expired: a code is {join_codes.LENGTH} characters "
            f"out of {join_codes.ALPHABET}",
        )
    game, game_id = found
    if game != call.game.facts.id:
        detail = f"this join_code is for /v1/games/{game}/sealed/join"
        raise ApiError("not_found", detail, params={"game": game})
    return game_id


def sync(call: Call) -> Update:
    game, game_id, issuer = call.game.facts.id, call.body["game_id"], call.storage.issuer
    cursor, seconds = _cursor(call.body), wait_seconds()
    read = _record_reader(call)

    def is_news(token: str | None) -> bool:
        contents = issuer.open_recorded(game, token)
        sealed.seat_in(contents, call.body["seat_key"])
        return cursor_at(contents) != cursor

    with waiting_room(0 if cursor is None else seconds) as seconds:
        token = issuer.ledger.wait(game_id, read, is_news, seconds)
    contents = issuer.open_recorded(game, token)
    return _update(call, contents, token or "", sealed.seat_in(contents, call.body["seat_key"]))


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


def _cursor(body: Body) -> Cursor | None:
    return None if body["cursor"] is None else cursors.parse_cursor(body["cursor"])


def _update(call: Call, contents: Contents, token: str, seat: int | None) -> Update:
    cursor = _cursor(call.body)
    rewound = cursor is not None and not cursor.leads_to(contents)
    since = -1 if cursor is None or rewound else cursor.step
    position = None
    if contents.step > since:
        position = SealedGame(call.game, contents, token, since).shown_to(seat)
    names, free = contents.names or (None,) * contents.players, seating.free_seats(contents)
    seats = [
        SeatStatus(names[number], number not in free, level)
        for number, level in enumerate(seating.levels(contents))
    ]
    rematch = None if seat is None else contents.next_join_code
    return Update(str(cursor_at(contents)), seat, seats, position, rematch, rewound)


def leave(call: Call) -> Update:
    def hand_over(table: Contents) -> Contents:
        if table.step < 0 and table.seat_of(call.body["seat_key"]) is None:
            return table  # a retry, after the seat was freed
        seat = _invited_player(table, call)
        if table.step < 0:
            return seating.with_player(table, seat, None, None)
        return table if table.to_act is None else seating.left(table, seat)

    table, token = call.storage.issuer.change(call.game.facts.id, call.body["game_id"], hand_over)
    return _update(call, table, token, table.seat_of(call.body["seat_key"]))


def come_back(call: Call) -> Update:
    def take_back(table: Contents) -> Contents:
        back = seating.returned(table, _invited_player(table, call))
        # With others at the table the deadline stands, or leaving and returning would stall them.
        return with_new_deadline(back) if seating.is_abandoned(table) else back

    table, token = call.storage.issuer.change(call.game.facts.id, call.body["game_id"], take_back)
    return _update(call, table, token, table.seat_of(call.body["seat_key"]))


def _invited_player(table: Contents, call: Call) -> int:
    seat = sealed.player_in(table, call.body["seat_key"])
    if not table.invited:
        raise InvalidOptions("/game_id", "only a game made with sealed/invite hands seats to bots")
    return seat


def reveal(call: Call) -> Story:
    ended = _ended_game(call, call.body, "its secrets are revealed after the end")
    contents = ended.contents
    options = msgspec.json.decode(contents.options) or {}
    return Story(contents.players, options, contents.version, contents.seed, ended.actions_taken())


def _ended_game(call: Call, access: Body, why: str) -> SealedGame:
    contents, token = call.storage.issuer.latest(call.game.facts.id, access["game_id"])
    sealed.player_in(contents, access["seat_key"])
    game = SealedGame(call.game, contents, token, contents.step) if contents.step >= 0 else None
    if game is None or game.match.to_act() is not None:
        raise ApiError("game_not_over", f"this game is not over, and {why}")
    return game


def _matching(pattern: str, wanted: str, description: str, required: bool = False) -> fields.String:
    check = validate.Regexp(pattern, error=wanted)
    return fields.String(validate=check, **presence(description, required, wanted))


def operations(game: Game[Any]) -> list[Operation]:
    game_id = _matching(
        "^[0-9a-f]{32}(-[0-9a-f]{2})?$", "must be a game_id as you got it", "The game.", True
    )
    own_key = text(1, limits.SEAT_KEY_CHARACTERS, "The player's secret: back it up.", True)
    player: Fields = {"game_id": game_id, "seat_key": own_key}
    cursor = _matching(cursors.PATTERN, "must be a cursor as you got it", "From the last answer.")
    after = Part("EndedGame", Forms(Form("", player)), "Offers its players a rematch.")
    joining = {
        "join_code": text(1, limits.JOIN_CODE_CHARACTERS, "From `sealed/invite`.", required=True),
        "seat_key": own_key,
        "name": text(0, limits.NAME_CHARACTERS, "Shown to everyone at the table."),
    }
    following = {
        "game_id": game_id,
        "seat_key": text(1, limits.SEAT_KEY_CHARACTERS, "Left out, the caller is a spectator."),
        "cursor": cursor,
        "sealed_state": text(1, limits.TOKEN_CHARACTERS, "Brings back a game that Redis lost."),
    }
    inviting = {**sealed.table_fields(game), "after": after}
    return [
        Operation(
            "sealed/invite",
            "Open a table, and get the code to join it",
            {Form("", inviting): Handler(invite, Invitation)},
        ),
        Operation(
            "sealed/join",
            "Take a seat; the last one deals the game",
            {Form("", joining): Handler(join, JoinedSeat)},
        ),
        Operation(
            "sealed/sync",
            "Wait for what is new in a game",
            {Form("", following): Handler(sync, Update)},
            waits=True,
        ),
        Operation(
            "sealed/leave",
            "Hand your seat to a bot, or before the deal, free it",
            {Form("", {**player, "cursor": cursor}): Handler(leave, Update)},
        ),
        Operation(
            "sealed/return",
            "Take your seat back",
            {Form("", {**player, "cursor": cursor}): Handler(come_back, Update)},
        ),
        Operation(
            "sealed/reveal",
            "Get the seed and the actions of an ended game",
            {Form("", player): Handler(reveal, Story)},
        ),
    ]
