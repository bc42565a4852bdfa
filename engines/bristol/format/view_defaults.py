"""Fills in what a view typed in at a table leaves out. `imagine` then checks the whole."""

from typing import Any

import msgspec

from referee.engines.bristol import wire
from referee.engines.bristol.format.options import setting_for
from referee.engines.bristol.rules.components import CHARACTERS
from referee.engines.bristol.versions import VERSIONS
from referee.engines.core.errors import InvalidOptions


def complete_view(given: dict[str, Any]) -> dict[str, Any]:
    """Takes and gives JSON, in which every field that is present has its right type."""
    options = msgspec.convert(given.get("options"), wire.Options | None)
    view = dict(given)
    view["carts"] = [{"leeched_count": 0} | cart for cart in given["carts"]]
    view["pawns"] = _pawns(given["pawns"], (options and options.characters) or ())
    if "seat" not in view:
        view["seat"] = _lone_seat(view)
    try:
        setting = setting_for(VERSIONS[view.get("version") or 1], view["players"], options)
        _count_decks(view, len(setting.symptom_cards), len(setting.remedy_cards))
    except InvalidOptions:  # refused when the view is opened
        _count_decks(view, 0, 0)
    return view


def _pawns(given: list[dict[str, Any]], chosen: Any) -> list[dict[str, Any]]:
    """Characters default as in a state: as at set-up, or the first unused if that is taken."""
    usual = [*chosen, *[name for name in CHARACTERS if name not in chosen]]
    taken = [pawn.get("character") for pawn in given]
    pawns: list[dict[str, Any]] = []
    for number, pawn in enumerate(given):
        free = [name for name in [*usual[number : number + 1], *CHARACTERS] if name not in taken]
        character = chosen[number] if number < len(chosen) else (free or usual)[0]
        defaults = {"character": character, "remedy_count": len(pawn.get("remedies") or ())}
        pawns.append(defaults | pawn)
        taken.append(pawns[-1]["character"])
    return pawns


def _lone_seat(view: dict[str, Any]) -> int | None:
    """The one player whose secrets the view shows, if there is just one."""
    riding = [pawn for cart in view["carts"] for pawn in cart["riders"]]
    live = view.get("outcome") is None
    seats = [
        number
        for number, pawn in enumerate(view["pawns"][: view["players"]])
        if pawn.get("remedies") or (live and number in riding and pawn.get("symptoms"))
    ]
    return seats[0] if len(seats) == 1 else None


def _count_decks(view: dict[str, Any], symptoms: int, remedies: int) -> None:
    """A deck holds the cards that are nowhere else."""
    symptoms -= 2 * len(view["pawns"]) + sum([cart["leeched_count"] for cart in view["carts"]])
    if view.get("phase") in ("leeches", "pomander"):
        symptoms -= 2
    view.setdefault("symptom_deck_count", max(0, symptoms - view.get("symptom_discard_count", 0)))
    view.setdefault("symptom_discard_count", max(0, symptoms - view["symptom_deck_count"]))
    remedies -= sum([pawn["remedy_count"] for pawn in view["pawns"]])
    view.setdefault("remedy_deck_count", max(0, remedies - len(view.get("remedy_discard") or ())))
