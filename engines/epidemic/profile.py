"""What the conformance suite is told about Epidemic, which hides nothing but `rng`."""

from collections import Counter
from functools import partial
from itertools import pairwise
from random import Random
from typing import Any

from referee.engines.core.profile import JsonObject, Profile
from referee.engines.core.wire import Facts

REGIONS = ("americas", "europe_africa", "asia_oceania")
BOARD_CARDS = ("progress", *REGIONS)
_MAX_STEPS = 5000


def census(state: Any) -> object:
    on_cards = sum(map(state.tokens_at, range(state.setting.row_length)))
    held = sum(state.held >> 4 * seat & 15 for seat in range(state.seats()))
    # An overdrawn supply must not balance the count.
    tokens = max(state.supply, 0) + state.infected.bit_count() + on_cards + held
    return tokens, sorted(state.row())


def flipped(players: int, random: Random) -> JsonObject:
    return {"flipped": random.sample(BOARD_CARDS, random.randint(1, 4))}


def advice(players: int, random: Random) -> JsonObject:
    return {"advice": players > 1, "first_player": random.randrange(players)}


def links_between(spaces: list[int], random: Random) -> list[tuple[int, ...]]:
    links: list[tuple[int, ...]] = list(pairwise(spaces))
    degree = Counter(space for link in links for space in link)
    for _ in range(random.choice((0, 1, 5)) * len(spaces)):
        link = tuple(random.sample(spaces, 2))
        if max(degree[space] for space in link) < 8 and not {link, link[::-1]} & set(links):
            links.append(link)
            degree.update(link)
    return links


def custom_board(facts: Facts, players: int, random: Random) -> JsonObject:
    """Anything from the smallest board that the limits allow to the largest and densest."""
    top_bonus = random.randint(0, 4)
    smallest = 3 * (top_bonus + 1) + 1
    size = random.choice((smallest, random.randint(smallest, 30), 30))
    spaces = random.sample(range(1, size + 1), size)
    globes = random.sample(facts.components.cards, 3)
    length = random.randint(3, 30)

    def side(width: int) -> list[int]:
        return [random.randint(0, top_bonus) for _ in range(width)]

    board = {
        "regions": [
            {"name": name, "globe": globe, "spaces": [{"number": n} for n in spaces[index::3]]}
            for index, (name, globe) in enumerate(zip(REGIONS, globes, strict=True))
        ],
        "links": links_between(spaces, random),
        "bonuses": [
            {"card": card, "front": side(width), "back": side(width)}
            for card, width in zip(BOARD_CARDS, random.sample((1, 1, 1, 2), 4), strict=True)
        ],
        "track_length": length,
        "mutation_steps": sorted(random.sample(range(1, length), 2)),
    }
    return {"board": board}


def profile_for(facts: Facts) -> Profile:
    boards = partial(custom_board, facts)
    return Profile(
        census=census,
        option_axes=(({}, flipped), ({}, {"no_time": True}), ({}, advice), ({}, boards)),
        max_steps=_MAX_STEPS,
    )
