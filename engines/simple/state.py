"""What the author of a simple game writes: its state, with marks on the fields, and its rules."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, ClassVar

from msgspec import Struct

from referee.engines.core.chance import Chance
from referee.engines.core.wire import Action, Event, Outcome, Record, Small

Tell = Callable[[Event], None]


class Mark:
    """Says, in `Annotated`, who sees a field. The lengths of lists are always public.

    The values of all fields with an equal `deck` are cards from it. Without a deck, each value is
    like a die: any that its type allows, whatever the others are.
    """

    per_seat: ClassVar[bool] = False
    secret: ClassVar[bool] = False

    def __init__(self, deck: Iterable[int | str] = ()) -> None:
        self.deck = tuple(sorted(deck, key=repr))


class FaceUp(Mark):
    """Cards of a deck that everyone sees."""


class PerSeat(Mark):
    """A list with one entry for each seat. Everyone sees it."""

    per_seat = True


class Hidden(Mark):
    """Nobody sees these values."""

    secret = True


class Private(Mark):
    """A list with one entry for each seat, which only that seat sees."""

    per_seat = secret = True


IS_SEAT = Mark()
Seat = Annotated[Small, IS_SEAT]


class SimpleState(Struct, kw_only=True):
    """A whole game in progress. Every field that a subclass adds needs a default."""

    version: int
    players: int
    options: Record = Record()
    turn: Seat = 0
    outcome: Outcome | None = None

    def deal(self, chance: Chance, tell: Tell) -> None:
        """Set the game up. `version`, `players` and `options` are filled in."""

    def actions(self) -> Iterable[Action]:
        """What the seat in `turn` may do, in an order that never changes."""
        raise NotImplementedError

    def apply(self, action: Any, chance: Chance, tell: Tell) -> int | Outcome | None:
        """Play a legal action. Gives the next turn's seat, the outcome, or None to act again.

        Seats count round the table, and one that has no action is passed over.
        """
        raise NotImplementedError

    def flaw(self) -> str | None:
        """Why play could not have led to this state, which a client may have written."""
        return None

    def estimate(self, seat: int) -> float | None:
        """A quick guess at a seat's chance to win. The bots play on until there is one."""
        return None
