"""The operations under sealed/: `sealed_state` for `state`, and `seat_key` for `seat`."""

import secrets
import time
from contextlib import suppress
from typing import Any, get_args

import msgspec
from msgspec.structs import replace
from redis import RedisError

from referee.api import ai, describe, inputs, limits, rules
from referee.api.answers import Verdict
from referee.api.bots import Question
from referee.api.fields import Items, OneOf, integer, text
from referee.api.forms import Body, Fields, Form, Forms, Part
from referee.api.operation import Handler, Operation
from referee.api.pictures import Picture, picture_fields, picture_for
from referee.engines.core.errors import InvalidOptions
from referee.engines.core.seats import SPECTATOR
from referee.engines.core.wire import Level
from referee.engines.game import Game
from referee.engines.words import WordedEnding
from referee.sealed import seating
from referee.sealed.answers import SealedChoices, SealedPosition
from referee.sealed.contents import Contents, hash_seat_key, kept_of
from referee.sealed.errors import NoSuchGame, WrongSeatKey
from referee.sealed.game import SealedGame
from referee.sealed.ledger import new_game_id
from referee.sealed.standing import result_of
from referee.sealed.tokens import as_issued
from referee.service.routes import access
from referee.service.routes.call import Call
from referee.worker.queue.model import JobSpec
from referee.worker.tasks.play import play_job

_TOO_LONG = "The game reached the limit on actions."
_HASHES_NEEDED = (
    "seat_key_hashes is required for more than one person, since a key shows that seat's hand: "
    "have each make a key and send its SHA-256, or use sealed/invite"
)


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
    if call.body["seat_key_hashes"] is not None:
        seats = _given_hashes(call.body["seat_key_hashes"], table.bots)
    elif table.bots.count(None) > 1:
        raise InvalidOptions("/seat_key_hashes", _HASHES_NEEDED)
    else:
        keys = [None if bot else secrets.token_hex(16) for bot in table.bots]
        seats = [None if key is None else hash_seat_key(key) for key in keys]
    call.allowances.charge(1)
    contents = issuer.dealt(game, replace(table, seats=tuple(seats)))
    token = issuer.keyring.seal(game.facts.id, contents)
    issuer.write(game.facts.id, contents, contents, token)
    position = SealedGame(game, contents, token, since=-1).shown_to(None)
    if keys is not None:
        position.seat_keys = keys
    return position


def _open(call: Call) -> tuple[Contents, int | None]:
    game, key = call.game.facts.id, call.body["seat_key"]
    contents = call.storage.keyring.open(game, call.body["sealed_state"])
    if key is not None and contents.invited and contents.seat_of(key) is None:
        # The token may be from before a `rekey`.
        with suppress(NoSuchGame):
            latest, _ = call.storage.issuer.latest(game, contents.game_id)
            contents = replace(contents, seats=latest.seats)
    return contents, access.seat_in(call, contents, key)


def _replayed(call: Call, contents: Contents, since: int) -> SealedGame:
    return SealedGame(call.game, contents, as_issued(call.body["sealed_state"]), since)


def _open_as_player(call: Call) -> tuple[SealedGame, int]:
    contents, seat = _open(call)
    if seat is None:
        raise WrongSeatKey("a spectator cannot do this: send your seat_key")
    return _replayed(call, contents, contents.step), seat


def legal_actions(call: Call) -> SealedChoices:
    contents, seat = _open(call)
    sealed = _replayed(call, contents, contents.step)
    return SealedChoices(
        sealed.to_act(),
        sealed.actions_of(seat),
        sealed.outcome(),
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
    latest = call.storage.issuer.record(sealed, seat, call.body["seat_key"])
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
    latest_state = None
    # Looking works without Redis; only the news is missing.
    if call.storage.settings.redis_url is not None:
        with suppress(RedisError):
            latest_state = _catch_up(call, sealed)
    position = sealed.shown_to(seat)
    position.latest_state = latest_state
    return position


def _catch_up(call: Call, sealed: SealedGame) -> str | None:
    """Gives the latest token if this state is spent, and else takes on its seats and deadline."""
    game, issuer = call.game.facts.id, call.storage.issuer
    if not sealed.contents.invited:
        latest_state = issuer.ledger.successor(sealed.contents)
        if latest_state is None and seating.is_overdue(sealed.contents, time.time()):
            sealed.contents = issuer.allowing_for_downtime(game, sealed.contents) or sealed.contents
        return latest_state
    held = issuer.keyring.open(game, sealed.token)
    if token := issuer.write(game, held, held, sealed.token):
        latest = issuer.keyring.open_even_expired(game, token)
        if latest.history != held.history:
            return token
        sealed.contents = latest
    return None


def render(call: Call) -> Picture:
    contents, seat = _open(call)
    current = _replayed(call, contents, contents.step).match
    return picture_for(current, seat, call.body["format"], call.body["names"] or contents.names)


def describe_game(call: Call) -> describe.Description:
    contents, seat = _open(call)
    sealed = _replayed(call, contents, -1)
    names = call.body["names"] or contents.names
    told = describe.description(
        sealed.match, seat, call.body | {"names": names}, sealed.events, sealed.stand_in_steps()
    )
    if not sealed.actions_of(seat):
        told.actions, told.ruled_out = [], []
    if told.ending is None and contents.is_over:
        why = "The game was cancelled." if contents.cancelled else _TOO_LONG
        told.prompt, told.ending = "", WordedEnding(None, "Nobody wins.", (why,))
    if told.ending and seat is not None:
        result = result_of(contents, seat, sealed.outcome())
        if told.ending.result == "win" != result:
            told.ending = replace(told.ending, headline="You lose: a bot finished your game.")
        told.ending = replace(told.ending, result=result)
    return told


def move(call: Call) -> Question:
    sealed, seat = _open_as_player(call)
    return ai.move_for(call, sealed.match, seat)


def play(call: Call) -> JobSpec:
    sealed, seat = _open_as_player(call)
    sealed.check_live()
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
    digest = access.hash_field("A seat's hash, or null for a bot.")
    hashes = "For each seat, the hex SHA-256 of its own key; null for a bot."
    return {
        **table_fields(game),
        "seat_key_hashes": Items(digest, 0, inputs.most_players(game), hashes),
    }


def operations(game: Game[Any]) -> list[Operation]:
    opening = {
        "sealed_state": text(1, limits.TOKEN_CHARACTERS, "As the service gave it.", required=True),
        **access.key_field("Left out, the caller is a spectator."),
    }

    def form(more: Fields) -> Form:
        return Form("sealed_state", {**opening, **more})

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
            {form(picture_fields(game)): Handler(render, Picture)},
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
