"""A state copied from a table is short. Everything left out has a default."""

import msgspec
import pytest

from referee.engines import match
from tests.engines.bristol.samples import (
    ALL_SYMPTOMS,
    ESCAPED,
    GAME,
    HAND_WRITTEN,
    PUBLISHED,
    REMEDY_CARDS,
    edited,
    loaded,
    played,
    view_of,
)
from tests.engines.driving import legal, resume

DEFAULTS = {
    "phase": "action",
    "pending": {},
    "symptom_discard": [],
    "remedy_discard": [],
    "outcome": None,
    "infected_rounds": 0,
    "last_round": None,
    "memory": [],
    "rng": "fresh",
}


def test_the_hand_written_state_is_kept_and_completed():
    state = loaded(HAND_WRITTEN)
    symptom_deck, remedy_deck = state.pop("symptom_deck"), state.pop("remedy_deck")
    assert state == {
        **HAND_WRITTEN,
        **DEFAULTS,
        "pawns": [{**pawn, "plagued": False} for pawn in HAND_WRITTEN["pawns"]],
        "carts": [{**cart, "leeched": []} for cart in HAND_WRITTEN["carts"]],
        "dice": [{**die, "locked": False} for die in HAND_WRITTEN["dice"]],
        "rng": state["rng"],
    }
    assert sorted([*symptom_deck, 1, 3, 2, 2, 1, 1, 3, 2]) == ALL_SYMPTOMS
    assert sorted([*remedy_deck, "arsenic/whip"]) == sorted(REMEDY_CARDS * 3)


def test_the_hand_written_state_can_be_played():
    actions = legal(HAND_WRITTEN)
    assert len([action for action in actions if action["type"] == "reroll"]) == 15
    assert sorted(str(action) for action in actions if action["type"] != "reroll") == [
        str({"type": "draw_remedy"}),
        str({"type": "push", "pawn": 0}),
        str({"type": "push", "pawn": 2}),
    ]


@pytest.mark.parametrize(
    "pointer",
    [f"/{field}" for field in (*DEFAULTS, "game", "version", "options")]
    + ["/symptom_deck", "/remedy_deck", "/dice/0/locked", "/carts/0/leeched"]
    + ["/pawns/1/character", "/pawns/1/remedies", "/pawns/1/plagued"],
)
def test_null_means_the_default(pointer):
    stored = msgspec.convert(edited({pointer: None}), GAME.wire.state)
    assert match.resume(GAME, stored, lambda: "fresh").dump() == resume(HAND_WRITTEN).dump()


def test_decks_left_out_are_shuffled_by_the_rng():
    one, other = loaded(edited({"/rng": "one"})), loaded(edited({"/rng": "other"}))
    assert one == loaded(edited({"/rng": "one"}))
    assert one["symptom_deck"] != other["symptom_deck"]
    assert one["remedy_deck"] != other["remedy_deck"]


def test_a_given_rng_is_kept_when_nothing_needs_shuffling():
    assert loaded({**loaded(HAND_WRITTEN), "rng": "mine"})["rng"] == "mine"


def test_decks_left_out_hold_only_the_cards_not_found_elsewhere():
    places = {
        "/symptom_discard": [4] * 8,
        "/carts/1/leeched": [4, 4],
        "/phase": "leeches",
        "/pending": {"drawn": [4, 4]},
        "/remedy_discard": ["arsenic/whip"] * 2,
    }
    state = loaded(edited(places))
    assert sorted(state["symptom_deck"]) == [1] * 4 + [2] * 4 + [3] * 4
    assert len(state["remedy_deck"]) == 24
    assert "arsenic/whip" not in state["remedy_deck"]


def test_decks_are_listed_top_first():
    state = loaded(HAND_WRITTEN)
    state["remedy_deck"].sort(key=lambda card: card != "chicken/leeches")
    state["symptom_deck"].sort()
    use = {"type": "use_remedy", "card": "chicken/leeches", "remedy": "leeches"}
    after, _ = played(state, {"type": "draw_remedy"}, use)
    assert after["pending"] == {"drawn": [1, 1]}


@pytest.mark.parametrize("ruleset", ["basic", "published"])
@pytest.mark.parametrize(("hand", "plagued"), [([1, 4], False), ([2, 4], True), ([3, 3], True)])
def test_plagued_follows_the_cards(ruleset, hand, plagued):
    state = loaded(edited({"/options/ruleset": ruleset, "/pawns/1/symptoms": hand}))
    assert state["pawns"][1]["plagued"] is plagued


def test_in_published_a_player_with_low_cards_may_be_plagued():
    assert loaded(edited({**PUBLISHED, "/pawns/2/plagued": True}))["pawns"][2]["plagued"]


def test_an_unnamed_pawn_takes_a_character_that_no_other_has():
    names = {"/pawns/0/character": None, "/pawns/1/character": "sheriff"}
    state = loaded(edited({**names, "/pawns/2/character": None}))
    characters = [pawn["character"] for pawn in state["pawns"]]
    assert characters == ["friar", "sheriff", "mason", "chandler"]


def test_an_unnamed_player_takes_the_character_in_the_options():
    names = {f"/pawns/{pawn}/character": None for pawn in range(4)}
    chosen = {"/players": 3, "/options/characters": ["knight", "sheriff", "cooper"]}
    characters = [pawn["character"] for pawn in loaded(edited({**names, **chosen}))["pawns"]]
    assert characters == ["knight", "sheriff", "cooper", "friar"]


def test_a_pawn_on_no_cart_is_out():
    state = edited({"/carts/1/riders": []})
    assert view_of(state, None)["pawns"][3]["symptoms"] == [3, 2]
    assert played(state, {"type": "reroll", "dice": [0, 1]})[0]["turn"] == 0


def test_an_outcome_implies_phase_over():
    assert loaded(edited(ESCAPED))["phase"] == "over"


def test_a_chicken_starts_with_three_rerolls():
    state = loaded(edited({"/phase": "chicken", "/pending": {"rerolled": [4, 0]}}))
    assert state["pending"] == {"rerolled": [0, 4], "rerolls_left": 3}


def test_a_whip_window_starts_with_the_first_to_be_asked():
    window = {"/turn": 3, "/phase": "whip", "/pending": {"move": "dash"}}
    assert loaded(edited(window))["pending"] == {"move": "dash", "asked": 0}
    both_hold_cards = edited({**window, "/pawns/2/remedies": ["chicken/leeches"]})
    assert resume(both_hold_cards).to_act() == 2
