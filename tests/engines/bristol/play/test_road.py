"""Carts move, reach the gate, and a new round begins."""

import pytest

from tests.engines.bristol.play.table import (
    CARTS,
    DRAW,
    INFECTED,
    WHIP_CARD,
    both_rulesets,
    finish_round,
    futures,
    play,
    table,
)


@both_rulesets
@pytest.mark.parametrize(
    ("spaces", "dice", "road"),
    [
        ((5, 4, 3), "BbBCcO", [("birch", 8), ("cedar", 6), ("oak", 4)]),
        ((5, 4, 3), "OOOOOo", [("oak", 9), ("birch", 5), ("cedar", 4)]),
        ((5, 4, 3), "BCCOOO", [("birch", 6), ("cedar", 6), ("oak", 6)]),
        ((5, 4, 3), "CCOOOO", [("oak", 7), ("cedar", 6), ("birch", 5)]),
        ((5, 4, 2), "CCOOOO", [("cedar", 6), ("oak", 6), ("birch", 5)]),
    ],
    ids=["apples and rats", "overtaking", "all level", "reversed", "two level"],
)
def test_carts_move_by_their_dice_and_keep_their_order_on_one_space(ruleset, spaces, dice, road):
    assert finish_round(table(ruleset=ruleset, spaces=spaces, dice=dice)).road == road


def test_a_tie_goes_to_the_cart_that_was_ahead_not_to_its_name():
    state = table(spaces=(4, 4, 4))
    state["carts"].reverse()
    assert finish_round(state).road == [("oak", 6), ("cedar", 6), ("birch", 6)]


def test_an_empty_cart_moves_and_locked_dice_count():
    after = finish_round(table([[0, 1], [2, 3], []], dice="OOOOBC", locked=(0, 1)))
    assert after.road == [("oak", 7), ("birch", 6), ("cedar", 5)]


def test_nothing_moves_before_the_last_turn_is_over():
    after = play(table(dice="bbccoo", turn=3, first=0), DRAW)
    assert (after.road, after.each("mingled", "cart")) == (
        [*zip(CARTS, (5, 4, 3), strict=True)],
        [],
    )


@pytest.mark.parametrize(
    ("riders", "first"), [([[0, 1], [3, 2], []], 0), ([[0], [], [3, 2, 1]], 3)]
)
def test_a_round_rolls_all_dice_and_starts_with_the_foremost_rider(riders, first):
    after = finish_round(table(riders, dice="OOOOOO", locked=(0, 1)))
    assert (after["round"], after["first"], after.to_act, after.locked) == (2, first, first, [])
    assert after.each("dice_rolled", "dice") == [[0, 1, 2, 3, 4, 5]]


@both_rulesets
@pytest.mark.parametrize(("space", "ending"), [(14, None), (15, ("escaped", [0, 1]))])
def test_the_gate_is_at_17(ruleset, space, ending):
    assert finish_round(table(ruleset=ruleset, spaces=(space, 4, 3))).ending == ending


@pytest.mark.parametrize(("gate", "ending"), [(8, None), (7, ("escaped", [0, 1]))])
def test_a_custom_gate(gate, ending):
    assert finish_round(table(components={"gate": gate})).ending == ending


@both_rulesets
def test_one_infected_rider_puts_the_whole_cart_out(ruleset):
    state = table(
        ruleset=ruleset,
        spaces=(16, 4, 3),
        symptoms={0: [1, 1], 1: [2, 4]},
        remedies={1: [WHIP_CARD]},
        leeched={"birch": [3]},
        turn=3,
    )
    after = finish_round(state)
    assert (after.ending, after.road, after.to_act) == (None, [("cedar", 6), ("oak", 5)], 2)
    assert after.each("symptoms_shown", "symptoms") == after.symptoms[:2] == [[1, 1], [2, 4]]
    assert (after["symptom_discard"], after["remedy_discard"]) == ([3], [WHIP_CARD])
    assert after.remedies[1] == []


@both_rulesets
def test_an_empty_cart_leaves_with_its_leeched_cards(ruleset):
    state = table([[], [0, 1], [2, 3]], ruleset=ruleset, spaces=(16, 4, 3), leeched={"birch": [3]})
    after = finish_round(state)
    assert (after.ending, after.road) == (None, [("cedar", 6), ("oak", 5)])
    assert (after["symptom_discard"], after["last_round"]) == ([3], None)


def test_the_dice_of_a_cart_that_left_do_nothing():
    after = finish_round(table([None, [0, 1], [2, 3]], dice="bbbBBO"))
    assert (after.road, after.each("mingled", "cart")) == ([("cedar", 4), ("oak", 4)], [])


def test_a_mingle_on_the_way_to_the_gate_decides_the_escape():
    state = table(spaces=(16, 4, 3), dice="bbCCOO", symptoms={0: [1, 2], 1: [2, 2]}, deck=[4])
    results = [finish_round(future) for future in futures(state)]
    assert {bool(after.plagued) for after in results} == {True, False}
    for after in results:
        assert after.ending == (None if after.plagued else ("escaped", [0, 1]))


@both_rulesets
def test_a_healthy_cart_escapes_behind_an_infected_one(ruleset):
    after = finish_round(table(ruleset=ruleset, spaces=(16, 15, 3), symptoms={1: INFECTED}))
    assert (after.ending, after.riders) == (("escaped", [2]), [[2], [3]])
