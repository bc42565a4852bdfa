"""The worlds that the strong bot imagines, and the beliefs that it draws from them."""

from random import Random
from statistics import fmean
from typing import get_args

import pytest

from referee.engines.bristol import wire
from referee.engines.bristol.bots.strong.deduction import beliefs, deduce
from referee.engines.bristol.bots.strong.effort import Effort
from referee.engines.bristol.bots.strong.reading import Reading
from referee.engines.bristol.bots.strong.rollout import make_world
from referee.engines.bristol.profile import census
from referee.engines.core.chance import fast_chance
from referee.engines.registry import GAMES
from referee.engines.search.budget import Budget
from referee.testing.trial import deal
from tests.engines.bristol.test_strong import DEAL, advise, position
from tests.engines.driving import as_json, resume, start

GAME = GAMES["bristol-1350"]
PROFILE = GAME.profile()
CARTS = [(5, [0, 1]), (4, [2]), (3, [3])]


def guesses_of(current, iterations):
    table = GAME.imagine(current.view(current.to_act()))
    reading = Reading(table, table.to_act())
    return table, reading, deduce(table, reading, fast_chance("s"), Effort(Budget(iterations)))


def believed(state, iterations=1500):
    return beliefs(*guesses_of(resume(state), iterations))


def nearly(beliefs):
    """What only the guesses agree on is never stated as certain."""
    return pytest.approx(beliefs, abs=0.03)


def mingle(pawns, before=None, after=None):
    seen = [{"seat": 0, "before": before, "after": after}] if before else None
    return {"type": "mingle", "round": 1, "pawns": pawns, "cart": "birch", "seen": seen}


def check_worlds_have_the_view(current):
    seat = current.to_act()
    table, _, guesses = guesses_of(current, 5)
    for guess in guesses:
        world = make_world(table, table.to_act(), guess, fast_chance("w"))
        assert GAME.view(world, seat) == current.view(seat)
        assert census(world) == census(current.state)


def test_nobody_is_suspected_before_a_mingle():
    assert believed(position([[1, 2]] * 4, CARTS), 100) == [0, 0, 0, 0]


def test_what_a_mingle_gave_the_seat_tells_on_its_partner():
    def risks(before, after):
        memory = [DEAL, mingle([0, 1], before, after)]
        return believed(position([after, [2, 2], [1, 2], [2, 3]], CARTS, memory=memory), 600)

    assert risks([3, 2], [1, 1])[1] > 0.15
    # The seat drew the only 4, and nobody is dealt two 3s.
    assert risks([1, 1], [4, 1]) == nearly([0, 0, 0, 0])


def test_beliefs_match_the_share_among_real_deals():
    """Against plain rejection: deal and mingle for real, and keep what looks the same."""
    infected = []
    for seed in range(6000):
        current = start("bristol-1350", 4, seed=str(seed)).state.symptoms
        if sorted(current.hand(0)) == [1, 2]:
            current.mingle(0, [0, 1], fast_chance(str(seed)), None)
            current.mingle(0, [1, 2], fast_chance(f"{seed} again"), None)
            if sorted(current.hand(0)) == [1, 2]:
                infected.append((current.is_plagued(1), current.is_plagued(2)))
    memory = [DEAL, mingle([0, 1], [1, 2], [1, 2]), mingle([1, 2])]
    risks = believed(position([[1, 2]] * 4, CARTS, memory=memory), 3000)
    assert risks[1:3] == pytest.approx(list(map(fmean, zip(*infected, strict=True))), abs=0.08)


def test_a_game_that_goes_on_has_a_healthy_player():
    memory = [DEAL, *[mingle([0, 1])] * 6]
    state = position([[4, 4], [1, 1], [1, 2], [1, 2]], CARTS, players=2, memory=memory)
    assert believed(state, 300)[:2] == nearly([1, 0])


def test_no_last_healthy_ending_clears_a_cart():
    """Two rounds ended with the sick seat in one cart and pawn 1 alone in the other."""
    round_end = {"type": "round_end", "round": 1, "groups": [[0, 2, 3], [1]]}
    memory = [DEAL, *[mingle([1]), mingle([0])] * 3]
    hands, carts = [[4, 4], [1, 1], [1, 2], [1, 2]], [(5, [0, 2, 3]), (4, [1]), (3, [])]
    assert believed(position(hands, carts, memory=[*memory, round_end]))[1] > 0.1
    assert believed(position(hands, carts, memory=[*memory, round_end, round_end]))[1] == nearly(0)


def test_a_turn_without_a_pomander_speaks_for_a_player():
    round_end = {"type": "round_end", "round": 1, "groups": [[0, 1], [2], [3]]}
    state = position([[1, 2]] * 4, CARTS, round=2, memory=[DEAL, mingle([2]), round_end])
    state["pawns"][2]["remedies"] = ["arsenic/whip", "chicken/whip"]
    yet_to_play, has_played = (believed(state | {"first": first}, 800)[2] for first in (0, 1))
    assert 0 < has_played < 0.8 * yet_to_play


def test_peeks_settle_a_ghost():
    peeks = [
        {"type": "peek", "round": 2, "pawns": [0, 3], "card": card, "seen": [seen]}
        for card, seen in enumerate([{"seat": 0, "symptom": 4}, {"seat": 0, "symptom": 2}])
    ]
    memory = [DEAL, mingle([3]), *peeks]
    state = position([[1, 2], [1, 2], [1, 2], [4, 2]], CARTS, players=1, memory=memory)
    assert believed(state, 300) == nearly([0, 0, 0, 1])


def test_the_hand_of_a_pawn_that_went_out_tells_on_its_partner():
    memory = [DEAL, mingle([1, 2]), {"type": "out", "round": 2, "pawns": [2]}]
    carts = [(5, [0, 1]), (4, []), (3, [3])]
    low, high = (
        believed(position([[1, 2], [2, 2], shown, [1, 2]], carts, memory=memory))
        for shown in ([4, 3], [1, 1])
    )
    assert (low[2], high[2]) == (1, 0)
    assert low[1] + 0.15 < high[1]


def test_without_a_memory_a_late_round_casts_some_suspicion():
    risks = believed(position([[1, 2]] * 4, CARTS, round=6, memory=[]), 500)
    assert all(0 < risk < 0.5 for risk in risks[1:])


def test_every_world_has_the_view_of_the_seat():
    for seed in range(0, 540, 13):
        current, random = deal(GAME, PROFILE, seed), Random(seed)
        while current.to_act() is not None:
            if random.random() < 0.1:
                check_worlds_have_the_view(current)
            current.play(random.randrange(len(GAME.legal(current.state))), None)


def nonsense(random, pawns):
    def some_pawns():
        return random.choices(range(pawns), k=random.randint(0, 3))

    def some_of(fields):
        return {name: value for name, value in fields.items() if random.random() < 0.8}

    hands = {name: random.choices(range(1, 5), k=2) for name in ("before", "after", "drawn")}
    seen = {"seat": random.randrange(pawns)} | some_of(hands | {"symptom": random.randint(1, 4)})
    return {"type": random.choice(get_args(wire.Happening)), "round": random.randint(1, 30)} | (
        some_of(
            {
                "pawns": some_pawns(),
                "cart": random.choice(get_args(wire.CartName)),
                "card": random.randint(0, 3),
                "groups": [some_pawns() for _ in range(random.randint(0, 3))],
                "seen": [seen],
            }
        )
    )


def test_a_memory_that_fits_no_deal_still_gives_worlds_and_a_move():
    for seed in range(0, 540, 7):
        state, random = as_json(deal(GAME, PROFILE, seed).dump()), Random(seed)
        state["memory"] = [nonsense(random, len(state["pawns"])) for _ in range(seed % 40)]
        for seen in (it for entry in state["memory"] for it in entry.get("seen", ())):
            seen.pop("after", None)  # which is refused unless it fits the seat's cards
        current = resume(state)
        check_worlds_have_the_view(current)
        assert advise(current, Budget(8)).action in GAME.legal(current.state)


def test_the_longest_impossible_memory_stays_within_the_budget():
    memory = [mingle([0, 1], [4, 4], [1, 1])] * wire.MAX_MEMORY
    budget = Budget(200)
    advise(resume(position([[1, 1], [2, 2], [1, 2], [2, 3]], CARTS, memory=memory)), budget)
    assert budget.spent <= 203
