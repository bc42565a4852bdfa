"""Every refusal names its rule, in a sentence about the position."""

import pytest

from referee.engines.core.seats import COMMON_RULES
from referee.engines.registry import GAMES
from tests.engines.bristol.play.table import (
    ALLOW,
    DASH,
    DRAW,
    ELBOW,
    END_TURN,
    PASS,
    STOP,
    WHIP,
    WHIP_CARD,
    finish_round,
    holding,
    keep,
    leech,
    legal,
    only_remedies,
    peek,
    play,
    push,
    refusal,
    reroll,
    table,
    use,
)

FULL_BEHIND = [[0], [1, 2, 3], [4, 5, 6]]
LEECHES = use("chicken/leeches", "leeches")
POMANDER = use("chicken/pomander", "pomander")
CHICKEN = use("chicken/whip", "chicken")
EMERALDS = use("emeralds/whip", "emeralds")


def in_phase(phase):
    match phase:
        case "action":
            return table()
        case "remedy":
            return holding(WHIP_CARD)
        case "whip":
            return play(table(remedies={0: ["chicken/whip"], 1: [WHIP_CARD]}), push(1))
        case "chicken":
            state = table(remedies={0: [WHIP_CARD, "chicken/whip"]})
            return play(state, reroll(1, 4), arsenic(0, 1), CHICKEN)
        case "emeralds":
            return play(holding("emeralds/whip"), EMERALDS)
        case "leeches":
            state = holding("chicken/leeches", riders=[None, [0, 1], [2, 3]], deck=[1, 4])
            return play(state, LEECHES)
        case "pomander":
            return play(holding("chicken/pomander", symptoms={0: [1, 2]}, deck=[2, 4]), POMANDER)
        case "over":
            return finish_round(table(spaces=(16, 4, 3)))


def arsenic(*dice):
    return use(WHIP_CARD, "arsenic", *dice)


# The rule; a state, or the name of a phase; the action; words from the sentence.
REFUSALS = [
    ("game_over", "over", DRAW, "escaped"),
    ("wrong_phase", "action", END_TURN, "not end_turn"),
    ("wrong_dice_count", table(), reroll(0), "2 different dice"),
    ("wrong_dice_count", table(), reroll(3, 3), "3 and 3"),
    ("wrong_dice_count", table(), reroll(), "2 different dice"),
    ("wrong_dice_count", table(ruleset="published"), reroll(0, 1, 2), "1 or 2"),
    ("wrong_dice_count", "chicken", reroll(), "1 or 2"),
    ("wrong_dice_count", "remedy", arsenic(), "arsenic takes 2"),
    ("wrong_dice_count", "remedy", arsenic(0, 1, 2), "arsenic takes 2"),
    ("no_such_die", table(), reroll(0, 6), "no die 6"),
    ("no_such_die", "remedy", arsenic(0, 999), "no die 999"),
    ("die_locked", table(locked=(2, 3)), reroll(0, 3), "die 3 is locked"),
    ("die_locked", holding(WHIP_CARD, locked=(2, 3)), arsenic(0, 2), "die 2 is locked"),
    ("die_locked", "chicken", reroll(1, 4), "die 1 is locked"),
    ("die_not_rerolled", "chicken", reroll(4, 5), "1 and 4"),
    ("hand_full", table(remedies={0: [WHIP_CARD] * 3}), DRAW, "3 remedy cards"),
    ("no_remedies_left", table(FULL_BEHIND, components=only_remedies()), DRAW, "no remedy card"),
    ("cannot_pass", table(), PASS, "may not pass"),
    ("already_in_front", table(), ELBOW, "already at the front"),
    ("already_in_front", "emeralds", ELBOW, "already at the front"),
    ("no_cart_ahead", table(), DASH, "lead cart"),
    ("no_cart_ahead", table([None, [1, 0], [3]], ruleset="published"), DASH, "lead cart"),
    ("not_in_front", table([[2], [1, 0], [3]], ruleset="published"), DASH, "front rider"),
    ("cart_full", table(FULL_BEHIND, turn=4), DASH, "no free seat"),
    ("not_behind_you", table(turn=1), push(0), "pawn 0 is ahead of you"),
    ("not_behind_you", table(), push(2), "pawn 2 is not in birch"),
    ("not_behind_you", table(), push(999), "pawn 999"),
    ("no_room_behind", table(FULL_BEHIND), push(0), "full"),
    ("not_a_ghost", table(), peek(3, 0), "pawn 3"),
    ("not_a_ghost", table(players=2), peek(1, 0), "2 and 3"),
    ("not_a_ghost", table([[0], [1], [2]], players=2), peek(3, 0), "pawn 3"),
    ("no_such_card", table(players=2), peek(3, 2), "no card 2"),
    ("card_not_held", "remedy", CHICKEN, "not chicken/whip"),
    ("card_not_held", "whip", use("chicken/whip", "whip"), "not chicken/whip"),
    ("remedy_not_on_card", "remedy", use(WHIP_CARD, "leeches"), "does not offer leeches"),
    ("wrong_arguments", holding("emeralds/whip"), EMERALDS | {"dice": [0, 1]}, "no dice"),
    ("wrong_arguments", "whip", WHIP | {"dice": [0, 1]}, "no dice"),
    ("only_whip_reacts", "whip", arsenic(0, 1), "your own turn"),
    ("whip_on_own_turn", "remedy", WHIP, "your own turn"),
    ("too_few_unlocked", holding(WHIP_CARD, locked=range(5)), arsenic(4, 5), "fewer than two"),
    ("nothing_rerolled", holding("chicken/whip"), CHICKEN, "rerolled two dice"),
    ("no_move_possible", holding("emeralds/whip", riders=FULL_BEHIND), EMERALDS, "none is legal"),
    ("too_few_symptoms", holding("chicken/leeches", discards=[4]), LEECHES, "two symptoms"),
    ("too_few_symptoms", holding("chicken/pomander", discards=[]), POMANDER, "two symptoms"),
    ("symptom_not_drawn", "leeches", leech(2, "oak"), "1 and 4"),
    ("cart_not_in_city", "leeches", leech(4, "birch"), "birch has left"),
    ("symptoms_not_held", "pomander", keep(1, 3), "1, 2, 2 and 4"),
    ("symptoms_not_held", "pomander", keep(1, 1), "1, 2, 2 and 4"),
    ("symptoms_not_held", "pomander", keep(1), "exactly two"),
    ("symptoms_not_held", "pomander", keep(1, 2, 2), "exactly two"),
]
ACTIONS = [
    reroll(2, 3), DRAW, PASS, ELBOW, DASH, push(0), peek(3, 0), WHIP, ALLOW, leech(1, "oak"),
    keep(1, 2), STOP, END_TURN,
]  # fmt: skip


@pytest.mark.parametrize(
    ("rule", "state", "action", "words"), REFUSALS, ids=[case[0] for case in REFUSALS]
)
def test_refusal(rule, state, action, words):
    refused = refusal(in_phase(state) if isinstance(state, str) else state, action)
    assert refused.rule == rule
    assert words in refused.detail


@pytest.mark.parametrize(("phase", "action", "seat"), [("action", DRAW, 1), ("whip", ALLOW, 0)])
def test_not_your_turn(phase, action, seat):
    refused = refusal(in_phase(phase), action, seat)
    assert refused.rule == "not_your_turn"
    assert f"seat {1 - seat} to decide" in refused.detail


def test_every_rule_has_a_scenario():
    covered = {case[0] for case in REFUSALS} | {"not_your_turn"}
    assert covered == {*GAMES["bristol-1350"].facts.rules, *COMMON_RULES}


@pytest.mark.parametrize(
    ("phase", "types"),
    [
        ("action", {"reroll", "draw_remedy", "pass", "elbow", "dash", "push", "peek"}),
        ("remedy", {"use_remedy", "end_turn"}),
        ("whip", {"use_remedy", "allow"}),
        ("chicken", {"reroll", "stop"}),
        ("emeralds", {"elbow", "dash", "push", "stop"}),
        ("leeches", {"leech"}),
        ("pomander", {"keep"}),
    ],
)
def test_each_phase_takes_only_its_own_types_of_action(phase, types):
    state = in_phase(phase)
    assert state.get("phase", "action") == phase
    fitting = {
        action["type"]
        for action in ACTIONS
        if action in legal(state) or refusal(state, action).rule != "wrong_phase"
    }
    assert fitting == types
