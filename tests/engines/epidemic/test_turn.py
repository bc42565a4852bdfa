"""A scenario for each rule and ruling of a turn, and for each ending."""

from itertools import permutations

import pytest

from referee.engines.core.errors import GameOver
from referee.engines.registry import GAMES
from tests.engines import driving
from tests.engines.epidemic.positions import (
    ADVICE,
    EXAMPLE_MAP,
    INFECTION,
    MUTATION,
    NO_TIME,
    RESEARCH,
    after,
    event,
    fields,
    order,
    plus,
    position,
    ring_board,
    row,
    seen,
    tokens,
    treatment,
    up_to,
)

# From the example's map the disease takes 8, 11, 7, 6, 4, 3, 5, 2, 1, in that order.
RULES = {
    "the rightmost card is free": (
        position("T9 I M E R"), RESEARCH, {"row": row("R T9 I M E"), "research": 2}),
    "paying may empty the supply": (
        position("T7 I R E M"), RESEARCH, {"supply": 0, "outcome": None}),
    "passed cards keep their tokens": (
        position("T1 I2 R E3 M"), RESEARCH, {"row": row("R T1 I2 E4 M1")}),
    "unloading does not touch the supply": (
        position("T6 I M E R3"), RESEARCH, {"infected": plus(7, 8, 11), "outcome": None}),
    "a clean map is infected from its highest space": (
        position(infected=[]), INFECTION, {"infected": [12, 15]}),
    "more infected neighbours beat a higher number": (
        position("T I M E R1", infected=[7, 10]), RESEARCH, {"infected": [4, 7, 10]}),
    "research may advance by 0": (
        position("R I T E M", research=4), RESEARCH, {"research": 4, "supply": 5}),
    "the markers pass each other": (
        position("T I M E R", research=3, mutation=4), RESEARCH, {"research": 5, "mutation": 4}),
    "mutation at level 1 spreads nothing": (
        position("T I R M E", mutation=3), MUTATION, {"mutation": 5, "infected": EXAMPLE_MAP}),
    "mutation counts the level 2 that it has just reached": (
        position("T I R M E", mutation=4), MUTATION, {"mutation": 6, "infected": plus(8)}),
    "mutation at level 2 spreads even with bonus 0": (
        position("M T R E", options=NO_TIME | {"flipped": ["americas"]}, mutation=6),
        MUTATION, {"mutation": 6, "infected": plus(8)}),
    "infection ignores its bonus at level 0": (
        position("T M R E I", mutation=2), INFECTION, {"infected": plus(8, 11), "supply": 7}),
    "infection adds its bonus at level 1": (
        position("T M R E I", mutation=3), INFECTION, {"infected": plus(6, 7, 8, 11)}),
    "level 2 keeps level 1, and infection can be chosen": (
        position("T M I E R", mutation=6), INFECTION, {"infected": plus(7, 8, 11)}),
    "spreading the last token is no loss": (
        position("T7 M R E I"), INFECTION, {"supply": 0, "outcome": None}),
    "treatment cures only where the walk ends": (
        position("I T R E M", specialists=14), treatment(9),
        {"specialists": 9, "infected": [10, 12, 13, 14, 15]}),
    "treatment may return to its start": (
        position("I T R E M", specialists=12), treatment(12), {"infected": [9, 10, 13, 14, 15]}),
    "treatment may end on a clean space": (
        position(), treatment(1), {"specialists": 1, "infected": EXAMPLE_MAP, "supply": 5}),
    "treatment cures a token that it has just unloaded": (
        position("T1 I R E M", specialists=9), treatment(8), {"infected": EXAMPLE_MAP}),
    "event none only pays and slides": (
        position(), event("none"), {"row": row("E T I R M1"), "infected": EXAMPLE_MAP}),
    "event research gives 1 whatever the bonus": (position(), event("research"), {"research": 1}),
    "cure_nearby takes fewer when fewer are there": (
        position(), event("cure_nearby", spaces=[14]), {"infected": [9, 10, 12, 13, 15]}),
    "cure_nearby sees unloaded tokens, named in any order": (
        position("T I R E2 M", specialists=8), event("cure_nearby", spaces=[11, 8]),
        {"infected": EXAMPLE_MAP, "supply": 8}),
    "halve rounds the removal down": (
        position("T5 I R E M"), event("halve", card="treatment"),
        {"row": row("E T3 I R M1"), "supply": 5}),
    "halve counts the token just paid": (
        position("T I R E M1"), event("halve", card="mutation"), {"row": row("E T I R M1")}),
    "cure_region clears the specialists' region alone": (
        position("T I R M E", specialists=3), event("cure_region"),
        {"infected": [10, 13, 14], "supply": 12}),
    "cure_region sees unloaded tokens": (
        position("T I R M E1", specialists=3, infected=[]), event("cure_region"), {"supply": 15}),
    "the turn goes up": (position(players=5, turn=3), RESEARCH, {"turn": 4}),
    "the turn wraps": (position(players=5, turn=4), RESEARCH, {"turn": 0}),
    "a solo player keeps the turn": (position(players=1), RESEARCH, {"turn": 0}),
}  # fmt: skip

ENDINGS = {
    "research overshoots": (
        "cure_found", position("T I M E R", research=8), RESEARCH,
        {"research": 9, "row": row("T I M E R")}),
    "the event card finds the cure": (
        "cure_found", position(players=5, research=8), event("research"), {"research": 9}),
    "no token is offered after the end": (
        "cure_found", position(options=ADVICE, research=8), RESEARCH, {"phase": "action"}),
    "mutation overshoots, and neither spreads nor shuffles": (
        "mutation_complete", position(mutation=8), MUTATION,
        {"mutation": 9, "infected": EXAMPLE_MAP, "row": row("T I R E M")}),
    "infection runs dry halfway": (
        "supply_empty", position("T8 M R E I"), INFECTION, {"infected": plus(8)}),
    "paying leaves nothing to spread": (
        "supply_empty", position("T8 M R I E"), INFECTION, {"infected": EXAMPLE_MAP}),
    "mutation spreads from an empty supply": (
        "supply_empty", position("T9 I R E M", mutation=6), MUTATION, {"mutation": 8}),
    "the map fills before the supply fails": (
        "map_overrun", position("T M R E I", infected=up_to(14)), INFECTION, {"supply": 0}),
    "unloading loses before research would win": (
        "map_overrun", position("T I M E R1", infected=up_to(14), research=8), RESEARCH,
        {"research": 8}),
    "a choice is listed as on the full map, and does not happen": (
        "map_overrun", position("T I M R E1", infected=up_to(14), specialists=15),
        event("cure_nearby", spaces=[12, 15]), {"infected": up_to(15)}),
    "unloading stops when a small map is full": (
        "map_overrun", position("T I M R E3", infected=up_to(11), options={"board": ring_board()}),
        event("cure_region"), {"row": row("T I M R E2"), "supply": 1}),
}  # fmt: skip


@pytest.mark.parametrize(("state", "action", "expected"), RULES.values(), ids=RULES)
def test_rule(state, action, expected):
    assert fields(after(state, action), expected) == expected


@pytest.mark.parametrize(("reason", "state", "action", "expected"), ENDINGS.values(), ids=ENDINGS)
def test_ending(reason, state, action, expected):
    ended, events = driving.play(state, action)
    winners = list(range(state["players"])) if reason == "cure_found" else []
    assert ended["outcome"] == {"reason": reason, "winners": winners}
    assert events[-1] == {"type": "game_ended", **ended["outcome"]}
    assert fields(seen(ended), expected) == expected
    assert driving.legal(ended) == []
    assert driving.resume(ended).to_act() is None
    with pytest.raises(GameOver, match=reason):
        driving.play(ended, RESEARCH)


def test_every_ending_has_a_scenario():
    assert {reason for reason, *_ in ENDINGS.values()} == set(GAMES["epidemic"].facts.endings)


def test_mutation_levels():
    levels = [seen(position(mutation=step))["mutation_level"] for step in range(10)]
    assert levels == [0, 0, 0, 1, 1, 1, 2, 2, 2, 2]


@pytest.mark.parametrize(
    ("cards", "ends"),
    [("T I R E M", [7, 10]), ("I T R E M", [4, 7, 10, 11, 13])],
)
def test_treatment_walks_exactly_bonus_plus_one_links(cards, ends):
    actions = driving.legal(position(cards, specialists=4))
    assert [action["to"] for action in actions if action["type"] == "treatment"] == ends


def any_order(cards, before="", behind=""):
    return {before + "".join(shuffled) + behind for shuffled in permutations(cards)}


SHUFFLES = {
    "left": (position("T1 I2 R3 E M"), event("shuffle_left"),
             any_order("TIR", "E", "M"), [0, 1, 2, 3, 1]),
    "right": (position("T1 I E R2 M"), event("shuffle_right"),
              any_order("RM", "ETI"), [0, 1, 0, 3, 1]),
    "mutation in position 5 reaching level 1 shuffles after its slide": (
        position("T1 I2 R3 E M", mutation=1), MUTATION, any_order("TIREM"), [0, 1, 2, 3, 0]),
    "position 5 is the fourth card with no_time": (
        position("T1 I2 R3 M", mutation=3, options=NO_TIME), MUTATION,
        any_order("TIRM"), [0, 1, 2, 3]),
    "not at level 0": (position(), MUTATION, {"MTIRE"}, [0] * 5),
    "not from position 4": (position("T I R M E", mutation=3), MUTATION,
                            {"MTIRE"}, [0, 0, 0, 0, 1]),
    "not for another card": (position("T I M E R", mutation=3), RESEARCH, {"RTIME"}, [0] * 5),
}  # fmt: skip


@pytest.mark.parametrize(("state", "action", "orders", "counts"), SHUFFLES.values(), ids=SHUFFLES)
def test_shuffles_move_cards_and_leave_tokens(state, action, orders, counts):
    seeds = range(12 * len(orders) + 20)
    results = [driving.play(state | {"rng": str(seed)}, action)[0] for seed in seeds]
    assert {order(result) for result in results} == orders
    assert all(tokens(result) == counts for result in results)


def test_events_tell_the_turn_in_order():
    assert driving.play(position("I T1 R E M"), treatment(8))[1] == [
        {"type": "card_chosen", "seat": 0, "card": "treatment", "position": 2, "bonus": 1},
        {"type": "tokens_paid", "cards": ["research", "event", "mutation"]},
        {"type": "disease_spread", "space": 8, "source": "card"},
        {"type": "specialists_moved", "to": 8, "path": [2, 14, 8]},
        {"type": "spaces_cured", "spaces": [8]},
        {"type": "card_slid", "card": "treatment"},
        {"type": "turn_started", "turn": 1},
    ]
