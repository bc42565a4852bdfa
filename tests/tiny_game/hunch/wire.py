"""Hunch's options, state, view, actions and events, as JSON."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from referee.kit import Action, Event, Outcome, Record, Rng, Secret, Small, Smalls


class Options(Record, frozen=True, omit_defaults=True):
    """How long the game may last."""

    rounds: Annotated[Small | None, Meta(description="From 1 to 20. The default is 5.")] = None


class Table(Record, frozen=True, kw_only=True):
    game: Literal["hunch"] | None = None
    version: Literal[1, 2] | None = None
    players: Annotated[int, Meta(ge=2, le=6)]
    options: Options | None = None
    turn: Annotated[Small, Meta(description="How many turns have been completed.")]
    outcome: Outcome | None = None


class State(Table, frozen=True, kw_only=True):
    """A whole game of Hunch."""

    cards: Annotated[Smalls, Meta(description="One for each seat, then those left over.")]
    rng: Rng | None = None


class View(Table, frozen=True, kw_only=True):
    """What one seat sees. A spectator has neither `seat` nor `card`."""

    seat: Small | None = None
    card: Small | None = None


class RollAction(Action, frozen=True, tag="roll"):
    """Roll the die, and win if it shows your card."""


class GuessAction(Action, frozen=True, tag="guess"):
    """Name the card of another seat, and win if you are right."""

    target: Small
    card: Small


class CardDealt(Secret, frozen=True):
    """A seat got its card."""

    card: int


class DieRolled(Event, frozen=True):
    """A seat rolled."""

    seat: int
    face: int


class CardGuessed(Event, frozen=True):
    """A seat named the card that it thinks `target` holds."""

    seat: int
    target: int
    card: int


class Components(Struct, frozen=True):
    """The pieces."""

    cards: tuple[int, ...]
