"""Codes, seats, names and rematches."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from referee.api import limits
from tests.service.invited.tables import BRISTOL, SHORT_RACE, Table, backends_on
from tests.service.samples import ok, problem
from tests.service.sealed.phones import new_api


def test_a_code_is_short_and_has_no_look_alikes(api):
    codes = {Table(api).code for _ in range(40)}
    assert len(codes) == 40
    assert {len(code) for code in codes} == {8}
    assert not set("".join(codes)) & set("0O1IL5S2Z8B6GUV")


@pytest.mark.parametrize(
    "typed",
    [
        str.lower,
        " ".join,
        lambda code: f" {code[:4].lower()}-{code[4:]}\n",
        lambda code: f"{code[:4]}\u00a0\u2013\u00a0{code[4:]}.",
        lambda code: "".join(chr(ord(letter) + 0xFEE0) for letter in code),
    ],
    ids=["lower case", "spaces", "dash", "typographic", "full width"],
)
def test_a_code_is_accepted_as_people_type_it(api, typed):
    table = Table(api)
    assert table.join(join_code=typed(table.code)) == 0


def test_a_code_expires_and_a_dealt_game_outlives_it(store, quiet_redis):
    api = new_api(quiet_redis.url, invite_ttl_seconds=2)
    waiting, dealt = Table(api), Table.dealt(api, players=1)
    time.sleep(3)
    refusal = problem(waiting.post("join", join_code=waiting.code, seat_key="k"), 404, "not_found")
    assert "expired" in refusal["detail"]
    problem(waiting.ask("sync"), 409, "seal_expired")
    assert dealt.advance()["step"] == 1


def test_after_too_many_wrong_codes_an_address_learns_nothing_from_a_right_one(api):
    table = Table(api)
    for _ in range(limits.WRONG_CODES_PER_MINUTE):
        problem(table.post("join", join_code="00000000", seat_key="k"), 404, "not_found")
    for code in ("00000000", table.code):
        refused = table.post("join", join_code=code, seat_key="k")
        problem(refused, 429, "rate_limited")
        assert 1 <= int(refused.headers["Retry-After"]) <= 60
    body, neighbour = {"join_code": table.code, "seat_key": "k"}, {"REMOTE_ADDR": "127.0.0.2"}
    ok(api.post(f"/v1/games/{BRISTOL}/sealed/join", json=body, environ_base=neighbour))


def test_joining_again_gives_the_same_seat_and_is_no_guess(table):
    for _ in range(limits.WRONG_CODES_PER_MINUTE + 1):
        again = table.post("join", join_code=table.code, seat_key=table.keys[2])
        assert ok(again) == {"game_id": table.id, "seat": 2}
    problem(table.post("join", join_code=table.code, seat_key="k"), 409, "table_full")


def test_a_code_or_an_id_of_another_game_says_so(table):
    table.game = "epidemic"
    by_code = problem(table.post("join", join_code=table.code, seat_key="k"), 404, "not_found")
    assert BRISTOL in by_code["detail"]
    assert "not of a game of epidemic" in problem(table.ask("sync"), 404, "not_found")["detail"]


def test_joins_that_race_on_two_processes_never_share_a_seat(cluster):
    table = Table(cluster.apis[0], players=6)

    def join(number):
        body = {"join_code": table.code, "seat_key": f"key-{number}", "name": str(number)}
        return cluster.apis[number % 2].post(f"/v1/games/{BRISTOL}/sealed/join", json=body)

    with ThreadPoolExecutor(16) as pool:
        answers = list(pool.map(join, range(16)))
    seated = sorted((ok(got)["seat"], str(n)) for n, got in enumerate(answers) if got.ok)
    assert seated == [(n, seat["name"]) for n, seat in enumerate(table.sync()["seats"])]
    assert [got.json()["code"] for got in answers if not got.ok] == ["table_full"] * 10


def test_no_seed_exists_until_the_last_seat_is_taken(api, quiet_redis):
    table = Table(api, bots=[{"seat": 1, "level": "easy"}])
    assert [table.join(name=" Ann "), table.join()] == [0, 2]
    lobby = table.sync(0)
    assert lobby["position"] is None
    assert lobby["seats"] == [
        {"name": "Ann", "joined": True, "bot": None},
        {"name": None, "joined": True, "bot": "easy"},
        {"name": None, "joined": True, "bot": None},
        {"name": None, "joined": False, "bot": None},
    ]
    assert backends_on(quiet_redis).issuer.latest(BRISTOL, table.id)[0].seed == ""
    problem(table.ask("reveal", 0), 409, "game_not_over")
    table.join()
    assert table.sync(0, cursor=lobby["cursor"])["position"]["step"] == 0


def test_leaving_frees_a_seat_before_the_deal_and_never_deals_again(api):
    table = Table(api, players=2)
    table.join(name="Ann")
    assert ok(table.ask("leave", 0))["seats"][0] == {"name": None, "joined": False, "bot": None}
    assert ok(table.ask("leave", 0))["seat"] is None, "a retry"
    problem(table.ask("sync", 0), 403, "wrong_seat_key")
    assert [table.join(), table.join()] == [0, 1]
    seed_hash = table.position()["seed_hash"]
    ok(table.ask("leave", 0))
    problem(table.post("join", join_code=table.code, seat_key="k"), 409, "table_full")
    ok(table.post("join", join_code=table.code, seat_key=table.keys[0]))
    assert table.position()["seed_hash"] == seed_hash


@pytest.mark.parametrize("name", ["<script>x</script>", 'a"\r\nb: {0} %s', "\U0001f400" * 40])
def test_a_name_stays_text(api, name):
    table = Table(api, players=1)
    table.join(name=name)
    answer = table.ask("sync")
    assert answer.mimetype == "application/json"
    assert ok(answer)["seats"][0]["name"] == name
    picture = table.post("render", sealed_state=table.position()["sealed_state"])
    assert picture.status_code == 200
    assert name not in picture.text


@pytest.mark.parametrize("name", ["x" * 41, "\ud800", ["Ann"]], ids=["long", "surrogate", "list"])
def test_a_bad_name_is_refused_and_takes_no_seat(api, name):
    table = Table(api)
    assert table.post("join", join_code=table.code, seat_key="k", name=name).status_code in (
        400,
        422,
    )
    assert table.join() == 0


def test_a_rematch_reaches_the_old_players_and_nobody_else(api):
    old = Table.dealt(api, players=2, options=SHORT_RACE)
    after = [{"game_id": old.id, "seat_key": old.keys[seat]} for seat in (0, 1)]
    problem(old.post("invite", players=2, after=after[0]), 409, "game_not_over")
    old.finish()
    stranger = {"game_id": old.id, "seat_key": "k"}
    problem(old.post("invite", players=2, after=stranger), 403, "wrong_seat_key")
    cursor = old.sync(1)["cursor"]
    new = Table(api, players=2, after=after[0])
    told = old.sync(1, wait=30, cursor=cursor)
    assert (told["next_join_code"], told["position"]) == (new.code, None)
    assert old.sync()["next_join_code"] is None
    assert Table(api, players=2, after=after[1]).id == new.id != old.id
    assert [new.join(), new.join()] == [0, 1]
    assert new.position()["seed_hash"] != old.position()["seed_hash"]
