"""The strong bot's choices, its answer and its use of a budget."""

from itertools import pairwise

import pytest

from referee.engines.core.chance import fast_chance
from referee.engines.search.budget import Budget
from tests.engines.driving import as_json, resume, start

NO_MINGLE = [
    {"cart": cart, "face": face} for cart in ("birch", "cedar", "oak") for face in ("apple", "rat")
]
DEAL = {"type": "deal", "round": 1}


def position(hands, carts, ruleset="basic", **fields):
    """Seat 0 has the last turn of the round."""
    return {
        "game": "bristol-1350",
        "players": len(hands),
        "options": {"ruleset": ruleset},
        "round": 1,
        "first": 1,
        "turn": 0,
        "pawns": [{"symptoms": hand} for hand in hands],
        "carts": [
            {"name": name, "space": space, "riders": riders}
            for name, (space, riders) in zip(("birch", "cedar", "oak"), carts, strict=True)
        ],
        "dice": NO_MINGLE,
        "memory": [DEAL],
    } | fields


def advise(current, budget, seed="s"):
    return current.game.advise(current.view(current.to_act()), "strong", fast_chance(seed), budget)


def chosen(state, iterations=60, seed="s"):
    current = resume(state)
    advice = advise(current, Budget(iterations), seed)
    return as_json(current.game.describe(advice.action)), advice


def test_it_boards_the_cart_that_is_about_to_escape():
    action, advice = chosen(position([[1, 2]] * 4, [(16, [1, 2]), (5, [0]), (4, [3])]))
    assert action == {"type": "dash"}
    assert advice.win_probability > 0.95
    assert not advice.exact


def test_it_pushes_off_the_rider_whom_it_knows_to_be_infected():
    """Seat 0 put two 4s into a mingle and got 1s back. To `easy`, both riders look alike."""
    seen = [{"seat": 0, "before": [4, 4], "after": [1, 1]}]
    memory = [
        DEAL,
        {"type": "mingle", "round": 1, "pawns": [1], "cart": "cedar"},
        *[{"type": "mingle", "round": 1, "pawns": [0], "cart": "oak"}] * 3,
        {"type": "mingle", "round": 2, "pawns": [0, 2], "cart": "birch", "seen": seen},
    ]
    hands, carts = [[1, 1], [1, 2], [4, 4], [2, 2]], [(16, [0, 1, 2]), (15, [3]), (4, [])]
    action, advice = chosen(position(hands, carts, round=3, memory=memory), 400)
    assert advice.extras["beliefs"][2] > 0.5
    assert action == {"type": "push", "pawn": 2}


def doomed_city(hand, **fields):
    """The gates close after this round, and no cart can reach them."""
    hands, carts = [hand, [1, 2], [1, 2], [1, 2]], [(3, [1, 2]), (2, [0]), (1, [3])]
    return position(hands, carts, "published", last_round=1, **fields)


@pytest.mark.parametrize("seed", "abc")
def test_a_healthy_seat_takes_the_plague_when_nothing_else_can_win(seed):
    state = doomed_city([1, 1], phase="pomander", pending={"drawn": [4, 4]})
    action, advice = chosen(state, seed=seed)
    assert action["symptoms"] == [4, 4]
    assert advice.win_probability > 0.95


def test_a_seat_that_is_about_to_escape_keeps_its_health():
    hands, carts = [[1, 1], [1, 2], [1, 2], [1, 2]], [(16, [0]), (15, [1, 2]), (1, [3])]
    state = position(hands, carts, "published", phase="pomander", pending={"drawn": [4, 4]})
    assert sum(chosen(state)[0]["symptoms"]) < 6


def test_a_plagued_seat_plays_for_the_plague():
    """Only by boarding the cart at the gate can it spoil the escape."""
    hands, carts = [[1, 1], [1, 2], [1, 2], [1, 2]], [(16, [1, 2]), (2, [0]), (1, [3])]
    state = position(hands, carts, "published")
    state["pawns"][0]["plagued"] = True
    action, advice = chosen(state)
    assert action == {"type": "dash"}
    assert advice.win_probability > 0.95


@pytest.mark.parametrize("ruleset", ["basic", "published"])
@pytest.mark.parametrize("players", [1, 3, 6])
def test_one_iteration_gives_a_whole_answer_throughout_a_game(players, ruleset):
    current = start("bristol-1350", players, {"ruleset": ruleset})
    while (seat := current.to_act()) is not None:
        advice, legal = advise(current, Budget(1)), current.game.legal(current.state)
        assert 0 <= advice.win_probability <= 1
        beliefs = advice.extras["beliefs"]
        assert len(beliefs) == max(players, 4)
        assert beliefs[seat] == current.state.symptoms.is_plagued(seat)
        current.play(legal.index(advice.action), None)


def test_alternatives_are_the_other_actions_best_first():
    current = start("bristol-1350", 4)
    advice = advise(current, Budget(100))
    actions, chances = zip(*advice.alternatives, strict=True)
    assert sorted([advice.action, *actions]) == sorted(current.game.legal(current.state))
    assert [advice.win_probability, *chances] == sorted([advice.win_probability, *chances])[::-1]
    assert len(set(chances)) > 1


def test_the_seed_decides_the_answer():
    current = start("bristol-1350", 4)
    one, again, other = (advise(current, Budget(60), seed).alternatives for seed in "aab")
    assert one == again != other


@pytest.mark.parametrize("iterations", [10, 150])
def test_it_spends_its_iterations_and_hardly_more(iterations):
    budget = Budget(iterations)
    advise(start("bristol-1350", 6), budget)
    assert iterations <= budget.spent <= iterations + 3


def test_it_keeps_asking_the_clock_and_stops_when_time_is_up():
    asked_at = []

    def time_used():
        asked_at.append(budget.spent)
        return budget.spent / 100

    budget = Budget(None, time_used)
    advise(start("bristol-1350", 6), budget)
    assert 100 <= budget.spent <= 103
    assert max(b - a for a, b in pairwise(asked_at)) <= 3


def test_time_that_is_up_at_the_start_still_gives_a_move():
    current = start("bristol-1350", 6)
    assert advise(current, Budget(None, lambda: 7.0)).action in current.game.legal(current.state)
