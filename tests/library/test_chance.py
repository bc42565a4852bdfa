"""Chance from the caller."""

from collections import Counter
from itertools import product
from random import Random

import pytest

import referee
from referee import ChanceNeeded, ImpossibleChance
from referee.runtime.settings import Settings
from referee.service.app import create_app
from tests.engines.bristol.test_strong import position
from tests.service.samples import BRISTOL, epidemic_state, ok, problem

bristol, epidemic = referee.load("bristol-1350"), referee.load("epidemic")
RAT, APPLE = ({"cart": "birch", "face": face} for face in ("rat", "apple"))
TABLES = [
    (bristol, players, {"ruleset": ruleset, "strain": strain, "components": pieces})
    for players, ruleset, strain, pieces in product(
        (1, 3, 7),
        ("basic", "published"),
        ("normal", "mild", "violent"),
        ({}, {"symptoms": {"1": 7, "2": 6, "3": 3, "4": 2}}),  # so that the deck runs out
    )
] + [
    (epidemic, players, options)
    for players in (2, 3)
    for options in ({}, {"advice": True}, {"no_time": True}, {"flipped": ["progress", "americas"]})
]


def chance_in(before, events):
    """What an onlooker who saw every card would write down."""
    found = {"dice": [], "symptoms": [], "remedies": [], "mingles": [], "leeched": [], "rows": []}
    hands = [pawn["symptoms"] for pawn in before.get("pawns", ())]
    for index, event in enumerate(events):
        later = events[index + 1 :]
        match event["type"]:
            case "row_shuffled":
                found["rows"].append(event["cards"])
            case "dice_rolled":
                found["dice"] += event["faces"]
            case "remedy_received":
                found["remedies"].append(event["card"])
            case "symptoms_drawn":
                found["symptoms"] += later[0]["symptoms"]
            case "hand_changed":
                hands[event["pawn"]] = event["symptoms"]
            case "mingled" if riders := event["riders"]:
                first = next(n for n, it in enumerate(later) if it["type"] == "hand_changed")
                dealt = [it["symptoms"] for it in later[first : first + len(riders)]]
                found["mingles"].append(dealt)
                if event["extra"] != "none":
                    pool = Counter(sum(dealt, later[first + len(riders)]["symptoms"]))
                    (extra,) = pool - Counter(card for pawn in riders for card in hands[pawn])
                    if event["extra"] == "deck":
                        found["symptoms"].append(extra)
                    elif first:  # other leeched cards were discarded
                        found["leeched"].append(extra)
    return {kind: entries for kind, entries in found.items() if entries}


@pytest.mark.parametrize(("game", "players", "options"), TABLES)
def test_a_games_chance_gives_the_same_game_under_another_rng(game, players, options):
    kinds = ["rows"] if game is epidemic else ["dice", "symptoms", "remedies", "mingles", "leeched"]
    for seed in range(2 if game is bristol else 12):
        at, moves = game.setup(players, seed=seed, options=options), Random(seed)
        twin = game.resume(at.state | {"rng": "another"})
        while at.outcome is None:
            actions = at.legal_actions
            weights = [20 if "remedy" in it["type"] else 1 for it in actions]
            (action,), before = moves.choices(actions, weights), at.state
            at = at.apply(action)
            twin = twin.apply(action, chance=chance_in(before, at.events), ask_chance=kinds)
            assert (twin.events, twin.chance_left) == (at.events, {})
            assert twin.view(twin.to_act) == at.view(at.to_act)
        assert twin.outcome == at.outcome
        assert game.resume(twin.state) == twin == game.replay(**twin.history)


def test_without_entries_a_seed_gives_its_own_game():
    plain = given = bristol.setup(2, seed=5)
    while plain.outcome is None:
        action = plain.legal_actions[0]
        plain, given = plain.apply(action), given.apply(action, chance={"dice": []})
        assert plain == given


def before_a_mingle(strain="normal", leeched=()):
    """Pawns 3 and 2, with [3, 2] and [1, 4], mingle when seat 0 has rerolled."""
    carts = [(6, [1, 0]), (5, [3, 2]), (4, [])]
    dice, options = [RAT, RAT] + [APPLE] * 4, {"strain": strain}
    state = position([[1, 3], [2, 2], [1, 4], [3, 2]], carts, dice=dice, options=options)
    state["carts"][0]["name"], state["carts"][1]["name"] = "cedar", "birch"
    state["carts"][1]["leeched"] = list(leeched)
    return bristol.resume(state | {"rng": "fixed"})


REROLL = {"type": "reroll", "dice": [4, 5]}


@pytest.mark.parametrize(
    ("table", "chance", "pointer", "words"),
    [
        ({}, {"symptoms": [5]}, "/chance/symptoms/0", "no symptom card 5"),
        ({}, {"symptoms": [1], "mingles": [[[4, 4], [1, 2]]]}, "/chance/mingles/0", "and a 1"),
        ({}, {"mingles": [[[3, 2]]]}, "/chance/mingles/0", "two hands"),
        ({"strain": "mild"}, {"mingles": [[[1, 4], [3, 2]]]}, "/chance/mingles/0", "keeps one"),
        ({"leeched": [1, 2]}, {"leeched": [4]}, "/chance/leeched/0", "1 and 2"),
        ({"leeched": [1, 2]}, {"mingles": [[[4, 4], [1, 2]]]}, "/chance/mingles/0", "1 or 2"),
    ],
)
def test_what_cannot_happen_is_refused_with_its_pointer(table, chance, pointer, words):
    with pytest.raises(ImpossibleChance, match=words) as raised:
        before_a_mingle(**table).apply(REROLL, chance={"dice": [APPLE] * 2} | chance)
    assert raised.value.pointer == pointer


def test_hands_tell_which_leeched_card_went_in():
    chance = {"dice": [APPLE] * 2, "mingles": [[[4, 4], [1, 2]]]}
    after = before_a_mingle(leeched=[1, 4, 2]).apply(REROLL, chance=chance)
    assert bristol.resume(after.state).state["pawns"][3]["symptoms"] == [4, 4]


@pytest.mark.parametrize(
    "row",
    [
        ["infection", "treatment", "research", "event", "mutation"],
        ["treatment", "infection", "research", "event", "event"],
        [],
    ],
)
def test_a_row_that_the_shuffle_cannot_give_is_refused(row):
    cards = ["treatment", "event", "research", "infection", "mutation"]
    at = epidemic.resume(epidemic_state(row=[{"card": card, "tokens": 0} for card in cards]))
    with pytest.raises(ImpossibleChance, match="the row"):
        at.apply({"type": "event", "choice": "shuffle_right"}, chance={"rows": [row]})


def test_each_need_is_named_in_turn():
    at, chance, needs = before_a_mingle(), {"dice": [APPLE]}, []
    for kind, more in [("dice", [APPLE]), ("symptoms", [1]), ("mingles", [[[1, 1], [2, 3]]])]:
        with pytest.raises(ChanceNeeded) as raised:
            at.apply(REROLL, chance=chance, ask_chance=["dice", "symptoms", "mingles"])
        needs.append((raised.value.detail, raised.value.params["count"]))
        assert raised.value.params["kind"] == kind
        chance[kind] = chance.get(kind, []) + more
    assert needs == [
        ("roll one die", 1),
        ("draw one symptom card", 1),
        ("mingle in the birch cart, and deal back two hands", 1),
    ]


def test_over_http():
    api, state = create_app(Settings()).test_client(), before_a_mingle().state

    def post(route, **body):
        return api.post(f"{BRISTOL}/{route}", json=body)

    need = problem(
        post("apply", state=state, action=REROLL, ask_chance=["dice"]), 409, "chance_needed"
    )
    assert (need["detail"], need["params"]["kind"], need["params"]["count"]) == (
        "roll two dice",
        "dice",
        2,
    )
    chance = {"dice": [APPLE] * 9, "remedies": ["arsenic/whip"]}
    moved = ok(post("apply", state=state, action=REROLL, chance=chance))
    assert [len(entries) for entries in moved["chance_left"].values()] == [1, 1]
    assert "chance_left" not in ok(post("apply", state=state, action=REROLL))
    story = {"state": state, "actions": [REROLL]}
    assert ok(post("replay", **story, chances=[chance]))["state"] == moved["state"]
    refusal = problem(
        post("replay", **story, chances=[{"dice": [APPLE] * 2, "symptoms": [9]}]),
        409,
        "impossible_chance",
    )
    assert (refusal["index"], refusal["errors"][0]["pointer"]) == (0, "/chances/0/symptoms/0")
    problem(post("replay", **story, chances=[None, None]), 409, "invalid_options")
    for unknown in ({"chance": {"rows": [["event"]]}}, {"ask_chance": ["draws"]}):
        problem(post("apply", state=state, action=REROLL, **unknown), 422, "invalid_request")
    problem(
        post("sealed/apply", sealed_state="x", action=REROLL, chance=chance), 422, "invalid_request"
    )


def test_a_review_follows_the_given_chance():
    at = before_a_mingle().apply(REROLL, chance={"dice": [APPLE] * 8})
    at = at.apply(at.legal_actions[0])
    later = bristol.replay(
        state=at.history["state"], actions=[REROLL], chances=at.history["chances"][:1]
    )
    direct = bristol.review(
        {"state": later.state, "actions": at.history["actions"][1:]}, iterations=20
    )
    assert bristol.review(at.history, iterations=20)["moves"][1] == direct["moves"][0] | {
        "index": 1
    }


def test_a_simulation_from_a_state_keeps_the_cards_and_draws_fresh_chance():
    start, seen = bristol.setup(4, seed=3), []

    def watch(view, legal_actions, rng):
        seen.append(view)
        return legal_actions[0]

    result = bristol.simulate([watch] * 4, state=start.state, games=6, seed=1)
    assert (result["games"], result["seats"][0]["level"]) == (6, "watch")
    assert seen.count(start.view(start.to_act)) >= 6
    assert result["length"]["min"] < result["length"]["max"]
    assert result == bristol.simulate([watch] * 4, state=start.state, games=6, seed=1)
