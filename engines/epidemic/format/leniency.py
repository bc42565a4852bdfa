"""What only the game can tell: which zeros stand for nothing, and which lists are never empty."""

from typing import Any

from referee.engines.core.empty_values import looks_unset
from referee.engines.core.wire import Leniency
from referee.engines.epidemic import wire

_VARIANTS = ("first_player", "flipped", "no_time", "advice")


def _options(given: dict[str, Any]) -> dict[str, Any]:
    """A client that writes a board of zeros for no board chose none of its other zeros either."""
    if given.get("board") and looks_unset(given["board"]):
        return {name: value for name, value in given.items() if value or name not in _VARIANTS}
    return given


LENIENCY: dict[type, Leniency] = {
    wire.Options: Leniency(prepare=_options),
    wire.State: Leniency(never_empty=("row",)),
    wire.View: Leniency(never_empty=("row",)),
    wire.Board: Leniency(never_empty=("links",)),
    wire.Region: Leniency(never_empty=("spaces",)),
    wire.Bonuses: Leniency(never_empty=("front", "back")),
}
