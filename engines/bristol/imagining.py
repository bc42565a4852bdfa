"""From a view to some state that has it, so that one loader checks both."""

from msgspec.structs import replace

from engines import bits
from engines.bristol import wire
from engines.bristol.dumping import card_names
from engines.bristol.loading import (
    card_numbers,
    check_pawn_count,
    load,
    unplaced_remedies,
    unplaced_symptoms,
)
from engines.bristol.options import setting_for
from engines.bristol.setting import Setting, cards_of
from engines.bristol.state import BristolState
from engines.chance import Chance
from engines.errors import ImpossibleState


def imagine(view: wire.View) -> BristolState:
    """The hidden cards are placed in a fixed order, with no regard to the memory."""
    setting = setting_for(view.players, view.options)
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
    stored = wire.State(
        players=view.players,
        options=view.options,
        round=view.round,
        first=view.first,
        turn=view.turn,
        phase=view.phase,
        pending=pending,
        dice=view.dice,
        remedy_discard=view.remedy_discard,
        last_round=view.last_round,
        outcome=view.outcome,
        memory=view.memory,
        pawns=tuple(pawns),
        carts=tuple(carts),
        symptom_deck=tuple(symptoms),
        symptom_discard=tuple(discards),
        remedy_deck=card_names(remedies),
    )
    return load(stored, Chance())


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


def _mismatch(pointer: str, detail: str) -> ImpossibleState:
    return ImpossibleState("view_mismatch", pointer, detail)


def _check_sight(view: wire.View) -> None:
    if view.seat is not None and view.seat >= view.players:
        raise _mismatch("/seat", f"there is no seat {view.seat}: seats are 0 to {view.players - 1}")
    riding = [pawn for cart in view.carts for pawn in cart.riders]
    for number, pawn in enumerate(view.pawns):
        own = number == view.seat
        shown = own or number not in riding or view.outcome is not None
        if shown != (pawn.symptoms is not None):
            sight = "sees" if shown else "cannot see"
            raise _mismatch(f"/pawns/{number}/symptoms", f"this seat {sight} these symptoms")
        if not shown and pawn.plagued is not None:
            raise _mismatch(f"/pawns/{number}/plagued", "this seat cannot see this pawn's health")
        if len(pawn.remedies or ()) != (pawn.remedy_count if own else 0):
            raise _mismatch(
                f"/pawns/{number}/remedies", "a seat sees all its own remedy cards, and no others"
            )


def _hidden_symptoms(
    setting: Setting, view: wire.View, pending: wire.Pending, hidden_draw: bool
) -> list[int]:
    unplaced = unplaced_symptoms(setting)
    places = view.symptom_deck_count + view.symptom_discard_count
    places += sum([cart.leeched_count for cart in view.carts])
    for number, pawn in enumerate(view.pawns):
        places += 2 - len(unplaced.take(list(pawn.symptoms or ()), "/pawns/{}/symptoms", number))
    if hidden_draw and pending.drawn is not None:
        raise _mismatch("/pending/drawn", "this seat cannot see another's drawn symptoms")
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
        raise ImpossibleState(
            "card_count",
            pointer,
            f"{len(cards)} cards of this deck are hidden, but the counts add up to {places}",
        )
    return cards
