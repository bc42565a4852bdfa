"""A view of Epidemic as a picture: the map, the row of cards, the track and the seats."""

import cmath
from collections.abc import Iterator

from engines.epidemic import wire
from engines.epidemic.map_layout import Plan, plan_for
from engines.epidemic.options import STANDARD_BOARD
from engines.svg import EDGE, GOLD, INK, INNER, MUTED, RED, WHITE, Canvas, Sheet, label, verdict, xy
from engines.words import listing, plural

_NAVY = "#17394d"
_SEA = "#dcecf2"
_LINK = "#4a6270"
_BLUE = "#1663a8"
_PURPLE = "#6b3a8f"
_NAME_LETTERS = 15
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


def draw(view: wire.View) -> str:
    options = view.options or wire.Options()
    board = options.board or STANDARD_BOARD
    sheet = Sheet("Epidemic", _variants(options), _status(view), _NAVY)
    plan = plan_for(board)
    _map(sheet.band(plan.height), view, board, plan)
    _legend(sheet.band(14))
    _row(sheet.band(112, "Action cards", f"Supply: {plural(view.supply or 0, 'token')}"), view)
    _track(sheet.band(84, "Track", f"Mutation level {view.mutation_level}"), view, board)
    _seats(sheet.band(30 if view.held is None else 62), view)
    return sheet.finish(_sentences(view, board))


def _variants(options: wire.Options) -> str:
    chosen = {
        "own board": options.board,
        "flipped": options.flipped,
        "no time": options.no_time,
        "advice": options.advice,
    }
    return " · ".join(name for name, value in chosen.items() if value)


def _status(view: wire.View) -> str:
    if view.outcome:
        return verdict(view.outcome, view.players)
    task = "take a token or end the turn" if view.phase == "token" else "play a card"
    return f"Seat {view.turn} to {task}."


def _called(space: wire.Space) -> str:
    return f"{space.number} ({space.name})" if space.name else str(space.number)


def _sentences(view: wire.View, board: wire.Board) -> Iterator[str]:
    names = {space.number: _called(space) for region in board.regions for space in region.spaces}
    yield _status(view)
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
    for (one, other), control in plan.curves.items():
        canvas.line(f"M{xy(plan.places[one])}Q{xy(control, plan.places[other])}", _LINK)
    for west, east in plan.wraps:
        level = (plan.places[west].imag + plan.places[east].imag) / 2 * 1j
        for start, goal, edge, inwards in ((west, east, 0, 1), (east, west, INNER, -1)):
            canvas.line(f"M{xy(plan.places[start], edge + level)}", _LINK, stroke_dasharray="5 5")
            anchor = "start" if inwards > 0 else "end"
            sign = edge + level + 4 * inwards - 12j
            canvas.text(sign, f"to {goal}", fill=MUTED, anchor=anchor, halo=_SEA)
    for region in board.regions:
        for space in region.spaces:
            _space(canvas, view, region.name, space, plan.places[space.number])
    for region in board.regions:
        for space in region.spaces:
            _name(canvas, space, plan, _REGIONS[region.name][1])
    _specialists(canvas.group(plan.places[view.specialists] + 20 - 15j, "The specialists"))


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


def _space(canvas: Canvas, view: wire.View, region: str, space: wire.Space, at: complex) -> None:
    infected = space.number in view.infected
    spot = canvas.group(at, f"Space {_called(space)}: {'infected' if infected else 'clean'}")
    if infected:
        _spikes(spot)
    spot.shape(_REGIONS[region][2], RED if infected else WHITE, stroke=INK, stroke_width=1.5)
    spot.text(0, space.number, 16, WHITE if infected else INK, bold=True)


def _name(canvas: Canvas, space: wire.Space, plan: Plan, land: str) -> None:
    if not space.name:
        return
    at = plan.places[space.number]
    beside = [
        abs(other.real - at.real)
        for other in plan.places.values()
        if other != at and abs(other.imag - at.imag) < 14
    ]
    letters = min([_NAME_LETTERS, *(int(gap / 7) for gap in beside)])
    name = space.name if len(space.name) <= letters else space.name[: letters - 1] + "…"
    half = len(name) * 3.6 + 3
    canvas.text(complex(min(max(at.real, half), INNER - half), at.imag + 29), name, halo=land)


def _spikes(canvas: Canvas) -> None:
    tips = [cmath.rect(21, cmath.tau * (step + 0.5) / 8) for step in range(8)]
    canvas.line("".join(f"M0 0L{xy(tip)}" for tip in tips), RED, 2.5)
    canvas.line("".join(f"M{xy(tip)}h0" for tip in tips), RED, 6)


def _token(canvas: Canvas, at: complex) -> None:
    token = canvas.group(at, scale=0.36)
    _spikes(token)
    token.disc(0, 15, RED)


def _specialists(canvas: Canvas) -> None:
    canvas.shape("M-11 12L-11 0A12 12 0 1 1 0 11z", GOLD, stroke=INK, stroke_width=2)
    canvas.line("M1-7v12M-5-1h12", INK, 3.5)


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
        card.box(-width / 2, width, 112, WHITE, stroke=colour, stroke_width=2)
        card.shape(f"M{-width / 2} 25V8q0-8 8-8h{width - 16}q8 0 8 8V25z", colour)
        card.text(13j, label(slot.card), 14, WHITE, bold=True)
        card.group(47j).line(icon, colour, 2.5)
        card.text(100j, f"bonus +{bonus}", 14, bold=True)
        card.line("M-34 88h68", EDGE, 1)
        if slot.tokens:
            _token(card, -13 + 75j)
            card.text(-1 + 75j, f"\u00d7 {slot.tokens}", 15, RED, anchor="start", bold=True)


def _track(canvas: Canvas, view: wire.View, board: wire.Board) -> None:
    left, length = 84, board.track_length
    step = (INNER - 16 - left) / length
    for level, mark in enumerate(board.mutation_steps, 1):
        at = left + mark * step
        canvas.line(f"M{xy(at + 46j)}v24", _PURPLE, 1.5)
        # Close marks keep their words apart by facing away from each other.
        anchor = "end" if level == 1 else "start"
        crowded = (board.mutation_steps[1] - board.mutation_steps[0]) * step < 50
        canvas.text(
            min(at, INNER - 40) + 78j if level == 2 else min(at, INNER - 46) + 78j,
            f"level {level}",
            fill=_PURPLE,
            anchor=anchor if crowded else "middle",
        )
    for name, reached, y in (("research", view.research, 14j), ("mutation", view.mutation, 48j)):
        colour = _CARDS[name][0]
        lane = canvas.group(y, f"{label(name)}: {reached} of {length}")
        lane.text(0, label(name), 14, colour, anchor="start", bold=True)
        lane.line(f"M{left} 0H{INNER - 16}", EDGE, 6)
        lane.line(f"M{left} 0h{reached * step:.1f}", colour, 6)
        for mark in range(length):
            fill = colour if mark < reached else WHITE
            lane.disc(left + mark * step, min(6, step / 3), fill, stroke=colour, stroke_width=1.5)
        lane.box(INNER - 29 - 13j, 26, 26, WHITE, rx=4, stroke=colour, stroke_width=2)
        lane.text(INNER - 16, length, 14, colour, bold=True)
        lane.disc(left + reached * step, 13, colour, stroke=WHITE, stroke_width=2)
        lane.text(left + reached * step, reached, 15, WHITE, bold=True)


def _seats(canvas: Canvas, view: wire.View) -> None:
    for seat in range(view.players):
        active = seat == view.turn and not view.outcome
        chip = canvas.group(INNER / 2 + (seat - (view.players - 1) / 2) * 93)
        chip.box(-42, 84, 28, _NAVY if active else WHITE, rx=14, stroke=_NAVY if active else EDGE)
        chip.text(14j + 5 * active, f"Seat {seat}", 14, WHITE if active else INK, bold=active)
        if active:
            chip.shape("M-31 8l9 6-9 6z", GOLD)
        if view.held is not None:
            chip.text(41j, plural(view.held[seat], "token"))
        if seat in (view.advisers or ()):
            chip.text(57j, "has advised", fill=MUTED)
