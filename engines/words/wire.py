"""The shapes in which words reach a client. Every string is one line of plain text."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Result = Literal["win", "loss"]


class Label(Struct, frozen=True):
    """What an action is called."""

    label: Annotated[str, Meta(description="Short, and unlike that of any other legal action.")]
    group: Annotated[str, Meta(description="A heading for like actions. It may be empty.")] = ""
    picks: Annotated[
        tuple[str, ...], Meta(description="What the action chooses within its group, such as dice.")
    ] = ()


class WordedAction(Label, frozen=True, kw_only=True):
    """A legal action in words."""

    parts: Annotated[
        tuple[str, ...],
        Meta(description="What to tap for it: `data-part` names in the seat's picture, or none."),
    ]
    help: Annotated[str, Meta(description="What this kind of move does.")]
    consequences: Annotated[
        tuple[str, ...],
        Meta(description="What will happen, whatever is hidden and however chance falls."),
    ]
    result: Annotated[
        Result | None, Meta(description="Set if the action is sure to end the game at once.")
    ]


class WordedEnding(Struct, frozen=True):
    """How a game ended, as told to one seat or to a spectator."""

    result: Annotated[Result | None, Meta(description="For this seat. Null for a spectator.")]
    headline: Annotated[str, Meta(description="Who won.")]
    reasons: Annotated[tuple[str, ...], Meta(description="Why, in sentences.")]


class Topic(Struct, frozen=True):
    """Sentences under a heading."""

    title: str
    lines: tuple[str, ...]
