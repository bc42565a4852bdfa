"""Starting, removing, cancelling, resigning, new keys, rematches and a backend's seed."""

import secrets
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

import referee
from referee.sealed.errors import WrongSeatKey
from referee.worker.tasks.play import play_job, run_play
from tests.service.invited.tables import BRISTOL, Table
from tests.service.samples import ok, problem
from tests.service.sealed.phones import new_api, sha256

BACKEND, OTHER, APP = ({"Authorization": f"Bearer {name * 16}"} for name in "boa")


@pytest.fixture
def keyed(quiet_redis, store):
    return new_api(quiet_redis.url, api_keys=("b" * 16, "o" * 16), app_keys=("a" * 16,))


@pytest.fixture
def lobby(api):
    table = Table(api)
    table.join(name="Ann")
    table.join(name="Bob")
    return table


def states(update):
    return [seat["status"] for seat in update["seats"]]


def twice(table, route, seat=None, **more):
    """The update, which a repeat does not change and which a waiting phone is given at once."""
    cursor = table.sync()["cursor"]
    first = ok(table.ask(route, seat, **more))
    assert ok(table.ask(route, seat, **more)) == first
    assert table.sync(wait=25, cursor=cursor)["cursor"] == first["cursor"] != cursor
    return first


def test_the_host_starts_with_bots(lobby):
    assert (lobby.sync()["status"], lobby.sync()["host"]) == ("open", 0)
    update = twice(lobby, "start", 0, level="easy")
    assert [seat["bot"] for seat in update["seats"]] == [None, None, "easy", "easy"]
    assert (update["status"], update["position"]["step"]) == ("playing", 0)


def test_the_host_passes_on_to_whoever_joined_next(lobby):
    assert twice(lobby, "resign", 0)["host"] == 1
    assert lobby.join() == 0
    assert lobby.sync()["host"] == 1
    problem(lobby.ask("start", 0), 403, "forbidden")
    assert ok(lobby.ask("leave", 1))["host"] == 0


def remove(table, asking, seat, **more):
    key = {} if asking is None else {"seat_key": table.keys[asking]}
    return table.post("remove", game_id=table.id, seat=seat, **key, **more)


def rekey(table, asking, seat, new):
    key = {} if asking is None else {"seat_key": table.keys[asking]}
    return table.post("rekey", game_id=table.id, seat=seat, seat_key_hash=sha256(new), **key)


def test_a_repeated_removal_spares_whoever_took_the_seat(lobby):
    cursor = lobby.sync()["cursor"]
    for _ in range(2):
        assert states(ok(remove(lobby, 0, 1, cursor=cursor))) == ["present", *["free"] * 3]
    problem(lobby.ask("sync", 1), 403, "wrong_seat_key")
    assert lobby.join(name="Cy") == 1
    assert ok(remove(lobby, 0, 1, cursor=cursor))["seats"][1]["name"] == "Cy"
    problem(remove(lobby, 0, 4), 409, "invalid_options")


def test_without_a_cursor_a_repeated_removal_asks_who_is_meant(lobby):
    for _ in range(2):
        assert states(ok(remove(lobby, 0, 1)))[1] == "free"
    assert lobby.join(name="Cy") == 1
    assert problem(remove(lobby, 0, 1), 409, "invalid_options")["errors"][0]["pointer"] == "/cursor"
    update = lobby.sync()
    assert update["seats"][1]["name"] == "Cy"
    assert states(ok(remove(lobby, 0, 1, cursor=update["cursor"])))[1] == "free"


def test_a_cancelled_lobby_seats_nobody(lobby):
    update = twice(lobby, "cancel", 0)
    assert (update["status"], update["seats"][0]["result"]) == ("cancelled", None)
    joining = lobby.post("join", join_code=lobby.code, seat_key=secrets.token_hex(16))
    for refused in (joining, lobby.ask("start", 0)):
        assert "cancelled" in problem(refused, 409, "game_over")["detail"]


@pytest.mark.parametrize("dealt", [False, True])
def test_only_those_with_the_right_may(keyed, dealt):
    table = Table(keyed, players=3, headers=BACKEND)
    for _ in range(2 + dealt):
        table.join()
    table.keys["stranger"], cursor = secrets.token_hex(16), table.sync()["cursor"]
    for table.headers, who in [
        (OTHER, None),
        (APP, None),
        (APP, 1),
        (BACKEND, 1),
        (APP, "stranger"),
    ]:
        refused = [table.ask("start", who), table.ask("cancel", who), remove(table, who, 0)]
        refused += [rekey(table, who, 0, "new")]
        refused += [] if who == 1 else [table.ask("resign", who), table.ask("reveal", who)]
        assert {answer.status_code for answer in refused} == {403}
    if dealt:
        assert table.ask("cancel", 0).status_code == remove(table, 0, 1).status_code == 403
    assert table.sync()["cursor"] == cursor


def test_neither_an_app_key_nor_a_service_without_keys_is_a_backend(api, keyed):
    for table in (Table(keyed, headers=APP), Table(api)):
        problem(table.ask("cancel"), 403, "forbidden")
        problem(table.post("invite", players=2, seed=7), 403, "forbidden")
    problem(Table(keyed, headers=APP).post("invite", players=2, reference="x"), 403, "forbidden")


def test_the_backend_removes_and_cancels_in_mid_game(keyed, work):
    table = Table.dealt(keyed, headers=BACKEND)
    turn = table.turn()
    other = (turn["seat"] + 1) % 4
    assert states(ok(remove(table, None, other)))[other] == "resigned"
    problem(table.ask("reveal"), 409, "game_not_over")
    position = twice(table, "cancel")["position"]
    assert (position["to_act"], position["outcome"], position["deadline"]) == (None, None, None)
    problem(table.apply(turn), 409, "game_over")
    assert table.sync(sealed_state=turn["sealed_state"])["status"] == "cancelled"
    assert not work(table)
    assert ok(table.ask("reveal"))["actions"] == []


def test_resigning_is_for_good_whatever_token_comes(table, work):
    turn = table.turn()
    seat = turn["seat"]
    update = twice(table, "resign", seat)
    assert (states(update)[seat], update["position"]["legal_actions"]) == ("resigned", [])
    for token in (turn, update["position"]):
        problem(table.apply(token, turn["legal_actions"][0]), 403, "forbidden")
    problem(table.ask("return", seat), 403, "forbidden")
    assert work(table)
    assert [status["bot_steps"] for status in table.sync()["seats"]] == [
        n == seat for n in range(4)
    ]


@pytest.mark.parametrize("going", ["leave", "resign"])
def test_whoever_is_gone_at_the_end_has_lost_and_no_result_changes(keyed, work, going):
    game = referee.load("epidemic")
    table = Table.dealt(keyed, "epidemic", 2, headers=BACKEND, seed=1)
    ok(table.ask(going, 1))
    while (turn := table.turn())["outcome"] is None:
        if turn["seat"] == 0:
            ok(table.apply(turn, game.advise(turn["view"], iterations=200, seed=1)["action"]))
        else:
            assert work(table, level="strong")
    end = table.sync()
    assert end["position"]["outcome"]["winners"] == [0, 1]
    assert [seat["result"] for seat in end["seats"]] == ["win", "loss"]
    for answer in (table.ask("return", 1), table.ask("resign", 0), table.ask("leave", 0)):
        assert ok(answer)["seats"] == end["seats"]
    assert ok(table.ask("cancel"))["status"] == ok(remove(table, None, 0))["status"] == "ended"

    token = end["position"]["sealed_state"]
    told = ok(table.post("describe", sealed_state=token, seat_key=table.keys[1]))
    story = ok(table.ask("reveal"))
    assert told["ending"]["result"] == "loss"
    assert len(story["by_bot"]) == end["seats"][1]["bot_steps"] > 0
    marked = [line["step"] - 1 for line in told["log"] if "A bot, for you" in line["text"]]
    assert marked == story["by_bot"]
    again = keyed.post("/v1/games/epidemic/describe", json=story | {"seat": 1}, headers=APP)
    assert ok(again)["log"] == told["log"]
    review = game.review(story, iterations=1)
    assert {move["seat"] for move in review["moves"]} == {0}


def test_after_a_rekey_the_old_key_moves_and_sees_nothing_newer(table, storage):
    turn, new = table.turn(), secrets.token_hex(16)
    seat, old = turn["seat"], table.keys[turn["seat"]]
    assert ok(rekey(table, seat, seat, new)) == ok(rekey(table, seat, seat, new))
    problem(table.apply(turn), 403, "wrong_seat_key")
    table.keys[seat] = new
    after = ok(table.apply(turn))
    table.advance(2)
    minted = ok(table.apply(turn))
    assert minted["latest_state"]

    table.keys[seat] = old
    problem(table.apply(turn), 403, "wrong_seat_key")
    problem(table.ask("sync", seat, sealed_state=turn["sealed_state"]), 403, "wrong_seat_key")
    latest = ok(table.post("view", sealed_state=turn["sealed_state"], seat_key=old))["latest_state"]
    for token in (after["sealed_state"], minted["sealed_state"], latest):
        problem(table.post("view", sealed_state=token, seat_key=old), 403, "wrong_seat_key")
    token = turn["sealed_state"]
    job = play_job(BRISTOL, storage.keyring.open(BRISTOL, token), token, seat)
    with pytest.raises(WrongSeatKey):
        run_play(storage.issuer, job.shared, job.items[0].payload, None)


def test_a_key_opens_one_seat_of_a_person(keyed):
    table = Table(keyed, headers=BACKEND)
    table.join(), table.join()
    problem(rekey(table, None, 0, table.keys[1]), 409, "invalid_options")
    problem(rekey(table, None, 2, "new"), 409, "invalid_options")
    ok(rekey(table, None, 1, new := secrets.token_hex(16)))
    assert ok(table.ask("sync", seat_key=new))["seat"] == 1


def test_a_rematch_can_be_replaced_until_it_is_dealt_and_started_short(api):
    old = Table.dealt(api, "epidemic", 3)
    old.finish()

    def rematch(seat, players):
        after = {"game_id": old.id, "seat_key": old.keys[seat]}
        return Table(api, "epidemic", players, after=after)

    first = rematch(0, 3)
    first.join()
    second = rematch(1, 4)
    assert rematch(1, 4).id == second.id != first.id
    assert first.sync(0)["status"] == "cancelled"
    assert first.sync(0)["next_join_code"] == old.sync(2)["next_join_code"] == second.code
    second.join()
    ok(second.ask("cancel", 0))
    third = rematch(2, 4)
    third.join()
    assert ok(third.ask("start", 0))["status"] == "playing"
    assert rematch(0, 2).id == third.id != second.id


def test_tables_with_the_backends_seed_are_dealt_alike(keyed):
    tables = [Table.dealt(keyed, headers=BACKEND, seed=seed) for seed in (7, "7", "long" * 25)]
    opened = ok(
        keyed.post(
            f"/v1/games/{BRISTOL}/setup", json={"players": 4, "seed": 7, "views": True}, headers=APP
        )
    )
    one, two, other = (table.sync(0) for table in tables)
    assert one["position"]["view"] == two["position"]["view"] == opened["seats"][0]["view"]
    assert one["seed_given"]
    assert one["cursor"] != two["cursor"]
    assert len(one["position"]["sealed_state"]) == len(other["position"]["sealed_state"])
    assert tables[2].advance()["step"] == 1


@pytest.mark.parametrize("game", [BRISTOL, "epidemic"])
def test_two_people_of_one_name_are_told_apart(api, game):
    table = Table(api, game, 4)
    for name in ("Sam", "SAM", "Ann", "Sam (seat 0)"):
        table.join(name=name)
    told = ok(table.post("describe", sealed_state=table.position()["sealed_state"]))
    assert len({name.lower() for name in told["names"][:4]}) == 4
    assert told["names"][table.position()["to_act"]] in told["prompt"]
    assert "seat" not in told["names"][2]


def race(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return [future.result() for future in [pool.submit(call) for call in calls]]


@pytest.mark.parametrize("route", ["start", "cancel"])
def test_a_race_with_the_last_join_has_one_winner(cluster, route):
    for _ in range(8):
        table, key = Table(cluster.apis[0], "epidemic", 2), secrets.token_hex(16)
        table.join()
        body = {"join_code": table.code, "seat_key": key}
        joined, asked = race(
            partial(cluster.apis[1].post, "/v1/games/epidemic/sealed/join", body),
            partial(table.ask, route, 0),
        )
        update = table.sync()
        assert joined.ok == (update["seats"][1]["joined"] and not update["seats"][1]["bot"])
        if route == "cancel":
            assert asked.ok == (update["status"] == "cancelled") != joined.ok


def test_a_move_that_races_with_resigning_is_whole_or_refused(cluster):
    for _ in range(8):
        table = Table.dealt(cluster.apis[0], "epidemic", 2)
        turn = table.turn()
        moved, _ = race(partial(table.apply, turn), partial(table.ask, "resign", turn["seat"]))
        update = table.sync()
        own = [it for it in update["position"]["events"] if it["step"] == 1 and "by_bot" not in it]
        assert states(update)[turn["seat"]] == "resigned"
        assert moved.ok or not own
