"""`render`: what one seat sees, as SVG or as text. Made from the view, it can show no more."""

from dataclasses import dataclass
from typing import Any

from referee.api import inputs
from referee.api.describe import names_field
from referee.api.fields import OneOf
from referee.api.forms import Fields, Form
from referee.api.operation import Call, Handler, Operation
from referee.engines.core.seats import SPECTATOR
from referee.engines.game import Game
from referee.engines.match import Match
from referee.engines.words import Names, named_picture, position_text

MEDIA_TYPE, TEXT_MEDIA_TYPE = "image/svg+xml", "text/plain"
# Opened by itself in a browser, a picture may load and run nothing.
HEADERS = {
    "Content-Security-Policy": "default-src 'none'",
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True)
class Picture:
    content: str
    media_type: str = MEDIA_TYPE


def picture_for(current: Match, seat: int | None, format: str | None, names: Names = ()) -> Picture:
    game, view = current.game, current.view(seat)
    if format == "text":
        return Picture(position_text(game.wording(), view, seat, names), TEXT_MEDIA_TYPE)
    if any(names):
        return Picture(named_picture(game.wording(), view, seat, names))
    return Picture(game.render(view))


def picture_fields(game: Game[Any]) -> Fields:
    kind = OneOf(("svg", "text"), "The default is svg. Text lists the legal actions.")
    return {"format": kind, **names_field(game)}


def _of_state(call: Call) -> Picture:
    current = inputs.open_match(call.game, call.body)
    return picture_for(current, call.body["seat"], call.body["format"], call.body["names"] or ())


def _of_view(call: Call) -> Picture:
    current, seat = inputs.viewed_match(call.game, call.body)
    reader = None if seat == SPECTATOR else seat
    return picture_for(current, reader, call.body["format"], call.body["names"] or ())


def operation(game: Game[Any]) -> Operation:
    seat = inputs.seat_field(game, "Whose picture it is. With a state, left out, a spectator's.")
    state, view = inputs.state_field(game), inputs.view_field(game)
    handlers = {
        Form("state", {**state, **seat, **picture_fields(game)}): Handler(_of_state, Picture),
        Form("view", {**view, **seat, **picture_fields(game)}): Handler(_of_view, Picture),
    }
    return Operation(
        "render", "Draw what one seat sees, or put it in words", handlers, is_slow=True
    )
