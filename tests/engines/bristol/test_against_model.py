"""The engine against the slow model: seeded games from set-up to the end, step by step."""

import inspect
import json
import random
from collections import Counter
from itertools import product

import msgspec
import pytest

from referee.engines.registry import GAMES
from tests.engines import driving
from tests.engines.bristol import model as rules

GAME = "bristol-1350"
WIRE = GAMES[GAME].wire
CARDS = sorted(
    name
    for part in msgspec.json.schema(WIRE.options)["$defs"].values()
    for name in part.get("properties", [])
    if "/" in name
)
RULESETS, STRAINS = ["basic", "published"], ["normal", "mild", "violent"]
BOXES = ["standard", "short road", "tiny decks", "any cards", "only arsenic"]
TABLES = list(product(STRAINS, BOXES, range(1, 10)))
# How often a kind of action is chosen, if not 1. Pushes end games early.
WEIGHTS = {"push": 0.3, "arsenic": 3, "draw_remedy": 3}
# A pass takes a full hand and a round with three arsenics.
HOARDING = {"push": 0.1, "arsenic": 15, "end_turn": 20, "draw_remedy": 50, "pass": 50}


def components(box, players, dice):
    gate = dice.randint(2, 9)
    road = {"gate": gate, "starts": {cart: dice.randrange(1, gate) for cart in rules.CARTS}}
    if box == "short road":
        return road
    if box == "any cards":
        return {"remedies": {card: dice.randint(1, 3) for card in CARDS}, "symptoms": {"4": 30}}
    if box == "only arsenic":
        return {"remedies": {card: 10 if "arsenic" in card else 0 for card in CARDS}, "gate": 14}
    # Hardly more cards than the deal needs, so that both decks run out.
    pawns, opening = max(players, 4), players * rules.OPENING_CARDS.get(players, 0)
    hands = Counter(dice.choices(CARDS, k=opening + dice.randint(0, 4)))
    return {
        "symptoms": {"1": pawns - 1, "2": pawns - 1, "3": dice.randint(2, 4), "4": pawns % 3},
        "remedies": {card: hands[card] for card in CARDS},
    }


def choose(actions, weights, dice):
    """A random kind of action, then one of that kind."""
    kinds = {}
    for action in actions:
        kinds.setdefault(action.get("remedy", action["type"]), []).append(action)
    [kind] = dice.choices(list(kinds), [weights.get(kind, 1) for kind in kinds])
    return dice.choice(kinds[kind])


def in_any_order(actions):
    return sorted(json.dumps(action, sort_keys=True) for action in actions)


def comparable(position):
    """A state or view without what the model does not keep, and with unordered piles sorted."""
    kept = {k: v for k, v in position.items() if k not in ("game", "version", "options", "rng")}
    kept |= {k: sorted(v) for k, v in kept.items() if k.endswith("_discard")}
    kept["pawns"] = [
        p | {"remedies": p["remedies"] and sorted(p["remedies"])} for p in kept["pawns"]
    ]
    kept["carts"] = [
        c | {"leeched": sorted(c["leeched"])} if "leeched" in c else c for c in kept["carts"]
    ]
    return kept


def compare_game(model_class, ruleset, strain, box, players, seed=0):
    """Play one game on both, and return what it reached."""
    dice = random.Random(f"{ruleset}{players}{strain}{box}{seed}")
    options = {"ruleset": ruleset, "strain": strain}
    if box != "standard":
        options["components"] = components(box, players, dice)
        options["characters"] = dice.sample(rules.CHARACTERS.split(), players)
    log = []
    state = driving.as_json(driving.start(GAME, players, options, str(dice.random()), log).dump())
    events = driving.as_json(log)
    model = model_class(players, options, events)
    deal = "violent" if strain == "violent" else "plain"
    reached = {("dealt", deal, *sorted(pawn["symptoms"])) for pawn in state["pawns"]}
    while True:
        model.see_decks(state)
        assert comparable(state) == comparable(model.state())
        current = driving.resume(state)
        assert current.to_act() == model.to_act()
        seat = dice.choice([None, model.to_act(), dice.randrange(players)])
        assert comparable(driving.as_json(current.view(seat))) == comparable(model.view(seat))
        actions = driving.as_json(current.all_actions())
        assert in_any_order(actions) == in_any_order(model.legal())
        reached |= {("phase", state["phase"]), *landmarks(events)}
        if not actions:
            return reached | {("ending", state["outcome"]["reason"])} | redealt(state, strain)
        action = choose(actions, HOARDING if box == "only arsenic" else WEIGHTS, dice)
        reached |= {("action", action["type"])}
        reached |= {(key, action[key]) for key in ("remedy", "card") if "remedy" in action}
        state, events = driving.play(state, action)
        model.play(action, events)


def landmarks(events):
    for event in events:
        yield "event", event["type"]
        yield from ((key, event[key]) for key in ("deck", "extra") if key in event)


def redealt(state, strain):
    """Whether a mingle replaced both cards of a hand."""
    mingles = [entry for entry in state["memory"] if entry["type"] == "mingle"]
    hands = [seen for entry in mingles for seen in entry.get("seen", [])]
    return {("new hand", strain) for h in hands if not set(h["before"]) & set(h["after"])}


def compare_games(model_class, ruleset):
    return set().union(*(compare_game(model_class, ruleset, *table) for table in TABLES))


def each(kind, names):
    return {(kind, name) for name in names.split()}


def tags(union):
    return " ".join(msgspec.json.schema(union)["discriminator"]["mapping"])


ENDINGS = {"basic": "last_healthy", "published": "gates_closed"}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_random_games_match_the_model(ruleset):
    reached = compare_games(rules.Model, ruleset)
    assert set(CARDS) >= set(rules.REMEDIES)
    expected = (
        each("action", tags(WIRE.action))
        | each("phase", "action remedy whip chicken emeralds leeches pomander over")
        | each("ending", f"escaped all_eliminated all_infected {ENDINGS[ruleset]}")
        | each("remedy", "arsenic chicken emeralds leeches pomander whip")
        | each("card", " ".join(CARDS))
        | each("event", "threes_shown move_cancelled carts_reordered cart_left")
        | each("deck", "symptoms remedies")
        | each("extra", "leeched deck none")
        # The model only permits these outcomes of chance, so the games must show them.
        | each("new hand", "normal violent")
        | {("dealt", "violent", 3, 3), ("dealt", "violent", 4, 4)}
    )
    if ruleset == "published":
        expected.add(("dealt", "plain", 3, 3))
    assert expected - reached == set()


# Each is a ruleset, a piece of the model's source, and a wrong rule to put in its place.
FAULTS = {
    "opening hands": ("basic", "4: 1, 5: 1}", "4: 1, 5: 0}"),
    "hand limit": ("basic", "len(self.cards(self.turn)) < 3", "len(self.cards(self.turn)) < 4"),
    "ghost's die": ("basic", '["apple", "rat"]', '["rat", "apple"]'),
    "top of the deck": ("basic", "self.decks[kind][:1]", "self.decks[kind][-1:]"),
    "rats to mingle": ("basic", '"rat"] >= 2', '"rat"] >= 3'),
    "every mingle is mild": ("basic", 'self.strain != "mild" or ', ""),
    "pushed to which cart": ("basic", "room[-1]", "room[0]"),
    "countdown": ("basic", "self.infected_rounds == 2", "self.infected_rounds == 3"),
    "drawn cards are secret": ("basic", "if seat != self.turn:", "if False:"),
    "overshooting": (
        "published",
        "min(space, self.gate) if self.basic else",
        "self.gate if space > self.gate else",
    ),
    "plague is for good": ("published", "for_good or ", ""),
    "pusher's penalty": ("published", "self.put_out(me)", "pass"),
    "dash swaps seats": (
        "published",
        "riders.insert(0, ahead.pop())",
        "riders.append(ahead.pop())",
    ),
}


@pytest.mark.parametrize(("ruleset", "right", "wrong"), FAULTS.values(), ids=FAULTS)
def test_a_fault_planted_in_the_model_is_found(ruleset, right, wrong):
    source, faulty = inspect.getsource(rules), {}
    assert source.count(right) == 1
    exec(source.replace(right, wrong), faulty)
    with pytest.raises(AssertionError):
        compare_games(faulty["Model"], ruleset)
