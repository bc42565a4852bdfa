"""Webhooks, from a real service to a receiver on loopback."""

import os
import re
import signal
import subprocess
import sys

import jsonschema_rs
import pytest
import yaml

from referee.runtime.settings import SettingError, load_settings
from referee.sealed import outbox
from referee.sealed.outbox import Message
from referee.worker import webhook_sender
from tests.service.invited.tables import Table
from tests.service.samples import ok
from tests.service.sealed.phones import new_api
from tests.support.processes import started
from tests.support.receiver import SECRET, Receiver
from tests.support.redis_server import free_port
from tests.support.stack import ROOT, Stack
from tests.support.waiting import wait_until

DOCUMENT = yaml.load((ROOT / "openapi.yaml").read_text(), yaml.CSafeLoader)


@pytest.fixture(scope="module")
def hooked(tmp_path_factory):
    with Receiver() as receiver, Stack(tmp_path_factory.mktemp("hooks"), receiver.env) as service:
        yield service, receiver


@pytest.fixture
def service(hooked):
    return hooked[0]


@pytest.fixture
def receiver(hooked):
    yield hooked[1]
    hooked[1].status = 204
    hooked[1].may_answer.set()


def assert_as_described(event):
    content = DOCUMENT["webhooks"][event["type"]]["post"]["requestBody"]["content"]
    schema = content["application/json"]["schema"] | {"components": DOCUMENT["components"]}
    jsonschema_rs.validate(schema, event)


def metric(service, name):
    return float(re.search(rf"^{re.escape(name)} (\S+)", service.get("/metrics").text, re.M)[1])


def test_a_game_is_told_from_its_deal_to_its_result(service, receiver):
    table, turns = Table.dealt(service, "epidemic", 2, reference="match <7>"), []
    while (at := table.turn())["outcome"] is None:
        if not turns or turns[-1][1] != at["seat"]:
            turns.append((at["step"], at["seat"]))
        ok(table.apply(at))
    ended, end = receiver.await_taken(table.id, "game.ended"), table.sync()
    started, *told, _ = events = receiver.about(table.id)
    assert started["type"] == "game.started"
    assert [(it["data"]["step"], it["data"]["seat"]) for it in told] == turns
    assert ended["data"] == {
        **{"game": "epidemic", "game_id": table.id, "reference": "match <7>", "status": "ended"},
        **{"step": at["step"], "outcome": at["outcome"], "seats": end["seats"]},
    }
    assert len({it["id"] for it in events}) == len(events)
    assert {it["path"] for it in events} == {"/hook?from=referee"}
    assert "match <7>" not in str(end)
    for event in events:
        assert_as_described(event)


def test_a_bots_turn_is_not_told_and_the_turn_that_it_passes_on_is(service, receiver):
    bots, options = [{"seat": 0, "level": "easy"}], {"first_player": 0}
    table = Table.dealt(service, "epidemic", 2, bots=bots, options=options, turn_timeout_seconds=99)
    turn = receiver.await_taken(table.id, "game.turn")["data"]
    assert (turn["seat"], turn["deadline"]) == (1, table.sync()["deadline"])


def test_a_cancel_and_the_end_of_bulk_work_are_told(service, receiver):
    lobby = Table(service)
    lobby.join()
    ok(lobby.ask("cancel", 0))
    assert receiver.await_taken(lobby.id, "game.ended")["data"]["status"] == "cancelled"
    root, state = "/v1/games/epidemic", {"players": 1}
    move = service.post(
        f"{root}/ai/move?wait=25",
        {"state": ok(service.post(f"{root}/setup", state))["state"], "level": "easy"},
    )
    job = ok(service.post(f"{root}/ai/simulate", state | {"levels": ["easy"], "games": 2}), 202)
    told = receiver.await_taken(job["id"], "job.ended")
    assert told["data"] == {
        "game": "epidemic",
        "id": job["id"],
        "kind": "simulate",
        "status": "finished",
    }
    assert_as_described(told)
    assert not receiver.about(ok(move)["id"])


@pytest.mark.parametrize("status", [500, 307])
def test_a_refused_event_comes_again_under_its_id(service, receiver, status):
    receiver.status, failed = status, metric(service, 'referee_webhooks_total{result="failed"}')
    table = Table.dealt(service, "epidemic", 1)
    first, _ = wait_until(lambda: len(it := receiver.about(table.id)) >= 2 and it[:2], "two tries")
    assert metric(service, "referee_webhook_backlog") >= 2
    receiver.status = 204
    again = receiver.await_taken(table.id, "game.started")
    assert (again["id"], again["timestamp"]) == (first["id"], first["timestamp"])
    assert 1 < again["arrived"] - first["arrived"] < 10
    assert metric(service, 'referee_webhooks_total{result="failed"}') > failed
    assert "/elsewhere" not in {it["path"] for it in receiver.tries}
    wait_until(lambda: metric(service, "referee_webhook_backlog") == 0, "an empty outbox")


def test_a_silent_receiver_delays_no_bot_and_a_killed_sender_loses_nothing(service, receiver):
    receiver.may_answer.clear()
    receiver.status, bots = 500, [{"seat": 0, "level": "easy"}]
    table = Table.dealt(service, "epidemic", 2, bots=bots, options={"first_player": 0})
    (first,) = wait_until(lambda: receiver.about(table.id), "a try")
    wait_until(lambda: table.position()["to_act"] == 1, "the bot's turn", timeout=5)
    for name in ("the webhook sender", "Redis"):
        os.kill(started(service, name)[-1], signal.SIGKILL)
    receiver.status = 204
    receiver.may_answer.set()
    assert receiver.await_taken(table.id, "game.started")["id"] == first["id"]
    receiver.await_taken(table.id, "game.turn")


def test_a_receiver_that_never_answers_is_hung_up_on(monkeypatch):
    monkeypatch.setattr(webhook_sender, "ANSWER_SECONDS", 0.2)
    with Receiver() as silent:
        silent.may_answer.clear()
        sending = webhook_sender.Receiver(silent.env["REFEREE_WEBHOOK_URL"], SECRET)
        assert sending.refusal_of(Message("msg_1", "game.turn", 0, {}))


def test_retries_back_off_and_go_on_for_days():
    age, waits = 0, []
    while age < webhook_sender.GIVE_UP_SECONDS:
        waits.append(webhook_sender.retry_seconds(age))
        age += waits[-1]
    assert waits == sorted(waits)
    assert (waits[0] < 10, len(waits) < 100, age > 86_400) == (True, True, True)


def test_the_backlog_is_bounded_and_keeps_room_for_results(
    quiet_redis, store, storage, monkeypatch
):
    monkeypatch.setattr(outbox, "MOST_IN_ONE", 4)
    api = new_api(quiet_redis.url, webhook_url="http://127.0.0.1:9", webhook_secret=SECRET)
    table = Table.dealt(api, "epidemic", 2)
    table.sync(sealed_state=table.finish()["sealed_state"])
    (key,) = store.keys("referee:outbox:*")
    kinds = [re.search(rb"game\.(\w+)", it)[1] for it in store.zrange(key, 0, -1)]
    assert kinds == [b"started", b"turn", b"ended"]
    assert storage.outboxes.counts()["dropped"] > 0


@pytest.mark.parametrize(
    ("url", "secret", "named"),
    [
        ("http://127.0.0.1/x", "", "SECRET too"),
        ("", SECRET, "URL too"),
        ("127.0.0.1/x", SECRET, "URL must"),
        ("http://me:pw@127.0.0.1", SECRET, "URL must"),
        ("http://127.0.0.1:x", SECRET, "URL must"),
        ("http://127.0.0.1", "whsec_c2hvcnQ=", "SECRET must"),
    ],
)
def test_a_bad_setting_is_named(url, secret, named):
    with pytest.raises(SettingError, match=named):
        load_settings({"REFEREE_WEBHOOK_URL": url, "REFEREE_WEBHOOK_SECRET": secret})


def test_the_example_backend_hears_of_each_turn_and_records_the_result(tmp_path):
    port, key = free_port(), "k" * 16
    env = {
        "REFEREE_WEBHOOK_URL": f"http://127.0.0.1:{port}/",
        "REFEREE_WEBHOOK_SECRET": SECRET,
        "REFEREE_API_KEYS": key,
    }
    with Stack(tmp_path, env) as service:
        command = [sys.executable, "-u", ROOT / "examples/webhooks.py", service.url, str(port)]
        own = os.environ | env | {"no_proxy": "*"}
        with subprocess.Popen(command, env=own, stdout=subprocess.PIPE, text=True) as backend:
            try:
                table = Table(service, "epidemic", headers={"Authorization": f"Bearer {key}"})
                table.code, table.id = backend.stdout.readline().split()[-3::2]
                table.join(name="Ann"), table.join(name="Bob")
                outcome = table.finish()["outcome"]
                lines = backend.communicate(timeout=30)[0].splitlines()
            finally:
                backend.kill()
    result = "win" if outcome["winners"] else "loss"
    assert set(lines[:-1]) == {"Your turn, Ann", "Your turn, Bob"}
    assert lines[-1] == f"Result of match-1: Ann {result}, Bob {result}"
