"""Runs the operations in this process, as the service runs them for a request."""

from functools import cache
from typing import Any, cast

import msgspec

from referee.api import ai, describe, pictures, review, rules
from referee.api.bots import Question
from referee.api.decoding import decode
from referee.api.forms import Body, Form, Forms, load_request
from referee.api.operation import Call, Operation
from referee.api.problems import InvalidRequest
from referee.api.reading import Reader, Unreadable
from referee.api.reading.faults import not_one_of, quoted
from referee.engines.core.errors import Refusal
from referee.engines.core.wire import Action
from referee.engines.game import Game
from referee.engines.match import Match
from referee.engines.registry import GAMES


class NotFound(Refusal):
    """No such game or operation."""

    code = "not_found"


def find_game(game_id: str) -> Game[Any]:
    if not isinstance(game_id, str) or game_id not in GAMES:
        raise NotFound(f"the game {not_one_of(game_id, list(GAMES))}")
    return GAMES[game_id]


def check(game_id: str, path: str, sent: Any) -> Call:
    """The request that some decoded JSON makes. Raises a Refusal."""
    return _checked(game_id, path, sent)[2]


def answer(game_id: str, path: str, sent: Any) -> Any:
    """What the service answers to some decoded JSON; for a job, its result. Raises a Refusal."""
    operation, form, call = _checked(game_id, path, sent)
    given = operation.handlers[form].handle(call)
    return given.answer() if isinstance(given, Question | review.Decisions) else given


def about_match(current: Match, path: str, **body: object) -> Body:
    """The checked body of a request on this match's state. Raises a Refusal."""
    return check(current.game.facts.id, path, as_sent(state=current.dump(), **body)).body


def read_action(current: Match, action: object) -> Action:
    """Only what does not fit takes the slow way, to be mended or refused as by the service."""
    try:
        return cast(Action, action_reader(current.game).read(msgspec.to_builtins(action)))
    except (Unreadable, TypeError, RecursionError):
        return cast(Action, about_match(current, "apply", action=action)["action"])


@cache
def action_reader(game: Game[Any]) -> Reader:
    return Reader(game.wire, "action")


def as_sent(**body: object) -> Any:
    """Python values as the service would read them, had they been sent as JSON."""
    try:
        return decode(_ENCODER.encode(body))
    except (TypeError, OverflowError, RecursionError, UnicodeEncodeError) as error:
        raise InvalidRequest(f"the arguments must be JSON values: {error}") from None


def plain(value: object) -> Any:
    """Wire types as the dicts and lists of their JSON."""
    return msgspec.json.decode(_ENCODER.encode(value))


def _from_numpy(value: Any) -> object:
    if not hasattr(value, "tolist"):
        raise TypeError(f"{quoted(type(value).__name__)} is not one")
    return value.tolist()


_ENCODER = msgspec.json.Encoder(enc_hook=_from_numpy)


def _checked(game_id: str, path: str, sent: Any) -> tuple[Operation, Form, Call]:
    game, table = find_game(game_id), _operations(game_id)
    if path not in table:
        raise NotFound(f"without the service, the operation {not_one_of(path, list(table))}")
    operation, forms = table[path]
    form, body = load_request(forms, sent)
    return operation, form, Call(game, body)


@cache
def _operations(game_id: str) -> dict[str, tuple[Operation, Forms]]:
    game = GAMES[game_id]
    jobs = [ai.move_operation(game), review.operation(game)]
    offered = [*rules.operations(game), pictures.operation(game), describe.operation(game), *jobs]
    return {one.path: (one, Forms(*one.handlers)) for one in offered}
