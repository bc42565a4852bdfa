"""The fields that several requests share, and the game that they describe."""

import secrets
from typing import Any

from referee.api.fields import Version, VersionedWire, Wire, flag, integer
from referee.api.forms import Body, Fields
from referee.api.problems import within
from referee.engines import match
from referee.engines.core.errors import InvalidOptions
from referee.engines.core.seats import SPECTATOR
from referee.engines.game import Game
from referee.engines.match import Match


def fresh_seed() -> str:
    return secrets.token_hex(16)


def seed_in(body: Body) -> str | int:
    """The caller's seed as it was given, or a fresh one. Unity sends "" for an unset string."""
    given: str | int | None = body["seed"]
    return fresh_seed() if given is None or given == "" else given


def all_versions(game: Game[Any]) -> list[Game[Any]]:
    return [game.at_version(number) for number in game.facts.versions]


def most_players(game: Game[Any]) -> int:
    """In any version, since one schema serves them all."""
    return max(rules.facts.max_players for rules in all_versions(game))


def _version(game: Game[Any]) -> Version:
    return Version(game.facts.versions, "The version of the rules. Left out, 1.")


def setup_fields(game: Game[Any]) -> Fields:
    fewest = min(rules.facts.min_players for rules in all_versions(game))
    return {
        "players": integer(fewest, most_players(game), "How many seats.", required=True),
        "options": Wire(game.wire, "options", "They travel in the state from here on."),
        "version": _version(game),
    }


def rules_for_setup(game: Game[Any], body: Body) -> Game[Any]:
    """The version of the game that a body with `setup_fields` asks for."""
    rules = game.at_version(body["version"])
    fewest, most = rules.facts.min_players, rules.facts.max_players
    if not fewest <= body["players"] <= most:
        raise InvalidOptions(
            "/players", f"version {rules.version} is for {fewest} to {most} players"
        )
    return rules


def state_field(game: Game[Any]) -> Fields:
    return {"state": VersionedWire(game.wire, "state", "An open state.", _version(game))}


def view_field(game: Game[Any]) -> Fields:
    return {"view": VersionedWire(game.wire, "view", "What one seat sees.", _version(game))}


def action_field(game: Game[Any]) -> Fields:
    return {"action": Wire(game.wire, "action", "The action to take.", required=True)}


def seat_field(game: Game[Any], description: str) -> Fields:
    return {"seat": integer(0, most_players(game) - 1, description)}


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
    if not current.game.facts.hidden_information:
        return current, seat
    if seat not in (None, view.seat):
        viewer = "a spectator" if view.seat is None else f"seat {view.seat}"
        raise InvalidOptions("/seat", f"this view belongs to {viewer}, not to seat {seat}")
    return current, SPECTATOR if view.seat is None else view.seat
