"""The intervals cover the truth as often as they say, also when a deal decides most games."""

from random import Random

import pytest

from referee.arena.intervals import Sums, difference_interval, rate_interval, wilson

TRIALS = 600


def deal(random, shared, rates):
    """Each entry's wins in four games. With the chance `shared`, one draw decides them all."""
    common = random.random() if random.random() < shared else None
    draws = [[common or random.random() for _ in range(4)] for _ in rates]
    return [sum(draw < rate for draw in own) for rate, own in zip(rates, draws, strict=True)]


@pytest.mark.parametrize("deals", [5, 40])
@pytest.mark.parametrize("shared", [0, 0.8])
@pytest.mark.parametrize("rates", [(0.5, 0.6), (0.9, 0.85)])
def test_coverage(deals, shared, rates):
    random, covered = Random(1), {"rate": 0, "difference": 0}
    for _ in range(TRIALS):
        wins, lead = Sums(), Sums()
        for _ in range(deals):
            first, second = deal(random, shared, rates)
            wins.add_deal(first, 4)
            lead.add_deal(second - first, 4)
        low, high = rate_interval(wins)
        covered["rate"] += low <= rates[0] <= high
        low, high = difference_interval(lead)
        covered["difference"] += low <= rates[1] - rates[0] <= high
    for count in covered.values():
        assert 0.92 <= count / TRIALS <= (0.985 if deals > 5 else 1), covered


def test_a_mean_has_students_interval():
    sums = Sums()
    for value in (2, 4, 4, 4, 5, 5, 7, 9):
        sums.add_deal(value, 1)
    assert (sums.mean(), sums.margin()) == pytest.approx((5, 1.7875), abs=1e-3)


def test_one_deal_says_little():
    wins = Sums()
    wins.add_deal(4, 4)
    assert (rate_interval(wins), difference_interval(wins)) == (wilson(1, 1), [-1, 1])
