"""The numbers and standard components of each version of the rules.

Stored states, seeds and sealed games depend on a released version, so it never changes. A
correction is a new version.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from types import MappingProxyType

import msgspec

from referee.engines.epidemic import wire


@dataclass(frozen=True, eq=False)  # hashed by identity, so it is a cheap cache key
class Version:
    number: wire.VersionNumber
    board: wire.Board
    tokens: int  # at most 15: the state counts them in four bits
    infection_spread: int  # tokens that `infection` spreads before any bonus
    mutation_spread: int  # tokens that `mutation` spreads at level 2
    choice_numbers: tuple[int, ...]  # printed on the event card, in the order of `wire.Choice`
    extra_research: int  # steps that the event card's `research` gives
    fewest_cards_to_shuffle: int
    fewest_tokens_to_halve: int
    fewest_players_for_advice: int


def _read_board(name: str) -> wire.Board:
    stored = files("referee.engines.epidemic").joinpath(name).read_bytes()
    return msgspec.json.decode(stored, type=wire.Board)


_FIRST = Version(
    number=1,
    board=_read_board("standard_board.json"),
    tokens=15,
    infection_spread=2,
    mutation_spread=1,
    choice_numbers=(0, 1, 1, 2, 3, 4, 5),
    extra_research=1,
    fewest_cards_to_shuffle=2,
    fewest_tokens_to_halve=2,
    fewest_players_for_advice=2,
)

VERSIONS: Mapping[int, Version] = MappingProxyType({1: _FIRST})
