"""A view of Epidemic as a picture: the map, the row of cards, the track and the seats."""

import cmath
from collections.abc import Iterator, Sequence
from math import ceil, degrees

from referee.engines.core.sentences import listing, plural
from referee.engines.epidemic import wire
from referee.engines.epidemic.svg.map_layout import Plan, plan_for
from referee.engines.epidemic.svg.map_names import LINE
from referee.engines.epidemic.versions import Version
from referee.engines.svg.canvas import (
    EDGE,
    GOLD,
    INK,
    INNER,
    MUTED,
    PAPER,
    RED,
    WHITE,
    Canvas,
    Sheet,
    label,
    seat_name,
    verdict,
    xy,
)

_NAVY = "#17394d"
_SEA = "#dcecf2"
_LINK = "#4a6270"
_BLUE = "#1663a8"
_PURPLE = "#6b3a8f"
_CORNERS = (18 - 18j, -18 - 18j, 18 + 18j, -18 + 18j)
_TANGLED = 1.75  # links for each space, beyond which the eye cannot follow them
# A name, the colour of the land, and the outline of a space, which tells them apart in grey.
_REGIONS = {
    "americas": ("Americas", "#bcdba6", "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0z"),
    "europe_africa": ("Europe, Africa", "#f3dc9b", "M-14-14h28v28h-28z"),
    "asia_oceania": ("Asia, Oceania", "#e9c3b4", "M0-19L19 0 0 19-19 0z"),
}
_CARDS = {
    "research": (_BLUE, "M-6-14h12M-4-14v10l-9 17h26l-9-17v-10M-8 5h16"),
    "mutation": (_PURPLE, "M-8-14C-8-2 8 2 8 14M8-14C8-2-8 2-8 14M-7-11h14M-7 11h14"),
    "treatment": ("#1d7044", "M-4-13h8v9h9v8h-9v9h-8v-9h-9v-8h9z"),
    "infection": (
        RED,
        "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0M0-8v-6M0 8v6M8 0h6M-8 0h-6"
        "M6 6l4 4M-6 6l-4 4M6-6l4-4M-6-6l-4-4",
    ),
    "event": ("#8f5600", "M4-14L-9 3h8l-3 11L9-3h-8z"),
}


def draw(version: Version, view: wire.View, names: Sequence[str] = ()) -> str:
    options = view.options or wire.Options()
    board = options.board or version.board
    status = _status(view, names)
    sheet = Sheet("Epidemic", _variants(options), status, _NAVY)
    plan = plan_for(board)
    _map(sheet.band(plan.height), view, board, plan)
    _legend(sheet.band(14))
    _row(sheet.band(112, "Action cards", f"Supply: {plural(view.supply or 0, 'token')}"), view)
    _track(sheet.band(84, "Track", f"Mutation level {view.mutation_level}"), view, board)
    _seats(sheet.band(30 if view.held is None else 62), view, names)
    if len(plan.curves) > _TANGLED * len(plan.places):
        _link_table(sheet, plan)
    return sheet.finish([status, *_sentences(view, board)])


def _variants(options: wire.Options) -> str:
    chosen = {
        "own board": options.board,
        "flipped": options.flipped,
        "no time": options.no_time,
        "advice": options.advice,
    }
    return " · ".join(name for name, value in chosen.items() if value)


def _status(view: wire.View, names: Sequence[str]) -> str:
    if view.outcome:
        return verdict(view.outcome, view.players, names)
    task = "take a token or end the turn" if view.phase == "token" else "play a card"
    return f"{seat_name(names, view.turn)} to {task}."


def _called(space: wire.Space) -> str:
    return f"{space.number} ({space.name})" if space.name else str(space.number)


def _sentences(view: wire.View, board: wire.Board) -> Iterator[str]:
    names = {space.number: _called(space) for region in board.regions for space in region.spaces}
    yield f"Infected spaces: {listing(names[number] for number in view.infected)}."
    yield f"The specialists are on {names[view.specialists]}."
    yield f"Research is at {view.research} and mutation at {view.mutation} of {board.track_length}."
    cards = (
        f"{slot.card} (bonus {bonus}, {plural(slot.tokens or 0, 'token')})"
        for slot, bonus in zip(view.row, view.bonuses or (), strict=True)
    )
    yield f"The row: {listing(cards)}."
    yield f"The supply holds {plural(view.supply or 0, 'token')}."


def _map(canvas: Canvas, view: wire.View, board: wire.Board, plan: Plan) -> None:
    canvas.box(0, INNER, plan.height, _SEA, rx=10)
    meridians = "".join(f"M{INNER * step // 8} 0v{plan.height}" for step in range(1, 8))
    parallels = "".join(f"M0 {y}h{INNER}" for y in range(60, int(plan.height), 60))
    canvas.line(meridians + parallels, WHITE, 1, opacity=0.6)
    _land(canvas.add("svg", width=INNER, height=plan.height), board, plan)
    thickness = 2 if len(plan.curves) < 60 else 1.2
    for (one, other), control in plan.curves.items():
        canvas.line(f"M{xy(plan.places[one])}Q{xy(control, plan.places[other])}", _LINK, thickness)
    for west, east in plan.wraps:
        level = (plan.places[west].imag + plan.places[east].imag) / 2 * 1j
        for start, goal, edge, inwards in ((west, east, 0, 1), (east, west, INNER, -1)):
            canvas.line(f"M{xy(plan.places[start], edge + level)}", _LINK, stroke_dasharray="5 5")
            anchor = "start" if inwards > 0 else "end"
            sign = edge + level + 4 * inwards - 12j
            canvas.text(sign, f"to {goal}", fill=MUTED, anchor=anchor, halo=_SEA)
    for name in plan.names.values():
        for index, line in enumerate(name.lines):
            at = name.centre + (index - (len(name.lines) - 1) / 2) * LINE * 1j
            canvas.text(at, line, halo=PAPER)
    for region in board.regions:
        for space in region.spaces:
            _space(canvas, view, region.name, space, plan)
    at = plan.places[view.specialists]
    corner = min(
        _CORNERS,
        key=lambda way: sum(name.overlap(at + way, 13 + 13j) for name in plan.names.values()),
    )
    _specialists(canvas.group(at + corner, "The specialists"), -corner)


def _land(canvas: Canvas, board: wire.Board, plan: Plan) -> None:
    """Broad strokes along a region's own links run together into a continent."""
    for region in board.regions:
        own = {space.number: plan.places[space.number] for space in region.spaces}
        path = "".join(f"M{xy(at - 7 + 3j)}l14 4" for at in own.values())
        for one, other in plan.curves:
            if one in own and other in own and abs(own[one] - own[other]) < INNER / 3:
                path += f"M{xy(own[one], own[other])}"
        canvas.line(path, WHITE, 66, opacity=0.7)
        canvas.line(path, _REGIONS[region.name][1], 60)


def _space(canvas: Canvas, view: wire.View, region: str, space: wire.Space, plan: Plan) -> None:
    infected = space.number in view.infected
    health, links = "infected" if infected else "clean", listing(_neighbours(plan, space.number))
    title = f"Space {_called(space)}: {health}, linked to {links}"
    spot = canvas.group(plan.places[space.number], title)
    spot.part(f"space-{space.number}", -21 - 21j, 42, 42)
    if infected:
        _spikes(spot)
    spot.shape(_REGIONS[region][2], RED if infected else WHITE, stroke=INK, stroke_width=1.5)
    spot.text(0, space.number, 16, WHITE if infected else INK, bold=True)


def _neighbours(plan: Plan, number: int) -> list[int]:
    return sorted(sum(link) - number for link in (*plan.curves, *plan.wraps) if number in link)


def _link_table(sheet: Sheet, plan: Plan) -> None:
    lines = ceil(len(plan.places) / 2)
    canvas = sheet.band(lines * 17, "Links")
    for number in sorted(plan.places):
        column, line = divmod(number - 1, lines)
        at = complex(18 + column * INNER / 2, 8 + line * 17)
        canvas.text(at, number, anchor="end", bold=True)
        canvas.text(at + 6, "to " + ", ".join(map(str, _neighbours(plan, number))), anchor="start")


def _spikes(canvas: Canvas) -> None:
    tips = [cmath.rect(21, cmath.tau * (step + 0.5) / 8) for step in range(8)]
    canvas.line("".join(f"M0 0L{xy(tip)}" for tip in tips), RED, 2.5)
    canvas.line("".join(f"M{xy(tip)}h0" for tip in tips), RED, 6)


def _token(canvas: Canvas, at: complex) -> None:
    token = canvas.group(at, scale=0.36)
    _spikes(token)
    token.disc(0, 15, RED)


def _specialists(canvas: Canvas, towards: complex = -1 + 1j) -> None:
    """A pin, with its point in the corner that lies this way."""
    turned = canvas.add("g", transform=f"rotate({degrees(cmath.phase(towards)) - 135:.0f})")
    turned.shape("M-12 12V0A12 12 0 1 1 0 12z", GOLD, stroke=INK, stroke_width=2)
    canvas.line("M0-6v12M-6 0h12", INK, 3.5)


def _legend(canvas: Canvas) -> None:
    for left, (name, land, outline) in zip((7, 89, 200), _REGIONS.values(), strict=True):
        canvas.group(left + 6j, scale=0.42).shape(outline, land, stroke=INK, stroke_width=3)
        canvas.text(left + 11 + 6j, name, anchor="start")
    _token(canvas, 309 + 6j)
    canvas.text(320 + 6j, "Infected", anchor="start")
    _specialists(canvas.group(382 + 6j, scale=0.6))
    canvas.text(393 + 6j, "Specialists", anchor="start")


def _row(canvas: Canvas, view: wire.View) -> None:
    width, gap = 84, 9
    # A short row lacks its leftmost position.
    first = INNER + gap - len(view.row) * (width + gap)
    if first > 0:
        canvas.box(0, width, 112, "none", stroke=EDGE, stroke_width=2, stroke_dasharray="5 5")
        canvas.text(width / 2 + 56j, "No card", fill=MUTED)
    for index, (slot, bonus) in enumerate(zip(view.row, view.bonuses or (), strict=True)):
        colour, icon = _CARDS[slot.card]
        card = canvas.group(first + index * (width + gap) + width / 2, label(slot.card))
        card.part(f"card-{slot.card}", -width / 2, width, 112)
        card.box(-width / 2, width, 112, WHITE, stroke=colour, stroke_width=2)
        card.shape(f"M{-width / 2} 25V8q0-8 8-8h{width - 16}q8 0 8 8V25z", colour)
        card.text(13j, label(slot.card), 14, WHITE, bold=True)
        card.group(47j).line(icon, colour, 2.5)
        card.text(100j, f"bonus +{bonus}", 14, bold=True)
        if slot.tokens:
            _token(card, -13 + 75j)
            card.text(-1 + 75j, f"\u00d7 {slot.tokens}", 15, RED, anchor="start", bold=True)


def _track(canvas: Canvas, view: wire.View, board: wire.Board) -> None:
    left, length = 84, board.track_length
    step = (INNER - 16 - left) / length
    first, second = (left + mark * step for mark in board.mutation_steps)
    # The words keep apart, and on the sheet, however close the two marks are.
    spread = max(0, 46 - (second - first)) / 2
    later = min(second + spread, INNER - 20)
    for level, mark, words in ((1, first, min(first, later - 46)), (2, second, later)):
        canvas.line(f"M{xy(mark + 48j, mark + 63j, words + 70j)}", _PURPLE, 1.5)
        canvas.text(words + 79j, f"level {level}", fill=_PURPLE)
    for name, reached, y in (("research", view.research, 14j), ("mutation", view.mutation, 48j)):
        colour = _CARDS[name][0]
        lane = canvas.group(y, f"{label(name)}: {reached} of {length}")
        lane.text(0, label(name), 14, colour, anchor="start", bold=True)
        lane.line(f"M{left} 0H{INNER - 16}", EDGE, 6)
        lane.line(f"M{left} 0h{reached * step:.1f}", colour, 6)
        for mark in range(length):
            fill = colour if mark < reached else WHITE
            lane.disc(left + mark * step, min(6, step / 4), fill, stroke=colour, stroke_width=1.5)
        lane.box(INNER - 29 - 13j, 26, 26, WHITE, rx=4, stroke=colour, stroke_width=2)
        lane.text(INNER - 16, length, 14, colour, bold=True)
        lane.disc(left + reached * step, 13, colour, stroke=WHITE, stroke_width=2)
        lane.text(left + reached * step, reached, 15, WHITE, bold=True)


def _seats(canvas: Canvas, view: wire.View, names: Sequence[str]) -> None:
    for seat in range(view.players):
        active = seat == view.turn and not view.outcome
        chip = canvas.group(INNER / 2 + (seat - (view.players - 1) / 2) * 93)
        chip.box(-42, 84, 28, _NAVY if active else WHITE, rx=14, stroke=_NAVY if active else EDGE)
        name = seat_name(names, seat, 8)
        chip.text(14j + 6 * active, name, 14, WHITE if active else INK, bold=active)
        if active:
            chip.shape("M-36 8l9 6-9 6z", GOLD)
        if view.held is not None:
            chip.text(41j, plural(view.held[seat], "token"))
        if seat in (view.advisers or ()):
            chip.text(57j, "has advised", fill=MUTED)
