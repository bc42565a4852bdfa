"""`render`: an SVG of what one seat sees. It is drawn from the view, so it can show no more."""

from dataclasses import dataclass
from typing import Any

from engines.game import Game
from engines.match import Match
from engines.seats import SPECTATOR
from referee._api import inputs
from referee._api.forms import Form
from referee._api.operation import Call, Handler, Operation

MEDIA_TYPE = "image/svg+xml"
# Opened by itself in a browser, a picture may load and run nothing.
HEADERS = {
    "Content-Security-Policy": "default-src 'none'",
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True)
class Picture:
    content: str


def picture_for(current: Match, seat: int | None) -> Picture:
    return Picture(current.game.render(current.view(seat)))


def _of_state(call: Call) -> Picture:
    return picture_for(inputs.open_match(call.game, call.body), call.body["seat"])


def _of_view(call: Call) -> Picture:
    current, seat = inputs.viewed_match(call.game, call.body)
    return picture_for(current, None if seat == SPECTATOR else seat)


def operation(game: Game[Any]) -> Operation:
    seat = inputs.seat_field(game, "Whose picture it is. With a state, left out, a spectator's.")
    state, view = inputs.state_field(game), inputs.view_field(game)
    handlers = {
        Form("state", {**state, **seat}): Handler(_of_state, Picture),
        Form("view", {**view, **seat}): Handler(_of_view, Picture),
    }
    return Operation("render", "Draw what one seat sees", handlers, is_slow=True)
