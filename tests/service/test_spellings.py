"""Every spelling of nothing gives the clean body's answer, and what is in doubt is refused."""

import json
from random import Random

import pytest

from referee.engines.registry import GAMES
from tests.service.samples import BRISTOL, EPIDEMIC, bristol_state, epidemic_state, ok, problem
from tests.service.stores import STORES, TABLES, positions, unity


def bodies(state, view, action):
    yield ("apply", {"state": state, "action": action}) if action else ("view", {"state": state})
    yield "legal-actions", {"view": view}


def stores_for(body, nullless):
    """Without null, seat 0 cannot be told from a spectator, nor healthy from unexamined."""
    view = body.get("view", {})
    doubtful = "seat" in view and (view["seat"] is None or view["outcome"])
    return [store for store in STORES if store is not unity or (nullless and not doubtful)]


@pytest.mark.parametrize(("game", "players", "options", "nullless"), TABLES, ids=range(len(TABLES)))
def test_every_position_survives_every_store(client, game, players, options, nullless):
    wire, changed = GAMES[game].wire, 0
    for position in positions(game, players, options, Random(players)):
        for route, body in bodies(*position):
            path = f"/v1/games/{game}/{route}"
            clean = client.post(path, json=body)
            assert clean.status_code == 200
            for store in stores_for(body, nullless):
                sent = {role: store(value, getattr(wire, role)) for role, value in body.items()}
                if sent != body:
                    changed += 1
                    assert client.post(path, json=sent).text == clean.text, json.dumps(sent)
    assert changed > 20


def test_an_empty_list_that_firebase_drops_is_empty(client):
    clean = epidemic_state(infected=[], rng="x")
    dropped = {name: clean[name] for name in clean if name not in ("infected", "options")}
    answers = [client.post(f"{EPIDEMIC}/view", json={"state": state}) for state in (clean, dropped)]
    assert ok(answers[0]) == ok(answers[1])


STATE = bristol_state(rng="x")
NEW = {"players": 2, "seed": 1}
DRAW = {"state": STATE, "action": {"type": "draw_remedy"}}
BLANKS = [None, "", [], {}]


@pytest.mark.parametrize(
    ("route", "clean", "extra"),
    [
        *[("setup", NEW, dict.fromkeys(["options", "version", "views"], b)) for b in BLANKS],
        *[("apply", DRAW, dict.fromkeys(["seat", "views"], b)) for b in BLANKS],
        *[("replay", NEW | {"actions": []}, {"actions": b, "state": b}) for b in BLANKS],
        ("setup", NEW, {"options": {"characters": [], "strain": ""}}),
        ("setup", NEW, {"options": {"characters": []}}),
        ("replay", {"state": STATE, "actions": []}, {"players": 0, "seed": ""}),
        ("apply", DRAW, {"state": STATE | {"outcome": {"reason": "", "winners": []}}}),
        ("apply", DRAW, {"action": {"type": "draw_remedy", "dice": [], "card": "", "pawn": 0}}),
        ("validate", DRAW, {"view": unity({}, GAMES["bristol-1350"].wire.view) | {"version": 0}}),
    ],
)
def test_a_request_may_spell_out_what_it_leaves_unset(client, route, clean, extra):
    path = f"{BRISTOL}/{route}"
    assert ok(client.post(path, json=clean | extra)) == ok(client.post(path, json=clean))


@pytest.mark.parametrize("blank", BLANKS)
def test_a_sealed_set_up_may_spell_out_what_it_leaves_unset(stack, blank):
    unset = dict.fromkeys(["bots", "seat_key_hashes", "turn_timeout_seconds"], blank)
    dealt = ok(stack.post(f"{BRISTOL}/sealed/setup", {"players": 1} | unset))
    assert (dealt["bots"], dealt["deadline"], len(dealt["seat_keys"])) == ([None], None, 1)


def test_an_empty_rng_decides_chance_however_the_rest_is_spelt(client):
    body = {"state": bristol_state(rng=""), "action": {"type": "reroll", "dice": [0, 1]}}
    spelt = body | {"state": bristol_state(rng="", pending=[])}
    assert ok(client.post(f"{BRISTOL}/apply", json=spelt)) == ok(
        client.post(f"{BRISTOL}/apply", json=body)
    )


@pytest.mark.parametrize("empty", [[], {}])
def test_an_empty_deck_is_not_a_shuffled_one(client, empty):
    response = client.post(f"{BRISTOL}/view", json={"state": bristol_state(remedy_deck=empty)})
    assert problem(response, 409, "impossible_state")["rule"] == "card_count"


def components(**pieces):
    return NEW | {"options": {"components": pieces}}


@pytest.mark.parametrize(
    ("route", "body", "pointer"),
    [
        ("view", {"state": STATE | {"turn": None}}, "/state/turn"),
        ("view", {"state": STATE | {"turn": ""}}, "/state/turn"),
        ("view", {"state": STATE | {"pendng": []}}, "/state/pendng"),
        ("view", {"state": STATE | {"outcome": {"raeson": ""}}}, "/state/outcome/raeson"),
        ("view", {"state": STATE, "saet": None}, "/saet"),
        ("sealed/view", {"sealed_state": ""}, "/sealed_state"),
        ("sealed/view", {"sealed_state": "r1.x", "seat": 0}, "/seat"),
        ("apply", DRAW | {"action": {"type": "draw_remedy", "pwan": None}}, "/action/pwan"),
        ("apply", DRAW | {"action": {"type": "draw_remedy", "pawn": 1}}, "/action/pawn"),
        ("apply", DRAW | {"action": {"type": "push"}}, "/action/pawn"),
        ("apply", DRAW | {"action": {"type": "reroll"}}, "/action/dice"),
        ("apply", DRAW | {"action": {"type": "reroll", "dice": {"1": 0}}}, "/action/dice"),
        ("setup", components(symptoms=[9, 9, 9, 4]), "/options/components/symptoms"),
        ("ai/move", {"state": STATE, "budget": {"iterations": 0}}, "/budget/iterations"),
        ("ai/move", {"state": STATE, "budget": {"iteration": None}}, "/budget"),
    ],
)
def test_what_is_in_doubt_is_refused(client, route, body, pointer):
    refusal = problem(client.post(f"{BRISTOL}/{route}", json=body), 422, "invalid_request")
    assert refusal["errors"][0]["pointer"] == pointer


def test_all_faults_are_told_together(client):
    state = bristol_state(phase="Action")
    del state["round"], state["turn"], state["carts"][1]["space"], state["pawns"][2]["symptoms"]
    body = {"state": state, "seat": -1, "veiws": True}
    refusal = problem(client.post(f"{BRISTOL}/apply", json=body), 422, "invalid_request")
    missing = ["/state/carts/1/space", "/state/pawns/2/symptoms", "/state/round", "/state/turn"]
    pointers = [fault["pointer"] for fault in refusal["errors"]]
    assert sorted(pointers) == sorted([*missing, "/action", "/seat", "/state/phase", "/veiws"])
    assert refusal["detail"].endswith(f"; {', '.join(missing)} and /action are required")


def test_an_empty_view_is_told_only_of_what_has_no_default(client):
    response = client.post(f"{BRISTOL}/legal-actions", json={"view": {}})
    assert problem(response, 422, "invalid_request")["detail"] == (
        "/view/players, /view/round, /view/first, /view/turn, /view/dice, /view/pawns "
        "and /view/carts are required"
    )


def typed_in(view):
    """Without what a player need not type."""
    pawns = [
        {name: pawn[name] for name in ("symptoms", "plagued", "remedies") if pawn[name] is not None}
        | ({"remedy_count": pawn["remedy_count"]} if pawn["remedies"] is None else {})
        for pawn in view["pawns"]
    ]
    carts = [{name: cart[name] for name in cart if cart[name]} for cart in view["carts"]]
    derived = ("seat", "gate", "symptom_deck_count", "remedy_deck_count", "game", "version")
    return {name: view[name] for name in view if name not in derived} | {
        "pawns": pawns,
        "carts": carts,
    }


@pytest.mark.parametrize("table", TABLES[3:], ids=range(5))
def test_what_a_view_leaves_out_is_derived_exactly(client, table):
    for _, view, action in positions(*table[:3], Random(7)):
        if action and view["seat"] not in [p for cart in view["carts"] for p in cart["riders"]]:
            continue
        short = typed_in(view) | ({} if action else {"seat": view["seat"]})
        pictures = [client.post(f"{BRISTOL}/render", json={"view": one}) for one in (view, short)]
        assert pictures[0].status_code == 200
        assert pictures[1].text == pictures[0].text
