"""The fields that several requests share, and the game that they describe."""

import secrets
from typing import Any, get_args

from engines import match
from engines.errors import InvalidOptions
from engines.game import Game
from engines.match import Match
from engines.seats import SPECTATOR
from engines.wire import Version
from service.http.fields import OneOf, Wire, flag, integer
from service.http.forms import Body, Fields
from service.http.problems import within


def fresh_seed() -> str:
    return secrets.token_hex(16)


def seed_in(body: Body) -> str | int:
    """The caller's seed as it was given, or a fresh one."""
    given: str | int | None = body["seed"]
    return fresh_seed() if given is None else given


def table_fields(game: Game[Any]) -> Fields:
    facts = game.facts
    return {
        "players": integer(facts.min_players, facts.max_players, "How many seats.", required=True),
        "options": Wire(game.wire, "options", "They travel in the state from here on."),
        "version": OneOf(get_args(Version), "The version of the rules and the state format."),
    }


def state_field(game: Game[Any]) -> Fields:
    return {"state": Wire(game.wire, "state", "An open state.", required=True)}


def view_field(game: Game[Any]) -> Fields:
    return {"view": Wire(game.wire, "view", "What one seat sees.", required=True)}


def action_field(game: Game[Any]) -> Fields:
    return {"action": Wire(game.wire, "action", "The action to take.", required=True)}


def seat_field(game: Game[Any], description: str) -> Fields:
    return {"seat": integer(0, game.facts.max_players - 1, description)}


def views_field() -> Fields:
    return {"views": flag("Add what each seat, and a spectator, may be shown.")}


def open_match(game: Game[Any], body: Body) -> Match:
    with within("/state"):
        current = match.resume(game, body["state"], fresh_seed)
    current.check_seat(body.get("seat"))
    return current


def viewed_match(game: Game[Any], body: Body) -> tuple[Match, int | None]:
    """The game behind a view, and the seat that asks: with secrets, only the viewer can."""
    view, seat = body["view"], body.get("seat")
    with within("/view"):
        current = match.imagine(game, view)
    current.check_seat(seat)
    if not game.facts.hidden_information:
        return current, seat
    if seat not in (None, view.seat):
        viewer = "a spectator" if view.seat is None else f"seat {view.seat}"
        raise InvalidOptions("/seat", f"this view belongs to {viewer}, not to seat {seat}")
    return current, SPECTATOR if view.seat is None else view.seat
