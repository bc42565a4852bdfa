"""The five remedies that a player uses on their own turn."""

import pytest

from tests.engines.bristol.play.table import (
    DASH,
    DRAW,
    ELBOW,
    END_TURN,
    REMEDY_CARDS,
    STOP,
    WHIP,
    WHIP_CARD,
    both_rulesets,
    holding,
    keep,
    leech,
    legal,
    only_remedies,
    play,
    push,
    reroll,
    table,
    use,
)

CARD = {
    "arsenic": "arsenic/whip",
    "chicken": "chicken/whip",
    "emeralds": "emeralds/whip",
    "leeches": "chicken/leeches",
    "pomander": "chicken/pomander",
}
CHICKEN, EMERALDS, LEECHES, POMANDER = (
    use(CARD[remedy], remedy) for remedy in ("chicken", "emeralds", "leeches", "pomander")
)


def arsenic(*dice):
    return use(CARD["arsenic"], "arsenic", *dice)


def holder(*remedies, **layout):
    return holding(*(CARD[remedy] for remedy in remedies), **layout)


def offered(state):
    return {action["remedy"] for action in legal(state, "use_remedy")}


@pytest.mark.parametrize("card", REMEDY_CARDS)
def test_a_card_offers_both_its_remedies_except_the_whip(card):
    after = play(table(remedies={0: [card]}), reroll(0, 1))
    assert offered(after) == set(card.split("/")) - {"whip"}


def test_using_a_remedy_discards_one_copy_and_the_player_is_asked_while_cards_remain():
    after = play(holder("arsenic", "arsenic"), arsenic(0, 1))
    assert after.remedies[0] == after["remedy_discard"] == [CARD["arsenic"]]
    assert (after.to_act, after["phase"]) == (0, "remedy")
    after = play(after, arsenic(5, 3))
    assert (after.to_act, after["phase"], after.locked) == (1, "action", [0, 1, 3, 5])


def test_two_copies_of_a_card_are_one_choice():
    assert legal(holder("emeralds", "emeralds")) == [EMERALDS, END_TURN]


def test_a_card_just_drawn_may_be_used():
    state = table(components=only_remedies(*[CARD["arsenic"]] * 4))
    assert play(state, DRAW, arsenic(2, 3)).locked == [2, 3]


def test_arsenic_locks_two_unlocked_dice_as_they_lie():
    state = holder("arsenic", locked=(0, 1, 2, 4))
    assert legal(state) == [arsenic(3, 5), END_TURN]
    assert play(state, arsenic(3, 5))["dice"] == table(locked=range(6))["dice"]


def test_arsenic_holds_through_other_turns_until_the_round_ends():
    after = play(holder("arsenic"), arsenic(0, 1), reroll(2, 3), reroll(2, 3))
    assert (after.to_act, after.locked) == (3, [0, 1])
    after = play(after, reroll(2, 3))
    assert (after["round"], after.locked) == (2, [])


def after_reroll(*remedies):
    return play(table(remedies={0: [CARD[remedy] for remedy in remedies]}), reroll(1, 4))


def test_a_chicken_rerolls_either_or_both_dice_up_to_three_times():
    state = play(after_reroll("chicken"), CHICKEN)
    for dice in ([1], [1, 4], [4]):
        assert state.to_act == 0
        assert legal(state) == [reroll(1), reroll(4), reroll(1, 4), STOP]
        state = play(state, reroll(*dice))
        assert state.each("dice_rolled", "dice") == [dice]
    assert (state.to_act, state["phase"]) == (1, "action")


def test_a_chicken_may_stop_at_once_and_is_spent():
    state = after_reroll("chicken")
    after = play(state, CHICKEN, STOP)
    assert (after.to_act, after["dice"], after.remedies[0]) == (1, state["dice"], [])


def test_a_second_chicken_gives_three_more_rerolls_of_both_dice():
    state = play(after_reroll("chicken", "chicken"), CHICKEN, reroll(1), STOP, CHICKEN)
    assert play(state, reroll(4), reroll(1, 4))["phase"] == "chicken"
    assert play(state, reroll(4), reroll(1, 4), reroll(1)).to_act == 1


def test_a_chicken_leaves_a_die_that_arsenic_locked():
    state = after_reroll("arsenic", "chicken")
    assert legal(play(state, arsenic(0, 1), CHICKEN)) == [reroll(4), STOP]
    assert legal(play(state, arsenic(1, 4))) == [END_TURN]


def test_a_chicken_cannot_follow_the_previous_players_reroll():
    after = play(table(remedies={1: [CARD["chicken"]]}), reroll(0, 1), ELBOW)
    assert (after.to_act, legal(after)) == (1, [END_TURN])


def test_a_chicken_cannot_follow_a_reroll_of_one_die():
    state = table(ruleset="published", remedies={0: [CARD["chicken"]]})
    assert offered(play(state, reroll(0))) == set()
    assert offered(play(state, reroll(0, 1))) == {"chicken"}


def test_a_chicken_still_follows_after_emeralds_that_were_whipped():
    state = table(remedies={0: [CARD["emeralds"], CARD["chicken"]], 1: [WHIP_CARD]})
    asked = play(state, reroll(2, 3), EMERALDS, push(1))
    assert reroll(2, 3) in legal(play(asked, WHIP, CHICKEN))


@pytest.mark.parametrize(
    ("move", "riders"),
    [
        (ELBOW, [[1], [0, 2, 3], []]),
        (DASH, [[1, 0], [2, 3], []]),
        (push(3), [[1], [2, 0], [3]]),
        (STOP, [[1], [2, 0, 3], []]),
    ],
)
def test_emeralds_give_one_move(move, riders):
    state = play(holder("emeralds", riders=[[1], [2, 0, 3], []]), EMERALDS)
    assert legal(state) == [ELBOW, DASH, push(0), push(3), STOP]
    after = play(state, move)
    assert (after.riders, after.to_act, after.remedies[0]) == (riders, 1, [])


def test_emeralds_move_from_where_the_action_led():
    state = table([[1], [2], [0, 3]], remedies={0: [CARD["emeralds"]]})
    assert play(state, DASH, EMERALDS, DASH).riders == [[1, 0], [2], [3]]


def test_leeches_put_one_drawn_symptom_on_a_cart_and_discard_the_other():
    state = holder("leeches", deck=[4, 1, 3], leeched={"oak": [2]}, symptoms={0: [2, 3]})
    after = play(state, LEECHES, leech(4, "oak"))
    assert [sorted(cart["leeched"]) for cart in after["carts"]] == [[], [], [2, 4]]
    assert (after["symptom_discard"], after["symptom_deck"][0]) == ([1], 3)
    assert (after.symptoms[0], after.to_act) == ([2, 3], 1)


@pytest.mark.parametrize(("deck", "values"), [([4, 1], [1, 4]), ([4, 4], [4])])
def test_leeches_go_on_any_cart_in_the_city_empty_or_not(deck, values):
    state = play(holder("leeches", riders=[None, [0, 1, 3], []], deck=deck), LEECHES)
    assert legal(state) == [leech(value, cart) for value in values for cart in ("cedar", "oak")]


@pytest.mark.parametrize("action", [LEECHES, POMANDER])
@pytest.mark.parametrize(("deck", "discards"), [([3, 4], []), ([3], [4]), ([], [3, 4])])
def test_two_symptoms_are_drawn_from_deck_and_discards_together(action, deck, discards):
    after = play(holding(action["card"], deck=deck, discards=discards), action)
    assert sorted(after["pending"]["drawn"]) == [3, 4]
    assert after["symptom_deck"] == after["symptom_discard"] == []


@pytest.mark.parametrize("remedy", ["leeches", "pomander"])
def test_one_symptom_left_is_not_enough(remedy):
    assert legal(holder(remedy, deck=[3], discards=[])) == [END_TURN]


@pytest.mark.parametrize(
    ("drawn", "pairs"),
    [
        ([3, 4], [(1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)]),
        ([2, 1], [(1, 1), (1, 2), (2, 2)]),
    ],
)
def test_a_pomander_keeps_any_two_of_the_four(drawn, pairs):
    state = play(holder("pomander", symptoms={0: [1, 2]}, deck=drawn), POMANDER)
    assert legal(state) == [keep(*pair) for pair in pairs]


@both_rulesets
@pytest.mark.parametrize(
    ("kept", "discarded", "plagued"),
    [([1, 2], [4, 4], []), ([4, 1], [2, 4], []), ([2, 4], [1, 4], [0]), ([4, 4], [1, 2], [0])],
)
def test_only_the_kept_pair_is_totalled(ruleset, kept, discarded, plagued):
    state = holder("pomander", ruleset=ruleset, symptoms={0: [1, 2]}, deck=[4, 4])
    after = play(state, POMANDER, keep(*kept))
    assert sorted(after.symptoms[0]) == sorted(kept)
    assert (sorted(after["symptom_discard"]), after.plagued) == (discarded, plagued)
