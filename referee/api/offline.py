"""What the JavaScript module of `make offline` calls, under Pyodide: JSON text in, and out."""

import msgspec

from referee.api import about, limits, local
from referee.api.answers import GameList
from referee.api.decoding import decode, refuse_deep
from referee.api.pictures import Picture
from referee.api.problems import ApiError, refused
from referee.engines.core.errors import Refusal
from referee.engines.registry import GAMES


def respond(game_id: str, path: str, body: str) -> str:
    """`{"answer": ...}` or `{"problem": ...}`. `games` and `details` stand for the two GETs."""
    reply: dict[str, object]
    try:
        reply = {"answer": _answer(game_id, path, body.encode())}
    except Refusal as refusal:
        reply = {"problem": refused(refusal).problem}
    except ApiError as error:
        reply = {"problem": error.problem}
    return msgspec.json.encode(reply).decode()


def _answer(game_id: str, path: str, body: bytes) -> object:
    if len(body) > limits.BODY_BYTES:
        detail = f"the body of this request is limited to {limits.BODY_BYTES} bytes"
        raise ApiError("too_large", detail)
    refuse_deep(body)
    if path == "games":
        return GameList([about.summary(game) for game in GAMES.values()])
    if path == "details":
        game = local.find_game(game_id)
        return about.details_of_version(about.details_by_version(game), str(decode(body)))
    answer = local.answer(game_id, path, decode(body))
    return answer.content if isinstance(answer, Picture) else answer
