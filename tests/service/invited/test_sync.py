"""Every event once and in order, whatever Redis loses."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import redis

from tests.service.invited.tables import BRISTOL, SHORT_RACE, Table, unmarked
from tests.service.samples import ok, problem
from tests.service.sealed.phones import sha256
from tests.support.waiting import wait_until


def test_cursors_give_each_event_once_and_a_new_phone_gets_them_all(api):
    table = Table(api)
    table.join()
    cursor, events = table.sync(0)["cursor"], []
    for _ in range(3):
        table.join()
    for steps in (0, 1, 3, 0, 2):
        for _ in range(steps):
            table.advance()
        lost, update = table.sync(0, cursor=cursor), table.sync(0, cursor=cursor)
        assert lost == update
        assert not update["rewound"]
        cursor = update["cursor"]
        events += update["position"]["events"] if update["position"] else []
    whole = table.position(0)
    assert events == whole["events"]
    assert [event["step"] for event in events] == sorted(event["step"] for event in events)
    assert {event["step"] for event in events} == set(range(7))
    access = {"sealed_state": whole["sealed_state"], "seat_key": table.keys[0]}
    assert ok(table.post("view", **access, since=-1)) == whole
    assert ok(table.post("view", **access, since=0))["events"] == [e for e in events if e["step"]]


def test_a_spectator_gets_no_secret_and_a_wrong_key_gets_nothing(table):
    table.advance(8)
    seen = table.sync()
    assert (seen["seat"], seen["position"]["legal_actions"]) == (None, [])
    mine = table.position(0)["events"]
    assert seen["position"]["events"] == [e for e in mine if not e.get("secret")] != mine
    problem(table.ask("sync?wait=30", seat_key="k", cursor=seen["cursor"]), 403, "wrong_seat_key")


def test_a_wait_without_news_lasts_its_time_and_keeps_the_cursor(table):
    cursor, started = table.sync(0)["cursor"], time.monotonic()
    update = table.sync(0, wait=0.2, cursor=cursor)
    assert time.monotonic() - started >= 0.2
    assert (update["cursor"], update["position"]) == (cursor, None)


def test_the_cursor_or_token_of_another_game_is_not_taken_for_this_ones(api, table):
    other = Table.dealt(api).sync()
    update = table.sync(cursor=other["cursor"])
    assert (update["rewound"], update["position"]) == (True, table.position())
    mixed = table.ask("sync", sealed_state=other["position"]["sealed_state"])
    assert "another game_id" in problem(mixed, 409, "invalid_options")["detail"]


def test_waiters_on_another_process_all_hear_of_a_move_and_hold_no_connection(cluster):
    table, crowd = Table.dealt(cluster.apis[0]), 60
    body = {"game_id": table.id, "cursor": table.sync()["cursor"]}
    path = f"/v1/games/{BRISTOL}/sealed/sync?wait=30"
    with redis.Redis.from_url(cluster.redis.url) as store, ThreadPoolExecutor(crowd) as pool:

        def reads():
            return store.info("commandstats")["cmdstat_hget"]["calls"]

        before, waiters = len(store.client_list()), []
        for _ in range(crowd):
            # One by one, so that the pool need not grow for their first looks.
            seen = reads()
            waiters.append(pool.submit(cluster.apis[1].post, path, body))
            wait_until(lambda seen=seen: reads() > seen, "the waiter to look")
        assert len(store.client_list()) - before < crowd / 4
        assert not any(waiter.done() for waiter in waiters)
        table.advance()
        assert [ok(waiter.result(20))["position"]["step"] for waiter in waiters] == [1] * crowd


@pytest.mark.parametrize("seat", [None, 2])
def test_any_phones_token_brings_a_lost_game_back(table, store, seat):
    table.advance(3)
    held, whole = table.sync(seat), table.sync(1)
    store.flushall()
    assert "sealed_state" in problem(table.ask("sync", 1), 404, "not_found")["detail"]
    back = table.sync(seat, cursor=held["cursor"], sealed_state=held["position"]["sealed_state"])
    assert (back["position"], back["rewound"]) == (None, False)
    assert table.sync(1) == whole
    assert table.advance()["step"] == 4


@pytest.mark.parametrize("loss", ["the record", "its last steps"])
def test_a_waiting_phone_brings_back_what_redis_loses_in_mid_wait(table, store, loss):
    [record] = store.keys("referee:game:*")
    at_the_deal = store.hgetall(record)
    token, cursor = table.advance(2)["sealed_state"], table.sync()["cursor"]
    with ThreadPoolExecutor() as pool:
        waiter = pool.submit(table.sync, 0, 30, cursor=cursor, sealed_state=token)
        wait_until(lambda: store.pubsub_numsub(record)[0][1], "the phone to wait")
        store.delete(record) if loss == "the record" else store.hset(record, mapping=at_the_deal)
        store.client_kill_filter(_type="pubsub")
        wait_until(lambda: waiter.done() or store.hget(record, "step") == b"2", "the game")
        assert not waiter.done(), waiter.result()
        table.advance()
        update = waiter.result(20)
    assert not update["rewound"]
    assert {event["step"] for event in update["position"]["events"]} == {3}


def test_an_old_token_cannot_rewind_a_recorded_game(table):
    old = table.turn()
    ok(table.apply(old, old["legal_actions"][0]))
    latest = table.advance(2)["sealed_state"]
    assert table.sync(sealed_state=old["sealed_state"])["position"]["sealed_state"] == latest
    assert ok(table.post("view", sealed_state=old["sealed_state"]))["latest_state"] == latest
    problem(table.apply(old, old["legal_actions"][1]), 409, "state_spent")


def test_after_a_loss_an_old_token_keeps_the_deal_and_yields_to_a_later_one(table, store):
    old, latest = table.position(), table.advance(3)
    cursor = table.sync()["cursor"]
    store.flushall()
    assert table.sync(sealed_state=old["sealed_state"])["position"] == old
    assert table.sync(cursor=cursor)["rewound"]
    assert not table.sync(cursor=cursor, sealed_state=latest["sealed_state"])["rewound"]
    assert table.position()["step"] == 3


def test_an_ended_game_beats_a_longer_line_so_nobody_plays_on_with_the_seed(api, store):
    table = Table.dealt(api, players=6)
    first = table.turn()
    # Pushing oneself off the last cart is the quickest way to an end.
    while (position := table.position())["outcome"] is None:
        turn = table.position(position["to_act"])
        pushes = [action for action in turn["legal_actions"] if action["type"] == "push"]
        ok(table.apply(turn, pushes[0] if pushes else None))
    story = ok(table.ask("reveal", 0))
    store.flushall()
    table.sync(sealed_state=first["sealed_state"])
    table.advance(position["step"] + 1)
    longer = table.turn()
    assert table.sync(sealed_state=position["sealed_state"])["position"] == position
    assert table.sync(sealed_state=longer["sealed_state"])["position"] == position
    problem(table.apply(longer), 409, "state_spent")
    assert ok(table.ask("reveal", 0)) == story


@pytest.mark.parametrize(("game", "options"), [(BRISTOL, SHORT_RACE), ("epidemic", None)])
def test_the_story_is_revealed_only_after_the_end_and_replays_to_the_same_game(api, game, options):
    table = Table.dealt(api, game, 2, options=options)
    promised = set()
    while (position := table.position())["outcome"] is None:
        promised.add(position["seed_hash"])
        problem(table.ask("reveal", 0), 409, "game_not_over")
        table.advance()
    problem(table.ask("reveal", seat_key="k"), 403, "wrong_seat_key")
    for seat in (0, 1):
        story, end, events = table.replayed(seat)
        assert promised == {sha256(story["seed"])}
        assert (end["outcome"], len(story["actions"])) == (position["outcome"], position["step"])
        assert unmarked(table.position(seat)["events"]) == events
