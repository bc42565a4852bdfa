"""Shuffles and dice are uniform: seeded chi-square tests of the generators and of real set-ups."""

from collections import Counter
from hashlib import blake2b
from math import factorial, sqrt

import pytest

from referee.engines.core.chance import GameChance, fast_chance
from tests.engines import driving

Z_LIMIT = 3.9  # about one fair sample in 10,000 is this far off, on either side
DEALS = 3000
generators = pytest.mark.parametrize("make", [GameChance, fast_chance])


def fits(samples, weights):
    """Pearson's test, in the Wilson-Hilferty form. A fit that is too good fails too."""
    counts = Counter(samples)
    scale = counts.total() / sum(weights.values())
    assert counts.keys() <= weights.keys()
    assert min(weights.values()) * scale >= 5, "too few samples for this test"
    chi_square = sum((counts[k] - w * scale) ** 2 / (w * scale) for k, w in weights.items())
    freedom = len(weights) - 1
    variance = 2 / (9 * freedom)
    return abs((chi_square / freedom) ** (1 / 3) - 1 + variance) / sqrt(variance) < Z_LIMIT


def uniform(samples, kinds):
    samples = list(samples)
    seen = set(samples)
    return len(seen) == kinds and fits(samples, dict.fromkeys(seen, 1))


def shuffled(chance, size):
    items = list(range(size))
    chance.shuffle(items)
    return tuple(items)


def test_the_statistic_detects_the_classic_mistakes():
    chance = GameChance("mistakes")

    def swap_with_any():
        items = [0, 1, 2, 3]
        for index in range(4):
            other = chance.below(4)
            items[index], items[other] = items[other], items[index]
        return tuple(items)

    assert not uniform((swap_with_any() for _ in range(12_000)), 24)
    assert not uniform((chance.below(256) % 120 for _ in range(12_000)), 120)
    assert not uniform((number % 6 for number in range(12_000)), 6)


@generators
@pytest.mark.parametrize("bound", [2, 5, 6, 32, 120, 129, 255, 256])
def test_draws_are_uniform(make, bound):
    chance = make(f"draws {bound}")
    assert fits((chance.below(bound) for _ in range(20_000)), dict.fromkeys(range(bound), 1))


@generators
def test_dice_in_a_row_are_independent(make):
    chance = make("dice")
    assert uniform((tuple(chance.below(6) for _ in range(3)) for _ in range(12_000)), 6**3)


@generators
def test_neighbouring_seeds_give_independent_first_rolls(make):
    pairs = ((make(str(n)).below(6), make(str(n + 1)).below(6)) for n in range(0, 12_000, 2))
    assert uniform(pairs, 36)


@generators
def test_every_order_of_five_cards_is_as_likely(make):
    chance = make("shuffle")
    assert uniform((shuffled(chance, 5) for _ in range(12_000)), factorial(5))


@generators
def test_the_ends_of_a_large_deck_land_anywhere(make):
    chance = make("deck")
    decks = [shuffled(chance, 120) for _ in range(1500)]
    assert uniform((deck.index(0) for deck in decks), 120)
    assert uniform((deck.index(119) for deck in decks), 120)


def test_rolls_are_independent_from_step_to_step():
    chance = GameChance("steps")

    def step():
        face = chance.below(6)
        chance.settle()
        return face

    assert uniform(((step(), step()) for _ in range(6000)), 36)


def test_a_fork_is_independent_of_its_parent_and_its_sibling():
    parent = fast_chance("fork")
    trios = ((parent.fork(), parent.fork(), parent) for _ in range(12_000))
    assert uniform((tuple(chance.below(6) for chance in trio) for trio in trios), 6**3)


def test_the_game_generator_is_blake2b_of_a_counter_and_rng():
    first, second = (blake2b(f"{block}:seed".encode()).digest() for block in (0, 1))
    chance = GameChance("seed")
    # The bytes that become the next `rng` are never shown as draws.
    assert bytes(chance.below(256) for _ in range(112)) == first[16:] + second
    chance.settle()
    assert chance.rng == first[:16].hex()


@pytest.mark.parametrize("bound", [0, 257])
def test_a_bound_that_one_byte_cannot_serve_is_an_error(bound):
    with pytest.raises(ValueError, match=f"not from {bound}"):
        GameChance("seed").below(bound)


def set_ups(game_id, players, options=None):
    return [driving.start(game_id, players, options, str(seed)).dump() for seed in range(DEALS)]


@pytest.mark.parametrize("options", [None, {"no_time": True}])
def test_epidemic_deals_each_of_its_120_rows_as_often(options):
    rows = (tuple(slot.card for slot in state.row) for state in set_ups("epidemic", 2, options))
    assert uniform(rows, 120)


@pytest.fixture(scope="module")
def bristol():
    return set_ups("bristol-1350", 4)


def test_bristol_seats_the_pawns_in_any_order(bristol):
    assert uniform((tuple(cart.riders for cart in state.carts) for state in bristol), factorial(4))


@pytest.mark.parametrize("first", [0, 2, 4])
def test_bristol_opens_with_fair_dice(bristol, first):
    assert uniform((state.dice[first : first + 2] for state in bristol), 36)


def test_bristol_shuffles_the_remedies(bristol):
    assert uniform((state.pawns[0].remedies for state in bristol), 9)
    assert uniform((state.remedy_deck[-1] for state in bristol), 9)


def test_bristol_deals_symptoms_in_the_proportions_of_the_deck():
    # With the violent strain nothing is held back or drawn again.
    states = set_ups("bristol-1350", 9, {"strain": "violent"})
    copies = {1: 7, 2: 7, 3: 6, 4: 12}
    assert fits((state.pawns[0].symptoms[0] for state in states), copies)
    assert fits((state.pawns[8].symptoms[1] for state in states), copies)
    assert fits((state.symptom_deck[0] for state in states), copies)
