"""The rulebook's worked examples, and set-up."""

import pytest

from tests.engines import driving
from tests.engines.epidemic import positions as p
from tests.engines.epidemic.model import Model


@pytest.fixture(scope="module")
def deals():
    games = (driving.start("epidemic", 2, seed=str(seed)) for seed in range(1500))
    views = [driving.as_json(game.view(None)) for game in games]
    return {p.order(view): view for view in views}


def test_set_up_example(deals):
    assert deals["TIREM"] == p.position() | {
        "outcome": None,
        "supply": 9,
        "mutation_level": 0,
        "bonuses": [0, 1, 1, 2, 2],
    }


def test_research_example():
    view = p.after(p.position(), p.RESEARCH)
    assert (view["row"], view["research"]) == (p.row("R T I E1 M1"), 1)


def test_treatment_example():
    view = p.after(p.position(), p.treatment(14))
    assert view["row"] == p.row("T I1 R1 E1 M1")
    assert (view["infected"], view["supply"]) == ([9, 10, 12, 13, 15], 6)


def test_event_example():
    state = p.position(infected=p.plus(2))
    cure = p.event("cure_nearby", spaces=[2, 14])
    assert [action for action in driving.legal(state) if action["type"] == "event"] == [
        p.event("none"),
        p.event("shuffle_left"),
        p.event("research"),
        cure,
    ]
    assert p.after(state, cure)["infected"] == [9, 10, 12, 13, 15]


def test_infection_example():
    state, events = driving.play(p.position(specialists=8), p.INFECTION)
    assert [event["space"] for event in events if event["type"] == "disease_spread"] == [8, 11]
    view = p.after(state, p.treatment(2))
    assert (view["specialists"], view["infected"]) == (2, p.plus(8, 11))


def test_all_120_deals_occur_and_are_seeded_by_the_rules(deals):
    assert len(deals) == 120
    for view in deals.values():
        assert (view["infected"], view["specialists"]) == Model(view).opening()
        assert p.tokens(view) == [0] * 5


@pytest.mark.parametrize(
    ("deal", "infected", "start"),
    [
        ("ETRIM", [10, 11, 13, 14, 15], 3),
        ("IRTEM", [9, 10, 11, 12, 13, 14, 15], 1),
        ("IETRM", [7, 10, 11, 12, 13, 14, 15], 2),
    ],
)
def test_specialists_take_the_lowest_space_of_the_cleanest_regions(deals, deal, infected, start):
    assert (deals[deal]["infected"], deals[deal]["specialists"]) == (infected, start)


def test_the_first_player_starts():
    assert driving.start("epidemic", 4).to_act() == 0
    assert driving.start("epidemic", 4, {"first_player": 3}).to_act() == 3


def test_set_up_reports_the_deal_and_the_seeds():
    log = []
    view = driving.as_json(driving.start("epidemic", 2, log=log).view(None))
    dealt, *seeded, placed, started = driving.as_json(log)
    assert dealt["cards"] == [slot["card"] for slot in view["row"]]
    assert sorted(space for region in seeded for space in region["spaces"]) == view["infected"]
    assert placed["to"] == view["specialists"]
    assert started == {"type": "turn_started", "turn": 0}
