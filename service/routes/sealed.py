"""The operations under sealed/: `sealed_state` for `state`, and `seat_key` for `seat`."""

import secrets
from contextlib import suppress
from typing import Any, get_args

import msgspec
from marshmallow import fields, validate
from redis import RedisError

from engines.errors import InvalidOptions
from engines.game import Game
from engines.seats import SPECTATOR
from engines.wire import Level
from service import limits
from service.http.fields import Items, OneOf, integer, presence, text
from service.http.forms import Body, Fields, Form, Forms, Part
from service.http.problems import ApiError
from service.routes import ai, inputs, rules
from service.routes.answers import SealedChoices, SealedPosition, Verdict
from service.routes.operation import Call, Handler, Operation
from service.routes.pictures import Picture, picture_for
from service.sealed.game import SealedGame, seat_of
from service.sealed.play import play_job
from service.sealed.tokens import Contents, as_issued, hash_seat_key
from worker.jobs import JobSpec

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
        digest = None if given is None else bytes.fromhex(given)
        if digest is not None and digest in digests:
            raise InvalidOptions(pointer, "each seat needs a key of its own")
        digests.append(digest)
    return digests


def setup(call: Call) -> SealedPosition:
    body, issuer = call.body, call.backends.issuer
    game, bots = inputs.rules_for_setup(call.game, body), _bot_levels(body)
    keys = None
    if body["seat_key_hashes"] is None:
        keys = [None if bot else secrets.token_urlsafe(24) for bot in bots]
        seats = [None if key is None else hash_seat_key(key) for key in keys]
    else:
        seats = _given_hashes(body["seat_key_hashes"], bots)
    call.backends.charge(1)
    contents = issuer.with_deadlines(
        Contents(
            game_id=secrets.token_hex(16),
            version=game.version,
            players=body["players"],
            options=msgspec.json.encode(body["options"]),
            seed=inputs.fresh_seed(),
            seats=tuple(seats),
            bots=bots,
            turn_timeout=body["turn_timeout_seconds"],
            history=b"",
            deadline=None,
            expires=0,
        )
    )
    token = issuer.keyring.seal(game.facts.id, contents)
    position = SealedGame(game, contents, token, since=-1).shown_to(None)
    if keys is not None:
        position.seat_keys = keys
    return position


def _open(call: Call) -> tuple[Contents, int | None]:
    """What the token holds, and the seat that the key opens: None without a key."""
    contents = call.backends.keyring.open(call.game.facts.id, call.body["sealed_state"])
    if call.body["seat_key"] is None:
        return contents, None
    seat = seat_of(contents, call.body["seat_key"])
    if seat is None:
        raise ApiError("wrong_seat_key", "this seat_key opens no seat of this game")
    return contents, seat


def _replayed(call: Call, contents: Contents, since: int) -> SealedGame:
    return SealedGame(call.game, contents, as_issued(call.body["sealed_state"]), since)


def _open_as_player(call: Call) -> tuple[SealedGame, int]:
    contents, seat = _open(call)
    if seat is None:
        raise ApiError("wrong_seat_key", "a spectator cannot do this: send your seat_key")
    return _replayed(call, contents, contents.step), seat


def legal_actions(call: Call) -> SealedChoices:
    contents, seat = _open(call)
    current = _replayed(call, contents, contents.step).match
    return SealedChoices(
        current.to_act(),
        current.actions_of(seat),
        current.state.outcome(),
        contents.game_id,
        contents.step,
    )


def validate_action(call: Call) -> Verdict:
    contents, seat = _open(call)
    current = _replayed(call, contents, contents.step).match
    return rules.verdict(current, SPECTATOR if seat is None else seat, call.body["action"])


def apply(call: Call) -> SealedPosition:
    sealed, seat = _open_as_player(call)
    index = sealed.match.find(call.body["action"], seat)
    sealed.match.play(index, sealed.events)
    latest = call.backends.issuer.record(sealed, index)
    position = sealed.shown_to(seat)
    position.latest_state = latest
    return position


def view(call: Call) -> SealedPosition:
    contents, seat = _open(call)
    since = call.body["since"]
    if since is not None and since > contents.step:
        raise InvalidOptions(
            "/since", f"this state is at step {contents.step}, before step {since}"
        )
    position = _replayed(call, contents, contents.step - 1 if since is None else since).shown_to(
        seat
    )
    # Looking changes nothing, so it works without Redis; only the news is missing.
    if call.backends.settings.redis_url is not None:
        with suppress(RedisError):
            position.latest_state = call.backends.issuer.ledger.successor(contents)
    return position


def render(call: Call) -> Picture:
    contents, seat = _open(call)
    return picture_for(_replayed(call, contents, contents.step).match, seat)


def move(call: Call) -> JobSpec:
    sealed, seat = _open_as_player(call)
    return ai.move_for(call, sealed.match, seat)


def play(call: Call) -> JobSpec:
    sealed, seat = _open_as_player(call)
    sealed.match.check_live()
    return play_job(call.game.facts.id, sealed.contents, sealed.token, seat)


def _setup_fields(game: Game[Any]) -> Fields:
    most = inputs.most_players(game)
    bot = {
        "seat": integer(0, most - 1, "The bot's seat.", required=True),
        "level": OneOf(get_args(Level), f"The default is {ai.DEFAULT_LEVEL}."),
    }
    digest = fields.String(
        validate=[
            validate.Regexp("^[0-9a-fA-F]{64}$", error=_HASH_WANTED),
            validate.Length(equal=64, error=_HASH_WANTED),
        ],
        **presence("A seat's hash.", invalid=_HASH_WANTED),
    )
    bots = Part("Bot", Forms(Form("Bot", "", bot)), "A bot.", required=True)
    return {
        **inputs.setup_fields(game),
        "sealed": OneOf((True,), "Needless here: the path says so."),
        "seat_key_hashes": Items(
            digest, 0, most, "For each seat, the hex SHA-256 of its own key; null for a bot."
        ),
        "bots": Items(bots, 0, most, "The seats that `sealed/ai/play` moves for."),
        "turn_timeout_seconds": integer(
            1, limits.TURN_TIMEOUT_SECONDS, "After this long, a bot may move for a seat."
        ),
    }


def operations(game: Game[Any]) -> list[Operation]:
    access = {
        "sealed_state": text(1, limits.TOKEN_CHARACTERS, "As the service gave it.", required=True),
        "seat_key": text(1, limits.SEAT_KEY_CHARACTERS, "Left out, the caller is a spectator."),
    }

    def form(name: str, more: Fields) -> Form:
        return Form(name, "sealed_state", {**access, **more})

    action = inputs.action_field(game)
    since = integer(0, limits.SEALED_ACTIONS, "Give the events after this step, not just the last.")
    return [
        Operation(
            "sealed/setup",
            "Deal a game that phones can carry",
            {Form("SealedSetup", "sealed", _setup_fields(game)): Handler(setup, SealedPosition)},
        ),
        Operation(
            "sealed/view",
            "Show what the caller sees",
            {form("SealedLook", {"since": since}): Handler(view, SealedPosition)},
        ),
        Operation(
            "sealed/legal-actions",
            "List the caller's legal actions",
            {form("SealedList", {}): Handler(legal_actions, SealedChoices)},
        ),
        Operation(
            "sealed/validate",
            "Check an action without taking it",
            {form("SealedValidate", action): Handler(validate_action, Verdict)},
        ),
        Operation(
            "sealed/apply",
            "Take an action",
            {form("SealedApply", action): Handler(apply, SealedPosition)},
        ),
        Operation(
            "sealed/render",
            "Draw what the caller sees",
            {form("SealedRender", {}): Handler(render, Picture)},
        ),
        Operation(
            "sealed/ai/move",
            "Ask a bot for the caller's move",
            {form("SealedMove", ai.bot_fields()): Handler(move, ai.Move)},
            is_job=True,
        ),
        Operation(
            "sealed/ai/play",
            "Make the moves due from bots or a late seat",
            {form("SealedPlay", {}): Handler(play, SealedPosition)},
            is_job=True,
        ),
    ]
