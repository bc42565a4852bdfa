"""Rats mix the symptoms of a cart's riders at the end of a round."""

import pytest

from tests.engines.bristol.play.table import both_rulesets, finish_round, futures, table


def outcomes(state, count=40):
    return [finish_round(future) for future in futures(state, count)]


@pytest.mark.parametrize(
    ("dice", "carts"),
    [
        ("BBBBBB", []),
        ("bBcCoO", []),
        ("bbCCOO", ["birch"]),
        ("cccccc", ["cedar"]),
        ("ooccbb", ["birch", "cedar", "oak"]),
    ],
)
def test_two_or_more_rats_mingle_a_cart_once(dice, carts):
    assert finish_round(table(dice=dice)).each("mingled", "cart") == carts


def test_locked_rats_count():
    assert finish_round(table(dice="bbCCOO", locked=(0, 1))).each("mingled", "cart") == ["birch"]


def test_carts_mingle_lead_first_and_before_they_move():
    oak_leads = table(spaces=(4, 4, 4), dice="bbccoo")
    oak_leads["carts"].reverse()
    assert finish_round(oak_leads).each("mingled", "cart") == ["oak", "cedar", "birch"]
    overtaking = finish_round(table(spaces=(5, 5, 1), dice="bbcccc"))
    assert overtaking.each("mingled", "cart") == ["birch", "cedar"]
    assert overtaking.road[0] == ("cedar", 9)


@both_rulesets
def test_the_pool_is_the_riders_cards_and_the_top_of_the_deck(ruleset):
    state = table(ruleset=ruleset, dice="bbCCOO", symptoms={0: [1, 1], 1: [2, 3]}, deck=[4])
    results = outcomes(state, 60)
    for after in results:
        pool = after.symptoms[0] + after.symptoms[1] + after["symptom_discard"]
        assert sorted(pool) == [1, 1, 2, 3, 4]
        assert after["symptom_deck"] == state["symptom_deck"][1:]
        assert after.symptoms[2:] == [pawn["symptoms"] for pawn in state["pawns"][2:]]
        assert after.plagued == [pawn for pawn in (0, 1) if sum(after.symptoms[pawn]) >= 6]
    assert {after["symptom_discard"][0] for after in results} == {1, 2, 3, 4}
    assert {tuple(after.plagued) for after in results} == {(), (0,), (1,)}
    assert any(1 not in after.symptoms[0] for after in results)


def test_a_lone_rider_mingles_too():
    results = outcomes(table(dice="BBccOO", symptoms={2: [1, 2]}, deck=[4]))
    assert {tuple(sorted(after.symptoms[2])) for after in results} == {(1, 2), (1, 4), (2, 4)}


def test_a_random_leeched_card_is_the_extra_and_the_others_are_discarded():
    state = table(dice="BBccOO", symptoms={2: [1, 1]}, leeched={"cedar": [3, 4], "oak": [2]})
    results = outcomes(state)
    assert {tuple(sorted(after.symptoms[2])) for after in results} == {(1, 1), (1, 3), (1, 4)}
    for after in results:
        assert sorted(after.symptoms[2] + after["symptom_discard"]) == [1, 1, 3, 4]
        assert after["symptom_deck"] == state["symptom_deck"]
        assert [cart["leeched"] for cart in after["carts"]] == [[], [], [2]]


def test_an_empty_deck_is_remade_for_the_extra_card():
    results = outcomes(table(dice="BBccOO", symptoms={2: [1, 1]}, discards=[4, 4]))
    assert {tuple(sorted(after.symptoms[2])) for after in results} == {(1, 1), (1, 4)}
    assert all(after["symptom_deck"] == [4] for after in results)


def test_with_no_card_left_the_riders_mingle_without_an_extra():
    results = outcomes(table(dice="bbCCOO", symptoms={0: [1, 1], 1: [2, 2]}, discards=[]))
    assert {sum(after.symptoms[0]) for after in results} == {2, 3, 4}
    for after in results:
        assert sorted(after.symptoms[0] + after.symptoms[1]) == [1, 1, 2, 2]
        assert after["symptom_discard"] == []


@pytest.mark.parametrize("leeched", [[], [3, 4]])
def test_an_empty_cart_just_discards_its_leeched_cards(leeched):
    state = table([[0, 1], [2, 3], []], dice="BBCCoo", leeched={"oak": leeched})
    after = finish_round(state)
    assert (after["carts"][2]["leeched"], sorted(after["symptom_discard"])) == ([], leeched)
    assert after["symptom_deck"] == state["symptom_deck"]


def test_in_the_mild_strain_each_rider_pools_one_random_card_and_gets_one_in_its_place():
    state = table(strain="mild", dice="bbCCOO", symptoms={0: [1, 2], 1: [3, 3]}, deck=[4])
    results = outcomes(state, 150)
    assert {tuple(after.symptoms[0]) for after in results} == {
        (1, 2), (3, 2), (4, 2), (1, 3), (1, 4),
    }  # fmt: skip
    for after in results:
        assert 3 in after.symptoms[1]
        pool = after.symptoms[0] + after.symptoms[1] + after["symptom_discard"]
        assert sorted(pool) == [1, 2, 3, 3, 4]


def test_the_mild_strain_takes_a_leeched_card_as_its_extra():
    state = table(strain="mild", dice="BBccOO", symptoms={2: [1, 2]}, leeched={"cedar": [4]})
    assert {tuple(after.symptoms[2]) for after in outcomes(state)} == {(1, 2), (4, 2), (1, 4)}


def test_the_violent_strain_mingles_whole_hands():
    state = table(strain="violent", dice="bbCCOO", symptoms={0: [1, 1], 1: [2, 2]}, deck=[2])
    assert any(after.symptoms[0] == [2, 2] for after in outcomes(state))
