"""Codes, seats, names and rematches."""

import random
import secrets
import time
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from uuid import UUID

import pytest

from referee.api import limits
from referee.sealed.contents import hash_seat_key
from referee.sealed.seat_keys import is_plainly_not_random
from referee.sealed.seating import rekeyed
from tests.service.invited.tables import BRISTOL, SHORT_RACE, Table, backends_on
from tests.service.samples import ok, problem
from tests.service.sealed.phones import new_api

STRANGER = "5d0c3b7e9a1f48c2b6e04d7a913f5c28"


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
    refusal = problem(
        waiting.post("join", join_code=waiting.code, seat_key=STRANGER), 404, "not_found"
    )
    assert "expired" in refusal["detail"]
    problem(waiting.ask("sync"), 409, "seal_expired")
    assert dealt.advance()["step"] == 1


def test_typos_lock_nobody_out_but_guessing_is_stopped(api):
    table, most = Table(api), limits.WRONG_CODES_PER_MINUTE * limits.WRONG_CODES_MINUTES

    def mistype(number):
        return table.post("join", join_code=f"{number:08}", seat_key=STRANGER)

    for number in [*range(most - 1), *[0] * 50]:
        problem(mistype(number), 404, "not_found")
    assert table.join() == 0
    problem(mistype(most), 404, "not_found")
    for refused in (mistype(most + 1), table.post("join", join_code=table.code, seat_key=STRANGER)):
        problem(refused, 429, "rate_limited")
        assert 1 <= int(refused.headers["Retry-After"]) <= 60 * limits.WRONG_CODES_MINUTES
    body, neighbour = {"join_code": table.code, "seat_key": STRANGER}, {"REMOTE_ADDR": "127.0.0.2"}
    ok(api.post(f"/v1/games/{BRISTOL}/sealed/join", json=body, environ_base=neighbour))


@pytest.mark.parametrize(
    "key",
    [
        *("1", " ", "undefined", "null", "[object Object]", "[object ArrayBuffer]", "x" * 64),
        *("00000000-0000-0000-0000-000000000000", "0123456789abcdef", "undefined-1735516800"),
        *("Instance of 'Future<String>'", "5d0c3b7e" * 4, "YOUR-SEAT-KEY"),
    ],
)
def test_a_key_that_plainly_is_not_random_takes_no_seat(api, key):
    table = Table(api)
    refusal = problem(
        table.post("join", join_code=table.code, seat_key=key), 422, "invalid_request"
    )
    assert refusal["errors"][0]["pointer"] == "/seat_key"
    assert table.join() == 0


def test_random_keys_in_the_usual_forms_are_taken():
    rng = random.Random(0)
    for _ in range(5000):
        bits = rng.randbytes(16)
        for key in (
            bits.hex(),
            str(UUID(bytes=bits)),
            b64encode(bits).decode(),
            bits.hex().upper(),
        ):
            assert not is_plainly_not_random(key)


def test_a_weak_key_that_is_seated_works_and_guessing_it_is_slowed(table, storage):
    storage.issuer.change(BRISTOL, table.id, lambda it: rekeyed(it, 0, hash_seat_key("77")))
    table.keys[0] = "77"
    assert ok(table.post("join", join_code=table.code, seat_key="77"))["seat"] == 0
    assert table.sync(0)["seat"] == 0
    storage.issuer.change(BRISTOL, table.id, lambda it: rekeyed(it, 1, hash_seat_key(STRANGER)))
    token = table.position()["sealed_state"]
    for guess in range(limits.WRONG_KEYS_PER_MINUTE):
        problem(table.ask("sync", seat_key=str(guess)), 403, "wrong_seat_key")
    for guess in ("76", "77"):
        problem(table.ask("sync", seat_key=guess), 429, "rate_limited")
        problem(table.post("view", sealed_state=token, seat_key=guess), 429, "rate_limited")
        problem(table.post("join", join_code=table.code, seat_key=guess), 429, "rate_limited")
    assert ok(table.ask("sync", seat_key=STRANGER))["seat"] == 1


def test_joining_again_gives_the_same_seat_and_is_no_guess(table):
    for _ in range(limits.WRONG_CODES_PER_MINUTE + 1):
        again = table.post("join", join_code=table.code, seat_key=table.keys[2])
        assert ok(again) == {"game_id": table.id, "seat": 2}
    problem(table.post("join", join_code=table.code, seat_key=STRANGER), 409, "table_full")


def test_a_code_or_an_id_of_another_game_says_so(table):
    table.game = "epidemic"
    by_code = problem(table.post("join", join_code=table.code, seat_key=STRANGER), 404, "not_found")
    assert BRISTOL in by_code["detail"]
    assert "not of a game of epidemic" in problem(table.ask("sync"), 404, "not_found")["detail"]


def test_joins_that_race_on_two_processes_never_share_a_seat(cluster):
    table = Table(cluster.apis[0], players=6)

    def join(number):
        body = {"join_code": table.code, "seat_key": secrets.token_hex(16), "name": str(number)}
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
    assert [
        {name: seat[name] for name in ("name", "joined", "bot")} for seat in lobby["seats"]
    ] == [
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
    assert ok(table.ask("leave", 0))["seats"][0]["status"] == "free"
    assert ok(table.ask("leave", 0))["seat"] is None, "a retry"
    problem(table.ask("sync", 0), 403, "wrong_seat_key")
    assert [table.join(), table.join()] == [0, 1]
    seed_hash = table.position()["seed_hash"]
    ok(table.ask("leave", 0))
    problem(table.post("join", join_code=table.code, seat_key=STRANGER), 409, "table_full")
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
    assert table.post("join", join_code=table.code, seat_key=STRANGER, name=name).status_code in (
        400,
        422,
    )
    assert table.join() == 0


def test_a_rematch_reaches_the_old_players_and_nobody_else(api):
    old = Table.dealt(api, players=2, options=SHORT_RACE)
    after = [{"game_id": old.id, "seat_key": old.keys[seat]} for seat in (0, 1)]
    problem(old.post("invite", players=2, after=after[0]), 409, "game_not_over")
    old.finish()
    stranger = {"game_id": old.id, "seat_key": STRANGER}
    problem(old.post("invite", players=2, after=stranger), 403, "wrong_seat_key")
    cursor = old.sync(1)["cursor"]
    new = Table(api, players=2, after=after[0])
    told = old.sync(1, wait=30, cursor=cursor)
    assert (told["next_join_code"], told["position"]) == (new.code, None)
    assert old.sync()["next_join_code"] is None
    assert Table(api, players=2, after=after[1]).id == new.id != old.id
    assert [new.join(), new.join()] == [0, 1]
    assert new.position()["seed_hash"] != old.position()["seed_hash"]
