"""The one action of a turn, and the order of turns."""

from itertools import combinations

import pytest

from tests.engines.bristol.play.table import (
    ALLOW,
    DASH,
    DRAW,
    ELBOW,
    END_TURN,
    OTHER_CARD,
    PASS,
    WHIP_CARD,
    both_rulesets,
    futures,
    legal,
    only_remedies,
    play,
    push,
    reroll,
    table,
)


def test_the_front_rider_of_the_lead_cart_has_exactly_these_actions():
    expected = [*(reroll(*pair) for pair in combinations(range(6), 2)), DRAW, push(0), push(1)]
    assert sorted(legal(table()), key=str) == sorted(expected, key=str)


@both_rulesets
def test_a_reroll_can_give_any_face_to_its_dice_and_leaves_the_others(ruleset):
    state = table(ruleset=ruleset)
    rolls = [play(future, reroll(4, 0))["dice"] for future in futures(state, 60)]
    faces = [len({(dice[die]["cart"], dice[die]["face"]) for dice in rolls}) for die in range(6)]
    assert faces == [6, 1, 1, 1, 6, 1]
    assert rolls[0][1:4] == state["dice"][1:4]


def test_only_unlocked_dice_are_rerolled():
    assert legal(table(locked=(0, 1, 2, 4)), "reroll") == [reroll(3, 5)]


def test_draw_remedy_takes_the_top_card():
    deck = ["chicken/whip", "emeralds/leeches", "arsenic/whip", "arsenic/whip"]
    after = play(table(components=only_remedies(*deck), remedy_deck=deck), DRAW)
    assert after.remedies == [["chicken/whip"], [], [], []]
    assert after["remedy_deck"] == deck[1:]


def test_a_third_card_may_be_drawn_but_not_a_fourth():
    assert len(play(table(remedies={0: [WHIP_CARD] * 2}), DRAW).remedies[0]) == 3
    assert not legal(table(remedies={0: [WHIP_CARD] * 3}), "draw_remedy")


def test_an_empty_remedy_deck_is_remade_by_shuffling_its_discards():
    cards = ["chicken/whip", "emeralds/leeches", "arsenic/whip", "arsenic/leeches"]
    state = table(components=only_remedies(*cards), remedy_deck=[], remedy_discard=cards)
    results = [play(future, DRAW) for future in futures(state)]
    assert {after.remedies[0][0] for after in results} == set(cards)
    for after in results:
        assert sorted(after["remedy_deck"] + after.remedies[0]) == sorted(cards)
        assert after["remedy_discard"] == []


@both_rulesets
@pytest.mark.parametrize(("pawn", "seats"), [(1, [1, 0, 2]), (2, [2, 0, 1])])
def test_elbow_goes_to_the_front(ruleset, pawn, seats):
    after = play(table([[0, 1, 2], [3], []], turn=pawn, ruleset=ruleset), ELBOW)
    assert after.riders == [seats, [3], []]


@both_rulesets
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([[1], [2], [0, 3]], [[1], [2, 0], [3]]),
        ([[1, 2], [0, 3, 4], []], [[1, 2, 0], [3, 4], []]),
        ([[1, 2], [], [0, 3]], [[1, 2], [0], [3]]),
        ([[1, 2], None, [0, 3]], [[1, 2, 0], [3]]),
    ],
    ids=["one cart only", "last free seat", "empty cart", "over a cart that left"],
)
def test_dash_goes_to_the_back_of_the_next_cart(ruleset, before, after):
    assert play(table(before, ruleset=ruleset), DASH).riders == after


def test_the_order_of_carts_on_one_space_decides_which_is_ahead():
    assert play(table(spaces=(1, 1, 1), turn=3), DASH).riders == [[0, 1], [2, 3], []]


@both_rulesets
@pytest.mark.parametrize(
    ("before", "victim", "after"),
    [
        ([[0, 1], [2], [3]], 1, [[0], [2], [3, 1]]),
        ([[0, 1], [2], [3]], 0, [[1], [2], [3, 0]]),
        ([[0, 1, 2], [3], []], 1, [[0, 2], [3], [1]]),
        ([[0, 1, 2], [3], []], 2, [[0, 1], [3], [2]]),
        ([[0, 1], [2], [3, 4, 5]], 1, [[0], [2, 1], [3, 4, 5]]),
        ([[2], [3, 0, 1], []], 1, [[2], [3, 0], [1]]),
    ],
    ids=["rearmost", "yourself", "empty cart", "two seats back", "past a full cart", "mid seat"],
)
def test_push_sends_to_the_rearmost_cart_with_room(ruleset, before, victim, after):
    assert play(table(before, ruleset=ruleset), push(victim)).riders == after


def test_a_push_is_for_yourself_and_those_behind_you():
    assert legal(table([[1, 0, 2], [3], []]), "push") == [push(0), push(2)]


@both_rulesets
@pytest.mark.parametrize("riders", [[[2], [3], [0, 1]], [[2, 3], [0, 1], None]])
def test_a_push_from_the_last_cart_in_the_city_puts_the_victim_out(ruleset, riders):
    state = table(riders, ruleset=ruleset, symptoms={1: [4, 3]}, remedies={1: [OTHER_CARD]})
    after = play(state, push(1), ALLOW)
    assert after.riders[-1] == [0]
    assert not any(1 in cart for cart in after.riders)
    assert after.each("pawn_out", "symptoms") == [after.symptoms[1]] == [[4, 3]]
    assert (after.remedies[1], after["remedy_discard"]) == ([], [OTHER_CARD])
    assert after.to_act == 2


@both_rulesets
def test_pushing_yourself_out_ends_your_turn_whatever_you_held(ruleset):
    state = table([[2], [3], [0, 1]], ruleset=ruleset, remedies={0: [OTHER_CARD]})
    after = play(state, push(0))
    assert after.riders == [[2], [3], [1]]
    assert after.each("pawn_out", "pawn") == [0]
    assert (after.to_act, after["phase"], after["remedy_discard"]) == (1, "action", [OTHER_CARD])


@both_rulesets
def test_pass_is_legal_without_a_reroll_or_draw_even_if_a_move_is(ruleset):
    state = table(ruleset=ruleset, locked=range(6), remedies={0: [WHIP_CARD] * 3})
    assert sorted(legal(state), key=str) == [PASS, push(0), push(1)]
    after = play(state, PASS)
    assert (after.to_act, after["phase"]) == (0, "remedy")


def test_pass_is_legal_when_the_remedies_have_run_out():
    state = table([[0, 1], [2, 3], [4, 5]], locked=range(6), components=only_remedies())
    assert play(state, PASS).to_act == 1


@pytest.mark.parametrize("layout", [{"locked": range(6)}, {"remedies": {0: [WHIP_CARD] * 3}}])
def test_either_a_draw_or_a_reroll_forbids_passing(layout):
    assert not legal(table(**layout), "pass")


def test_a_turn_ends_by_itself_with_no_card_in_hand():
    after = play(table(), reroll(0, 1))
    assert (after.to_act, after["phase"]) == (1, "action")


def test_a_player_with_an_unusable_card_is_still_asked():
    after = play(table(remedies={0: ["chicken/whip"]}), push(1))
    assert (after.to_act, legal(after)) == (0, [END_TURN])
    after = play(after, END_TURN)
    assert (after.to_act, after.remedies[0]) == (1, ["chicken/whip"])


def turns_of_round(state):
    turns = []
    while state["round"] == 1:
        turns.append(state["turn"])
        state = play(state, DRAW, END_TURN)
    return turns


def test_turns_go_up_from_first_and_wrap_and_skip_those_who_are_out():
    assert turns_of_round(table([[3, 0], [5, 1], [2]], turn=3)) == [3, 5, 0, 1, 2]


def test_the_round_still_ends_before_first_when_first_is_out():
    assert turns_of_round(table([[3, 0], [1], []], first=2, turn=3)) == [3, 0, 1]


def test_first_stays_for_the_round_when_someone_else_takes_the_front():
    after = play(table(turn=1, first=0), ELBOW)
    assert after["first"] == 0
    assert turns_of_round(after) == [2, 3]
