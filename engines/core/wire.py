"""The JSON shapes that all games share. Each game's own wire types build on these."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

Level = Literal["random", "easy", "medium", "strong"]
Version = Literal[1]  # for a game that has no other version
# Looser than any rule on purpose: the rules, not the schema, explain a wrong number.
Small = Annotated[int, Meta(ge=0, le=999)]
Smalls = Annotated[tuple[Small, ...], Meta(max_length=64)]
Rng = Annotated[
    str, Meta(max_length=256, description="Decides all future chance. Left out, a fresh one.")
]


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Record(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """A part of a state or view. Its fields are fixed by the game's version."""


class Action(Record, frozen=True, omit_defaults=True, tag_field="type"):
    """Something that a seat does. Two actions that mean the same compare equal."""


class Outcome(Record, frozen=True):
    """Why the game ended, and which seats won."""

    reason: Annotated[str, Meta(max_length=40)]
    winners: Smalls


class Event(Struct, frozen=True, gc=False, tag_field="type", tag=snake_case):
    """Something that happened. Everyone sees it, unless it is a `Secret`."""


class _Marked(Event, frozen=True, kw_only=True):
    # Some clients drop a null `seen_by`. A factory's value is written even with `omit_defaults`.
    secret: Annotated[bool, Meta(description="Always true.")] = field(default_factory=lambda: True)


class Secret(_Marked, frozen=True):
    seen_by: Annotated[int | None, Meta(description="The one seat that sees this; null: none.")]


class TurnStarted(Event, frozen=True):
    """A new turn began."""

    turn: Annotated[int, Meta(description="The seat whose turn it is, not a count of turns.")]


class DeckRemade(Event, frozen=True):
    """The discards were shuffled into a new deck, which `deck` names."""

    deck: str


class GameEnded(Event, frozen=True):
    """The game is over."""

    reason: str
    winners: tuple[int, ...]


def events_seen_by(seat: int | None, events: Iterable[Event]) -> list[Event]:
    """The one gate through which events leave for a player, or for a spectator (None)."""
    return [
        event
        for event in events
        if not isinstance(event, Secret) or (seat is not None and event.seen_by == seat)
    ]


MOST_CHANCE = 1000  # entries of one kind


class ChanceLists(Record, frozen=True, omit_defaults=True):
    """Chance that a caller gives: a field for each kind, whose entries are used in order."""


class Draws(ChanceLists, frozen=True):
    """Chance that the caller gives. Each list is used in order."""

    draws: Annotated[
        tuple[Small, ...],
        Meta(max_length=MOST_CHANCE, description="The numbers that the rules draw."),
    ] = ()


class NoComponents(Struct, frozen=True):
    """This game lists no pieces."""


class Leniency(Struct, frozen=True):
    """What a Struct's types do not tell about reading it, when its JSON does not fit as it is."""

    never_empty: tuple[str, ...] = ()  # required lists that are missing if absent, and not empty
    derived: tuple[str, ...] = ()  # required fields that `complete`, here or further out, supplies
    prepare: Callable[[dict[str, Any]], dict[str, Any]] | None = None  # is given unchecked JSON
    complete: Callable[[dict[str, Any]], dict[str, Any]] | None = None  # is given checked JSON


class WireTypes(Struct, frozen=True):
    """A game's msgspec types. The API validates with them and derives its reference from them."""

    options: Any
    state: Any
    view: Any
    action: Any
    events: tuple[type[Event], ...] = (TurnStarted, GameEnded)
    components: Any = NoComponents
    advice_fields: Mapping[str, Any] = {}
    leniency: Mapping[type, Leniency] = {}
    chance: Any = Draws


class Facts(Struct, frozen=True):
    """What the games listing says. The three tables map stable codes to their meaning."""

    id: str
    name: str
    summary: str
    designer: str
    min_players: int
    max_players: int
    hidden_information: bool = False
    decisions_per_seat: int = 20  # in a typical game; prices a simulation
    rules: Mapping[str, str] = {}
    state_rules: Mapping[str, str] = {}
    endings: Mapping[str, str] = {}
    components: Any = NoComponents()
    versions: tuple[int, ...] = (1,)
    cooperative: bool = False
