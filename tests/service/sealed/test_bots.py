"""`ai/move` and `ai/play` on sealed games."""

import math
import time
from datetime import datetime

import pytest

from referee.runtime.settings import Settings
from referee.worker.queue.control import Control, Done
from referee.worker.storage import Storage
from referee.worker.tasks.play import play_job, run_play
from tests.engines.driving import as_json
from tests.service.samples import ok
from tests.service.sealed.phones import KEY, Phones, new_api, visible
from tests.support.stack import Stack
from tests.support.waiting import wait_until


@pytest.fixture
def run(ledger_redis):
    """A job, run as a worker would until it ends, with no wait before a step shows."""
    issuer = Storage(Settings(ledger_redis.url, secret_keys=(KEY,))).issuer

    def run_job(phones, payload, meanwhile=lambda: None):
        while True:
            answer = run_play(issuer, {"game": phones.game}, payload, Control(lambda: 0, math.inf))
            if isinstance(answer, Done):
                return answer
            meanwhile()
            payload = answer.finish().payload

    return run_job


def play_request(phones, seat):
    return play_job(phones.game, phones.contents(), phones.token, seat).items[0].payload


def bots_to_act(api):
    """Seat 3 is the only player, and three bots come before it."""
    return Phones.set_up(api, "epidemic", bots=(0, 1, 2)).forge(seed="0" * 32)


def test_a_hint_is_the_one_that_the_view_alone_gives_and_spends_nothing(service, phones):
    phones.api, (seat, actions) = service, phones.choices()
    thinking = {"level": "strong", "seed": 1, "budget": {"iterations": 200}}
    hint = phones.job("ai/move", seat, **thinking)
    body = {"view": phones.view(seat)["view"], **thinking}
    assert hint == ok(service.post(f"/v1/games/{phones.game}/ai/move?wait=30", body))["result"]
    ok(phones.post("apply", seat, action=next(a for a in actions if a != hint["action"])))


def test_play_moves_the_bots_once_however_often_it_is_asked(service):
    phones = bots_to_act(service)
    jobs = [ok(phones.post("ai/play", 3), 202) for _ in range(3)]
    first, *others = (ok(service.get(f"{job['url']}?wait=30"))["result"] for job in jobs)
    assert (first["to_act"], first["step"], first["seat"]) == (3, 3, 3)
    assert first["events"] == visible(3, phones.truth(first["sealed_state"])[1][1:])
    assert others == [first, first]
    assert phones.view()["latest_state"] == first["sealed_state"]


def test_a_job_that_is_overtaken_in_mid_thought_follows_the_game(api, run):
    phones, rival = bots_to_act(api), []

    def let_a_rival_finish():
        if not rival:
            rival.append(run(phones, play_request(phones, 3)))

    overtaken = run(phones, play_request(phones, 3), meanwhile=let_a_rival_finish)
    assert overtaken == rival[0]


def test_a_paused_job_goes_on_and_tells_all_its_events(api, run):
    phones = bots_to_act(api)
    result = as_json(run(phones, play_request(phones, 3)).result)
    assert result["events"] == visible(3, phones.truth(result["sealed_state"])[1][1:])


def test_play_leaves_a_player_alone_who_has_no_deadline_or_is_in_time(service, game):
    for timeout in (None, 600):
        phones = Phones.set_up(service, game, turn_timeout_seconds=timeout)
        result = phones.job("ai/play", 0)
        assert (result["sealed_state"], result["events"]) == (phones.token, [])
        assert (result["deadline"] is None) == (timeout is None)


def test_after_the_deadline_play_moves_for_the_late_seat(service):
    phones = Phones.set_up(service, "epidemic", turn_timeout_seconds=1)
    deadline = datetime.fromisoformat(phones.view()["deadline"]).timestamp()
    wait_until(lambda: time.time() > deadline, "the deadline")
    result = phones.job("ai/play", 2)
    assert (result["step"], result["to_act"], result["seat"]) == (1, 1, 2)
    assert datetime.fromisoformat(result["deadline"]).timestamp() > deadline


def test_a_stand_in_keeps_its_seat_over_a_pause_unless_the_game_has_moved(api, run):
    phones = Phones.set_up(api, "epidemic", players=1, turn_timeout_seconds=600)
    phones.forge(seed="0" * 32)
    paused = play_request(phones, 0) | {"late": 0}
    assert run(phones, paused).result.step == 1
    assert run(phones, paused).result.step == 1, "the next turn is not late"


def test_a_worker_without_keys_says_so(redis_server, tmp_path):
    phones = bots_to_act(new_api(redis_server.url))
    with Stack(tmp_path, {"REFEREE_REDIS_URL": redis_server.url}, "worker"):
        job = ok(phones.post("ai/play?wait=30", 3))
    assert job["error"]["code"] == "invalid_seal"
    assert "REFEREE_SECRET_KEYS" in job["error"]["detail"]


def test_a_queued_job_survives_a_restart_of_redis(redis_server, tmp_path):
    phones = bots_to_act(new_api(redis_server.url))
    job = ok(phones.post("ai/play", 3), 202)
    redis_server.stop()
    redis_server.start()
    env = {"REFEREE_REDIS_URL": redis_server.url, "REFEREE_SECRET_KEYS": KEY}
    with Stack(tmp_path, env, "worker"):
        assert ok(phones.api.get(f"{job['url']}?wait=30"))["result"]["to_act"] == 3


def test_a_batch_checks_the_key_of_each_sealed_request(service, phones):
    seat, actions = phones.choices()
    keys = [phones.keys[seat], phones.keys[(seat + 1) % 4], "a stranger's", None]
    asked = [{"sealed_state": phones.token, "seat_key": key, "level": "easy"} for key in keys]
    job = ok(service.post(f"/v1/games/{phones.game}/ai/batch?wait=30", {"requests": asked}))
    own, *others = job["result"]["items"]
    assert own["result"]["action"] in actions
    codes = [item["error"]["code"] for item in others]
    assert codes == ["illegal_action", "wrong_seat_key", "wrong_seat_key"]
