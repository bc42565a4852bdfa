"""What only the game can tell: which zeros stand for nothing, and which lists are never empty."""

from typing import Any

from referee.engines.bristol import wire
from referee.engines.bristol.format.view_defaults import complete_view
from referee.engines.core.empty_values import is_blank, looks_unset
from referee.engines.core.wire import Leniency

Given = dict[str, Any]


def _without(given: Given, *unset: str) -> Given:
    """Drops those of the named fields that are 0, false or empty."""
    return {name: value for name, value in given.items() if value or name not in unset}


def _pending(given: Given) -> Given:
    given = _without(given, "rerolls_left")
    if given.get("move") == "push":
        return given
    return _without(given, "pushed") if given.get("move") else _without(given, "pushed", "asked")


def _memory(entry: Any) -> Any:
    """Only a client that writes every field, set or not, is taken to mean nothing by 0 and []."""
    if not isinstance(entry, dict) or len(entry) != len(wire.Memory.__struct_fields__):
        return entry
    entry = _without(entry, "pawns", "cart", "groups", "seen")
    return entry if entry.get("type") == "peek" else _without(entry, "card")


def _position(given: Given) -> Given:
    given = _without(given, "last_round")
    memory = given.get("memory")
    if isinstance(memory, list) and len(memory) <= wire.MAX_MEMORY:
        given["memory"] = [_memory(entry) for entry in memory]
    # Only in a game that has ended can every cart have left.
    if not looks_unset(given.get("outcome")) and is_blank(given.get("carts")):
        given["carts"] = []
    return given


def _pawn_view(given: Given) -> Given:
    return given if given.get("symptoms") else _without(given, "plagued")


LENIENCY: dict[type, Leniency] = {
    wire.Pending: Leniency(prepare=_pending),
    wire.Seen: Leniency(prepare=lambda given: _without(given, "symptom")),
    wire.State: Leniency(never_empty=("pawns", "carts"), prepare=_position),
    wire.View: Leniency(
        never_empty=("pawns", "carts"),
        derived=("symptom_deck_count", "symptom_discard_count", "remedy_deck_count"),
        prepare=_position,
        complete=complete_view,
    ),
    wire.PawnView: Leniency(derived=("character", "remedy_count"), prepare=_pawn_view),
    wire.CartView: Leniency(derived=("leeched_count",)),
    wire.RerollAction: Leniency(never_empty=("dice",)),
    wire.KeepAction: Leniency(never_empty=("symptoms",)),
}
