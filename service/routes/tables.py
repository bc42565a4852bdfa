"""Changes to who sits at a table. Each is safe to send twice, and answers with an update.

An edit runs again whenever another change came first, so it checks the caller's right itself.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from referee.api import ai, inputs
from referee.api.fields import OneOf, integer
from referee.api.forms import Fields, Form
from referee.api.operation import Handler, Operation
from referee.engines.core.errors import GameOver, InvalidOptions
from referee.engines.core.seats import check_seat_option
from referee.engines.core.wire import Level
from referee.engines.game import Game
from referee.sealed import seating
from referee.sealed.answers import Update
from referee.sealed.contents import Contents, hash_seat_key, kept_of
from referee.sealed.errors import Forbidden, WrongSeatKey
from referee.sealed.issuer import cancelled
from referee.service.routes import access, following, inviting
from referee.service.routes.call import Call

Edit = Callable[[Call, Contents], Contents]


def _change(edit: Edit, call: Call) -> Update:
    def checked(table: Contents) -> Contents:
        if not table.invited:
            raise InvalidOptions("/game_id", "this is only for a game made with sealed/invite")
        return edit(call, table)

    table, token = call.storage.issuer.change(call.game.facts.id, call.body["game_id"], checked)
    key = call.body["seat_key"]
    return following.update(call, table, token, None if key is None else table.seat_of(key))


def _player(call: Call, table: Contents) -> int:
    if call.body["seat_key"] is None:
        raise WrongSeatKey("only a player can do this: send your seat_key")
    return access.player_in(call, table, call.body["seat_key"])


def _is_host_and_not_backend(call: Call, table: Contents) -> bool:
    seat = access.player_or_backend(call, table, call.body["seat_key"])
    if seat is not None and seat != seating.host(table):
        raise Forbidden("only the host or the backend may do this")
    return seat is not None


def _require_manager(call: Call, table: Contents) -> None:
    if _is_host_and_not_backend(call, table) and table.step >= 0:
        raise Forbidden("the game has been dealt, so only the backend may do this")


def _is_former_key(call: Call, table: Contents) -> bool:
    key = call.body["seat_key"]
    return key is not None and table.seat_of(key) is None and hash_seat_key(key) in table.departed


def _has_departed(call: Call, table: Contents) -> bool:
    """So that a retry, after the caller's own seat was freed, is not refused."""
    return table.step < 0 and _is_former_key(call, table)


def _seat_named(call: Call, table: Contents) -> int:
    check_seat_option(call.body["seat"], table.players, "/seat")
    return int(call.body["seat"])


def _vacated(table: Contents, seat: int, once_dealt: Callable[..., Contents]) -> Contents:
    if table.is_over:
        return table
    return seating.freed(table, seat) if table.step < 0 else once_dealt(table, seat)


def leave(call: Call, table: Contents) -> Contents:
    if _has_departed(call, table):
        return table
    return _vacated(table, _player(call, table), seating.left)


def come_back(call: Call, table: Contents) -> Contents:
    seat = _player(call, table)
    if table.is_over or table.is_open:
        return table
    seating.check_may_play(table, seat)
    back = seating.returned(table, seat)
    # With others at the table the deadline stands, or leaving and returning would stall them.
    return call.storage.issuer.with_new_deadline(back) if seating.is_abandoned(table) else back


def resign(call: Call, table: Contents) -> Contents:
    if _has_departed(call, table):
        return table
    return _vacated(table, _player(call, table), seating.resigned)


def start(call: Call, table: Contents) -> Contents:
    _is_host_and_not_backend(call, table)
    if table.cancelled:
        raise GameOver("cancelled")
    if table.step >= 0:
        return table
    if seating.host(table) is None:
        raise InvalidOptions("/game_id", "nobody has joined yet, and a game needs a person")
    level = call.body["level"] or ai.DEFAULT_LEVEL
    inviting.admit(call, [level] * len(seating.free_seats(table)))
    return call.storage.issuer.dealt(call.game, seating.filled_with_bots(table, level))


def remove(call: Call, table: Contents) -> Contents:
    seat, cursor = _seat_named(call, table), following.cursor_in(call.body)
    if _has_departed(call, table) and seat in seating.free_seats(table):
        return table
    _require_manager(call, table)
    if cursor and seating.has_joined_since(table, seat, cursor.revision):
        return table  # the caller means the person before
    if not cursor and seating.is_retaken(table, seat):
        raise InvalidOptions(
            "/cursor",
            "this seat was freed before, and someone has taken it since: to remove them too, "
            "send the cursor of an update that shows them",
        )
    return table if table.is_over else seating.removed(table, seat)


def cancel(call: Call, table: Contents) -> Contents:
    _require_manager(call, table)
    return cancelled(table)


def rekey(call: Call, table: Contents) -> Contents:
    seat, new = _seat_named(call, table), kept_of(bytes.fromhex(call.body["seat_key_hash"]))
    holder, key = table.seat_with(new), call.body["seat_key"]
    if holder == seat and _is_former_key(call, table):
        return table  # a retry
    if access.player_or_backend(call, table, key) not in (None, seat):
        raise Forbidden("only that seat's player or the backend may give it a new key")
    if table.seats[seat] is None:
        raise InvalidOptions("/seat", "no person sits in this seat")
    if holder not in (None, seat):
        raise InvalidOptions("/seat_key_hash", "each seat needs a key of its own")
    return table if holder == seat else seating.rekeyed(table, seat, new)


def operations(game: Game[Any]) -> list[Operation]:
    def operation(name: str, summary: str, edit: Edit, more: Fields) -> Operation:
        form = Form("", {**access.player_or_backend_fields(), **more, **access.cursor_field()})
        return Operation(f"sealed/{name}", summary, {form: Handler(partial(_change, edit), Update)})

    own = access.key_field("The player's secret.", required=True)
    seat = {"seat": integer(0, inputs.most_players(game) - 1, "The seat.", required=True)}
    level = {"level": OneOf(get_args(Level), f"The bots'. The default is {ai.DEFAULT_LEVEL}.")}
    new_key = {"seat_key_hash": access.hash_field("The hex SHA-256 of the new key.", True)}
    return [
        operation("start", "Put bots in the free seats, and deal", start, level),
        operation("remove", "Free a seat, or after the deal, resign it", remove, seat),
        operation("cancel", "End a table with no result", cancel, {}),
        operation("leave", "Hand your seat to a bot, or before the deal, free it", leave, own),
        operation("return", "Take your seat back", come_back, own),
        operation("resign", "Leave for good", resign, {}),
        operation("rekey", "Give a seat a new key", rekey, {**seat, **new_key}),
    ]
