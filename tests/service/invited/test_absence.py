"""Bots, deadlines, leaving and returning."""

import pytest

from referee.sealed.issuer import RETRY_SECONDS
from referee.worker.queue.agenda import URGENT
from referee.worker.tasks.autoplay import BotSteps
from tests.service.invited.tables import BRISTOL, Table
from tests.service.samples import ok, problem
from tests.service.sealed.phones import Phones


def test_a_bot_moves_by_itself(cluster):
    table = Table.dealt(cluster.apis[0], bots=[{"seat": n, "level": "easy"} for n in (1, 2, 3)])
    while (update := table.sync())["position"]["to_act"] == 0:
        table.advance()
    later = table.sync(wait=30, cursor=update["cursor"])["position"]
    assert later["step"] > update["position"]["step"]
    assert not any("by_bot" in event for event in later["events"])


def test_a_deadline_is_acted_on_by_itself(cluster):
    table = Table.dealt(cluster.apis[0], "epidemic", 2, turn_timeout_seconds=1)
    update = table.sync()
    if update["position"]["step"] == 0:
        update = table.sync(wait=30, cursor=update["cursor"])
    assert {event.get("by_bot") for event in update["position"]["events"] if event["step"]} == {
        True
    }


def test_a_bot_plays_a_seat_from_leave_until_return_and_its_moves_are_marked(table, work):
    seat, held = table.position()["to_act"], table.sync()
    assert not work(table)
    left = ok(table.ask("leave", seat, cursor=held["cursor"]))
    assert [bool(status["bot"]) for status in left["seats"]] == [n == seat for n in range(4)]
    assert table.sync(seat, wait=30, cursor=held["cursor"]) == left
    assert ok(table.ask("leave", seat, cursor=held["cursor"])) == left
    assert work(table)
    assert not any(status["bot"] for status in ok(table.ask("return", seat))["seats"])
    assert not work(table)
    table.advance()
    marks = {(event["step"], event.get("by_bot")) for event in table.position()["events"]}
    assert marks == {(0, None), (1, True), (2, None)}


def test_a_token_from_before_someone_left_still_moves_and_keeps_them_away(table):
    turn = table.turn()
    other = (turn["seat"] + 1) % 4
    ok(table.ask("leave", other))
    assert ok(table.apply(turn))["bots"][other] == "strong"


def test_a_player_who_returns_while_the_bot_thinks_decides_for_themselves(table, work):
    seat = table.position()["to_act"]
    ok(table.ask("leave", seat))
    assert not work(table, meanwhile=lambda: ok(table.ask("return", seat)))


@pytest.mark.parametrize("game", [BRISTOL, "epidemic"])
@pytest.mark.parametrize(("turns", "leaves"), [("miss miss", True), ("miss play miss", False)])
def test_two_missed_deadlines_in_a_row_count_as_leaving(api, work, clock, game, turns, leaves):
    table = Table.dealt(api, game, 2, turn_timeout_seconds=100)
    seat = table.position()["to_act"]
    for turn in turns.split():
        while table.position()["to_act"] != seat:
            table.advance()
        assert table.sync()["seats"][seat]["bot"] is None
        if turn == "play":
            table.advance()
            continue
        assert not work(table)
        clock(102)
        assert work(table)
        # One deadline covers the rest of the turn.
        while not table.sync()["seats"][seat]["bot"] and work(table):
            pass
    assert bool(table.sync()["seats"][seat]["bot"]) == leaves


def test_leaving_and_returning_wins_no_time_while_others_wait(api, clock):
    table = Table.dealt(api, turn_timeout_seconds=100)
    before = table.position()
    clock(50)
    ok(table.ask("leave", before["to_act"]))
    assert ok(table.ask("return", before["to_act"]))["position"]["deadline"] == before["deadline"]


def test_a_game_with_no_person_left_costs_only_bulk_work(table, work, storage, store):
    for seat in table.keys:
        ok(table.ask("leave", seat))
    store.delete(URGENT)
    assert all(work(table) for _ in range(3))
    queued, token = storage.jobs.queued_seconds(), table.position()["sealed_state"]
    ok(table.post("ai/play", sealed_state=token, seat_key=table.keys[0]), 202)
    later = storage.jobs.queued_seconds()
    assert (later["moves"], store.llen(URGENT)) == (0, 0)
    assert later["bulk"] > queued["bulk"] > 0
    ok(table.ask("return", (table.position()["to_act"] + 1) % 4))
    assert store.llen(URGENT) == 1


def test_a_bots_lost_step_is_queued_again(table, storage, store, clock):
    ok(table.ask("leave", table.position()["to_act"]))
    store.delete(URGENT)
    steps = BotSteps(storage.issuer, storage.steps)
    steps.queue_due()
    assert store.llen(URGENT) == 0
    clock(RETRY_SECONDS + 1)
    steps.queue_due()
    assert store.llen(URGENT) == 1


def test_a_game_from_setup_moves_only_when_asked(api, storage, store, clock):
    phones = Phones.set_up(api, BRISTOL, bots=[3], turn_timeout_seconds=1).forge(seed="0" * 32)
    while phones.view()["to_act"] != 3:
        phones.advance()
    access = {"game_id": phones.view()["game_id"], "seat_key": phones.keys[0]}
    root = f"/v1/games/{BRISTOL}/sealed"
    update = ok(api.post(f"{root}/sync", json={**access, "sealed_state": phones.token}))
    assert update["position"] == phones.view(0, since=-1)
    clock(60)
    BotSteps(storage.issuer, storage.steps).queue_due()
    assert not store.llen(URGENT)
    refusal = problem(api.post(f"{root}/leave", json=access), 409, "invalid_options")
    assert "sealed/invite" in refusal["detail"]
