"""The default picture: any view as labelled rows of values."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import msgspec

from referee.engines.core.wire import Facts, Outcome
from referee.engines.svg.canvas import EDGE, INNER, MUTED, WHITE, Sheet, label, verdict

_IN_THE_HEADER = ("game", "version", "players", "seat", "outcome")
_COLOUR = "#34506b"
_MOST_ROWS = 60
_MOST_VALUES = 64
_LABEL_LETTERS = 20
_VALUE_LETTERS = 32
_LABEL_WIDTH = 150
_LETTER_WIDTH = 8
_LINE = 26
_TILE = 22
_GAP = 4

Row = tuple[str, list[str]]


def draw_view(facts: Facts, view: Any, players: int, to_act: int, outcome: Outcome | None) -> str:
    status = f"Seat {to_act} to act." if outcome is None else verdict(outcome, players)
    aside = f"{players} at the table"
    if facts.hidden_information:
        aside = "Spectator" if view.seat is None else f"Seen by seat {view.seat}"
    rows = [_fitted(*row) for row in islice(rows_of(view, "?"), _MOST_ROWS + 1)]
    if len(rows) > _MOST_ROWS:
        rows[-1] = ("More", ["…"])
    sheet = Sheet(facts.name, aside, status, _COLOUR)
    for name, values in rows:
        _draw_row(sheet, name, values)
    return sheet.finish([status, *(f"{name}: {', '.join(values)}." for name, values in rows)])


def rows_of(view: Any, unseen: str) -> Iterator[Row]:
    """A row for each plain value, and each list of them. `unseen` stands for a null in a list."""
    fields = msgspec.to_builtins(view)
    shown = {name: value for name, value in fields.items() if name not in _IN_THE_HEADER}
    return _rows("", shown, unseen)


def _rows(path: str, value: Any, unseen: str) -> Iterator[Row]:
    if isinstance(value, dict):
        for name, inner in value.items():
            if name != "type" or len(value) == 1 or not path.endswith(str(inner)):
                yield from _rows(f"{path} {name}", inner, unseen)
    elif not isinstance(value, list | tuple):
        yield label(path.strip()), [plain_word(value, "none")]
    elif any(isinstance(item, dict | list | tuple) for item in value):
        for index, item in enumerate(value):
            yield from _rows(f"{path} {index}", item, unseen)
    else:
        yield label(path.strip()), [plain_word(item, unseen) for item in value] or ["none"]


def plain_word(value: object, for_null: str) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return for_null if value is None else str(value)


def _fitted(name: str, values: list[str]) -> Row:
    # The end of a path tells more than its start.
    heading = name if len(name) <= _LABEL_LETTERS else "…" + name[1 - _LABEL_LETTERS :]
    words = [
        word if len(word) <= _VALUE_LETTERS else word[: _VALUE_LETTERS - 1] + "…"
        for word in values[:_MOST_VALUES]
    ]
    return heading, words + ["…"] * (len(values) > _MOST_VALUES)


def _draw_row(sheet: Sheet, name: str, values: list[str]) -> None:
    tiles, x, y = [], _LABEL_WIDTH, 0
    for word in values:
        width = max(_TILE, (len(word) + 1) * _LETTER_WIDTH)
        if x + width > INNER:
            x, y = _LABEL_WIDTH, y + _LINE
        tiles.append((complex(x, y), width, word))
        x += width + _GAP
    band = sheet.band(y + _TILE - _GAP)
    band.text(_TILE / 2 * 1j, name, fill=MUTED, anchor="start")
    for at, width, word in tiles:
        band.box(at, width, _TILE, EDGE if word == "?" else WHITE, rx=5, stroke=EDGE)
        band.text(at + complex(width, _TILE) / 2, word)
