"""What can happen in Bristol 1350. A secret never rides in a public event: it has its own."""

from typing import Annotated

from msgspec import Meta

from referee.engines.bristol.wire import Die
from referee.engines.core.wire import DeckRemade, Event, GameEnded, Secret, TurnStarted


class PawnsSeated(Event, frozen=True):
    """Set-up filled a cart, front first."""

    cart: str
    riders: list[int]


class ThreesShown(Event, frozen=True):
    """A pawn was dealt two 3s, showed them and drew again."""

    pawn: int


class HandChanged(Secret, frozen=True):
    """A pawn has these symptoms now: after the deal, a mingle or a pomander."""

    pawn: int
    symptoms: list[int]
    plagued: bool


class RoundStarted(Event, frozen=True):
    """A round began."""

    round: int
    first: int


class DiceRolled(Event, frozen=True):
    """The dice with these indexes now show these faces."""

    dice: list[int]
    faces: list[Die]


class DiceLocked(Event, frozen=True):
    """Arsenic locked these dice until the round ends."""

    dice: list[int]


class Declined(Event, frozen=True):
    """A player chose `pass`, `stop`, `allow` or `end_turn`."""

    pawn: int
    action: str


class RemedyDrawn(Event, frozen=True):
    """A player drew a remedy card."""

    pawn: int


class RemedyReceived(Secret, frozen=True):
    """The remedy card that was just drawn."""

    card: str


class RemedyUsed(Event, frozen=True):
    """A player discarded a card for one of its remedies."""

    pawn: int
    card: str
    remedy: str


class MoveAnnounced(Event, frozen=True):
    """A pawn tries to `elbow`, `dash` or `push`. It may still be whipped."""

    pawn: int
    move: str
    pushed: int | None


class MoveCancelled(Event, frozen=True):
    """A whip stopped the pawn's move."""

    pawn: int
    whipped_by: int


class PawnMoved(Event, frozen=True):
    """A pawn took a place in a cart, 0 being the front. The others close any gap."""

    pawn: int
    cart: str
    place: int


class PawnOut(Event, frozen=True):
    """A pawn left the game, showed its symptoms and discarded these remedies."""

    pawn: int
    symptoms: list[int]
    plagued: bool
    remedies: list[str]


class Peeked(Event, frozen=True):
    """A player looked at one card of a ghost."""

    pawn: int
    ghost: int
    card: int


class SymptomsSeen(Secret, frozen=True):
    """The symptom cards that a player just drew, peeked at or placed on a cart."""

    symptoms: list[int]


class SymptomsDrawn(Event, frozen=True):
    """A player drew two symptoms for leeches or a pomander."""

    pawn: int


class SymptomsKept(Event, frozen=True):
    """A player kept two symptoms and discarded two."""

    pawn: int


class SymptomsDiscarded(Secret, frozen=True):
    """Symptom cards went to the discards, face down."""

    symptoms: list[int]


class CartLeeched(Event, frozen=True):
    """A player put a symptom on a cart and discarded the other."""

    pawn: int
    cart: str


class Mingled(Event, frozen=True):
    """A cart's riders mixed their symptoms. Its leeched cards are gone, also if it was empty."""

    cart: str
    riders: list[int]
    extra: Annotated[str, Meta(description="The extra card's source: leeched, deck or none.")]


class CartMoved(Event, frozen=True):
    """A cart moved to a space."""

    cart: str
    to: int


class CartsReordered(Event, frozen=True):
    """A cart overtook another. `carts` is the new order, lead first."""

    carts: list[str]


class GateReached(Event, frozen=True):
    """A cart is at the gate."""

    cart: str
    riders: list[int]


class SymptomsShown(Event, frozen=True):
    """A pawn showed its symptoms, at the gate or at the end of the game."""

    pawn: int
    symptoms: list[int]


class CartLeft(Event, frozen=True):
    """A cart left the game, with its leeched cards."""

    cart: str


class GatesClosing(Event, frozen=True):
    """In published: the gates close after this round."""

    last_round: int


ALL = (
    PawnsSeated,
    ThreesShown,
    HandChanged,
    RoundStarted,
    TurnStarted,
    DiceRolled,
    DiceLocked,
    Declined,
    RemedyDrawn,
    RemedyReceived,
    RemedyUsed,
    MoveAnnounced,
    MoveCancelled,
    PawnMoved,
    PawnOut,
    Peeked,
    SymptomsSeen,
    SymptomsDrawn,
    SymptomsKept,
    SymptomsDiscarded,
    CartLeeched,
    DeckRemade,
    Mingled,
    CartMoved,
    CartsReordered,
    GateReached,
    SymptomsShown,
    CartLeft,
    GatesClosing,
    GameEnded,
)
