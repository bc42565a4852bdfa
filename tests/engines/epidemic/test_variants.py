"""The three variants, alone and together."""

import pytest

from tests.engines import driving
from tests.engines.epidemic import positions as p
from tests.engines.epidemic.model import Model

EVERYTHING = p.ADVICE | p.NO_TIME | {"flipped": p.BOARD_CARDS}


def deals(options, count):
    games = (driving.start("epidemic", 2, options, str(seed)) for seed in range(count))
    return {p.order(view): view for view in (driving.as_json(g.view(None)) for g in games)}


@pytest.mark.parametrize(
    ("flipped", "bonuses"),
    [
        ([], [0, 1, 1, 2, 2]),
        (["progress"], [1, 1, 1, 2, 2]),
        (["americas"], [0, 0, 1, 2, 2]),
        (["europe_africa"], [0, 1, 2, 2, 2]),
        (["asia_oceania"], [0, 1, 1, 1, 3]),
        (p.BOARD_CARDS, [1, 0, 2, 1, 3]),
    ],
)
def test_a_flipped_card_shows_its_back(flipped, bonuses):
    options = {"flipped": flipped}
    assert p.seen(p.position(options=options))["bonuses"] == bonuses
    assert p.after(p.position("T I M E R", options=options), p.RESEARCH)["research"] == bonuses[4]


def test_no_time_removes_any_card_and_leaves_its_region_clean():
    views = deals(p.NO_TIME, 1500)
    assert len(views) == 120
    assert all(view["bonuses"] == [1, 1, 2, 2] for view in views.values())
    expected = {"infected": [7, 10, 11, 13, 14], "specialists": 3}
    assert p.fields(views["TIRM"], expected) == expected


def test_no_time_reports_the_card_that_left():
    log = []
    driving.start("epidemic", 1, p.NO_TIME, log=log)
    assert sorted([*log[0].cards, log[0].removed]) == sorted(p.CARDS.values())


def test_no_time_starts_the_row_at_position_2():
    view = p.after(p.position("E T I R", options=p.NO_TIME), p.event("research"))
    assert (view["row"], view["research"]) == (p.row("E T1 I1 R1"), 1)


def test_level_2_blocks_nothing_once_infection_has_left():
    assert p.RESEARCH in driving.legal(p.position("R T E M", options=p.NO_TIME, mutation=6))


@pytest.mark.parametrize(("choice", "held", "supply"), [(p.TAKE_TOKEN, 1, 6), (p.END_TURN, 0, 7)])
def test_a_token_is_offered_after_the_card(choice, held, supply):
    state, _ = driving.play(p.position(options=p.ADVICE, turn=1), p.RESEARCH)
    assert (state["phase"], state["turn"]) == ("token", 1)
    assert driving.legal(state) == [p.TAKE_TOKEN, p.END_TURN]
    expected = {"held": [0, held], "supply": supply, "phase": "action", "turn": 0}
    assert p.fields(p.after(state, choice), expected) == expected


def test_an_empty_supply_offers_no_token():
    view = p.after(p.position("T7 I R E M", options=p.ADVICE), p.RESEARCH)
    assert (view["phase"], view["turn"]) == ("action", 1)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("T I R E M", "T I R E M1"),
        ("T I1 R E1 M2", "T I1 R1 E1 M2"),
        ("T I1 R1 E1 M1", "T1 I1 R1 E1 M1"),
    ],
)
def test_advice_goes_on_the_rightmost_of_the_lightest_cards(before, after):
    view = p.after(p.position(before, options=p.ADVICE, held=[0, 2]), p.advise(1))
    assert (view["row"], view["held"]) == (p.row(after), [0, 1])


def test_advisers_are_listed_until_the_turn_ends():
    state = p.position(players=3, options=p.ADVICE, held=[0, 2, 1])
    state, _ = driving.play(state, p.advise(2), p.advise(1))
    assert (state["advisers"], driving.resume(state).to_act()) == ([1, 2], 0)
    assert p.after(state, p.RESEARCH)["advisers"] == [1, 2]
    assert p.after(state, p.RESEARCH, p.END_TURN)["advisers"] == []


def test_advising_belongs_to_the_seat_that_it_names():
    state = p.position(options=p.ADVICE, held=[1, 1])
    game = driving.resume(state)
    assert driving.as_json(game.actions_of(1)) == [p.advise(1)]
    assert "advise" not in {action["type"] for action in driving.as_json(game.actions_of(0))}
    _, events = driving.play(state, p.advise(1), seat=1)
    assert events == [{"type": "advice_given", "seat": 1, "card": "mutation"}]


def test_all_variants_in_one_turn():
    state = p.position("T I E R", options=EVERYTHING, held=[0, 1])
    expected = {
        "options": EVERYTHING,
        "bonuses": [0, 2, 1, 3],
        "row": p.row("R T I E"),
        "infected": p.plus(8),
        "research": 3,
        "held": [1, 0],
        "supply": 7,
    }
    assert p.fields(p.after(state, p.advise(1), p.RESEARCH, p.TAKE_TOKEN), expected) == expected


@pytest.mark.parametrize(
    "options", [{"flipped": p.BOARD_CARDS}, p.NO_TIME, EVERYTHING, {"board": p.ring_board()}]
)
def test_set_up_follows_the_options(options):
    for view in deals(options, 200).values():
        assert (view["infected"], view["specialists"]) == Model(view).opening()
