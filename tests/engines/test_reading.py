"""The reader works from any game's types, and refuses whatever it cannot mend."""

from copy import deepcopy
from random import Random
from typing import Annotated

import pytest
from msgspec import Meta

from referee.api.reading import Reader, Unreadable
from referee.api.reading.faults import MAX_FAULTS
from referee.engines.core.wire import Record, Small, Smalls, WireTypes
from referee.engines.registry import GAMES
from tests.service.stores import TABLES, positions


class Point(Record, frozen=True):
    x: Small
    y: Small


class Table(Record, frozen=True):
    piles: tuple[Smalls, ...]
    holder: Small | None
    hands: tuple[tuple[Small | None, ...], ...] = ()
    marker: Point | None = None
    scores: dict[int, Small] | None = None
    dice: Annotated[int, Meta(ge=1)] = 5
    inner: "Table | None" = None


READER = Reader(WireTypes(Table, Table, Table, Table), "state")


@pytest.mark.parametrize(
    ("given", "read"),
    [
        ({"piles": [None, [1]]}, Table(((), (1,)), None)),
        ({"piles": {"2": [1]}, "holder": ""}, Table(((), (), (1,)), None)),
        ({"piles": {}, "marker": {"x": 0, "y": 0}}, Table((), None, marker=Point(0, 0))),
        ({"piles": None, "marker": [], "dice": None}, Table((), None)),
        ({"piles": [], "scores": [None, 4]}, Table((), None, scores={1: 4})),
        ({"piles": [], "inner": {"piles": {}}}, Table((), None, inner=Table((), None))),
    ],
)
def test_a_plugins_types_are_read_as_leniently(given, read):
    assert READER.read(given) == read


@pytest.mark.parametrize(
    ("given", "pointer"),
    [
        ({"holder": 1}, "/piles"),  # it may have been any number of empty piles
        ({"piles": [], "hands": [None, [3]]}, "/hands/0"),  # or of hidden cards
        ({"piles": [], "dice": 0}, "/dice"),
        ({"piles": [], "marker": {"x": 0}}, "/marker/y"),
        ({"piles": {"999999999": [1]}}, "/piles"),
    ],
)
def test_what_may_have_been_lost_is_not_guessed(given, pointer):
    with pytest.raises(Unreadable) as refusal:
        READER.read(given)
    assert refusal.value.faults[0].pointer == pointer


def test_only_the_first_faults_are_sought():
    with pytest.raises(Unreadable) as refusal:
        READER.read({"piles": ["x"] * 100_000})
    assert len(refusal.value.faults) == MAX_FAULTS


JUNK = [None, "", [], {}, 0, False, 1, -1, "x", [None], [[]], {"0": 0}, {"1": {}}, 1.5, [1, 2]]


def places(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@pytest.mark.parametrize("table", TABLES, ids=range(len(TABLES)))
def test_junk_is_read_or_refused_and_never_changed(table):
    random, refused = Random(0), set()
    readers = [Reader(GAMES[table[0]].wire, role) for role in ("state", "view", "action")]
    for position in positions(*table[:3], random):
        for reader, value in zip(readers, position, strict=True):
            for owner, key in random.sample([*places(value)], 1) if value else ():
                owner[key] = deepcopy(random.choice(JUNK))
            sent = deepcopy(value)
            try:
                reader.read(value)
                refused.add(False)
            except Unreadable:
                refused.add(True)
            assert value == sent
    assert True in refused
