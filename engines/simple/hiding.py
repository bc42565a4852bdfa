"""Hides, checks and redraws the marked fields of a simple game, as plain JSON values."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from referee.engines.core.chance import Chance
from referee.engines.core.rulebook import Rulebook
from referee.engines.core.seats import NO_SUCH_SEAT, check_stored_seat
from referee.engines.simple.shapes import Shapes
from referee.engines.simple.state import IS_SEAT, Mark

Fields = dict[str, Any]

RULES = Rulebook()
WRONG_SEAT = RULES.add(
    "wrong_seat",
    "Every seat that is named is at the table, and a list by seat has one entry for each.",
    {"seat": NO_SUCH_SEAT, "list": "there must be one entry for each of {players:seat}"},
)
_WRONG_VALUES = RULES.add(
    "wrong_values",
    "A view shows just what its seat sees, and no card occurs more often than in its deck.",
    {
        "view": "this must show what its viewer sees, and have null for all else",
        "card": "the deck has no more of the card {card}",
        "deck": "the deck has only {cards:card}",
    },
)


def check_seats(shapes: Shapes, fields: Fields) -> None:
    players = fields["players"]
    check_stored_seat(fields.get("seat"), players, "/seat", WRONG_SEAT, "seat")
    for name, mark, value in _marked(shapes, fields):
        if mark is IS_SEAT:
            check_stored_seat(value, players, f"/{name}", WRONG_SEAT, "seat")
        elif mark.per_seat and len(value) != players:
            raise WRONG_SEAT.impossible(f"/{name}", "list", players=players)


def unseen_cards(shapes: Shapes, fields: Fields) -> dict[object, list[object]]:
    """For each deck, the cards that the fields do not show. Raises ImpossibleState."""
    left: dict[object, Counter[object]] = {}
    for name, mark, value in _marked(shapes, fields):
        if mark.deck:
            cards = left.setdefault(mark.deck, Counter(mark.deck))
            for card in _leaves(value):
                if card is not None and not cards[card]:
                    raise _WRONG_VALUES.impossible(f"/{name}", "card", card=card)
                cards[card] -= 1
    return {deck: list(cards.elements()) for deck, cards in left.items()}


def hidden_from(shapes: Shapes, fields: Fields, seat: int | None) -> Fields:
    """The fields with None for each value that a seat cannot see."""
    seen = fields.copy()
    for name, mark, value in _marked(shapes, fields):
        if mark.secret:
            seen[name] = _mapped(value, lambda _: None)
            if mark.per_seat and seat is not None:
                seen[name][seat] = value[seat]
    return seen


def redrawn(shapes: Shapes, view: Fields, chance: Chance) -> Fields:
    """The fields of a view with a random value for each hidden one. Raises ImpossibleState."""
    unseen, fields = unseen_cards(shapes, view), view.copy()

    def draw(name: str, mark: Mark, shown: object) -> object:
        if shown is not None:
            return shown
        choices = unseen[mark.deck] if mark.deck else shapes.faces[name]
        if not choices:
            raise _WRONG_VALUES.impossible(f"/{name}", "deck", cards=len(mark.deck))
        place = chance.below(len(choices))
        return unseen[mark.deck].pop(place) if mark.deck else choices[place]

    for name, mark, value in _marked(shapes, view):
        if mark.secret:
            fields[name] = _mapped(value, partial(draw, name, mark))
    for name, seen in hidden_from(shapes, fields, view.get("seat")).items():
        if seen != view[name]:
            raise _WRONG_VALUES.impossible(f"/{name}", "view")
    return fields


def _marked(shapes: Shapes, fields: Fields) -> list[tuple[str, Mark, Any]]:
    return [(name, mark, fields[name]) for name, mark in shapes.marks.items() if name in fields]


def _mapped(value: Any, change: Callable[[Any], object]) -> Any:
    if isinstance(value, list | tuple):
        return [_mapped(item, change) for item in value]
    return change(value)


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, list | tuple):
        for item in value:
            yield from _leaves(item)
    else:
        yield value
