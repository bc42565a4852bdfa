"""Builds some stored state that has a given view, so that one loader checks both."""

from typing import Final

from msgspec.structs import replace

from referee.engines.bristol import wire
from referee.engines.bristol.format.dump import card_names
from referee.engines.bristol.format.load import (
    CARD_COUNT,
    card_numbers,
    check_pawn_count,
    load,
    unplaced_remedies,
    unplaced_symptoms,
)
from referee.engines.bristol.format.options import setting_for
from referee.engines.bristol.rules.codes import STATE_RULES
from referee.engines.bristol.rules.ruleset import Version
from referee.engines.bristol.rules.setting import Setting
from referee.engines.bristol.rules.state import BristolState
from referee.engines.core import bits
from referee.engines.core.cards import cards_of
from referee.engines.core.chance import Chance
from referee.engines.core.seats import NO_SUCH_SEAT, check_stored_seat

VIEW_MISMATCH: Final = STATE_RULES.add(
    "view_mismatch",
    "A view shows exactly what its seat can see.",
    {
        "no_such_seat": NO_SUCH_SEAT,
        "symptoms_shown": "this seat sees these symptoms",
        "symptoms_hidden": "this seat cannot see these symptoms",
        "health": "this seat cannot see this pawn's health",
        "remedies": "a seat sees all its own remedy cards, and no others",
        "drawn": "this seat cannot see another's drawn symptoms",
    },
)


def imagine(version: Version, view: wire.View) -> BristolState:
    """The hidden cards are placed in a fixed order, with no regard to the memory."""
    setting = setting_for(version, view.players, view.options)
    check_pawn_count(setting, len(view.pawns))
    _check_sight(view)
    pending = view.pending or wire.Pending()
    hidden_draw = view.phase in ("leeches", "pomander") and view.seat != view.turn
    symptoms = _hidden_symptoms(setting, view, pending, hidden_draw)
    remedies = _hidden_remedies(setting, view)
    if hidden_draw and pending.drawn is None:
        pending = replace(pending, drawn=tuple(_take(symptoms, 2)))
    pawns = [
        wire.Pawn(
            character=pawn.character,
            symptoms=pawn.symptoms or tuple(_take(symptoms, 2)),
            remedies=pawn.remedies or card_names(_take(remedies, pawn.remedy_count)),
            plagued=_plagued(setting, view, number),
        )
        for number, pawn in enumerate(view.pawns)
    ]
    carts = [
        wire.Cart(cart.name, cart.space, cart.riders, tuple(_take(symptoms, cart.leeched_count)))
        for cart in view.carts
    ]
    discards = _take(symptoms, view.symptom_discard_count)
    shared = {name: getattr(view, name) for name in wire.SharedFields.__struct_fields__}
    shared["pending"] = pending
    stored = wire.State(
        **shared,
        pawns=tuple(pawns),
        carts=tuple(carts),
        symptom_deck=tuple(symptoms),
        symptom_discard=tuple(discards),
        remedy_deck=card_names(remedies),
    )
    return load(version, stored, Chance())


def _take(cards: list[int], number: int) -> list[int]:
    taken = cards[:number]
    del cards[:number]
    return taken


def _plagued(setting: Setting, view: wire.View, pawn: int) -> bool | None:
    """An ending by the plague gives away what the cards may not."""
    outcome, stated = view.outcome, view.pawns[pawn].plagued
    if stated is not None or outcome is None or not bits.has(setting.lasting_plague, pawn):
        return stated
    won_by_plague = outcome.reason != "escaped" and pawn in outcome.winners
    return True if won_by_plague or outcome.reason == "all_infected" else None


def _check_sight(view: wire.View) -> None:
    check_stored_seat(view.seat, view.players, "/seat", VIEW_MISMATCH, "no_such_seat")
    riding = [pawn for cart in view.carts for pawn in cart.riders]
    for number, pawn in enumerate(view.pawns):
        own = number == view.seat
        shown = own or number not in riding or view.outcome is not None
        if shown != (pawn.symptoms is not None):
            case = "symptoms_shown" if shown else "symptoms_hidden"
            raise VIEW_MISMATCH.impossible(f"/pawns/{number}/symptoms", case)
        if not shown and pawn.plagued is not None:
            raise VIEW_MISMATCH.impossible(f"/pawns/{number}/plagued", "health")
        if len(pawn.remedies or ()) != (pawn.remedy_count if own else 0):
            raise VIEW_MISMATCH.impossible(f"/pawns/{number}/remedies", "remedies")


def _hidden_symptoms(
    setting: Setting, view: wire.View, pending: wire.Pending, hidden_draw: bool
) -> list[int]:
    unplaced = unplaced_symptoms(setting)
    places = view.symptom_deck_count + view.symptom_discard_count
    places += sum([cart.leeched_count for cart in view.carts])
    for number, pawn in enumerate(view.pawns):
        places += 2 - len(unplaced.take(list(pawn.symptoms or ()), "/pawns/{}/symptoms", number))
    if hidden_draw and pending.drawn is not None:
        raise VIEW_MISMATCH.impossible("/pending/drawn", "drawn")
    unplaced.take(list(pending.drawn or ()), "/pending/drawn")
    return _filling(cards_of(unplaced.left), places + 2 * hidden_draw, "/symptom_deck_count")


def _hidden_remedies(setting: Setting, view: wire.View) -> list[int]:
    unplaced = unplaced_remedies(setting)
    places = view.remedy_deck_count
    for number, pawn in enumerate(view.pawns):
        shown = unplaced.take(card_numbers(pawn.remedies), "/pawns/{}/remedies", number)
        places += pawn.remedy_count - len(shown)
    unplaced.take(card_numbers(view.remedy_discard), "/remedy_discard")
    return _filling(cards_of(unplaced.left), places, "/remedy_deck_count")


def _filling(cards: list[int], places: int, pointer: str) -> list[int]:
    if len(cards) != places:
        raise CARD_COUNT.impossible(pointer, "hidden", hidden=len(cards), counted=places)
    return cards
