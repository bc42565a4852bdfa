"""Who is asked before a move, in which order, and what a whip does."""

import pytest

from tests.engines.bristol.play.table import (
    ALLOW,
    DASH,
    ELBOW,
    END_TURN,
    INFECTED,
    OTHER_CARD,
    REMEDY_CARDS,
    WHIP,
    WHIP_CARD,
    both_rulesets,
    holding,
    legal,
    play,
    push,
    table,
    use,
)

EVERYONE_ARMED = {pawn: [REMEDY_CARDS[pawn]] for pawn in range(7)}


def asked_about(state, move):
    asked, state = [], play(state, move)
    while state["phase"] == "whip":
        asked.append(state.to_act)
        state = play(state, ALLOW)
    return asked


@pytest.mark.parametrize(
    ("turn", "move", "asked"),
    [
        (3, ELBOW, [2]),
        (4, ELBOW, [2, 3]),
        (3, DASH, [0, 1]),
        (2, push(4), [4]),
        (2, push(2), []),
        (5, push(6), [6]),
    ],
)
def test_only_those_whom_the_move_affects_are_asked(turn, move, asked):
    state = table([[0, 1], [2, 3, 4], [5, 6]], remedies=EVERYONE_ARMED, turn=turn, first=0)
    assert asked_about(state, move) == asked


@pytest.mark.parametrize(
    ("first", "asked"),
    [(0, [1, 3, 5]), (1, [1, 3, 5]), (2, [3, 5, 1]), (3, [3, 5, 1]), (5, [5, 1, 3])],
)
def test_they_are_asked_in_turn_order_from_first(first, asked):
    state = table(
        [[5, 3, 1], [4, 0], [2, 6]],
        ruleset="published",
        remedies=EVERYONE_ARMED,
        turn=4,
        first=first,
    )
    assert asked_about(state, DASH) == asked


def test_a_player_with_no_card_is_skipped():
    state = table([[1, 2, 0], [3], []], remedies={2: [OTHER_CARD]})
    assert asked_about(state, ELBOW) == [2]


@pytest.mark.parametrize(
    ("hand", "answers"),
    [
        ([OTHER_CARD], [ALLOW]),
        ([WHIP_CARD, WHIP_CARD, OTHER_CARD], [WHIP, ALLOW]),
        ([WHIP_CARD, "chicken/whip"], [WHIP, use("chicken/whip", "whip"), ALLOW]),
    ],
)
def test_any_card_gets_a_player_asked_and_the_move_waits(hand, answers):
    state = play(table(remedies={1: hand}), push(1))
    assert (state["phase"], state["turn"], state.to_act) == ("whip", 0, 1)
    assert (legal(state), state.riders) == (answers, [[0, 1], [2], [3]])


@both_rulesets
@pytest.mark.parametrize(
    ("riders", "move", "moved"),
    [
        ([[2, 0], [1], [3]], ELBOW, [[0, 2], [1], [3]]),
        ([[2], [0, 1], [3]], DASH, [[2, 0], [1], [3]]),
        ([[0, 2], [1], [3]], push(2), [[0], [1], [3, 2]]),
        ([[1], [3], [0, 2]], push(2), [[1], [3], [0]]),
    ],
)
def test_a_whip_cancels_the_move_and_the_action_is_spent(ruleset, riders, move, moved):
    state = table(riders, ruleset=ruleset, remedies={2: [WHIP_CARD]}, symptoms={2: INFECTED})
    whipped = play(state, move, WHIP)
    assert (whipped.riders, whipped.to_act, whipped["phase"]) == (riders, 1, "action")
    assert (whipped.remedies[2], whipped["remedy_discard"]) == ([], [WHIP_CARD])
    assert play(state, move, ALLOW).riders == moved


def test_the_window_closes_at_the_first_whip():
    state = table([[3, 2, 0], [1], []], remedies={2: [WHIP_CARD], 3: [WHIP_CARD]})
    after = play(state, ELBOW, WHIP)
    assert (after.to_act, after.remedies[2:]) == (1, [[], [WHIP_CARD]])


def test_the_last_one_asked_can_still_cancel():
    state = table([[3, 2, 0], [1], []], remedies={2: [WHIP_CARD], 3: [WHIP_CARD]})
    after = play(state, ELBOW, ALLOW, WHIP)
    assert (after.riders[0], after.remedies[2:]) == ([3, 2, 0], [[WHIP_CARD], []])


@pytest.mark.parametrize("answer", [WHIP, ALLOW])
def test_the_mover_goes_on_to_remedies_and_cannot_whip_back(answer):
    after = play(table(remedies={0: ["chicken/whip"], 1: [WHIP_CARD]}), push(1), answer)
    assert (after.to_act, after["phase"], legal(after)) == (0, "remedy", [END_TURN])


def test_whipped_emeralds_are_still_spent():
    state = holding("emeralds/whip", remedies={1: [WHIP_CARD]})
    after = play(state, use("emeralds/whip", "emeralds"), push(1), WHIP)
    assert (after.riders[0], after.to_act, after["phase"]) == ([0, 1], 1, "action")
    assert sorted(after["remedy_discard"]) == [WHIP_CARD, "emeralds/whip"]


def test_a_second_move_in_the_turn_asks_again():
    state = table([[1], [2], [0, 3]], remedies={0: ["emeralds/whip"], 2: [WHIP_CARD]})
    after = play(state, DASH, ALLOW, use("emeralds/whip", "emeralds"), ELBOW)
    assert (after["phase"], after.to_act) == ("whip", 2)
