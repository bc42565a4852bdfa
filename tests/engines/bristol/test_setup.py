from collections import Counter

import pytest

from referee.engines.core.errors import InvalidOptions
from tests.engines.bristol.samples import (
    ALL_SYMPTOMS,
    GAME,
    REMEDY_CARDS,
    loaded,
    of_type,
    set_up,
)
from tests.engines.driving import as_json, legal

# Players: riders in birch, cedar and oak, and remedies each.
SEATINGS = {
    1: ([2, 1, 1], 2),
    2: ([2, 1, 1], 2),
    3: ([2, 1, 1], 2),
    4: ([2, 1, 1], 1),
    5: ([2, 2, 1], 1),
    6: ([2, 2, 2], 0),
    7: ([3, 2, 2], 0),
    8: ([3, 3, 2], 0),
    9: ([3, 3, 3], 0),
}


def symptoms(ones, twos, threes, fours):
    return {"components": {"symptoms": {"1": ones, "2": twos, "3": threes, "4": fours}}}


def hands(state):
    return [pawn["symptoms"] for pawn in state["pawns"]]


@pytest.mark.parametrize("ruleset", ["basic", "published"])
@pytest.mark.parametrize("strain", ["normal", "mild", "violent"])
@pytest.mark.parametrize("players", SEATINGS)
def test_opening_position(players, strain, ruleset):
    riders, remedies = SEATINGS[players]
    ghosts = sum(riders) - players
    for seed in range(5):
        state, events = set_up(players, {"ruleset": ruleset, "strain": strain}, seed)
        seated = [event["riders"] for event in of_type("pawns_seated", events)]
        assert [len(cart) for cart in seated] == riders
        assert sorted(pawn for cart in seated for pawn in cart) == list(range(sum(riders)))
        assert (state["round"], state["first"]) == (1, seated[0][0])
        assert [(cart["name"], cart["space"]) for cart in state["carts"]] == [
            ("birch", 1),
            ("cedar", 1),
            ("oak", 1),
        ]
        held = [pawn["remedies"] for pawn in state["pawns"]]
        assert [len(hand) for hand in held] == [remedies] * players + [0] * ghosts
        in_hands = [card for hand in held for card in hand]
        assert sorted(in_hands + state["remedy_deck"]) == sorted(REMEDY_CARDS * 3)
        dealt = [card for hand in hands(state) for card in hand]
        assert sorted(dealt + state["symptom_deck"]) == ALL_SYMPTOMS
        assert strain == "violent" or 4 not in dealt
        assert all(pawn["plagued"] == (sum(pawn["symptoms"]) >= 6) for pawn in state["pawns"])
        assert not any(die["locked"] for die in state["dice"])
        assert state["options"] == {"ruleset": ruleset, "strain": strain}
        assert loaded(state) == state
        assert legal(state)
        if not ghosts:
            assert [cart["riders"] for cart in state["carts"]] == seated
            assert (state["turn"], state["phase"]) == (state["first"], "action")


def test_the_listing_gives_the_same_seatings():
    listed = as_json(GAME.facts.components)["seatings"]
    assert {row["players"]: (row["riders"], row["remedies"]) for row in listed} == SEATINGS
    assert [row["ghosts"] for row in listed] == [3, 2, 1, 0, 0, 0, 0, 0, 0]


def test_the_seed_decides_the_game():
    assert set_up(5, seed="a") == set_up(5, seed="a")
    assert set_up(5, seed="a")[0]["symptom_deck"] != set_up(5, seed="b")[0]["symptom_deck"]


def test_every_seating_order_occurs():
    states = [set_up(4, seed=seed)[0] for seed in range(200)]
    assert len({str(state["carts"]) for state in states}) == 24


def test_the_fours_are_shuffled_into_the_deck():
    decks = [set_up(4, seed=seed)[0]["symptom_deck"] for seed in range(200)]
    # Twelve of the 24 undealt cards.
    assert 75 < sum(deck[0] == 4 for deck in decks) < 125
    assert 75 < sum(deck[-1] == 4 for deck in decks) < 125


@pytest.mark.parametrize(
    ("ruleset", "players", "kept"),
    [("basic", players, False) for players in SEATINGS]
    + [("published", players, players in (2, 3)) for players in SEATINGS],
)
def test_two_threes_are_drawn_again_unless_the_ruleset_keeps_them(ruleset, players, kept):
    games = [set_up(players, {"ruleset": ruleset}, seed) for seed in range(40)]
    assert any([3, 3] in hands(state) for state, _ in games) == kept
    assert any(of_type("threes_shown", events) for _, events in games) != kept


def test_ghosts_draw_again_too_and_as_often_as_needed():
    games = [set_up(1, symptoms(8, 0, 20, 0), seed) for seed in range(20)]
    shown = [Counter(event["pawn"] for event in of_type("threes_shown", log)) for _, log in games]
    assert set().union(*shown) == {0, 1, 2, 3}
    assert max(times for game in shown for times in game.values()) >= 3
    assert not any([3, 3] in hands(state) for state, _ in games)


def test_violent_deals_fours_and_nobody_draws_again():
    games = [set_up(6, {"strain": "violent"}, seed) for seed in range(40)]
    dealt = [hand for state, _ in games for hand in hands(state)]
    assert [4, 4] in dealt
    assert [3, 3] in dealt
    assert not any(of_type("threes_shown", events) for _, events in games)


def test_a_deal_that_runs_short_starts_over_and_leaves_no_events():
    for seed in range(20):
        # With no card to spare, only four hands of a 1 and a 3 complete the deal.
        state, events = set_up(4, symptoms(4, 0, 4, 12), seed)
        assert [sorted(hand) for hand in hands(state)] == [[1, 3]] * 4
        assert not of_type("threes_shown", events)
        assert [event["symptoms"] for event in of_type("hand_changed", events)] == hands(state)


@pytest.mark.parametrize(
    ("ruleset", "players"), [("basic", 1), ("basic", 2), ("basic", 4), ("published", 1)]
)
def test_a_deal_that_would_end_the_game_is_dealt_again(ruleset, players):
    options = {"ruleset": ruleset, "strain": "violent", **symptoms(2, 0, 0, 10)}
    for seed in range(20):
        state, _ = set_up(players, options, seed)
        assert state["outcome"] is None
        assert any(sum(hand) < 6 for hand in hands(state)[:players])


def test_in_published_several_players_may_all_start_plagued():
    state, _ = set_up(4, {"ruleset": "published", "strain": "violent", **symptoms(0, 0, 0, 12)})
    assert [pawn["plagued"] for pawn in state["pawns"]] == [True] * 4
    assert state["outcome"] is None


@pytest.mark.parametrize(
    "options", [symptoms(1, 0, 30, 0), {"strain": "violent", **symptoms(0, 0, 6, 12)}]
)
def test_redealing_gives_up_after_200_deals(options):
    with pytest.raises(InvalidOptions, match="all of 200 deals") as refusal:
        set_up(4, options)
    assert refusal.value.pointer == "/options/components/symptoms"


def test_opening_ghost_turns_are_played_up_to_a_decision():
    openings = Counter()
    for seed in range(150):
        state, events = set_up(2, seed=seed)
        assert of_type("turn_started", events)[0]["turn"] == state["first"]
        if state["phase"] == "whip":
            assert state["turn"] >= 2 > state["pending"]["asked"]
        else:
            assert state["turn"] < 2
        openings[state["first"] >= 2, state["phase"]] += 1
    assert set(openings) == {(False, "action"), (True, "action"), (True, "whip")}
