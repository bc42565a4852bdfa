"""`render`: what one seat sees, as SVG or as text. Made from the view, it can show no more."""

from dataclasses import dataclass
from typing import Any

from referee.api import inputs
from referee.api.fields import OneOf
from referee.api.forms import Fields, Form
from referee.api.operation import Call, Handler, Operation
from referee.engines.core.seats import SPECTATOR
from referee.engines.game import Game
from referee.engines.match import Match
from referee.engines.words import position_text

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


def picture_for(current: Match, seat: int | None, format: str | None) -> Picture:
    game, view = current.game, current.view(seat)
    if format == "text":
        return Picture(position_text(game.wording(), view, seat), TEXT_MEDIA_TYPE)
    return Picture(game.render(view))


def format_field() -> Fields:
    return {"format": OneOf(("svg", "text"), "The default is svg. Text lists the legal actions.")}


def _of_state(call: Call) -> Picture:
    return picture_for(
        inputs.open_match(call.game, call.body), call.body["seat"], call.body["format"]
    )


def _of_view(call: Call) -> Picture:
    current, seat = inputs.viewed_match(call.game, call.body)
    return picture_for(current, None if seat == SPECTATOR else seat, call.body["format"])


def operation(game: Game[Any]) -> Operation:
    seat = inputs.seat_field(game, "Whose picture it is. With a state, left out, a spectator's.")
    state, view = inputs.state_field(game), inputs.view_field(game)
    handlers = {
        Form("state", {**state, **seat, **format_field()}): Handler(_of_state, Picture),
        Form("view", {**view, **seat, **format_field()}): Handler(_of_view, Picture),
    }
    return Operation(
        "render", "Draw what one seat sees, or put it in words", handlers, is_slow=True
    )
