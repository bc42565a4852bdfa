"""The suite invents and damages values of any type that a plug-in may use."""

import dataclasses
import datetime
import decimal
import enum
import uuid
from random import Random
from typing import Annotated, Any, Literal, NamedTuple, TypedDict

import msgspec
import pytest
from msgspec import Meta, Struct

from referee.api.fields import Wire
from referee.engines.core.wire import WireTypes
from referee.testing.inventing import invent, shape_of
from referee.testing.mutations import mutated
from referee.testing.trial import received


class Suit(enum.Enum):
    HEARTS = "hearts"
    SPADES = "spades"


class Point(NamedTuple):
    x: int
    y: int


class Scores(TypedDict):
    best: int


@dataclasses.dataclass
class Plain:
    suit: Suit


class Packed(Struct, array_like=True, tag=3):
    point: Point


class Tree(Struct):
    left: "Tree | None"
    rest: "list[Tree]"


TYPES = [
    *(Suit, Point, Scores, Plain, Packed, Tree, Any, bytes, uuid.UUID, decimal.Decimal),
    *(datetime.date, datetime.time, datetime.timedelta, Literal[None, "a"], tuple[int, Suit]),
    *(dict[int, Point], dict[Suit, bool], set[int], frozenset[str], int | msgspec.UnsetType),
    Annotated[datetime.datetime, Meta(tz=True)],
    Annotated[int, Meta(gt=-9, lt=0)],
    Annotated[int, Meta(le=-5)],
    Annotated[int, Meta(ge=1001, multiple_of=5)],
    Annotated[float, Meta(gt=0, lt=1)],
    Annotated[str, Meta(min_length=2, max_length=3)],
    Annotated[list[int], Meta(max_length=1)],
]


@pytest.mark.parametrize("kind", TYPES, ids=str)
def test_invented_values_pass_the_api_and_can_be_damaged(kind):
    holder, random = msgspec.defstruct("Holder", [("value", kind)]), Random(0)
    field, changed = Wire(WireTypes(holder, holder, holder, holder), "state", ""), 0
    for _ in range(15):
        value = invent(shape_of(holder), random)
        assert field.deserialize(value) == received(value, holder)
        changed += mutated(holder, value, random, edits=2) != value
    assert changed
