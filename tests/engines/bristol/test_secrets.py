"""What views, memory and events show to each seat, and what they hide."""

import pytest

from referee.engines.core.wire import events_seen_by
from tests.engines.bristol.samples import (
    ESCAPED,
    HAND_WRITTEN,
    PUBLISHED,
    edited,
    imagine,
    loaded,
    of_type,
    played,
    random_steps,
    view_of,
)
from tests.engines.driving import as_json

SEATS = (None, 0, 1, 2, 3)
SECRET_EVENTS = {"hand_changed", "remedy_received", "symptoms_seen", "symptoms_discarded"}
LEECHING = {"/phase": "leeches", "/pending": {"drawn": [4, 1]}}
POMANDER = {"/phase": "pomander", "/pending": {"drawn": [4, 2]}}
PEEKING = {"/players": 3}
# Pawn 1's `stop` ends the round, and birch's two rats make pawns 2 and 0 mingle.
MINGLING = {
    "/turn": 1,
    "/dice/1/face": "rat",
    "/dice/3/face": "apple",
    "/dice/4": {"cart": "cedar", "face": "apple"},
    "/dice/5": {"cart": "cedar", "face": "apple"},
    "/phase": "emeralds",
}
STOP = {"type": "stop"}


def column(view, field):
    return [pawn[field] for pawn in view["pawns"]]


def test_a_view_holds_the_seats_own_cards_and_what_is_public():
    extras = {
        "/pawns/1/remedies": ["chicken/whip"] * 2,
        "/carts/2/leeched": [4, 4],
        "/symptom_discard": [4, 1, 2],
        "/remedy_discard": ["emeralds/whip"],
        "/infected_rounds": 1,
    }
    hidden = {"ghost": False, "symptoms": None, "plagued": None, "remedies": None}
    assert view_of(edited(extras), 0) == {
        **HAND_WRITTEN,
        "seat": 0,
        "gate": 17,
        "phase": "action",
        "pending": {},
        "pawns": [
            {**HAND_WRITTEN["pawns"][0], "ghost": False, "plagued": False, "remedy_count": 1},
            {"character": "friar", **hidden, "remedy_count": 2},
            {"character": "mason", **hidden, "remedy_count": 0},
            {"character": "chandler", **hidden, "remedy_count": 0},
        ],
        "carts": [
            {**cart, "leeched_count": count}
            for cart, count in zip(HAND_WRITTEN["carts"], [0, 0, 2], strict=True)
        ],
        "dice": [{**die, "locked": False} for die in HAND_WRITTEN["dice"]],
        "symptom_deck_count": 19,
        "symptom_discard_count": 3,
        "remedy_deck_count": 23,
        "remedy_discard": ["emeralds/whip"],
        "last_round": None,
        "outcome": None,
        "memory": [],
    }


def test_a_spectator_sees_no_hand():
    view = view_of(HAND_WRITTEN, None)
    for field in ("symptoms", "plagued", "remedies"):
        assert column(view, field) == [None] * 4


@pytest.mark.parametrize(
    ("shared", "one", "other", "knower"),
    [
        ({}, {}, {"/pawns/1/symptoms": [4, 4]}, 1),
        ({}, {}, {"/pawns/0/remedies": ["chicken/leeches"]}, 0),
        (PUBLISHED, {}, {"/pawns/3/plagued": True}, 3),
        ({}, {"/rng": "one"}, {"/rng": "other"}, "nobody"),
        ({}, {}, {"/infected_rounds": 1}, "nobody"),
        ({}, {"/symptom_discard": [1]}, {"/symptom_discard": [4]}, "nobody"),
        ({}, {"/carts/0/leeched": [1]}, {"/carts/0/leeched": [4]}, "nobody"),
        (PEEKING, {}, {"/pawns/3/symptoms": [4, 4]}, "nobody"),
        (LEECHING, {}, {"/pending/drawn": [3, 3]}, 2),
        (POMANDER, {}, {"/pending/drawn": [3, 3]}, 2),
    ],
)
def test_a_secret_changes_only_the_view_of_who_knows_it(shared, one, other, knower):
    one, other = edited({**shared, **one}), edited({**shared, **other})
    for seat in (None, *range(one["players"])):
        assert (view_of(one, seat) != view_of(other, seat)) == (seat == knower)


def test_a_pawn_that_is_out_shows_its_symptoms_and_health():
    view = view_of(edited({**PUBLISHED, "/carts/2/riders": [], "/pawns/1/plagued": True}), None)
    assert column(view, "symptoms") == [None, [2, 2], None, None]
    assert column(view, "plagued") == [None, True, None, None]


def test_the_end_shows_all_symptoms_but_no_remedies():
    view = view_of(edited(ESCAPED), None)
    assert column(view, "symptoms") == column(HAND_WRITTEN, "symptoms")
    assert column(view, "plagued") == [False, None, False, None]
    assert column(view, "remedies") == [None] * 4


@pytest.mark.parametrize(
    ("shared", "action", "other", "other_action"),
    [
        (
            LEECHING,
            {"type": "leech", "symptom": 4, "cart": "oak"},
            {"/pending/drawn": [2, 3]},
            {"type": "leech", "symptom": 3, "cart": "oak"},
        ),
        (
            {**POMANDER, **PUBLISHED},
            {"type": "keep", "symptoms": [1, 1]},
            {},
            {"type": "keep", "symptoms": [2, 4]},
        ),
        (PEEKING, {"type": "peek", "pawn": 3, "card": 1}, {"/pawns/3/symptoms": [3, 4]}, None),
        ({"/rng": "one"}, {"type": "draw_remedy"}, {"/rng": "other"}, None),
    ],
    ids=["leech", "keep", "peek", "draw_remedy"],
)
def test_only_the_actor_learns_the_cards_of_an_action(shared, action, other, other_action):
    # A card in hand keeps the turn open, so that no ghost rolls afterwards.
    shared = {**shared, "/pawns/2/remedies": ["emeralds/whip"]}
    one, events = played(edited(shared), action)
    two, other_events = played(edited({**shared, **other}), other_action or action)
    for seat in (None, *range(one["players"])):
        assert events(seat)
        assert (events(seat) != other_events(seat)) == (seat == 2)
        assert (view_of(one, seat) != view_of(two, seat)) == (seat == 2)


@pytest.mark.parametrize(
    ("changes", "action", "public", "seen"),
    [
        (
            LEECHING,
            {"type": "leech", "symptom": 1, "cart": "oak"},
            {"type": "leech", "pawns": [2], "cart": "oak"},
            {"drawn": [4, 1], "symptom": 1},
        ),
        (
            POMANDER,
            {"type": "keep", "symptoms": [1, 2]},
            {"type": "pomander", "pawns": [2]},
            {"before": [1, 1], "drawn": [4, 2], "after": [1, 2]},
        ),
        (
            PEEKING,
            {"type": "peek", "pawn": 3, "card": 0},
            {"type": "peek", "pawns": [2, 3], "card": 0},
            {"symptom": 3},
        ),
    ],
    ids=["leech", "keep", "peek"],
)
def test_everyone_remembers_the_action_and_the_actor_its_cards(changes, action, public, seen):
    state, _ = played(edited(changes), action)
    public = {**public, "round": 1}
    assert view_of(state, 2)["memory"] == [{**public, "seen": [{"seat": 2, **seen}]}]
    for seat in (None, 0, 1):
        assert view_of(state, seat)["memory"] == [public]


@pytest.mark.parametrize("seat", SEATS)
def test_a_mingle_shows_each_rider_only_their_own_cards(seat):
    state, events = played(edited(MINGLING), STOP)
    mingle = {"type": "mingle", "round": 1, "pawns": [2, 0], "cart": "birch"}
    own = []
    if seat in (0, 2):
        before, after = (column(at, "symptoms")[seat] for at in (HAND_WRITTEN, state))
        mingle["seen"] = [{"seat": seat, "before": before, "after": after}]
        own = [(seat, after)]
    assert of_type("mingle", view_of(state, seat)["memory"]) == [mingle]
    assert of_type("mingled", events(seat))[0]["riders"] == [2, 0]
    changed = of_type("hand_changed", events(seat))
    assert [(event["pawn"], event["symptoms"]) for event in changed] == own
    assert not of_type("symptoms_discarded", events(seat))


def test_the_count_toward_last_healthy_shows_in_no_event_or_memory():
    quiet = {**MINGLING, "/dice/1/face": "apple", "/rng": "same"}
    infected = {f"/pawns/{pawn}/symptoms": [4, 4] for pawn in (0, 1, 3)}
    calm, calm_events = played(edited(quiet), STOP)
    counting, counting_events = played(edited({**quiet, **infected}), STOP)
    assert (calm["infected_rounds"], counting["infected_rounds"]) == (0, 1)
    for seat in (None, 2):
        assert calm_events(seat) == counting_events(seat)
        assert view_of(calm, seat) == view_of(counting, seat)


def test_memory_keeps_the_last_1000_entries():
    past = [{"type": "leech", "round": number} for number in range(1, 1001)]
    state, _ = played(
        edited({**POMANDER, "/round": 1001, "/memory": past}), {"type": "keep", "symptoms": [1, 1]}
    )
    assert [entry["round"] for entry in loaded(state)["memory"]] == list(range(2, 1002))


@pytest.mark.parametrize("ruleset", ["basic", "published"])
@pytest.mark.parametrize(("players", "strain"), [(1, "normal"), (3, "mild"), (7, "violent")])
def test_through_whole_games_a_seat_learns_its_own_cards_and_no_others(players, strain, ruleset):
    for seed in range(3):
        told = None
        for current, log in random_steps(players, {"ruleset": ruleset, "strain": strain}, seed):
            state = as_json(current.dump())
            riding = {pawn for cart in state["carts"] for pawn in cart["riders"]}
            for seat in (None, 0):
                for event in as_json(events_seen_by(seat, log)):
                    if event["type"] in SECRET_EVENTS:
                        assert seat == event["seen_by"] == event.get("pawn", 0) == 0
                    if event["type"] == "hand_changed":
                        told = event["symptoms"]
                    elif event["type"] in ("pawn_out", "symptoms_shown"):
                        assert state["outcome"] or event["pawn"] not in riding
                    elif event["type"] not in SECRET_EVENTS:
                        assert not {"symptoms", "plagued"} & set(event)
                view = as_json(current.view(seat))
                recalled = [seen for entry in view["memory"] for seen in entry.get("seen", [])]
                assert {seen["seat"] for seen in recalled} <= {seat}
                assert as_json(imagine(view).view(seat)) == view
            assert told == view["pawns"][0]["symptoms"]
