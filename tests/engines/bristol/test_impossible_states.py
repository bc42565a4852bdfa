from random import Random

import msgspec
import pytest

from referee.engines.core.errors import ImpossibleState, Refusal
from referee.engines.search.budget import Budget
from tests.engines.bristol.samples import (
    ESCAPED,
    GAME,
    HAND_WRITTEN,
    PUBLISHED,
    edited,
    imagine,
    loaded,
    random_steps,
    view_of,
)
from tests.engines.driving import as_json, resume

PAWNS = HAND_WRITTEN["pawns"]
CARD = "chicken/whip"


def phase(name, **pending):
    return {"/phase": name, "/pending": pending}


def outcome(reason, *winners):
    return {"/outcome": {"reason": reason, "winners": list(winners)}}


def memory(**entry):
    return {"/memory": [{"type": "deal", "round": 1}, {"type": "mingle", "round": 1, **entry}]}


# By rule: the pointer, and the edits to the hand-written state.
STATES = {
    "pawn_count": [
        ("/pawns", {"/players": 5}),
        ("/pawns", {"/players": 3, "/pawns": PAWNS[:3]}),
        ("/pawns", {"/pawns": [*PAWNS, {"symptoms": [4, 4]}]}),
    ],
    "no_such_pawn": [
        ("/first", {"/first": 4}),
        ("/turn", {"/turn": 999}),
        ("/carts/1/riders/1", {"/carts/1/riders": [3, 999]}),
        ("/pending/pushed", phase("whip", move="push", pushed=4)),
        ("/pending/asked", phase("whip", move="push", pushed=0, asked=4)),
        ("/memory/1", memory(pawns=[0, 4])),
        ("/memory/1", memory(groups=[[0], [4]])),
        ("/memory/1", memory(seen=[{"seat": 4}])),
    ],
    "false_memory": [("/memory/1", memory(pawns=[0], seen=[{"seat": 0, "after": [4, 4]}]))],
    "characters": [
        ("/pawns/3/character", {"/pawns/3/character": "friar"}),
        ("/pawns/2/character", {"/options/characters": ["sheriff", "friar", "cooper", "chandler"]}),
    ],
    "cart_twice": [("/carts/2/name", {"/carts/2/name": "birch"})],
    "cart_order": [("/carts/2/space", {"/carts/2/space": 3})],
    "off_the_road": [
        ("/carts/2/space", {"/carts/2/space": 0}),
        ("/carts/0/space", {"/carts/0/space": 17}),
        ("/carts/0/space", {**PUBLISHED, "/carts/0/space": 17}),
        ("/carts/0/space", {**ESCAPED, "/carts/0/space": 18}),
        ("/carts/0/space", {**ESCAPED, **PUBLISHED, "/carts/0/space": 23}),
        ("/carts/0/space", {"/options/components": {"gate": 3}}),
    ],
    "cart_overfull": [("/carts/0/riders", {"/carts/0/riders": [0, 1, 2, 3]})],
    "pawn_seated_twice": [
        ("/carts/2/riders/1", {"/carts/2/riders": [1, 0]}),
        ("/carts/1/riders/1", {"/carts/1/riders": [3, 3]}),
    ],
    "remedy_hand": [
        ("/pawns/1/remedies", {"/pawns/1/remedies": [CARD] * 3 + ["arsenic/whip"]}),
        ("/pawns/0/remedies", {"/carts/0/riders": [2]}),
        ("/pawns/3/remedies", {"/players": 3, "/pawns/3/remedies": [CARD]}),
    ],
    "card_count": [
        ("/symptom_discard/12", {"/symptom_discard": [4] * 13}),
        ("/pawns/2/symptoms/1", {"/options/components": {"symptoms": {"1": 2}}}),
        ("/carts/1/leeched/4", {"/carts/1/leeched": [3] * 5}),
        ("/pending/drawn/1", {"/carts/1/leeched": [3] * 3, **phase("leeches", drawn=[3, 3])}),
        ("/symptom_deck/4", {"/symptom_deck": [1] * 5}),
        ("/symptom_deck", {"/symptom_deck": [1, 2]}),
        ("/pawns/1/remedies/2", {"/pawns/1/remedies": ["arsenic/whip"] * 3}),
        ("/remedy_discard/3", {"/remedy_discard": [CARD] * 4}),
        ("/remedy_deck/3", {"/remedy_deck": [CARD] * 4}),
        ("/remedy_deck", {"/remedy_deck": []}),
    ],
    "plague_mismatch": [
        ("/pawns/1/plagued", {"/pawns/1/plagued": True}),
        ("/pawns/1/plagued", {"/pawns/1/symptoms": [2, 4], "/pawns/1/plagued": False}),
        ("/pawns/1/plagued", {**PUBLISHED, "/pawns/1/symptoms": [2, 4], "/pawns/1/plagued": False}),
        ("/pawns/3/plagued", {**PUBLISHED, "/players": 3, "/pawns/3/plagued": True}),
    ],
    "wrong_turn": [
        ("/turn", {"/carts/0/riders": [0]}),
        ("/turn", {"/carts": [], "/pawns/0/remedies": []}),
        ("/turn", {"/players": 2}),
        ("/turn", {"/players": 2, "/phase": "emeralds"}),
    ],
    "pending_choice": [
        ("/pending/rerolled", phase("action", rerolled=[0, 1])),
        ("/pending/rerolls_left", phase("action", rerolls_left=1)),
        ("/pending/move", phase("action", move="dash")),
        ("/pending/pushed", phase("emeralds", pushed=0)),
        ("/pending/asked", phase("emeralds", asked=0)),
        ("/pending/drawn", phase("action", drawn=[4, 4])),
        ("/pending/drawn", phase("leeches")),
        ("/pending/drawn", phase("pomander")),
        ("/phase", phase("remedy")),
        ("/pending/rerolled", phase("chicken")),
        ("/pending/rerolled", phase("chicken", rerolled=[0])),
        ("/pending/rerolled", phase("chicken", rerolled=[1, 1])),
        ("/pending/rerolled", phase("chicken", rerolled=[0, 6])),
        (
            "/pending/rerolled",
            {**phase("chicken", rerolled=[0, 1]), "/dice/0/locked": True, "/dice/1/locked": True},
        ),
        ("/pending/rerolls_left", phase("chicken", rerolled=[0, 1], rerolls_left=0)),
        ("/pending/rerolls_left", phase("chicken", rerolled=[0, 1], rerolls_left=4)),
        (
            "/phase",
            {
                "/phase": "emeralds",
                "/carts": [
                    {"name": "birch", "space": 3, "riders": [2]},
                    {"name": "oak", "space": 1, "riders": [0, 1, 3]},
                ],
            },
        ),
        ("/pending/move", phase("whip")),
        ("/pending/move", phase("whip", move="dash")),
        ("/pending/move", {"/players": 2, **phase("whip", move="push", pushed=2)}),
        ("/pending/pushed", phase("whip", move="push")),
        ("/pending/pushed", phase("whip", move="elbow", pushed=0)),
        ("/pending/asked", phase("whip", move="push", pushed=2)),
        ("/pending/asked", phase("whip", move="push", pushed=0, asked=1)),
        ("/pending/asked", {"/pawns/0/remedies": [], **phase("whip", move="push", pushed=0)}),
    ],
    "countdown": [
        ("/infected_rounds", {"/infected_rounds": 2}),
        ("/infected_rounds", {**PUBLISHED, "/infected_rounds": 1}),
        ("/last_round", {"/last_round": 1}),
        ("/last_round", {**PUBLISHED, "/last_round": 3}),
        ("/last_round", {**PUBLISHED, "/round": 2, "/last_round": 1}),
    ],
    "outcome_mismatch": [
        ("/outcome", {"/phase": "over"}),
        ("/outcome", {**ESCAPED, "/phase": "action"}),
        ("/outcome/winners", {**ESCAPED, **outcome("escaped", 0)}),
        ("/outcome/reason", {**ESCAPED, "/pawns/0/symptoms": [4, 4]}),
        ("/outcome/reason", {**ESCAPED, "/carts/0/riders": [], "/pawns/0/remedies": []}),
        ("/outcome/reason", outcome("escaped", 0, 2)),
        ("/outcome/reason", outcome("all_infected")),
        ("/outcome/reason", outcome("all_eliminated")),
        ("/outcome/reason", outcome("last_healthy", 0, 1, 2, 3)),
        ("/outcome/reason", {**PUBLISHED, **outcome("last_healthy", 0, 1, 2, 3)}),
        ("/outcome/reason", {**PUBLISHED, **outcome("gates_closed")}),
        ("/outcome/reason", outcome("boredom")),
        ("/outcome/reason", outcome("")),
    ],
}
# By rule: the pointer, and the edits to seat 0's view of the hand-written state.
VIEWS = {
    "view_mismatch": [
        ("/seat", {"/seat": 4}),
        ("/pawns/0/symptoms", {"/pawns/0/symptoms": None}),
        ("/pawns/1/symptoms", {"/pawns/1/symptoms": [2, 2]}),
        ("/pawns/1/symptoms", {"/carts/2/riders": []}),
        ("/pawns/1/plagued", {"/pawns/1/plagued": False}),
        ("/pawns/0/remedies", {"/pawns/0/remedies": []}),
        ("/pawns/1/remedies", {"/pawns/1/remedies": [CARD], "/pawns/1/remedy_count": 1}),
        ("/pending/drawn", phase("leeches", drawn=[4, 4])),
    ],
    "card_count": [
        ("/symptom_deck_count", {"/symptom_discard_count": 1}),
        ("/symptom_deck_count", {"/carts/0/leeched_count": 999}),
        ("/remedy_deck_count", {"/pawns/1/remedy_count": 1}),
    ],
    "pawn_count": [("/pawns", {"/players": 5})],
    "cart_order": [("/carts/2/space", {"/carts/2/space": 3})],
    "remedy_hand": [("/pawns/1/remedies", {"/pawns/1/remedy_count": 4, "/remedy_deck_count": 22})],
}


def scenarios(table):
    return [(rule, *case) for rule, cases in table.items() for case in cases]


@pytest.mark.parametrize(("rule", "pointer", "changes"), scenarios(STATES))
def test_an_impossible_state_is_refused(rule, pointer, changes):
    with pytest.raises(ImpossibleState) as refusal:
        loaded(edited(changes))
    assert (refusal.value.rule, refusal.value.pointer) == (rule, pointer)


@pytest.mark.parametrize(("rule", "pointer", "changes"), scenarios(VIEWS))
def test_an_impossible_view_is_refused(rule, pointer, changes):
    view = edited(changes, view_of(HAND_WRITTEN, 0))
    with pytest.raises(ImpossibleState) as refusal:
        imagine(view)
    assert (refusal.value.rule, refusal.value.pointer) == (rule, pointer)


def test_every_state_rule_has_a_scenario():
    assert {rule for rule, _, _ in scenarios(STATES) + scenarios(VIEWS)} == set(
        GAME.facts.state_rules
    )


def test_a_thirteenth_four_is_explained():
    with pytest.raises(ImpossibleState, match="the game has 12 of symptom 4, and this is one more"):
        loaded(edited({"/symptom_discard": [4] * 13}))


@pytest.mark.parametrize(
    "changes",
    [
        {"/carts/0/space": 16},
        {"/carts/2/space": 2},
        {"/infected_rounds": 1},
        {"/first": 3, "/carts/1/riders": []},
        {"/pawns/1/remedies": [CARD] * 3},
        {f"/pawns/{pawn}/symptoms": [4, 4] for pawn in range(4)},
        {"/round": 1_000_000},
        {**PUBLISHED, "/last_round": 2},
        {**PUBLISHED, "/players": 1, "/turn": 0, "/pawns/0/plagued": True},
        {**PUBLISHED, **ESCAPED, "/carts/0/space": 22},
        {**PUBLISHED, "/players": 1, "/pawns/0/plagued": True, **outcome("all_infected")},
        {"/players": 2, **phase("whip", move="push", pushed=0)},
    ],
    ids=str,
)
def test_an_unlikely_state_is_accepted_and_plays_to_its_end(changes):
    play_out(resume(edited(changes)))


def play_out(current):
    """Whatever the engine gives out on the way, it must take back."""
    while current.to_act() is not None:
        current.play_bot("easy", "bot", Budget(1), [])
    state = as_json(current.dump())
    assert loaded(state) == state
    for seat in (None, *range(state["players"])):
        view = as_json(current.view(seat))
        assert as_json(imagine(view).view(seat)) == view


def leaves(value, pointer=""):
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield f"{pointer}/{key}", inner
            yield from leaves(inner, f"{pointer}/{key}")


@pytest.mark.parametrize("ruleset", ["basic", "published"])
@pytest.mark.parametrize("players", [1, 3, 5])
def test_a_state_with_a_field_from_another_moment_is_refused_or_playable(players, ruleset):
    picker = Random(players)
    options = {"ruleset": ruleset, "components": {"gate": 6}}
    bulk = {"memory": None, "symptom_deck": None, "remedy_deck": None}
    states = [
        {**as_json(current.dump()), **bulk}
        for seed in range(4)
        for current, _ in random_steps(players, options, seed)
    ]
    refused = 0
    for _ in range(100):
        state, donor = picker.choice(states), dict(leaves(picker.choice(states)))
        pointer = picker.choice(
            [at for at, value in leaves(state) if donor.get(at, value) != value] or ["/rng"]
        )
        try:
            current = resume(edited({pointer: donor[pointer]}, state))
        except (Refusal, msgspec.ValidationError):
            refused += 1
        else:
            play_out(current)
    assert 0 < refused < 100
