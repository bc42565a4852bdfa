"""Setting a sealed game up, and what each key opens."""

import pytest

from tests.engines.driving import as_json
from tests.service.samples import BRISTOL, ok, problem
from tests.service.sealed.phones import Phones, new_api, sha256, visible

HASHES = [sha256(name) for name in "abcd"]
SEALED = {"players": 4}


def test_the_host_gets_a_spectators_answer_and_no_seed(api, game):
    answer = ok(
        api.post(f"/v1/games/{game}/sealed/setup", json=SEALED | {"seat_key_hashes": HASHES})
    )
    assert not {"seed", "state", "seat_keys"} & set(answer)
    assert (answer["step"], answer["seat"], answer["legal_actions"]) == (0, None, [])
    phones = Phones(api, game, "abcd", answer["sealed_state"])
    assert phones.view() == answer
    assert [phones.view(seat)["seat"] for seat in range(4)] == [0, 1, 2, 3]


def test_without_hashes_a_lone_player_gets_a_key(api, game):
    body = {"players": 2, "bots": [{"seat": 1}]}
    answer = ok(api.post(f"/v1/games/{game}/sealed/setup", json=body))
    assert (answer["seat_keys"][1], answer["bots"]) == (None, [None, "strong"])
    phones = Phones(api, game, answer["seat_keys"], answer["sealed_state"])
    assert phones.view(0)["seat"] == 0
    assert "seat_keys" not in phones.view(0)


def test_hashes_may_be_upper_case_and_keys_any_text(api):
    keys = ["clé 🔑", "b", "c", "d"]
    body = SEALED | {"seat_key_hashes": [sha256(key).upper() for key in keys]}
    token = ok(api.post(f"{BRISTOL}/sealed/setup", json=body))["sealed_state"]
    assert Phones(api, "bristol-1350", keys, token).view(0)["seat"] == 0


def test_the_same_keys_get_a_new_game_and_deal_each_time(api, game):
    one, other = (Phones.set_up(api, game, seat_key_hashes=HASHES).contents() for _ in range(2))
    assert one.game_id != other.game_id
    assert one.seed != other.seed


@pytest.mark.parametrize(
    ("more", "status", "pointer"),
    [
        ({"seed": "mine"}, 422, "/seed"),
        ({"views": True}, 422, "/views"),
        ({"sealed": True}, 422, "/sealed"),
        ({"turn_timeout_seconds": 0}, 422, "/turn_timeout_seconds"),
        ({"bots": [{"seat": 0, "level": "Easy"}]}, 422, "/bots/0/level"),
        ({"bots": [None]}, 422, "/bots/0"),
        ({"seat_key_hashes": [*HASHES[:3], "z" * 64]}, 422, "/seat_key_hashes/3"),
        ({"seat_key_hashes": [*HASHES[:3], HASHES[3] + "\n"]}, 422, "/seat_key_hashes/3"),
        ({"seat_key_hashes": HASHES[:3]}, 409, "/seat_key_hashes"),
        ({"seat_key_hashes": [*HASHES[:3], None]}, 409, "/seat_key_hashes/3"),
        ({"seat_key_hashes": [*HASHES[:3], HASHES[0].upper()]}, 409, "/seat_key_hashes/3"),
        ({"seat_key_hashes": HASHES, "bots": [{"seat": 2}]}, 409, "/seat_key_hashes/2"),
        ({"bots": [{"seat": 4}]}, 409, "/bots/0/seat"),
        ({"bots": [{"seat": 1}, {"seat": 1}]}, 409, "/bots/1/seat"),
        ({"bots": [{"seat": seat} for seat in range(4)]}, 409, "/bots"),
        (
            {"options": {"characters": ["friar"]}, "seat_key_hashes": HASHES},
            409,
            "/options/characters",
        ),
    ],
)
def test_a_bad_set_up_is_refused_with_its_field(api, more, status, pointer):
    code = "invalid_request" if status == 422 else "invalid_options"
    refusal = problem(api.post(f"{BRISTOL}/sealed/setup", json=SEALED | more), status, code)
    assert refusal["errors"][0]["pointer"] == pointer


def test_a_key_opens_nothing_but_its_own_game(api, game, phones):
    seat, actions = phones.choices()
    for wrong in (Phones.set_up(api, game).keys[seat], sha256(phones.keys[seat])):
        for path in ("view", "legal-actions", "ai/move", "ai/play"):
            problem(phones.post(path, seat_key=wrong), 403, "wrong_seat_key")
        for path in ("validate", "apply"):
            problem(phones.post(path, seat_key=wrong, action=actions[0]), 403, "wrong_seat_key")


def test_only_the_seat_to_act_can_act_or_get_a_hint(phones):
    seat, actions = phones.choices()
    other, action = (seat + 1) % 4, actions[0]
    for onlooker in (None, other):
        assert ok(phones.post("legal-actions", onlooker))["legal_actions"] == []
        assert ok(phones.post("validate", onlooker, action=action))["rule"] == "not_your_turn"
    for refused in (phones.post("apply", other, action=action), phones.post("ai/move", other)):
        assert problem(refused, 409, "illegal_action")["rule"] == "not_your_turn"
    problem(phones.post("apply", action=action), 403, "wrong_seat_key")
    problem(phones.post("ai/move"), 403, "wrong_seat_key")
    problem(phones.post("ai/play"), 403, "wrong_seat_key")
    assert (
        ok(phones.post("legal-actions", seat))["legal_actions"]
        == phones.view(seat)["legal_actions"]
    )


def test_the_fields_of_open_games_do_not_open_a_sealed_one(phones):
    seat, actions = phones.choices()
    replay = {"sealed_state": phones.token, "actions": actions[:1]}
    for refused in (
        phones.api.post(
            f"/v1/games/{phones.game}/sealed/view",
            json={"sealed_state": phones.token, "seat": seat},
        ),
        phones.post("apply", seat, action=actions[0], views=True),
        phones.api.post(f"/v1/games/{phones.game}/replay", json=replay),
    ):
        assert "/sealed/" not in problem(refused, 422, "invalid_request")["detail"]


def test_an_open_path_refuses_a_sealed_body_and_names_the_path_that_takes_it(phones):
    seat, actions = phones.choices()
    access = {"sealed_state": phones.token, "seat_key": phones.keys[seat]}
    bodies = dict.fromkeys(("view", "legal-actions", "render", "describe", "ai/move"), access)
    bodies |= dict.fromkeys(("validate", "apply"), access | {"action": actions[0]})
    bodies["setup"] = {"players": 1, "sealed": True}
    for route, body in bodies.items():
        refused = phones.api.post(f"/v1/games/{phones.game}/{route}", json=body)
        path = problem(refused, 422, "invalid_request")["detail"].split()[-1]
        assert path == f"/v1/games/{phones.game}/sealed/{route}"
        rest = {name: body[name] for name in body if name != "sealed"}
        assert phones.api.post(path, json=rest).status_code in (200, 202), route


def test_view_tells_the_events_after_any_step(phones):
    phones.advance(5)
    current, steps = phones.truth()
    for seat in (None, 0, 1, 2, 3):
        assert phones.view(seat)["view"] == as_json(current.view(seat))
        assert phones.view(seat)["events"] == visible(seat, steps[5:])
        for since in range(6):
            assert phones.view(seat, since=since)["events"] == visible(seat, steps[since + 1 :])
    assert "step 5" in problem(phones.post("view", since=6), 409, "invalid_options")["detail"]


def test_a_finished_game_can_be_seen_but_not_played(api):
    phones = Phones.set_up(api, "epidemic", turn_timeout_seconds=60).forge(seed="0" * 32)
    seat, actions = phones.choices()
    while (last := phones.advance())["outcome"] is None:
        assert last["deadline"]
    assert (last["to_act"], last["deadline"]) == (None, None)
    problem(phones.post("apply", seat, action=actions[0]), 409, "game_over")
    problem(phones.post("ai/play", seat), 409, "game_over")


def test_set_ups_share_one_rate_limit_across_processes(redis_server):
    one, other = (new_api(redis_server.url, rate_limit_per_minute=2) for _ in range(2))
    phones = Phones.set_up(one, "epidemic")
    Phones.set_up(other, "epidemic")
    assert problem(one.post(f"{BRISTOL}/sealed/setup", json={"players": 1}), 429, "rate_limited")
    assert phones.advance()["step"] == 1
