import random

import pytest

from referee import engines
from tests.service.samples import BRISTOL, EPIDEMIC, bristol_state, epidemic_state, ok, problem


def test_the_listing_leads_to_each_game(client):
    games = ok(client.get("/v1/games"))["games"]
    counts = {game["id"]: (game["min_players"], game["max_players"]) for game in games}
    assert counts == {"epidemic": (1, 5), "bristol-1350": (1, 9)}
    for game in games:
        details = ok(client.get(game["url"]))
        assert "not_your_turn" in details["rules"]
        assert details["options"]["$defs"]["Options"]["properties"]


@pytest.mark.parametrize(
    ("root", "option", "component"),
    [(EPIDEMIC, "board", "board"), (BRISTOL, "components", "standard")],
)
def test_the_listed_components_are_valid_options_that_change_nothing(
    client, root, option, component
):
    options = {option: ok(client.get(root))["components"][component]}
    plain = ok(client.post(f"{root}/setup", json={"players": 4, "seed": 1}))
    custom = ok(client.post(f"{root}/setup", json={"players": 4, "seed": 1, "options": options}))
    assert custom["events"] == plain["events"]


def test_a_seed_decides_the_game_whether_number_or_text(client, root):
    number, text, other = (
        ok(client.post(f"{root}/setup", json={"players": 4, "seed": seed})) for seed in (7, "7", 8)
    )
    assert (number["seed"], text["seed"]) == (7, "7")
    assert number["state"] == text["state"] != other["state"]


def test_a_drawn_seed_has_128_bits_and_repeats_the_game(client, root):
    first = ok(client.post(f"{root}/setup", json={"players": 4}))
    assert len(bytes.fromhex(first["seed"])) == 16
    assert first == ok(client.post(f"{root}/setup", json={"players": 4, "seed": first["seed"]}))


def test_replay_equals_applying_step_by_step(client, root):
    dice = random.Random(1)
    start = position = ok(client.post(f"{root}/setup", json={"players": 4, "seed": "r"}))
    actions, events = [], []
    while position["outcome"] is None:
        actions.append(dice.choice(position["legal_actions"]))
        body = {"state": position["state"], "action": actions[-1]}
        assert ok(client.post(f"{root}/validate", json=body)) == {"legal": True}
        position = ok(client.post(f"{root}/apply", json=body))
        events += position["events"]
    assert (position["to_act"], position["legal_actions"]) == (None, [])

    resumed = ok(client.post(f"{root}/replay", json={"state": start["state"], "actions": actions}))
    assert resumed == position | {"events": events}
    seeded = ok(client.post(f"{root}/replay", json={"players": 4, "seed": "r", "actions": actions}))
    assert seeded == position | {"events": start["events"] + events, "seed": "r"}

    late = {"state": position["state"], "action": actions[0]}
    problem(client.post(f"{root}/apply", json=late), 409, "game_over")
    assert ok(client.post(f"{root}/validate", json=late))["rule"] == "game_over"
    problem(client.post(f"{root}/ai/move", json={"state": position["state"]}), 409, "game_over")


def test_replay_names_the_refused_action(client):
    actions = [{"type": "research"}, {"type": "treatment", "to": 99}]
    response = client.post(
        f"{EPIDEMIC}/replay", json={"state": epidemic_state(), "actions": actions}
    )
    body = problem(response, 409, "illegal_action")
    assert (body["index"], body["rule"]) == (1, "unreachable_space")
    assert body["errors"][0]["pointer"] == "/actions/1"


def test_a_refusal_names_its_rule_in_a_sentence(client):
    cards = ["treatment", "research", "infection", "event", "mutation"]
    state = epidemic_state(row=[{"card": card} for card in cards], infected=list(range(1, 15)))
    body = {"state": state, "action": {"type": "research"}}
    sentence = "research is in position 2 and costs 3 tokens; the supply has 1"
    verdict = ok(client.post(f"{EPIDEMIC}/validate", json=body))
    assert isinstance(verdict.pop("params"), dict)
    assert verdict == {"legal": False, "rule": "cannot_pay", "detail": sentence}
    refusal = problem(client.post(f"{EPIDEMIC}/apply", json=body), 409, "illegal_action")
    assert (refusal["rule"], refusal["detail"]) == ("cannot_pay", sentence)


def test_seat_limits_what_is_listed_and_accepted(client):
    body = {"state": bristol_state(), "seat": 0}
    listed = ok(client.post(f"{BRISTOL}/legal-actions", json=body))
    assert listed == {"to_act": 2, "legal_actions": [], "outcome": None}
    response = client.post(f"{BRISTOL}/apply", json=body | {"action": {"type": "draw_remedy"}})
    assert problem(response, 409, "illegal_action")["rule"] == "not_your_turn"
    response = client.post(f"{BRISTOL}/view", json=body | {"seat": 4})
    assert problem(response, 409, "invalid_options")["errors"][0]["pointer"] == "/seat"


def test_views_hold_what_each_seat_may_be_sent(client):
    body = {"state": bristol_state(), "action": {"type": "draw_remedy"}, "views": True}
    position = ok(client.post(f"{BRISTOL}/apply", json=body))
    for seat, sight in [*enumerate(position["seats"]), (None, position["spectator"])]:
        asked = ok(client.post(f"{BRISTOL}/view", json={"state": position["state"], "seat": seat}))
        assert (sight["view"], sight["legal_actions"]) == (asked["view"], asked["legal_actions"])
        assert sight["legal_actions"] == (position["legal_actions"] if seat == 2 else [])
        types = [event["type"] for event in sight["events"]]
        assert types == ["remedy_drawn"] + ["remedy_received"] * (seat == 2)


@pytest.mark.parametrize(("seat", "legal"), [(2, True), (0, False), (None, False)])
def test_a_view_answers_for_its_own_seat_only(client, seat, legal):
    seen = ok(client.post(f"{BRISTOL}/view", json={"state": bristol_state(), "seat": seat}))
    body = {"view": seen["view"]}
    listed = ok(client.post(f"{BRISTOL}/legal-actions", json=body))
    assert listed["legal_actions"] == seen["legal_actions"]
    verdict = ok(
        client.post(f"{BRISTOL}/validate", json=body | {"action": {"type": "draw_remedy"}})
    )
    assert verdict["legal"] is legal
    problem(
        client.post(f"{BRISTOL}/legal-actions", json=body | {"seat": 1}), 409, "invalid_options"
    )
    if not legal:
        refusal = problem(client.post(f"{BRISTOL}/ai/move", json=body), 409, "illegal_action")
        assert refusal["rule"] == "not_your_turn"


def test_an_impossible_state_is_pointed_at_from_the_request(client):
    response = client.post(f"{EPIDEMIC}/view", json={"state": epidemic_state(specialists=16)})
    body = problem(response, 409, "impossible_state")
    assert (body["rule"], body["errors"][0]["pointer"]) == ("no_such_space", "/state/specialists")


def test_unplayable_options_are_refused_with_the_reason(client):
    response = client.post(f"{EPIDEMIC}/setup", json={"players": 1, "options": {"advice": True}})
    body = problem(response, 409, "invalid_options")
    assert body["errors"] == [
        {"pointer": "/options/advice", "detail": "advice needs 2 players or more; this game has 1"}
    ]


def test_without_redis_the_rules_are_healthy_and_the_ai_names_the_remedy(client):
    health = ok(client.get("/healthz"))
    assert (health["status"], health["build"]) == ("ok", engines.BUILD)
    problem(client.get("/readyz"), 503, "unavailable")
    response = client.post(f"{EPIDEMIC}/ai/move", json={"state": epidemic_state()})
    assert "REFEREE_REDIS_URL" in problem(response, 503, "unavailable")["detail"]
    assert response.headers["Retry-After"].isdecimal()


def test_routing_errors_are_problems(client):
    assert "epidemic" in problem(client.get("/v1/games/chess"), 404, "not_found")["detail"]
    response = client.get(f"{EPIDEMIC}/setup")
    problem(response, 405, "method_not_allowed")
    assert response.headers["Allow"] == "OPTIONS, POST"
    problem(client.post(f"{EPIDEMIC}/setup", data="{}"), 415, "unsupported_media_type")
