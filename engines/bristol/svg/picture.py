"""A view of Bristol 1350 as a picture: the road, the carts, the dice and the seat's own cards."""

from collections.abc import Iterator, Sequence
from math import ceil

from referee.engines.bristol import wire
from referee.engines.bristol.rules.components import SEATS_PER_CART
from referee.engines.bristol.svg import figures
from referee.engines.bristol.svg.figures import GREEN, PAINT, WOOD
from referee.engines.core.sentences import listing, plural
from referee.engines.svg.canvas import (
    EDGE,
    INK,
    INNER,
    MUTED,
    RED,
    WHITE,
    Canvas,
    Sheet,
    label,
    seat_name,
    verdict,
    xy,
)

_TOWN = "#e9dfc4"
_PER_STREET = 9
_STREET = 76
_CART = 102
_RIDER = 114
_OUT_PER_LINE = 4
DIE_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")
_TASKS = {
    "action": "take an action",
    "remedy": "use a remedy or end the turn",
    "emeralds": "move with emeralds",
    "leeches": "place a symptom on a cart",
    "pomander": "keep two symptoms",
}


def draw(view: wire.View, hand_limit: int, names: Sequence[str] = ()) -> str:
    """With `names`, nothing goes by the number that it has in an action."""
    viewer = "Spectator" if view.seat is None else f"Seat {view.seat}'s view"
    if view.seat is not None and any(names):
        viewer = f"Seen by {seat_name(names, view.seat, word='seat')}"
    status = _status(view, names)
    sheet = Sheet("Bristol 1350", f"{viewer} · {_round(view)}", status, "#43291a")
    gate = view.gate or 0
    _road(sheet.band(ceil(gate / _PER_STREET) * _STREET + 14), view, gate)
    carts = sheet.band(len(view.carts) * _CART - 6, "Carts, leader first", "back to front →")
    for rank, cart in enumerate(view.carts):
        _cart(carts.group(rank * _CART * 1j, _cart_sentence(view, cart)), view, cart, names)
    if out := _out(view):
        band = sheet.band(ceil(len(out) / _OUT_PER_LINE) * 74 - 4, "Out of the game")
        for index, number in enumerate(out):
            line, column = divmod(index, _OUT_PER_LINE)
            at = complex((column + 0.5) * _RIDER, 50 + line * 74)
            _rider(band.group(at), view, number, INK, names)
    _legend(sheet.band(14), view)
    _dice(sheet.band(82, "Dice", _decks(view)), view, any(names))
    if view.seat is not None:
        own = view.pawns[view.seat]
        band = sheet.band(84, f"Your cards, {label(own.character)}", _health(own))
        _symptoms(band, own.symptoms or (), are_parts=view.phase == "pomander")
        _remedies(band, own, hand_limit)
    if view.pending and view.pending.drawn:
        _symptoms(sheet.band(84, "You drew"), view.pending.drawn, are_parts=True)
    return sheet.finish(_sentences(view, status))


def _round(view: wire.View) -> str:
    return f"round {view.round}" + (f" of {view.last_round}" if view.last_round else "")


def _to_act(view: wire.View) -> int | None:
    if view.outcome:
        return None
    return view.pending.asked if view.pending and view.phase == "whip" else view.turn


def _status(view: wire.View, names: Sequence[str]) -> str:
    if view.outcome:
        return verdict(view.outcome, view.players, names)
    pending = view.pending or wire.Pending()
    if view.phase == "whip":
        victim = "" if pending.pushed is None else f" of {_pawn_name(view, pending.pushed, names)}"
        mover = seat_name(names, view.turn, word="seat")
        task = f"whip or allow {mover}'s {pending.move}{victim}"
    elif view.phase == "chicken":
        task = f"reroll with a chicken ({pending.rerolls_left} left)"
    else:
        task = _TASKS[view.phase or "action"]
    return f"{seat_name(names, _to_act(view) or 0)} to {task}."


def _pawn_name(view: wire.View, number: int, names: Sequence[str]) -> str:
    if any(names) and view.pawns[number].ghost:
        return label(view.pawns[number].character)
    return seat_name(names, number, 10, "pawn")


def _decks(view: wire.View) -> str:
    return f"Left to draw: symptoms {view.symptom_deck_count}, remedies {view.remedy_deck_count}"


def _health(pawn: wire.PawnView) -> str:
    if pawn.plagued:
        return "You have the plague"
    return f"Healthy, with a total of {sum(pawn.symptoms or ())}"


def _out(view: wire.View) -> list[int]:
    riding = {rider for cart in view.carts for rider in cart.riders}
    return [number for number in range(len(view.pawns)) if number not in riding]


def _called(view: wire.View, number: int) -> str:
    pawn = view.pawns[number]
    notes = [
        pawn.ghost and "ghost",
        pawn.symptoms and f"symptoms {listing(pawn.symptoms)}",
        pawn.plagued and "plagued",
        pawn.remedy_count and plural(pawn.remedy_count, "remedy card"),
    ]
    known = ", ".join(note for note in notes if isinstance(note, str))
    return f"{number} {label(pawn.character)}" + (f" ({known})" if known else "")


def _cart_sentence(view: wire.View, cart: wire.CartView) -> str:
    riders = listing(_called(view, rider) for rider in cart.riders)
    load = f", with {plural(cart.leeched_count, 'leeched symptom')}" if cart.leeched_count else ""
    return f"{label(cart.name)} is on space {cart.space}{load}. Riders from the front: {riders}."


def _die_words(die: wire.Die) -> str:
    return f"{die.cart} {die.face}" + (" (locked)" if die.locked else "")


def _sentences(view: wire.View, status: str) -> Iterator[str]:
    yield f"{label(_round(view))}. {status} The gate is on space {view.gate}."
    yield from (_cart_sentence(view, cart) for cart in view.carts)
    if out := _out(view):
        yield f"Out of the game: {listing(_called(view, number) for number in out)}."
    yield f"Dice: {listing(map(_die_words, view.dice))}."
    if view.seat is not None:
        yield f"Your remedies: {listing(view.pawns[view.seat].remedies or ())}."
    if view.pending and view.pending.drawn:
        yield f"You drew {listing(view.pending.drawn)}."


def _place(space: int) -> complex:
    """The road winds down the town, turning at the end of each street."""
    street, along = divmod(space - 1, _PER_STREET)
    column = _PER_STREET - 1 - along if street % 2 else along
    return complex(32 + column * 49, 64 + street * _STREET)


def _road(canvas: Canvas, view: wire.View, gate: int) -> None:
    canvas.box(0, INNER, _place(gate).imag + 26, _TOWN, rx=10)
    taken = [min(cart.space, gate) for cart in view.carts]
    for space in range(1, gate):
        if space not in taken and space % 4 and (space < _PER_STREET or space % _PER_STREET != 1):
            figures.house(canvas.group(_place(space) - 18j), 12 + space * 7 % 3 * 5)
    course = "M" + xy(*map(_place, range(1, gate + 1)))
    canvas.line(course, "#8d8368", 34)
    canvas.line(course, "#cdc4ad", 30)
    figures.gate(canvas.group(_place(gate) - 9j, f"The gate, on space {gate}"))
    for space in range(1, gate + 1):
        at, marked = _place(space), space in taken
        if space < gate or marked:
            canvas.box(at - 15 - 11j, 30, 22, INK if marked else "#f3eee0")
        canvas.text(at, space, 14, WHITE if marked else INK, bold=marked or space == gate)
    for space in set(taken):
        here = [cart for cart, on in zip(view.carts, taken, strict=True) if on == space]
        for height, cart in reversed(list(enumerate(reversed(here)))):
            figures.small_cart(canvas.group(_place(space) - (22 + 16.5 * height) * 1j), cart.name)


def _cart(canvas: Canvas, view: wire.View, cart: wire.CartView, names: Sequence[str]) -> None:
    paint, lettering = PAINT[cart.name]
    canvas.part(f"cart-{cart.name}", 0, INNER, _CART - 6)
    canvas.box(0, INNER, _CART - 6, WHITE, stroke=EDGE)
    canvas.text(10 + 22j, label(cart.name), 19, anchor="start", bold=True)
    place = "at the gate" if cart.space >= (view.gate or 0) else f"space {cart.space}"
    canvas.text(10 + 44j, place, 14, anchor="start")
    if cart.leeched_count:
        canvas.text(10 + 64j, f"{cart.leeched_count} leeched", 14, RED, anchor="start", bold=True)
    front = INNER - 20
    back = front - SEATS_PER_CART * _RIDER
    canvas.line(f"M{front - 6} 70l20-8", WOOD, 4)
    canvas.shape(f"M{back} 54H{front}l-6 26H{back + 6}z", paint, stroke=INK, stroke_width=1.5)
    for axle in (1, 2):
        figures.wheel(canvas, back + axle * _RIDER + 80j, 12)
    if not cart.riders:
        canvas.text((front + back) / 2 + 32j, "Empty", 14, MUTED)
    for seat, rider in enumerate(cart.riders):
        _rider(canvas.group(front - (seat + 0.5) * _RIDER + 53j), view, rider, lettering, names)


def _rider(
    canvas: Canvas, view: wire.View, number: int, lettering: str, names: Sequence[str]
) -> None:
    pawn = view.pawns[number]
    canvas.add("title", _called(view, number))
    figure = canvas.group(-20)
    canvas.part(f"pawn-{number}", -52 - 50j, 104, 76)
    is_named = any(names[number : number + 1]) or (any(names) and pawn.ghost)
    own = number == view.seat
    figures.pawn(figure, "" if is_named else number, ghost=bool(pawn.ghost), own=own)
    name = _pawn_name(view, number, names) if is_named else label(pawn.character)
    canvas.text(14j, "You" if own else name, 14, lettering, bold=True)
    if number == _to_act(view):
        figures.pointer(figure.group(-23 - 34j))
    if view.outcome and number in view.outcome.winners:
        figures.crown(figure.group(-45j))
    if pawn.plagued:
        figures.skull(figure.group(-22 - 12j))
    for index, symptom in enumerate(pawn.symptoms or (None, None)):
        _small_symptom(canvas.group(10 + index * 19 - 35j), symptom)
    for index in range(pawn.remedy_count):
        figures.flask(canvas.group(7 + index * 13 - 12j))


def _legend(canvas: Canvas, view: wire.View) -> None:
    first = (figures.crown, "Winner") if view.outcome else (figures.pointer, "To act")
    signs = (first, (figures.flask, "Remedy card"), (figures.skull, "Plagued"))
    for left, (figure, words) in zip((12, 104, 232), signs, strict=True):
        figure(canvas.group(left + 6j, scale=0.85))
        canvas.text(left + 14 + 6j, words, anchor="start")
    _small_symptom(canvas.group(336 + 6j, scale=0.9), None)
    canvas.text(350 + 6j, "Hidden symptom", anchor="start")


def _small_symptom(canvas: Canvas, symptom: int | None) -> None:
    canvas.box(-8.5 - 11j, 17, 22, WHITE if symptom else EDGE, rx=3, stroke=INK)
    canvas.text(0, symptom or "?", 15, bold=bool(symptom))


def _dice(canvas: Canvas, view: wire.View, by_place: bool) -> None:
    for index, die in enumerate(view.dice):
        paint, lettering = PAINT[die.cart]
        name = f"{DIE_PLACES[index]} die" if by_place else f"die {index}"
        face = canvas.group(33 + index * 78, f"{label(name)}: {_die_words(die)}")
        face.part(f"die-{index}", -32, 64, 66)
        face.box(-32, 64, 66, paint, rx=11, stroke=INK, stroke_width=1.5)
        face.box(-27 + 5j, 54, 40, WHITE, rx=7)
        (figures.rat if die.face == "rat" else figures.apple)(face.group(25j))
        face.text(55j, label(die.cart), 14, lettering, bold=True)
        face.text(78j, name, fill=MUTED)
        if die.locked:
            figures.padlock(face.group(27 + 5j))


def _symptoms(canvas: Canvas, symptoms: tuple[int, ...], are_parts: bool) -> None:
    for index, symptom in enumerate(symptoms):
        card = canvas.group(35 + index * 76)
        if are_parts:
            card.part(f"symptom-{symptom}", -34, 68, 84)
        card.box(-34, 68, 84, WHITE, stroke=RED, stroke_width=2)
        card.text(15j, "Symptom", fill=RED)
        card.text(44j, symptom, 32, bold=True)
        for pip in range(symptom):
            card.disc((pip - (symptom - 1) / 2) * 12 + 71j, 4, RED)


def _remedies(canvas: Canvas, own: wire.PawnView, hand_limit: int) -> None:
    remedies = own.remedies or ()
    for index in range(hand_limit):
        card = canvas.group(INNER - 47 - (hand_limit - 1 - index) * 100)
        card.part(f"remedy-{remedies[index] if index < len(remedies) else 'none'}", -46, 92, 84)
        if index >= len(remedies):
            card.box(-46, 92, 84, "none", stroke=EDGE, stroke_width=2, stroke_dasharray="5 5")
            card.text(42j, "No remedy", fill=MUTED)
            continue
        card.box(-46, 92, 84, "#eaf3e4", stroke=GREEN, stroke_width=2)
        card.line("M-36 42h22M14 42h22", GREEN, 1)
        card.text(41j, "or", fill=GREEN)
        for remedy, y in zip(remedies[index].split("/"), (20j, 64j), strict=True):
            card.text(y, label(remedy), 15, bold=True)
