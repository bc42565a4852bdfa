"""Opening a table or a rematch, and joining it with nothing but a code."""

import math
import time
from collections.abc import Iterable
from functools import partial
from operator import attrgetter
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from referee.api import limits
from referee.api.faults import refusal
from referee.api.fields import Seed, text
from referee.api.forms import Form, Forms, Part
from referee.api.operation import Handler, Operation
from referee.api.problems import ApiError, InvalidRequest
from referee.engines.core.wire import Level
from referee.engines.game import Game
from referee.sealed import join_codes, seat_keys, seating
from referee.sealed.contents import Contents, hash_seat_key
from referee.sealed.errors import Forbidden, NoSuchGame, SealExpired
from referee.sealed.game import deal
from referee.sealed.issuer import cancelled
from referee.service.http.callers import account, has_api_key, has_app_key
from referee.service.routes import access, following, sealed
from referee.service.routes.call import Call
from referee.worker.tasks.bot_step import thought_ms

_SETTINGS = attrgetter("version", "players", "options", "bots", "turn_timeout")
_NOT_RANDOM = (
    f"is plainly not random: make one of at least {seat_keys.SHORTEST} random characters with no "
    "spaces, such as 32 hex digits or a UUID"
)


class Invitation(Struct):
    """A table that waits for its players."""

    game_id: str
    join_code: Annotated[str, Meta(description="Any case, spaces and dashes are accepted in it.")]


class JoinedSeat(Struct):
    """The caller's place at a table."""

    game_id: str
    seat: int


def invite(call: Call) -> Invitation:
    if (after := call.body["after"]) is None:
        return _open(call, _empty_table(call))
    ended = following.ended_game(call, after, "a rematch follows the end")
    return _rematch(call, ended, _empty_table(call))


def _empty_table(call: Call) -> Contents:
    seed, reference = call.body["seed"], call.body["reference"]
    seed = None if seed in (None, "") else str(seed)
    if seed is not None and not has_api_key():
        raise Forbidden(
            "whoever knows the seed sees every card, so only a key of REFEREE_API_KEYS may give it",
            pointer="/seed",
        )
    if reference is not None and has_app_key():
        raise Forbidden("a backend trusts its references, so an app key gives none")
    game, table = sealed.new_table(call, invited=True)
    deal(game, table)  # refuses unplayable options
    return replace(
        table,
        names=(None,) * table.players,
        missed=(0,) * table.players,
        account=account(),
        expires=math.ceil(time.time()) + call.storage.settings.invite_ttl_seconds,
        reference=reference,
        given_seed=seed,
    )


def _open(call: Call, table: Contents) -> Invitation:
    game, issuer = call.game.facts.id, call.storage.issuer
    admit(call, table.bots)
    issuer.write(game, table, table, issuer.keyring.seal(game, table))
    return Invitation(table.game_id, call.storage.join_codes.give_out(game, table.game_id))


def admit(call: Call, bots: Iterable[Level | None]) -> None:
    """Charge for a table with these bots, if the workers have room for them."""
    round_ms = sum(thought_ms(bot) for bot in bots if bot)
    if round_ms:
        call.storage.steps.require_room()
    call.allowances.charge(1 + call.game.facts.decisions_per_seat * round_ms // 1000)


def _rematch(call: Call, ended: Contents, wanted: Contents) -> Invitation:
    """Of two players who ask at once, both end up at one table."""
    change = partial(call.storage.issuer.change, call.game.facts.id)
    code, offered = _on_offer(call, ended.next_join_code)
    if offered is None or (offered.is_open and not _fulfils(offered, wanted)):
        own = _open(call, wanted).join_code
        if offered is not None:
            # Those who sit there hear of the new code. It stays if it was dealt meanwhile.
            change(offered.game_id, partial(_replaced, own))
            code, offered = _on_offer(call, code)
        code = code if offered else own

    def announce(latest: Contents) -> Contents:
        is_first = latest.next_join_code == ended.next_join_code
        return replace(latest, next_join_code=code) if is_first else latest

    announced, _ = change(ended.game_id, announce)
    code, offered = _on_offer(call, announced.next_join_code)
    if code is None or offered is None:
        raise ApiError("game_over", "another player cancelled this rematch just now: invite again")
    if wanted.reference not in (None, offered.reference):
        raise ApiError("game_not_over", "a rematch with another reference is being played")
    return Invitation(offered.game_id, code)


def _fulfils(offered: Contents, wanted: Contents) -> bool:
    """A player, who can give neither a reference nor a seed, is content with a backend's."""
    return (
        _SETTINGS(offered) == _SETTINGS(wanted)
        and wanted.reference in (None, offered.reference)
        and wanted.given_seed in (None, offered.given_seed)
    )


def _replaced(code: str, table: Contents) -> Contents:
    return replace(cancelled(table), next_join_code=code) if table.is_open else table


def _on_offer(call: Call, code: str | None) -> tuple[str | None, Contents | None]:
    """The table that a code leads to through any replacements, unless that is over or gone."""
    while code and (found := call.storage.join_codes.look_up(code)):
        try:
            table, _ = call.storage.issuer.latest(*found)
        except (NoSuchGame, SealExpired):
            break
        if not table.is_over:
            return code, table
        code = table.next_join_code if table.step < 0 else None
    return None, None


def join(call: Call) -> JoinedSeat:
    game, key, issuer = call.game.facts.id, call.body["seat_key"], call.storage.issuer
    name = (call.body["name"] or "").strip() or None

    def take_seat(table: Contents) -> Contents:
        is_seated = table.seat_of(key) is not None
        if seat_keys.could_be_guessed(key):  # the answer tells whether it opens a seat
            call.allowances.count_key(table.game_id, key, wrong=not is_seated)
        if table.cancelled:
            raise ApiError("game_over", "this table was cancelled: ask for a new code")
        if is_seated:
            return table
        if seat_keys.is_plainly_not_random(key):
            raise refusal(InvalidRequest, {"seat_key": _NOT_RANDOM})
        free = seating.free_seats(table)
        if not free:
            raise ApiError("table_full", "every seat is taken: ask for a new code")
        table = seating.seated(table, free[0], hash_seat_key(key), name)
        return table if free[1:] else issuer.dealt(call.game, table)

    table, _ = issuer.change(game, _invited_to(call), take_seat)
    seat = table.seat_of(key)
    assert seat is not None
    return JoinedSeat(table.game_id, seat)


def _invited_to(call: Call) -> str:
    code = join_codes.as_given_out(call.body["join_code"])
    found = call.storage.join_codes.look_up(code)
    call.allowances.count_code(code, wrong=found is None)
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


def operations(game: Game[Any]) -> list[Operation]:
    ended = Forms(Form("", access.player_or_backend_fields()))
    inviting = {
        **sealed.table_fields(game),
        "after": Part("EndedGame", ended, "Offers its players a rematch."),
        "reference": text(1, limits.REFERENCE_CHARACTERS, "Only webhooks repeat it."),
        "seed": Seed("From a backend only, for a deal that several tables play alike."),
    }
    joining = {
        "join_code": text(1, limits.JOIN_CODE_CHARACTERS, "From `sealed/invite`.", required=True),
        **access.key_field("A random secret, such as a UUID: back it up.", required=True),
        "name": text(0, limits.NAME_CHARACTERS, "Shown to everyone at the table."),
    }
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
    ]
