"""The operations under sealed/: `sealed_state` for `state`, and `seat_key` for `seat`."""

import secrets
from contextlib import suppress
from typing import Any, get_args

import msgspec
from marshmallow import fields, validate
from msgspec.structs import replace
from redis import RedisError

from referee.api import ai, describe, inputs, limits, rules
from referee.api.answers import Verdict
from referee.api.bots import Question
from referee.api.fields import Items, OneOf, integer, presence, text
from referee.api.forms import Body, Fields, Form, Forms, Part
from referee.api.operation import Handler, Operation
from referee.api.pictures import Picture, format_field, picture_for
from referee.api.problems import ApiError
from referee.engines.core.errors import InvalidOptions
from referee.engines.core.seats import SPECTATOR
from referee.engines.core.wire import Level
from referee.engines.game import Game
from referee.sealed import seating
from referee.sealed.answers import SealedChoices, SealedPosition
from referee.sealed.contents import Contents, hash_seat_key, kept_of
from referee.sealed.game import SealedGame
from referee.sealed.ledger import new_game_id
from referee.sealed.tokens import as_issued
from referee.service.routes.call import Call
from referee.worker.queue.model import JobSpec
from referee.worker.tasks.play import play_job

_HASH_WANTED = "must be a SHA-256 as 64 hex digits, or null for a bot"


def _bot_levels(body: Body) -> tuple[Level | None, ...]:
    players = body["players"]
    levels: list[Level | None] = [None] * players
    for index, bot in enumerate(body["bots"] or []):
        if bot["seat"] >= players or levels[bot["seat"]]:
            raise InvalidOptions(
                f"/bots/{index}/seat", f"each bot needs a seat of its own, from 0 to {players - 1}"
            )
        levels[bot["seat"]] = bot["level"] or ai.DEFAULT_LEVEL
    if all(levels):
        raise InvalidOptions("/bots", "a sealed game needs at least one seat that is not a bot")
    return tuple(levels)


def _given_hashes(hashes: list[str | None], bots: tuple[Level | None, ...]) -> list[bytes | None]:
    if len(hashes) != len(bots):
        raise InvalidOptions("/seat_key_hashes", f"give one entry for each of {len(bots)} seats")
    digests: list[bytes | None] = []
    for seat, (given, bot) in enumerate(zip(hashes, bots, strict=True)):
        pointer = f"/seat_key_hashes/{seat}"
        if (given is None) != (bot is not None):
            raise InvalidOptions(pointer, "a seat listed in bots has null here, and no other does")
        digest = None if given is None else kept_of(bytes.fromhex(given))
        if digest is not None and digest in digests:
            raise InvalidOptions(pointer, "each seat needs a key of its own")
        digests.append(digest)
    return digests


def new_table(call: Call, *, invited: bool) -> tuple[Game[Any], Contents]:
    """The game that a body with `table_fields` asks for, before anyone is seated or dealt to."""
    body = call.body
    game, bots = inputs.rules_for_setup(call.game, body), _bot_levels(body)
    game_id = new_game_id(invited=invited)
    call.storage.issuer.ledger.require_room(game_id)
    return game, Contents(
        game_id=game_id,
        version=game.version,
        players=body["players"],
        options=msgspec.json.encode(body["options"]),
        seed="",
        seats=(None,) * body["players"],
        bots=bots,
        turn_timeout=body["turn_timeout_seconds"],
        history=b"",
        deadline=None,
        expires=0,
        fingerprint=b"",
    )


def setup(call: Call) -> SealedPosition:
    issuer, (game, table) = call.storage.issuer, new_table(call, invited=False)
    keys = None
    if call.body["seat_key_hashes"] is None:
        keys = [None if bot else secrets.token_hex(16) for bot in table.bots]
        seats = [None if key is None else hash_seat_key(key) for key in keys]
    else:
        seats = _given_hashes(call.body["seat_key_hashes"], table.bots)
    call.allowances.charge(1)
    contents = issuer.dealt(game, replace(table, seats=tuple(seats)))
    token = issuer.keyring.seal(game.facts.id, contents)
    position = SealedGame(game, contents, token, since=-1).shown_to(None)
    if keys is not None:
        position.seat_keys = keys
    return position


def player_in(contents: Contents, key: str) -> int:
    seat = contents.seat_of(key)
    if seat is None:
        raise ApiError("wrong_seat_key", "this seat_key opens no seat of this game")
    return seat


def seat_in(contents: Contents, key: str | None) -> int | None:
    """The seat that a key opens. Without a key, the caller is a spectator."""
    return None if key is None else player_in(contents, key)


def _open(call: Call) -> tuple[Contents, int | None]:
    contents = call.storage.keyring.open(call.game.facts.id, call.body["sealed_state"])
    return contents, seat_in(contents, call.body["seat_key"])


def _replayed(call: Call, contents: Contents, since: int) -> SealedGame:
    return SealedGame(call.game, contents, as_issued(call.body["sealed_state"]), since)


def _open_as_player(call: Call) -> tuple[SealedGame, int]:
    contents, seat = _open(call)
    if seat is None:
        raise ApiError("wrong_seat_key", "a spectator cannot do this: send your seat_key")
    return _replayed(call, contents, contents.step), seat


def legal_actions(call: Call) -> SealedChoices:
    contents, seat = _open(call)
    sealed = _replayed(call, contents, contents.step)
    return SealedChoices(
        sealed.match.to_act(),
        sealed.actions_of(seat),
        sealed.match.state.outcome(),
        contents.game_id,
        contents.step,
    )


def validate_action(call: Call) -> Verdict:
    contents, seat = _open(call)
    sealed = _replayed(call, contents, contents.step)
    return rules.verdict(call, sealed.find, SPECTATOR if seat is None else seat)


def apply(call: Call) -> SealedPosition:
    sealed, seat = _open_as_player(call)
    sealed.play(sealed.find(call.body["action"], seat))
    latest = call.storage.issuer.record(sealed, seat)
    position = sealed.shown_to(seat)
    position.latest_state = latest
    return position


def view(call: Call) -> SealedPosition:
    contents, seat = _open(call)
    since = contents.step - 1 if call.body["since"] is None else call.body["since"]
    if since > contents.step:
        raise InvalidOptions(
            "/since", f"this state is at step {contents.step}, before step {since}"
        )
    sealed = _replayed(call, contents, since)
    position = sealed.shown_to(seat)
    # Looking works without Redis; only the news is missing.
    if call.storage.settings.redis_url is not None:
        with suppress(RedisError):
            _add_news(call, sealed, position)
    return position


def _add_news(call: Call, sealed: SealedGame, position: SealedPosition) -> None:
    game, issuer, contents = call.game.facts.id, call.storage.issuer, sealed.contents
    if not contents.invited:
        position.latest_state = issuer.ledger.successor(contents)
    elif token := issuer.write(game, contents, contents, sealed.token):
        latest = issuer.keyring.open_even_expired(game, token)
        if latest.history == contents.history:
            position.bots = seating.levels(latest)
        else:
            position.latest_state = token


def render(call: Call) -> Picture:
    contents, seat = _open(call)
    return picture_for(_replayed(call, contents, contents.step).match, seat, call.body["format"])


def describe_game(call: Call) -> describe.Description:
    contents, seat = _open(call)
    sealed = _replayed(call, contents, -1)
    return describe.description(sealed.match, seat, call.body, sealed.events)


def move(call: Call) -> Question:
    sealed, seat = _open_as_player(call)
    return ai.move_for(call, sealed.match, seat)


def play(call: Call) -> JobSpec:
    sealed, seat = _open_as_player(call)
    sealed.match.check_live()
    return play_job(call.game.facts.id, sealed.contents, sealed.token, seat)


def table_fields(game: Game[Any]) -> Fields:
    """What `sealed/setup` and `sealed/invite` share."""
    most = inputs.most_players(game)
    bot = {
        "seat": integer(0, most - 1, "The bot's seat.", required=True),
        "level": OneOf(get_args(Level), f"The default is {ai.DEFAULT_LEVEL}."),
    }
    bots = Part("Bot", Forms(Form("", bot)), "A bot.", required=True)
    return {
        **inputs.setup_fields(game),
        "bots": Items(bots, 0, most, "The seats that bots play."),
        "turn_timeout_seconds": integer(
            1, limits.TURN_TIMEOUT_SECONDS, "After this long, a bot may move for a seat."
        ),
    }


def _setup_fields(game: Game[Any]) -> Fields:
    digest = fields.String(
        validate=[
            validate.Regexp("^[0-9a-fA-F]{64}$", error=_HASH_WANTED),
            validate.Length(equal=64, error=_HASH_WANTED),
        ],
        **presence("A seat's hash.", invalid=_HASH_WANTED),
    )
    hashes = "For each seat, the hex SHA-256 of its own key; null for a bot."
    return {
        **table_fields(game),
        "seat_key_hashes": Items(digest, 0, inputs.most_players(game), hashes),
    }


def operations(game: Game[Any]) -> list[Operation]:
    access = {
        "sealed_state": text(1, limits.TOKEN_CHARACTERS, "As the service gave it.", required=True),
        "seat_key": text(1, limits.SEAT_KEY_CHARACTERS, "Left out, the caller is a spectator."),
    }

    def form(more: Fields) -> Form:
        return Form("sealed_state", {**access, **more})

    action = inputs.action_field(game)
    wording = {**describe.names_field(game), **describe.since_field()}
    since = integer(-1, limits.SEALED_ACTIONS, "Give the events after this step; the deal is 0.")
    return [
        Operation(
            "sealed/setup",
            "Deal a game that phones can carry",
            {Form("", _setup_fields(game)): Handler(setup, SealedPosition)},
        ),
        Operation(
            "sealed/view",
            "Show what the caller sees",
            {form({"since": since}): Handler(view, SealedPosition)},
        ),
        Operation(
            "sealed/legal-actions",
            "List the caller's legal actions",
            {form({}): Handler(legal_actions, SealedChoices)},
        ),
        Operation(
            "sealed/validate",
            "Check an action without taking it",
            {form(action): Handler(validate_action, Verdict)},
        ),
        Operation(
            "sealed/apply",
            "Take an action",
            {form(action): Handler(apply, SealedPosition)},
        ),
        Operation(
            "sealed/render",
            "Draw what the caller sees, or put it in words",
            {form(format_field()): Handler(render, Picture)},
            is_slow=True,
        ),
        Operation(
            "sealed/describe",
            "Put the caller's moves and log into words",
            {form(wording): Handler(describe_game, describe.Description)},
            is_slow=True,
        ),
        Operation(
            "sealed/ai/move",
            "Ask a bot for the caller's move",
            {form(ai.bot_fields()): Handler(move, ai.Move)},
            is_job=True,
        ),
        Operation(
            "sealed/ai/play",
            "Make the moves due from bots or a late seat",
            {form({}): Handler(play, SealedPosition)},
            is_job=True,
        ),
    ]
