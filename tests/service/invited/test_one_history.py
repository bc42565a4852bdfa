"""What players saw stands, whatever Redis loses, and the service's faults cost them no time."""

import time
from datetime import datetime

import pytest
import redis
import yaml

from referee.api import limits
from referee.sealed.issuer import RESTORED_SECONDS
from referee.worker.queue.agenda import URGENT
from referee.worker.tasks.autoplay import BotSteps
from tests.service.invited.tables import Table
from tests.service.samples import ok, problem
from tests.service.sealed.phones import KEY, Phones, new_api, sha256
from tests.support.stack import ROOT, Stack
from tests.support.waiting import wait_until


def seconds(text):
    return datetime.fromisoformat(text).timestamp()


def test_a_write_is_on_disk_before_it_is_answered(stack):
    with redis.Redis(unix_socket_path=str(stack.data_dir / "redis.sock")) as client:
        kept = client.config_get("appendonly", "appendfsync", "no-appendfsync-on-rewrite")
    assert kept == {"appendonly": "yes", "appendfsync": "always", "no-appendfsync-on-rewrite": "no"}
    command = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]["redis"]["command"]
    assert "--appendonly yes --appendfsync always" in " ".join(command)


@pytest.mark.parametrize("true_one_first", [True, False])
def test_the_ending_that_came_first_stands(api, store, clock, true_one_first):
    table = Table.dealt(api, "epidemic", 2)
    dealt, true = table.position(), table.finish()
    store.flushall()
    clock(1)
    table.sync(sealed_state=dealt["sealed_state"])
    while (turn := table.turn())["outcome"] is None:
        false = ok(table.apply(turn, turn["legal_actions"][-1]))
    assert false["view"] != true["view"]
    if true_one_first:
        store.flushall()
    for ending in (true, false) if true_one_first else (false, true, false):
        table.sync(sealed_state=ending["sealed_state"])
    assert table.position()["sealed_state"] == true["sealed_state"]


def test_a_restored_game_waits_for_the_other_phones_and_then_gives_a_whole_turn(
    api, store, work, clock
):
    table = Table.dealt(api, "epidemic", 2, turn_timeout_seconds=100)
    dealt = table.position()
    clock(500)
    store.flushall()
    table.sync(sealed_state=dealt["sealed_state"])
    assert 99 <= seconds(table.sync()["deadline"]) - time.time() <= 102
    ok(table.ask("leave", dealt["to_act"]))
    assert not work(table)
    clock(RESTORED_SECONDS)
    assert work(table)


def test_a_bot_stands_in_before_the_game_expires(quiet_redis, store, work, clock):
    table = Table.dealt(new_api(quiet_redis.url, seal_ttl_seconds=60), turn_timeout_seconds=600)
    update = table.sync()
    assert seconds(update["expires_at"]) == seconds(update["deadline"]) + 60
    clock(602)
    assert work(table)


def test_a_game_at_the_limit_on_actions_ends(api, monkeypatch):
    monkeypatch.setattr(limits, "SEALED_ACTIONS", 3)
    table = Table.dealt(api, turn_timeout_seconds=100)
    last = table.advance(3)
    assert (last["to_act"], last["deadline"], last["legal_actions"]) == (None, None, [])
    assert last["outcome"] == {"reason": "step_limit", "winners": []}
    assert table.sync()["status"] == "ended"
    told = ok(table.post("describe", sealed_state=last["sealed_state"], seat_key=table.keys[0]))
    assert (told["prompt"], told["actions"], told["ending"]["result"]) == ("", [], "loss")
    assert len(ok(table.ask("reveal", 0))["actions"]) == 3
    rematch = Table(api, after={"game_id": table.id, "seat_key": table.keys[0]})
    assert table.sync(1)["next_join_code"] == rematch.code


@pytest.mark.parametrize("down", ["everything", "the API alone"])
def test_downtime_is_added_to_a_deadline(tmp_path, redis_server, down):
    env = {"REFEREE_REDIS_URL": redis_server.url, "REFEREE_SECRET_KEYS": KEY}
    with Stack(tmp_path, env, "worker") as worker, Stack(tmp_path, env, "api") as service:
        table = Table.dealt(service, "epidemic", 2, turn_timeout_seconds=5)
        deadline = seconds(table.sync()["deadline"])
        service.stop()
        left = deadline - time.time()
        if down == "everything":
            worker.stop()
        time.sleep(max(0, deadline + 1.5 - time.time()))
        if down == "everything":
            worker.start()
        service.start()
        update = table.sync()
        assert update["position"]["step"] == 0
        assert seconds(update["deadline"]) - time.time() > left - 2
        wait_until(lambda: table.position()["step"], "the stand-in")
        assert time.time() >= seconds(update["deadline"])


@pytest.mark.parametrize("fate", ["missing", "replaced", "overridden"])
def test_serve_refuses_another_key_over_stored_games(tmp_path, fate):
    with Stack(tmp_path) as stack:
        phones = Phones.set_up(stack, "epidemic")
    file = stack.data_dir / "secret_keys"
    kept = file.read_text()
    file.write_text(KEY) if fate == "replaced" else file.unlink()
    refused = Stack(tmp_path, {"REFEREE_SECRET_KEYS": KEY * (fate == "overridden")}).launch()
    assert refused.process.wait(60) == 1
    assert "start afresh" in refused.log()
    assert ("REFEREE_SECRET_KEYS" if fate == "overridden" else str(file)) in refused.log()
    assert file.exists() == (fate == "replaced")
    if fate == "missing":
        file.write_text(kept)
        with stack:
            assert phones.advance()["step"] == 1


def test_setup_hands_out_no_key_but_a_lone_players(api):
    def setup(**body):
        return api.post("/v1/games/epidemic/sealed/setup", json={"players": 2, **body})

    refusal = problem(setup(), 409, "invalid_options")
    assert refusal["errors"][0]["pointer"] == "/seat_key_hashes"
    assert [bool(key) for key in ok(setup(bots=[{"seat": 0}]))["seat_keys"]] == [False, True]


@pytest.mark.parametrize(
    ("sent", "prefix"), [("/games/referee/", "/games/referee"), ("//evil.example", ""), ("x y", "")]
)
def test_urls_keep_a_proxys_path_prefix(api, sent, prefix):
    headers, body = {"X-Forwarded-Prefix": sent}, {"players": 1, "levels": ["easy"], "games": 1}
    answer = api.post("/v1/games/epidemic/ai/simulate", json=body, headers=headers)
    assert (
        answer.headers["Location"] == answer.json["url"] == f"{prefix}/v1/jobs/{answer.json['id']}"
    )
    listed = ok(api.get("/v1/games", headers=headers))["games"][0]
    assert listed["url"] == f"{prefix}/v1/games/{listed['id']}"


def test_a_follower_is_given_the_token_that_holds_a_resignation(table, store):
    cursor = table.sync()["cursor"]
    ok(table.ask("resign", 1))
    told = table.sync(0, cursor=cursor)
    assert told["position"] is None
    store.flushall()
    assert table.sync(sealed_state=told["sealed_state"])["seats"][1]["status"] == "resigned"


def test_a_later_token_does_not_undo_a_rekey_made_after_a_loss(table, store):
    dealt, later, old = table.position(), table.advance(2), table.keys[1]
    store.flushall()
    table.sync(sealed_state=dealt["sealed_state"])
    body = {"game_id": table.id, "seat_key": old, "seat": 1, "seat_key_hash": sha256("new")}
    ok(table.post("rekey", **body))
    problem(table.ask("sync", 1, sealed_state=later["sealed_state"]), 403, "wrong_seat_key")
    problem(table.post("rekey", **body | {"seat_key": "a stranger"}), 403, "wrong_seat_key")


def test_a_step_that_was_never_published_is_taken_again(table, storage):
    ok(table.ask("leave", table.position()["to_act"]))
    steps, entry = BotSteps(storage.issuer, storage.steps), storage.redis.lpop(URGENT)
    held = steps.begin(entry)
    assert steps.begin(entry) is None
    time.sleep(max(0, held.at - time.monotonic()))
    assert steps.begin(entry)
