"""Where a map's spaces and links are drawn. A point is x + yj, from the map's top left."""

import cmath
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, product
from math import ceil

from referee.engines.epidemic import wire
from referee.engines.epidemic.format.options import CACHED_BOARDS
from referee.engines.epidemic.svg.map_names import Name, place_names
from referee.engines.svg.canvas import INNER

SPACING = 50  # the least distance between two spaces
CLEARANCE = 27  # a link that passes nearer to a space seems to end there
_COLUMNS = 5
_ROW_HEIGHT = 76
_BENDS = (0, 30, -30, 60, -60, 90, -90, 130, -130)


@dataclass(frozen=True)
class Plan:
    height: float
    places: dict[int, complex]
    curves: dict[tuple[int, int], complex]  # each link's control point
    wraps: list[tuple[int, int]]  # the links that go round the world, west end first
    names: dict[int, Name]


@lru_cache(maxsize=CACHED_BOARDS)
def plan_for(board: wire.Board) -> Plan:
    spaces = [space for region in board.regions for space in region.spaces]
    links = sorted({(min(link), max(link)) for link in board.links})
    rows = max(5, ceil(len(spaces) * 1.25 / _COLUMNS))
    height = rows * _ROW_HEIGHT + 20
    given = {
        space.number: complex(space.x, space.y) / 100
        for space in spaces
        if space.x is not None and space.y is not None
    }
    is_world = len(given) == len(spaces)
    wanted = given if is_world else _untangled(board, links)
    places = {
        number: complex(26 + at.real * (INNER - 52), 30 + at.imag * (height - 66))
        for number, at in wanted.items()
    }
    if any(abs(one - other) < SPACING for one, other in combinations(places.values(), 2)):
        places, is_world = _on_a_grid(places, rows), False
    wraps, curves = [], {}
    for link in links:
        west, east = sorted(link, key=lambda number: places[number].real)
        if is_world and _goes_round(places, west, east):
            wraps.append((west, east))
        else:
            curves[link] = _control_point(places, link, height)
    on_links = [
        point for (a, b), via in curves.items() for point in _along(places[a], via, places[b], 10)
    ]
    names = {space.number: space.name for space in spaces if space.name}
    return Plan(height, places, curves, wraps, place_names(names, places, on_links, height))


def _goes_round(places: dict[int, complex], west: int, east: int) -> bool:
    """Whether the way over the map's edges is both the shorter one and free."""
    start, end = places[west], places[east] - INNER
    others = [at for number, at in places.items() if number not in (west, east)]
    return start.real - end.real < INNER / 2 and not _obstacles(
        start, (start + end) / 2, end, others + [at - INNER for at in others]
    )


def _untangled(board: wire.Board, links: list[tuple[int, int]]) -> dict[int, complex]:
    """Stress majorization in the unit square: spaces lie as far apart as the walk between them."""
    home = {s.number: index for index, region in enumerate(board.regions) for s in region.spaces}
    walk = {(a, b): 0.0 if a == b else float(len(home)) for a, b in product(home, home)}
    for a, b in links:
        walk[a, b] = walk[b, a] = 1
    for via, a, b in product(home, home, home):
        walk[a, b] = min(walk[a, b], walk[a, via] + walk[via, b])
    # The extra length keeps each region together.
    apart = {a: [(b, walk[a, b] + (home[a] != home[b]) / 2) for b in home if b != a] for a in home}
    # Starting from the distances to far-flung spaces leaves few twists to undo.
    poles = [max(home, key=lambda space: walk[1, space])]
    for _ in range(3):
        poles.append(max(home, key=lambda space: min(walk[pole, space] for pole in poles)))
    west, east, north, south = poles
    at = {
        n: complex(walk[n, west] - walk[n, east], walk[n, north] - walk[n, south])
        + cmath.rect(0.1, n)
        for n in home
    }
    for _, a in product(range(30), home):
        pulls = (
            (at[b] + far * (at[a] - at[b]) / (abs(at[a] - at[b]) or 1)) / far**2
            for b, far in apart[a]
        )
        at[a] = sum(pulls) / sum(far**-2 for _, far in apart[a])
    xs, ys = _stretched([p.real for p in at.values()]), _stretched([p.imag for p in at.values()])
    return {number: complex(x, y) for number, x, y in zip(at, xs, ys, strict=True)}


def _stretched(values: list[float]) -> list[float]:
    low, span = min(values), max(values) - min(values)
    return [0.04 + 0.92 * (value - low) / (span or 1) for value in values]


def _on_a_grid(wanted: dict[int, complex], rows: int) -> dict[int, complex]:
    """Each space gets a cell of a staggered grid, near to where it wanted to be."""
    step = (INNER - 92) / (_COLUMNS - 0.5)
    cells = [
        complex(46 + step * (column + row % 2 / 2), 44 + row * _ROW_HEIGHT)
        for row, column in product(range(rows), range(_COLUMNS))
    ]
    wishes = list(wanted.values())

    def regret(index: int, cell: int) -> float:
        return abs(wishes[index] - cells[cell]) ** 2 if index < len(wishes) else 0

    for _, (a, b) in product(range(6), combinations(range(len(cells)), 2)):
        if regret(a, b) + regret(b, a) < regret(a, a) + regret(b, b):
            cells[a], cells[b] = cells[b], cells[a]
    return dict(zip(wanted, cells, strict=False))


def _control_point(places: dict[int, complex], link: tuple[int, int], height: float) -> complex:
    """The slightest bend that takes a link past the other spaces."""
    start, end = places[link[0]], places[link[1]]
    middle, sideways = (start + end) / 2, (end - start) / abs(end - start) * 1j
    others = [at for number, at in places.items() if number not in link]
    tried = []
    for bend in _BENDS:
        control, apex = middle + sideways * bend, middle + sideways * bend / 2
        if 8 < apex.real < INNER - 8 and 8 < apex.imag < height - 8:
            tried.append((_obstacles(start, control, end, others), abs(bend), bend))
            if not tried[-1][0]:
                break
    return middle + sideways * min(tried)[2]


def _along(start: complex, control: complex, end: complex, gap: int) -> list[complex]:
    steps = max(2, ceil(abs(end - start) / gap))
    return [
        (1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end
        for t in (step / steps for step in range(1, steps))
    ]


def _obstacles(start: complex, control: complex, end: complex, others: list[complex]) -> float:
    """How deeply a curve cuts into the room that these spaces need."""
    curve = _along(start, control, end, 20)
    reach = abs(end - start) / 2 + abs(control - (start + end) / 2) + CLEARANCE
    near = [at for at in others if abs(at - (start + end) / 2) < reach]
    return sum(max(0, CLEARANCE - min([abs(at - point) for point in curve])) ** 2 for at in near)
