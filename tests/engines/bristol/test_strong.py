"""The strong bot's choices, its answer and its use of a budget."""

import re
from itertools import pairwise

import pytest

import referee
from referee.engines.bristol.rules.components import REMEDY_CARDS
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


def test_alternatives_are_the_other_actions_and_a_glance_gets_no_figure():
    current = start("bristol-1350", 4)
    advice = advise(current, Budget(100))
    actions, chances = zip(*advice.alternatives, strict=True)
    assert sorted([advice.action, *actions]) == sorted(current.game.legal(current.state))
    glances = [chance is None for chance in chances]
    assert glances == sorted(glances)
    assert glances[-1]


def test_the_seed_decides_the_answer():
    current = start("bristol-1350", 4)
    one, again, other = (advise(current, Budget(60), seed).win_probability for seed in "aab")
    assert one == again != other


@pytest.mark.parametrize("iterations", [10, 20])
def test_it_spends_its_iterations_and_hardly_more(iterations):
    budget = Budget(iterations)
    advise(start("bristol-1350", 6), budget)
    assert iterations <= budget.spent <= iterations + 3


def test_it_keeps_asking_the_clock_and_stops_when_time_is_up():
    asked_at = []

    def time_used():
        asked_at.append(budget.spent)
        return budget.spent / 20

    budget = Budget(None, time_used)
    advise(start("bristol-1350", 6), budget)
    assert 20 <= budget.spent <= 23
    assert max(b - a for a, b in pairwise(asked_at)) <= 3


def test_time_that_is_up_at_the_start_still_gives_a_move():
    current = start("bristol-1350", 6)
    assert advise(current, Budget(None, lambda: 7.0)).action in current.game.legal(current.state)


def test_a_settled_choice_gives_most_of_a_large_budget_back():
    budget = Budget(1000)
    advise(resume(position([[1, 2]] * 4, [(16, [1, 2]), (5, [0]), (4, [3])])), budget)
    assert budget.spent < 200


@pytest.mark.parametrize("seed", "abcde")
def test_a_healthy_seat_with_the_race_still_open_keeps_its_health(seed):
    hands, carts = [[1, 1], [1, 2], [1, 2], [1, 2]], [(4, [1, 2]), (3, [0]), (2, [3])]
    state = position(hands, carts, "published", phase="pomander", pending={"drawn": [4, 4]})
    assert sum(chosen(state, 200, seed)[0]["symptoms"]) < 6


def test_most_games_among_strong_bots_end_in_an_escape():
    game, options = referee.load("bristol-1350"), {"ruleset": "published"}
    assert (
        game.simulate(["strong:20"] * 4, games=8, seed=1, options=options)["endings"]["escaped"]
        >= 4
    )


def reason_for(state):
    at = referee.load("bristol-1350").resume(state)
    return referee.load("bristol-1350").advise(at.view(0), iterations=300, seed=1)


def test_a_reason_names_the_danger_and_its_figures_come_true():
    rats = [{"cart": "birch", "face": "rat"}] * 2 + [{"cart": "cedar", "face": "apple"}] * 4
    state = position([[2, 3]] * 4, [(9, [0, 1, 2]), (3, [3]), (2, [])], dice=rats)
    move, game = reason_for(state), referee.load("bristol-1350")
    assert move["reason"].startswith(("It guards your health", "It keeps you out of a mingle"))
    ours, theirs = map(int, re.findall(r"(\d+)%", move["reason"]))
    ends = [game.resume(state | {"rng": str(n)}).apply(move["action"]) for n in range(200)]
    if "mingle" in move["reason"]:
        held = [
            any(it["type"] == "mingled" and 0 in it["riders"] for it in end.events) for end in ends
        ]
    else:
        held = [end.state["pawns"][0]["plagued"] for end in ends]
    assert abs(100 * sum(held) / len(held) - ours) < 20
    assert ours < theirs


def test_a_lost_position_says_so():
    state = doomed_city([1, 1], dice=[{"cart": "oak", "face": "apple"}] * 6)
    state["options"]["components"] = {
        "remedies": dict.fromkeys(REMEDY_CARDS, 0) | {"arsenic/whip": 9}
    }
    state["options"]["components"]["symptoms"] = {"1": 20, "2": 9, "3": 0, "4": 0}
    assert reason_for(state)["reason"].startswith("The game is all but lost.")


@pytest.mark.parametrize(
    ("ruleset", "afters"), [("basic", [[4, 3]]), ("published", [[4, 3], [2, 1]])]
)
def test_a_memory_that_contradicts_the_seats_own_cards_is_refused(ruleset, afters):
    mingle = {"type": "mingle", "round": 1, "pawns": [0], "cart": "cedar"}
    memory = [DEAL, *(mingle | {"seen": [{"seat": 0, "after": after}]} for after in afters)]
    state = position([[1, 2]] * 4, [(6, [1, 2]), (5, [0]), (4, [3])], ruleset, memory=memory)
    with pytest.raises(referee.ImpossibleState) as raised:
        reason_for(state)
    assert (raised.value.rule, raised.value.pointer) == ("false_memory", "/state/memory/1")


def test_a_review_blames_a_healthy_seat_for_taking_the_plague():
    hands, carts = [[1, 1], [1, 2], [1, 2], [1, 2]], [(4, [1, 2]), (3, [0]), (2, [3])]
    state = position(hands, carts, "published", phase="pomander", pending={"drawn": [4, 4]})
    story = {"state": state, "actions": [{"type": "keep", "symptoms": [4, 4]}]}
    (move,) = referee.load("bristol-1350").review(story, iterations=600)["moves"]
    assert (move["mistake"], sum(move["best_action"]["symptoms"]) < 6) == (True, True)
    assert move["win_probability"] > 0.2, "it is still the chance of any win"
