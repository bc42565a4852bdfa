"""The variants and boards on which Epidemic's `strong` is measured."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import permutations
from random import Random
from typing import Any

import msgspec

from referee.engines.core.errors import InvalidOptions
from referee.engines.epidemic.format.options import setting_for
from referee.engines.epidemic.rules.actions import CARDS
from referee.engines.epidemic.rules.setting import Setting
from referee.engines.epidemic.rules.setup import lay_out
from referee.engines.epidemic.rules.state import EpidemicState
from referee.engines.epidemic.versions import VERSIONS
from referee.engines.epidemic.wire import Board, Options

ALL_CARDS: Any = ("progress", "americas", "europe_africa", "asia_oceania")


def board_of(
    regions: list[list[int]],
    links: list[tuple[int, int]],
    bonuses: list[int],
    track: int,
    steps: list[int],
) -> Board:
    globes = ("research", "treatment", "event")
    sides = [bonuses[:1], bonuses[1:2], bonuses[2:3], bonuses[3:]]
    layout = {
        "regions": [
            {"name": name, "globe": globe, "spaces": [{"number": number} for number in spaces]}
            for name, globe, spaces in zip(ALL_CARDS[1:], globes, regions, strict=True)
        ],
        "links": links,
        "bonuses": [
            {"card": card, "front": side, "back": side}
            for card, side in zip(ALL_CARDS, sides, strict=True)
        ],
        "track_length": track,
        "mutation_steps": steps,
    }
    return msgspec.convert(layout, Board)


def ring(size: int, strides: int, bonuses: list[int], track: int, steps: list[int]) -> Board:
    """Each space is linked to the next `strides`, and the regions are thirds of the ring."""
    spaces = list(range(1, size + 1))
    links = [(at, (at + stride) % size + 1) for at in spaces for stride in range(strides)]
    regions = [spaces[size * third // 3 : size * (third + 1) // 3] for third in range(3)]
    return board_of(regions, links, bonuses, track, steps)


# The example in docs/epidemic.md.
SMALL = board_of(
    [[1, 4, 7], [2, 5, 8], [3, 6, 9]],
    [(1, 4), (4, 7), (7, 2), (2, 5), (5, 8), (8, 3), (3, 6), (6, 9)],
    [0, 1, 1, 1, 2],
    7,
    [2, 5],
)
VARIANTS = {
    "standard": Options(),
    "flipped": Options(flipped=ALL_CARDS),
    "no_time": Options(no_time=True),
    "advice": Options(advice=True),
    "combined": Options(flipped=ALL_CARDS, no_time=True, advice=True),
    "small": Options(board=SMALL),
    "small_no_time": Options(board=SMALL, no_time=True),
    "ring": Options(board=ring(18, 1, [0, 1, 1, 2, 2], 12, [4, 8])),
}


def deals(options: Options) -> Iterator[EpidemicState]:
    setting = setting_for(VERSIONS[1], 2, options)
    for row in permutations(range(len(CARDS)), setting.row_length):
        yield lay_out(setting, list(row), None)


def random_setting(dice: Random) -> Setting:
    """Never one of VARIANTS: a random board, or the standard one with 1 to 3 cards flipped."""
    while True:
        no_time = dice.random() < 0.3
        options = Options(board=_random_board(dice), no_time=no_time)
        if dice.random() < 0.25:
            flipped = tuple(dice.sample(ALL_CARDS, dice.randint(1, 3)))
            options = Options(flipped=flipped, no_time=no_time)
        with suppress(InvalidOptions):
            return setting_for(VERSIONS[1], 2, options)


def _random_board(dice: Random) -> Board:
    size, track = dice.randint(9, 21), dice.randint(6, 13)
    spaces = dice.sample(range(1, size + 1), size)
    links = {(at, dice.randrange(max(at - 3, 0), at)) for at in range(1, size)}
    for _ in range(dice.randrange(size)):
        near, far = sorted(dice.sample(range(size), 2))
        links.add((far, near))
    return board_of(
        [spaces[size * third // 3 : size * (third + 1) // 3] for third in range(3)],
        [(spaces[one], spaces[other]) for one, other in sorted(links)],
        [
            dice.choice(among)
            for among in ((0, 0, 1), (0, 1, 1), (1, 1, 2), (1, 2, 2), (1, 2, 2, 3))
        ],
        track,
        sorted(dice.sample(range(1, track), 2)),
    )
