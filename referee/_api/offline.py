"""What the JavaScript module of `make offline` calls, under Pyodide: JSON text in, and out."""

import msgspec

from engines.errors import Refusal
from engines.registry import GAMES
from referee._api import about, limits, local
from referee._api.answers import GameList
from referee._api.decoding import decode, refuse_deep
from referee._api.pictures import Picture
from referee._api.problems import ApiError, refused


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
