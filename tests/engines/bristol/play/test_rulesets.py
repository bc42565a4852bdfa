"""Each way in which the rulesets differ, from both sides."""

import pytest

from tests.engines import driving
from tests.engines.bristol.play.table import (
    DASH,
    INFECTED,
    OTHER_CARD,
    PASS,
    WHIP_CARD,
    finish_round,
    futures,
    holding,
    keep,
    legal,
    play,
    push,
    refusal,
    reroll,
    table,
    use,
)

FULL_BEHIND = [[0, 1], [2, 3, 4], [5, 6, 7]]


def sides(basic, published):
    return pytest.mark.parametrize(
        ("ruleset", "expected"), [("basic", basic), ("published", published)], ids=str
    )


def seats_or_rule(state, move):
    return play(state, move).riders if move in legal(state) else refusal(state, move).rule


@sides(basic=[reroll(4, 5)], published=[reroll(4), reroll(5), reroll(4, 5)])
def test_reroll_of_one_die(ruleset, expected):
    assert legal(table(ruleset=ruleset, locked=range(4)), "reroll") == expected


@sides(basic=PASS, published=reroll(5))
def test_one_unlocked_die_and_a_full_hand(ruleset, expected):
    state = table(ruleset=ruleset, locked=range(5), remedies={0: [WHIP_CARD] * 3})
    assert legal(state, "pass") + legal(state, "reroll") == [expected]


@sides(basic=[[1, 0], [2], [3]], published="not_in_front")
def test_dash_from_a_back_seat(ruleset, expected):
    assert seats_or_rule(table([[1], [2, 0], [3]], ruleset=ruleset), DASH) == expected


@sides(basic="cart_full", published=[[1, 2, 0], [3, 4, 5], []])
def test_dash_into_a_full_cart(ruleset, expected):
    assert seats_or_rule(table([[1, 2, 3], [0, 4, 5], []], ruleset=ruleset), DASH) == expected


@sides(basic="no_room_behind", published=[[0], [2, 3, 4], [5, 6, 7]])
def test_push_when_the_carts_behind_are_full(ruleset, expected):
    state = table(FULL_BEHIND, ruleset=ruleset, symptoms={1: INFECTED})
    assert seats_or_rule(state, push(1)) == expected


@sides(basic="no_room_behind", published=[[1], [2, 3, 4], [5, 6, 7]])
def test_push_of_yourself_when_the_carts_behind_are_full(ruleset, expected):
    assert seats_or_rule(table(FULL_BEHIND, ruleset=ruleset), push(0)) == expected


@sides(basic=([0], 0, []), published=([], 2, [OTHER_CARD]))
def test_putting_a_healthy_pawn_out(ruleset, expected):
    after = play(table([[2], [3], [0, 1]], ruleset=ruleset, remedies={0: [OTHER_CARD]}), push(1))
    assert (after.riders[2], after.to_act, after["remedy_discard"]) == expected


def test_published_punishes_a_push_past_full_carts_too():
    assert play(table(FULL_BEHIND, ruleset="published"), push(1)).riders[0] == []


def test_published_does_not_punish_putting_out_a_plagued_player_with_low_cards():
    after = play(table([[2], [3], [0, 1]], ruleset="published", plagued=[1]), push(1))
    assert (after.riders[2], after.each("pawn_out", "plagued")) == ([0], [True])


def cured(ruleset, **layout):
    card = "arsenic/pomander"
    state = holding(card, ruleset=ruleset, symptoms={0: [3, 3]}, deck=[1, 1], **layout)
    return play(state, use(card, "pomander"), keep(1, 1))


@sides(basic=[], published=[0])
def test_infection_after_a_pomander(ruleset, expected):
    assert cured(ruleset).plagued == expected


@sides(basic={(5, False), (8, True)}, published={(5, True), (8, True)})
def test_infection_after_a_mingle(ruleset, expected):
    state = table(ruleset=ruleset, dice="BBccOO", symptoms={2: INFECTED}, deck=[1])
    results = [finish_round(future) for future in futures(state)]
    assert {(sum(after.symptoms[2]), 2 in after.plagued) for after in results} == expected


@sides(basic=("escaped", [0, 1]), published=None)
def test_a_once_infected_player_at_the_gate(ruleset, expected):
    assert finish_round(cured(ruleset, spaces=(16, 4, 3))).ending == expected


@sides(
    basic=([0, 1], [("birch", 17), ("cedar", 17)]),
    published=([2], [("cedar", 19), ("birch", 18)]),
)
def test_two_carts_at_the_gate(ruleset, expected):
    after = finish_round(table(ruleset=ruleset, spaces=(16, 15, 3), dice="BBCCCC"))
    assert (after["outcome"]["winners"], after.road[:2]) == expected


@pytest.mark.parametrize("players", [1, 2, 3, 4, 9])
@sides(basic=(), published=(2, 3))
def test_player_counts_that_keep_two_threes_at_the_deal(ruleset, expected, players):
    kept = redrawn = False
    for seed in range(40):
        log = []
        driving.start("bristol-1350", players, {"ruleset": ruleset}, str(seed), log)
        events = driving.as_json(log)
        hands = [event["symptoms"] for event in events if event["type"] == "hand_changed"]
        kept |= [3, 3] in hands
        redrawn |= any(event["type"] == "threes_shown" for event in events)
    assert (kept, redrawn) == (players in expected, players not in expected)


@sides(basic=("all_infected", []), published=None)
def test_all_of_several_players_infected(ruleset, expected):
    state = table([[0], [1], []], players=2, ruleset=ruleset, symptoms={0: INFECTED, 1: INFECTED})
    assert finish_round(state).ending == expected


def after_two_rounds(state):
    return finish_round(finish_round(state) | {"dice": state["dice"]})


@sides(basic=("last_healthy", [0]), published=None)
def test_two_rounds_of_infected_carts(ruleset, expected):
    state = table(ruleset=ruleset, symptoms=dict.fromkeys((1, 2, 3), INFECTED))
    assert after_two_rounds(state).ending == expected


@sides(basic=None, published=("gates_closed", [1]))
def test_a_round_after_the_first_occupied_cart_left(ruleset, expected):
    state = table(ruleset=ruleset, spaces=(16, 4, 3), symptoms={1: INFECTED})
    assert after_two_rounds(state).ending == expected


@sides(basic=[], published=[1])
def test_winners_when_no_player_is_left(ruleset, expected):
    after = play(table([[], [], [0]], ruleset=ruleset, symptoms={1: INFECTED}), push(0))
    assert after.ending == ("all_eliminated", expected)
