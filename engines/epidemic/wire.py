"""Epidemic's options, state, view and actions, as JSON."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType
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
)

VersionNumber = Literal[1]  # the keys of `versions.VERSIONS`
Card = Literal["research", "mutation", "treatment", "infection", "event"]
RegionName = Literal["americas", "europe_africa", "asia_oceania"]
BoardCard = Literal["progress", "americas", "europe_africa", "asia_oceania"]
Choice = Literal[
    "none", "shuffle_left", "shuffle_right", "research", "cure_nearby", "halve", "cure_region"
]
Phase = Literal["action", "token"]
Percent = Annotated[float, Meta(ge=0, le=100)]
Pair = Annotated[tuple[Small, ...], Meta(min_length=2, max_length=2)]


class Space(Record, frozen=True, omit_defaults=True):
    """A place on the map. `x` and `y` say where to draw it, in percent from the top left."""

    number: Small
    name: Annotated[str, Meta(max_length=40)] | None = None
    x: Percent | None = None
    y: Percent | None = None


class Region(Record, frozen=True):
    """A part of the map. `globe` is the action card whose position seeds it."""

    name: RegionName
    globe: Card
    spaces: Annotated[tuple[Space, ...], Meta(max_length=64)]


class Bonuses(Record, frozen=True):
    """A board card, with one bonus for each position below it, on each of its sides."""

    card: BoardCard
    front: Smalls
    back: Smalls


class Board(Record, frozen=True):
    """A map, the board cards from left to right, and the track."""

    regions: Annotated[tuple[Region, ...], Meta(min_length=3, max_length=3)]
    links: Annotated[tuple[Pair, ...], Meta(max_length=256)]
    bonuses: Annotated[tuple[Bonuses, ...], Meta(min_length=4, max_length=4)]
    track_length: Annotated[Small, Meta(description="The step at which both markers finish.")]
    mutation_steps: Annotated[Pair, Meta(description="The steps at which levels 1 and 2 begin.")]


class Options(Record, frozen=True, omit_defaults=True):
    """The variants combine freely."""

    first_player: Annotated[
        Small | None, Meta(description="The seat that starts. The default is 0.")
    ] = None
    flipped: Annotated[
        Annotated[tuple[BoardCard, ...], Meta(max_length=8)] | None,
        Meta(description="Board cards to turn over, which changes the bonuses along the row."),
    ] = None
    no_time: Annotated[
        bool | None,
        Meta(description="A harder game: one of the five cards, at random, is left out."),
    ] = None
    advice: Annotated[
        bool | None,
        Meta(
            description="To speak on another's turn, you must pay a token. For 2 players or more."
        ),
    ] = None
    board: Annotated[
        Board | None, Meta(description="Your own map and track, in place of the standard ones.")
    ] = None


class Slot(Record, frozen=True):
    """An action card in the row, and the tokens on it."""

    card: Card
    tokens: Small | None = None


class SharedFields(Record, frozen=True, omit_defaults=True, kw_only=True):
    game: Literal["epidemic"] | None = None
    version: VersionNumber | None = None
    players: Annotated[int, Meta(ge=1, le=5)]
    options: Options | None = None
    row: Annotated[tuple[Slot, ...], Meta(max_length=8, description="From left to right.")]
    infected: Annotated[Smalls, Meta(description="The spaces that hold a token.")]
    specialists: Annotated[Small, Meta(description="The space where the specialists stand.")]
    research: Small
    mutation: Small
    turn: Small
    phase: Annotated[Phase | None, Meta(description="Advice variant only.")] = None
    held: Annotated[Smalls | None, Meta(description="Advice variant: tokens by seat.")] = None
    advisers: Annotated[Smalls | None, Meta(description="Who has advised this turn.")] = None
    outcome: Outcome | UnsetType | None = UNSET


class State(SharedFields, frozen=True, kw_only=True):
    """A whole game of Epidemic."""

    rng: Rng | None = None


class View(SharedFields, frozen=True, kw_only=True):
    """What everyone sees. The last three fields are derived, and are ignored on input."""

    supply: Small | None = None
    mutation_level: Small | None = None
    bonuses: Annotated[Smalls | None, Meta(description="One for each entry of `row`.")] = None


class ResearchAction(Action, frozen=True, tag="research"):
    """Advance research by the card's bonus."""


class MutationAction(Action, frozen=True, tag="mutation"):
    """Advance mutation by the card's bonus."""


class InfectionAction(Action, frozen=True, tag="infection"):
    """Spread tokens from the supply."""


class TreatmentAction(Action, frozen=True, tag="treatment"):
    """Walk the specialists exactly bonus + 1 links, and cure the space where they stop."""

    to: Small


class EventAction(Action, frozen=True, tag="event"):
    """Play the event card. Only `cure_nearby` takes `spaces`, and only `halve` takes `card`."""

    choice: Choice
    spaces: Smalls | None = None
    card: Card | None = None

    def __post_init__(self) -> None:
        force_setattr(self, "spaces", tuple(sorted(self.spaces or ())) or None)


class TakeTokenAction(Action, frozen=True, tag="take_token"):
    """Advice variant: take a token from the supply, and end the turn."""


class EndTurnAction(Action, frozen=True, tag="end_turn"):
    """Advice variant: end the turn without a token."""


class AdviseAction(Action, frozen=True, tag="advise"):
    """Advice variant: `seat` pays a held token for the right to speak."""

    seat: Small


class Chance(ChanceLists, frozen=True):
    """Chance that the caller gives. The list is used in order."""

    rows: Annotated[
        tuple[Annotated[tuple[Card, ...], Meta(max_length=64)], ...],
        Meta(max_length=MOST_CHANCE, description="All cards, left to right, after each shuffle."),
    ] = ()


AnyAction = (
    ResearchAction
    | MutationAction
    | InfectionAction
    | TreatmentAction
    | EventAction
    | TakeTokenAction
    | EndTurnAction
    | AdviseAction
)
Line = Annotated[
    list[AnyAction] | None, Meta(description="The planned actions, up to the first shuffle.")
]


class Bounds(Struct, frozen=True):
    """Proved limits on the chance of winning, with best play from here on."""

    low: Annotated[float, Meta(description="The move wins at least this often.")]
    high: Annotated[float, Meta(description="No legal move wins more often.")]


MoveBounds = Annotated[
    Bounds | UnsetType | None,
    Meta(description="Null unless the level is strong. Results stored by release 1.0.0 lack it."),
]


class Components(Struct, frozen=True):
    """The pieces. `board` is the standard one, in the format of `options.board`."""

    cards: tuple[Card, ...]
    tokens: int
    board: Board
    board_limits: dict[str, int]
    stand_ins: Annotated[
        tuple[str, ...], Meta(description="Fields whose values are ours, not the publisher's.")
    ]
