"""Writes each space's name on the side where it covers least."""

from dataclasses import dataclass
from textwrap import wrap
from unicodedata import east_asian_width

from referee.engines.svg.canvas import INNER

LINE = 13
_LETTER = 7
_LETTERS_PER_LINE = 14
_SPACE = 19 + 19j  # half the size of a space with its token


@dataclass(frozen=True)
class Name:
    lines: list[str]
    centre: complex
    half: complex  # half its width and height

    def overlap(self, centre: complex, half: complex) -> float:
        room, apart = self.half + half, self.centre - centre
        return max(0, room.real - abs(apart.real)) * max(0, room.imag - abs(apart.imag))


def place_names(
    names: dict[int, str], places: dict[int, complex], on_links: list[complex], height: float
) -> dict[int, Name]:
    placed: dict[int, Name] = {}
    for number, given in names.items():
        if not (name := " ".join(given.split())):
            continue
        at = places[number]
        near = [point for point in on_links if abs(point - at) < 100]
        solid = [(place, _SPACE) for place in places.values()]
        solid += [(other.centre, other.half) for other in placed.values()]
        costs = []
        candidates = _candidates(name, at, height)
        for rank, candidate in enumerate(candidates):
            covered = sum(candidate.overlap(*thing) for thing in solid)
            crossed = sum(candidate.overlap(point, 0) > 0 for point in near)
            costs.append(covered + 12 * crossed + 3 * rank)
        placed[number] = candidates[costs.index(min(costs))]
    return placed


def _width(words: str) -> int:
    return sum(_LETTER * (1 + (east_asian_width(letter) in "WF")) for letter in words)


def _candidates(name: str, at: complex, height: float) -> list[Name]:
    """Below, above, right and left; on one line if it is short, and on two."""
    letters = _LETTERS_PER_LINE * _LETTER * len(name) // _width(name)
    narrow = min(letters, max(map(len, name.split())) + 2)
    found: list[Name] = []
    for limit in (letters, narrow):
        lines = wrap(name, limit)
        if len(lines) > 2:
            if found:
                continue
            lines = [lines[0], lines[1][: limit - 1] + "…"]
        half = complex(max(map(_width, lines)), len(lines) * LINE) / 2
        down, across = (half.imag + 21) * 1j, half.real + 22
        for centre in (at + down, at - down, at + across, at - across):
            x = min(max(centre.real, half.real + 2), INNER - half.real - 2)
            y = min(max(centre.imag, half.imag), height - half.imag)
            found.append(Name(lines, complex(x, y), half))
    return found
