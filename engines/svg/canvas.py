"""What the games' pictures share. A point is a complex number, x + yj, with y downwards.

A picture has no ids, styles or scripts, so several can stand inline in one page.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

from referee.engines.core.sentences import listing
from referee.engines.core.wire import Outcome

WIDTH = 480
MARGIN = 12
INNER = WIDTH - 2 * MARGIN
HEADER = 62
SMALL = 13  # the smallest type: about 10 px on a phone

INK = "#22272e"
MUTED = "#5b5a55"
PAPER = "#faf6ec"
WHITE = "#ffffff"
EDGE = "#cfc6b0"
GOLD = "#f5c542"
RED = "#9c1f2b"

_VERDICT_LETTERS = 42
# ElementTree escapes markup, but writes these as they are, and no XML parser accepts them.
_FORBIDDEN = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def _written(value: object) -> str:
    if isinstance(value, float):
        return f"{round(value, 2):g}"
    return _FORBIDDEN.sub("\ufffd", str(value))


def xy(*points: complex) -> str:
    return " ".join(f"{point.real:.1f},{point.imag:.1f}" for point in points)


class Canvas:
    """An element to draw in. Keywords become attributes: `stroke_width` is stroke-width."""

    def __init__(self, element: Element, root: Element | None = None, origin: complex = 0) -> None:
        self.element = element
        self._root = element if root is None else root
        self._origin = origin

    def add(self, tag: str, text: str | None = None, **attributes: Any) -> "Canvas":
        child = SubElement(self.element, tag)
        for name, value in attributes.items():
            if value is not None:
                child.set(name.replace("_", "-"), _written(value))
        child.text = None if text is None else _written(text)
        return Canvas(child, self._root, self._origin)

    def group(self, at: complex = 0, title: str | None = None, scale: float = 1) -> "Canvas":
        moves = f"translate({xy(at)})" + ("" if scale == 1 else f" scale({scale:g})")
        group = self.add("g", transform=moves)
        group._origin += at
        if title is not None:
            group.add("title", title)
        return group

    def part(self, name: str, at: complex, width: float, height: float) -> None:
        """Names an area that a player can tap. Not for use in a scaled or turned group.

        It goes to the root, in the picture's own units, so that a client needs no geometry.
        """
        Canvas(self._root).box(self._origin + at, width, height, "none", rx=None, data_part=name)

    def box(self, at: complex, width: float, height: float, fill: str, **more: Any) -> None:
        more.setdefault("rx", 8)
        self.add("rect", x=at.real, y=at.imag, width=width, height=height, fill=fill, **more)

    def disc(self, at: complex, radius: float, fill: str, **more: Any) -> None:
        self.add("circle", cx=at.real, cy=at.imag, r=radius, fill=fill, **more)

    def shape(self, path: str, fill: str, **more: Any) -> None:
        self.add("path", d=path, fill=fill, **more)

    def line(self, path: str, colour: str = INK, width: float = 2, **more: Any) -> None:
        self.shape(path, "none", stroke=colour, stroke_width=width, **more)

    def text(
        self,
        at: complex,
        words: object,
        size: int = SMALL,
        fill: str = INK,
        *,
        anchor: str = "middle",
        bold: bool = False,
        halo: str | None = None,
    ) -> None:
        """`at` is halfway up the letters."""
        if words == "":
            return
        outline = {"stroke": halo, "stroke_width": 3.5, "paint_order": "stroke"} if halo else {}
        self.add(
            "text",
            str(words),
            x=at.real,
            y=at.imag + size * 0.35,
            font_size=size,
            fill=fill,
            text_anchor=anchor,
            font_weight="bold" if bold else None,
            **outline,
        )


class Sheet:
    """A picture that grows downwards, one band at a time."""

    def __init__(self, name: str, aside: str, status: str, colour: str) -> None:
        self._root = Canvas(Element("svg", xmlns="http://www.w3.org/2000/svg", role="img"))
        self._root.add("title", f"{name}: {status}")
        self._description = self._root.add("desc").element
        self._root.add("rect", width="100%", height="100%", rx=12, fill=PAPER)
        self._body = self._root.add(
            "g",
            font_family="Helvetica, Arial, 'Liberation Sans', sans-serif",
            stroke_linecap="round",
            stroke_linejoin="round",
        )
        self._body.shape(f"M0 {HEADER}V12Q0 0 12 0H{WIDTH - 12}q12 0 12 12V{HEADER}z", colour)
        self._body.text(MARGIN + 21j, name, 22, WHITE, anchor="start", bold=True)
        self._body.text(WIDTH - MARGIN + 22j, aside, 14, WHITE, anchor="end")
        self._body.text(MARGIN + 46j, status, 15, WHITE, anchor="start")
        self._height: float = HEADER + MARGIN

    def band(self, height: float, heading: str = "", aside: str = "") -> Canvas:
        """The next strip of the sheet, INNER wide, with its origin at its top left."""
        if heading:
            level = (self._height + 7) * 1j
            self._body.text(MARGIN + level, heading, 14, anchor="start", bold=True)
            self._body.text(WIDTH - MARGIN + level, aside, fill=MUTED, anchor="end")
            self._height += 22
        band = self._body.group(complex(MARGIN, self._height))
        self._height += height + MARGIN
        return band

    def finish(self, sentences: Iterable[str]) -> str:
        """`sentences` tell the position to someone who cannot see it."""
        self._description.text = _written(" ".join(sentences))
        height = round(self._height)
        self._root.element.attrib |= {
            "viewBox": f"0 0 {WIDTH} {height}",
            "width": str(WIDTH),
            "height": str(height),
        }
        return tostring(self._root.element, encoding="unicode")


def label(code: str) -> str:
    return code.replace("_", " ").capitalize()


def shortened(name: str, room: int) -> str:
    """`room` is in letters, of which a wide one counts twice."""
    widths = accumulate(1 + (unicodedata.east_asian_width(it) in "WF") for it in name)
    fitting = sum(width <= room for width in widths)
    return name if fitting == len(name) else name[: fitting - 1] + "…"


def seat_name(names: Sequence[str], seat: int, room: int = 12, word: str = "Seat") -> str:
    """`names` are by seat, with an empty one where none was given."""
    return shortened(names[seat], room) if any(names[seat : seat + 1]) else f"{word} {seat}"


def verdict(outcome: Outcome, players: int, names: Sequence[str] = ()) -> str:
    winners = outcome.winners
    if len(winners) in (0, players) and len(winners) != 1:
        who = "Everyone wins" if winners else "Nobody wins"
    elif any(names):
        who = listing(seat_name(names, it) for it in winners)
        who += " wins" if len(winners) == 1 else " win"
        who = who if len(who) <= _VERDICT_LETTERS else f"{len(winners)} players win"
    else:
        who = f"Seat {winners[0]} wins" if len(winners) == 1 else f"Seats {listing(winners)} win"
    return f"{label(outcome.reason)}. {who}."
