"""Bristol 1350's options, state, view and actions, as JSON."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import force_setattr

from referee.engines.core.wire import (
    MOST_CHANCE,
    Action,
    ChanceLists,
    Outcome,
    Record,
    Rng,
    Small,
    Smalls,
    Version,
)

MAX_ROUND = 1_000_000
MAX_MEMORY = 1000

CartName = Literal["birch", "cedar", "oak"]
Face = Literal["apple", "rat"]
Remedy = Literal["arsenic", "chicken", "emeralds", "leeches", "pomander", "whip"]
# A shuffle starts from this order, here and in RemedyCopies, so a new card goes last.
RemedyCard = Literal[
    "arsenic/leeches",
    "arsenic/pomander",
    "arsenic/whip",
    "chicken/leeches",
    "chicken/pomander",
    "chicken/whip",
    "emeralds/leeches",
    "emeralds/pomander",
    "emeralds/whip",
    "arsenic/chicken",
    "arsenic/emeralds",
    "chicken/emeralds",
    "leeches/pomander",
    "leeches/whip",
    "pomander/whip",
]
Character = Literal[
    "sheriff", "friar", "mason", "chandler", "countess", "knight", "outlaw", "barmaid", "cooper"
]
RulesetName = Literal["basic", "published"]
Strain = Literal["normal", "mild", "violent"]
Phase = Literal["action", "remedy", "whip", "chicken", "emeralds", "leeches", "pomander", "over"]
MoveName = Literal["elbow", "dash", "push"]
Happening = Literal["deal", "mingle", "leech", "pomander", "peek", "out", "cart_left", "round_end"]
Symptom = Annotated[int, Meta(ge=1, le=4)]
Symptoms = Annotated[tuple[Symptom, ...], Meta(max_length=200)]
Hand = Annotated[tuple[Symptom, ...], Meta(min_length=2, max_length=2)]
RemedyCards = Annotated[tuple[RemedyCard, ...], Meta(max_length=200)]
Round = Annotated[int, Meta(ge=1, le=MAX_ROUND)]
Players = Annotated[int, Meta(ge=1, le=9)]


class Starts(Record, frozen=True, omit_defaults=True):
    """The space on which each cart starts."""

    birch: Small | None = None
    cedar: Small | None = None
    oak: Small | None = None


class SymptomCopies(Record, frozen=True, omit_defaults=True):
    """How many symptom cards there are of each value."""

    ones: Small | None = field(default=None, name="1")
    twos: Small | None = field(default=None, name="2")
    threes: Small | None = field(default=None, name="3")
    fours: Small | None = field(default=None, name="4")


class RemedyCopies(
    Record, frozen=True, omit_defaults=True, rename=lambda name: name.replace("_", "/")
):
    """How many copies there are of each remedy card. One that `standard` lacks has none."""

    arsenic_leeches: Small | None = None
    arsenic_pomander: Small | None = None
    arsenic_whip: Small | None = None
    chicken_leeches: Small | None = None
    chicken_pomander: Small | None = None
    chicken_whip: Small | None = None
    emeralds_leeches: Small | None = None
    emeralds_pomander: Small | None = None
    emeralds_whip: Small | None = None
    arsenic_chicken: Small | None = None
    arsenic_emeralds: Small | None = None
    chicken_emeralds: Small | None = None
    leeches_pomander: Small | None = None
    leeches_whip: Small | None = None
    pomander_whip: Small | None = None


class Pieces(Record, frozen=True, omit_defaults=True):
    """The road and the decks. Each number left out keeps its standard value."""

    starts: Starts | None = None
    gate: Small | None = None
    symptoms: SymptomCopies | None = None
    remedies: RemedyCopies | None = None


class Options(Record, frozen=True, omit_defaults=True):
    """How the game is played."""

    ruleset: Annotated[
        RulesetName | None,
        Meta(
            description="In basic, the default, an infected player can be cured. "
            "In published the plague lasts, and infected players try to stop any escape."
        ),
    ] = None
    strain: Annotated[
        Strain | None,
        Meta(
            description="How easily the plague spreads. The default is normal. Mild mixes only "
            "one card of each rider, and violent can infect a pawn in the deal."
        ),
    ] = None
    characters: Annotated[
        Annotated[tuple[Character, ...], Meta(max_length=16)] | None,
        Meta(description="Names for the pawns, in seat order. They have no powers."),
    ] = None
    components: Annotated[
        Pieces | None, Meta(description='Your own road or decks. {"gate": 9} makes a short game.')
    ] = None


class Pawn(Record, frozen=True, kw_only=True):
    """A player or a ghost. Its number is its index, and it is out if it rides no cart."""

    character: Character | None = None
    symptoms: Hand
    remedies: RemedyCards | None = None
    plagued: bool | None = None


class Cart(Record, frozen=True):
    """A cart in the city. Riders are listed front first."""

    name: CartName
    space: Small
    riders: Smalls
    leeched: Symptoms | None = None


class Die(Record, frozen=True):
    """A die and the face that it shows."""

    cart: CartName
    face: Face
    locked: bool | None = None


class Pending(Record, frozen=True, omit_defaults=True):
    """What the turn so far leaves open."""

    rerolled: Annotated[
        Smalls | None, Meta(description="The two dice of this turn's action, for a chicken.")
    ] = None
    rerolls_left: Annotated[Small | None, Meta(description="In phase chicken.")] = None
    move: Annotated[MoveName | None, Meta(description="In phase whip: the move.")] = None
    pushed: Annotated[Small | None, Meta(description="In phase whip: a push's victim.")] = None
    asked: Annotated[Small | None, Meta(description="In phase whip: who must answer.")] = None
    drawn: Annotated[
        Hand | None, Meta(description="In phases leeches and pomander. Only the drawer sees it.")
    ] = None


class Seen(Record, frozen=True, omit_defaults=True):
    """What one seat learned. `symptom` is the card that it placed or peeked at."""

    seat: Small
    before: Hand | None = None
    after: Hand | None = None
    drawn: Hand | None = None
    symptom: Symptom | None = None


class Memory(Record, frozen=True, omit_defaults=True):
    """Something that bears on who holds which symptoms. Only `seen` is secret.

    `pawns` took part; for `peek`, the player and then the ghost, with the `card` looked at.
    `round_end` lists the riders of each occupied cart in `groups`.
    """

    type: Happening
    round: Round
    pawns: Smalls | None = None
    cart: CartName | None = None
    card: Small | None = None
    groups: Annotated[tuple[Smalls, ...], Meta(max_length=3)] | None = None
    seen: Annotated[tuple[Seen, ...], Meta(max_length=3)] | None = None


class SharedFields(Record, frozen=True, kw_only=True):
    game: Literal["bristol-1350"] | None = None
    version: Version | None = None
    players: Players
    options: Options | None = None
    round: Round
    first: Annotated[Small, Meta(description="The pawn that takes this round's first turn.")]
    turn: Annotated[Small, Meta(description="Whose turn it is, also during a whip window.")]
    phase: Phase | None = None
    pending: Pending | None = None
    dice: Annotated[tuple[Die, ...], Meta(min_length=6, max_length=6)]
    remedy_discard: RemedyCards | None = None
    last_round: Annotated[
        Round | None, Meta(description="In published: the round after which the gates close.")
    ] = None
    outcome: Outcome | None = None
    memory: Annotated[tuple[Memory, ...], Meta(max_length=MAX_MEMORY)] | None = None


class State(SharedFields, frozen=True, kw_only=True):
    """A whole game of Bristol 1350, secrets included. Decks are listed top first."""

    pawns: Annotated[tuple[Pawn, ...], Meta(max_length=16)]
    carts: Annotated[tuple[Cart, ...], Meta(max_length=8, description="Lead cart first.")]
    symptom_deck: Symptoms | None = None
    symptom_discard: Symptoms | None = None
    remedy_deck: RemedyCards | None = None
    infected_rounds: Annotated[
        Small | None, Meta(description="In basic: the secret count toward last_healthy.")
    ] = None
    rng: Rng | None = None


class PawnView(Record, frozen=True, kw_only=True):
    """A pawn as one seat sees it. What is hidden is null."""

    character: Character
    ghost: bool | None = None
    symptoms: Hand | None = None
    plagued: bool | None = None
    remedies: RemedyCards | None = None
    remedy_count: Small


class CartView(Record, frozen=True):
    """A cart as everyone sees it."""

    name: CartName
    space: Small
    riders: Smalls
    leeched_count: Small


class View(SharedFields, frozen=True, kw_only=True):
    """What one seat sees, or a spectator when `seat` is null. `gate` is ignored on input."""

    seat: Small | None = None
    gate: Small | None = None
    pawns: Annotated[tuple[PawnView, ...], Meta(max_length=16)]
    carts: Annotated[tuple[CartView, ...], Meta(max_length=8, description="Lead cart first.")]
    symptom_deck_count: Small
    symptom_discard_count: Small
    remedy_deck_count: Small


class RerollAction(Action, frozen=True, tag="reroll"):
    """Roll unlocked dice again. Dice are indexes from 0."""

    dice: Smalls

    def __post_init__(self) -> None:
        force_setattr(self, "dice", tuple(sorted(self.dice)))


class DrawRemedyAction(Action, frozen=True, tag="draw_remedy"):
    """Draw a remedy card."""


class PassAction(Action, frozen=True, tag="pass"):
    """Do nothing, when you can neither reroll nor draw."""


class ElbowAction(Action, frozen=True, tag="elbow"):
    """Go to the front of your cart."""


class DashAction(Action, frozen=True, tag="dash"):
    """Go to the back of the next cart ahead."""


class PushAction(Action, frozen=True, tag="push"):
    """Send yourself, or a rider behind you, to a cart further back or out of the game."""

    pawn: Small


class PeekAction(Action, frozen=True, tag="peek"):
    """Look at card 0 or 1 of a ghost."""

    pawn: Small
    card: Small


class UseRemedyAction(Action, frozen=True, tag="use_remedy"):
    """Discard a card for one of its two remedies. Only `arsenic` takes `dice`."""

    card: RemedyCard
    remedy: Remedy
    dice: Smalls | None = None

    def __post_init__(self) -> None:
        force_setattr(self, "dice", tuple(sorted(self.dice or ())) or None)


class AllowAction(Action, frozen=True, tag="allow"):
    """In a whip window: let the move happen."""


class LeechAction(Action, frozen=True, tag="leech"):
    """Put one of the two drawn symptoms on a cart."""

    symptom: Symptom
    cart: CartName


class KeepAction(Action, frozen=True, tag="keep"):
    """After a pomander: keep two of your four symptoms."""

    symptoms: Symptoms

    def __post_init__(self) -> None:
        force_setattr(self, "symptoms", tuple(sorted(self.symptoms)))


class StopAction(Action, frozen=True, tag="stop"):
    """Give up the rest of a chicken or of emeralds."""


class EndTurnAction(Action, frozen=True, tag="end_turn"):
    """Use no more remedies this turn."""


def _entries(description: str) -> Meta:
    return Meta(max_length=MOST_CHANCE, description=description)


_Dealt = Annotated[tuple[Smalls, ...], Meta(max_length=64)]


class Chance(ChanceLists, frozen=True):
    """Chance that the caller gives. Each list is used in order."""

    dice: Annotated[tuple[Die, ...], _entries("The dice of one roll go by rising number.")] = ()
    symptoms: Annotated[tuple[Small, ...], _entries("The cards drawn from that deck.")] = ()
    remedies: Annotated[tuple[RemedyCard, ...], _entries("The cards drawn from that deck.")] = ()
    mingles: Annotated[tuple[_Dealt, ...], _entries("The hands dealt back, from the front.")] = ()
    leeched: Annotated[tuple[Small, ...], _entries("Which of several goes into a mingle.")] = ()


AnyAction = (
    RerollAction
    | DrawRemedyAction
    | PassAction
    | ElbowAction
    | DashAction
    | PushAction
    | PeekAction
    | UseRemedyAction
    | AllowAction
    | LeechAction
    | KeepAction
    | StopAction
    | EndTurnAction
)
Beliefs = Annotated[
    list[float] | None, Meta(description="Each pawn's chance of being infected, by pawn number.")
]


class Seating(Struct, frozen=True):
    """How a game for this many players starts. `riders` is for birch, cedar and oak."""

    players: int
    ghosts: int
    riders: tuple[int, ...]
    remedies: int


class Components(Struct, frozen=True):
    """The pieces. `standard` is in the format of `options.components`."""

    carts: tuple[CartName, ...]
    seats_per_cart: int
    dice: int
    characters: tuple[Character, ...]
    remedy_hand_limit: int
    infected_at: int
    seatings: tuple[Seating, ...]
    standard: Pieces
    component_limits: dict[str, int]
    stand_ins: Annotated[
        tuple[str, ...], Meta(description="Fields whose values are ours, not the publisher's.")
    ]
