from collections import Counter

import msgspec
import pytest

from referee.engines.bristol.format.options import setting_for
from referee.engines.core.errors import InvalidOptions
from tests.engines.bristol.samples import (
    GAME,
    REMEDY_CARDS,
    edited,
    loaded,
    random_steps,
    set_up,
    view_of,
)
from tests.engines.driving import as_json

CHARACTERS = "sheriff friar mason chandler countess knight outlaw barmaid cooper"
NO_REMEDIES = dict.fromkeys(REMEDY_CARDS, 0)
SMALLEST = {"gate": 2, "symptoms": {"1": 12, "2": 0, "3": 0, "4": 0}, "remedies": NO_REMEDIES}
LARGEST = {
    "gate": 50,
    "starts": {"oak": 49},
    "symptoms": dict.fromkeys("1234", 30),
    "remedies": dict.fromkeys(REMEDY_CARDS, 10),
}


def characters(state):
    return [pawn["character"] for pawn in state["pawns"]]


def symptom_copies(state):
    held = [card for pawn in state["pawns"] for card in pawn["symptoms"]]
    return Counter(held + state["symptom_deck"])


def test_the_default_is_the_basic_ruleset_and_the_normal_strain():
    state, _ = set_up(4)
    explicit, _ = set_up(4, {"ruleset": "basic", "strain": "normal"})
    assert state == {**explicit, "options": {"ruleset": "basic"}}
    assert set_up(4, dict.fromkeys(["ruleset", "strain", "characters", "components"]))[0] == state


def test_characters_come_in_a_fixed_order():
    assert characters(set_up(9)[0]) == CHARACTERS.split()
    assert characters(set_up(1)[0]) == CHARACTERS.split()[:4]


def test_ghosts_take_the_next_unused_characters():
    state, _ = set_up(2, {"characters": ["cooper", "friar"]})
    assert characters(state) == ["cooper", "friar", "sheriff", "mason"]


@pytest.mark.parametrize(
    "names", [["friar"], ["friar", "friar"], ["friar", "mason", "knight"]], ids=str
)
def test_each_player_needs_one_character_of_their_own(names):
    with pytest.raises(InvalidOptions, match="2 different characters") as refusal:
        set_up(2, {"characters": names})
    assert refusal.value.pointer == "/options/characters"


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"rules": "basic"}, "rules"),
        ({"ruleset": "Basic"}, "ruleset"),
        ({"strain": "deadly"}, "strain"),
        ({"characters": ["king"]}, "characters"),
        ({"components": {"dice": 7}}, "dice"),
        ({"components": {"starts": {"elm": 1}}}, "elm"),
        ({"components": {"symptoms": {"5": 1}}}, "5"),
        ({"components": {"symptoms": {"1": -1}}}, "symptoms"),
        ({"components": {"remedies": {"whip/arsenic": 1}}}, "whip/arsenic"),
    ],
)
def test_unknown_options_are_refused_by_name(options, named):
    with pytest.raises(msgspec.ValidationError, match=named):
        set_up(1, options)


def test_components_merge_key_by_key():
    components = {"symptoms": {"1": 9, "4": 0}, "remedies": {"arsenic/whip": 0, "chicken/whip": 5}}
    state, _ = set_up(6, {"components": components})
    assert symptom_copies(state) == {1: 9, 2: 7, 3: 6}
    expected = {**dict.fromkeys(REMEDY_CARDS, 3), **components["remedies"]}
    assert Counter(state["remedy_deck"]) == Counter(expected)
    assert view_of(state, None)["gate"] == 17
    assert state["options"]["components"] == components


@pytest.mark.parametrize(
    ("starts", "expected"),
    [
        ({"oak": 4}, [("oak", 4, 1), ("birch", 1, 2), ("cedar", 1, 1)]),
        ({"cedar": 2, "oak": 2}, [("cedar", 2, 1), ("oak", 2, 1), ("birch", 1, 2)]),
    ],
)
def test_carts_start_in_the_order_of_their_spaces(starts, expected):
    state, _ = set_up(4, {"components": {"starts": starts}})
    carts = state["carts"]
    assert [(cart["name"], cart["space"], len(cart["riders"])) for cart in carts] == expected
    assert state["first"] == carts[0]["riders"][0]


def test_the_gate_travels_in_the_state():
    state = edited({"/options/components": {"gate": 30}, "/carts/0/space": 29})
    assert view_of(loaded(state), 0)["gate"] == 30


def test_the_listed_standard_components_change_nothing():
    standard = as_json(GAME.facts.components)["standard"]
    assert standard == {
        "starts": {"birch": 1, "cedar": 1, "oak": 1},
        "gate": 17,
        "symptoms": {"1": 7, "2": 7, "3": 6, "4": 12},
        "remedies": dict.fromkeys(REMEDY_CARDS, 3),
    }
    state, _ = set_up(5, {"components": standard})
    assert {**state, "options": {"ruleset": "basic"}} == set_up(5)[0]


@pytest.mark.parametrize(
    ("components", "field", "words"),
    [
        ({"gate": 0}, "gate", "from 2 to 50, not on 0"),
        ({"gate": 1}, "gate", "from 2 to 50, not on 1"),
        ({"gate": 51}, "gate", "from 2 to 50, not on 51"),
        ({"starts": {"cedar": 0}}, "starts/cedar", "from 1 to 16, not on 0"),
        ({"starts": {"oak": 17}}, "starts/oak", "from 1 to 16, not on 17"),
        ({"gate": 5, "starts": {"birch": 5}}, "starts/birch", "from 1 to 4, not on 5"),
        ({"symptoms": {"4": 31}}, "symptoms/4", "at most 30 copies, not 31"),
        ({"symptoms": {"1": 1, "2": 0}}, "symptoms", "needs 8 symptoms below 4; there are 7"),
        ({"remedies": {"chicken/whip": 11}}, "remedies/chicken~1whip", "at most 10 copies"),
        ({"remedies": {**NO_REMEDIES, "arsenic/whip": 3}}, "remedies", "deals 4 remedy cards"),
    ],
)
def test_components_out_of_bounds_are_refused_at_setup_and_in_a_state(components, field, words):
    for attempt in (
        lambda: set_up(4, {"components": components}),
        lambda: loaded(edited({"/options/components": components})),
    ):
        with pytest.raises(InvalidOptions, match=words) as refusal:
            attempt()
        assert refusal.value.pointer == f"/options/components/{field}"


def test_fours_count_toward_the_deal_only_when_violent():
    components = {"symptoms": {"1": 4, "2": 0, "3": 0, "4": 4}}
    state, _ = set_up(4, {"strain": "violent", "components": components})
    assert (symptom_copies(state), state["symptom_deck"]) == ({1: 4, 4: 4}, [])
    with pytest.raises(InvalidOptions, match="there are 4"):
        set_up(4, {"strain": "mild", "components": components})


@pytest.mark.parametrize("ruleset", ["basic", "published"])
@pytest.mark.parametrize("components", [SMALLEST, LARGEST], ids=["smallest", "largest"])
def test_games_at_the_bounds_reload_at_every_step_and_end(components, ruleset):
    for current, _ in random_steps(6, {"ruleset": ruleset, "components": components}, 1):
        state = as_json(current.dump())
        assert loaded(state) == state
    assert state["outcome"]["reason"] in GAME.facts.endings


def test_custom_components_cannot_grow_the_cache_without_limit():
    for gate in range(2, 51):
        for fours in range(6):
            set_up(4, {"components": {"gate": gate, "symptoms": {"4": fours}}})
    assert setting_for.cache_info().currsize == 128


def test_playing_leaves_the_cached_components_alone():
    before = set_up(4)
    assert len(list(random_steps(4, None, 1))) > 1
    assert set_up(4) == before
