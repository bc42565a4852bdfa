"""Bots think, and then leave the worker free until their step shows."""

import os
import signal
import time

import pytest
from msgspec import json

from referee.worker.queue.agenda import URGENT
from referee.worker.tasks.autoplay import BotSteps
from referee.worker.tasks.bot_step import ADVICE_SECONDS
from referee.worker.tasks.step_queue import Step
from tests.service.invited.tables import BRISTOL, Table
from tests.service.jobs.deployment import quick, thinker
from tests.service.samples import ok, problem
from tests.service.sealed.phones import KEY, Phones
from tests.support.processes import started
from tests.support.stack import Stack
from tests.support.waiting import wait_until

STRONG = [{"seat": seat} for seat in (1, 2, 3)]


def with_a_bot_to_act(api):
    table = Table.dealt(api, bots=STRONG)
    while table.position()["to_act"] == 0:
        table.advance()
    return table


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with Stack(tmp_path_factory.mktemp("one-worker"), {"REFEREE_SECRET_KEYS": KEY}) as running:
        yield running


def steps_within(seconds, tables):
    before = sum(table.position()["step"] for table in tables)
    time.sleep(seconds)
    return sum(table.position()["step"] for table in tables) - before


def test_one_worker_takes_steps_of_many_games_at_once_even_during_a_long_search(service):
    job = ok(service.post("/v1/games/epidemic/ai/move", thinker(20_000)), 202)
    tables = [with_a_bot_to_act(service) for _ in range(10)]
    # Held for 0.6 s by each step, it would take 4.
    assert steps_within(2, tables) > 10
    assert ok(service.post(f"{job['url']}/cancel"))["status"] == "cancelled"
    assert ok(service.post(f"/v1/games/{BRISTOL}/ai/move?wait=25", quick()))["result"]


def test_ai_play_holds_no_worker_either(service):
    games = [Phones.set_up(service, BRISTOL, 2, bots=[1]) for _ in range(10)]
    for phones in games:
        phones.forge(bots=(None, "strong"), seed="0" * 32)
        while phones.view()["to_act"] == 0:
            phones.advance()
    began = time.monotonic()
    jobs = [ok(phones.post("ai/play", 0), 202) for phones in games]
    ends = [ok(service.get(f"{job['url']}?wait=25"))["result"] for job in jobs]
    steps = sum(
        end["step"] - phones.view()["step"] for end, phones in zip(ends, games, strict=True)
    )
    assert 0.6 <= time.monotonic() - began < 0.6 * steps / 2


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_a_step_that_was_held_survives_its_worker(service, how):
    table = with_a_bot_to_act(service)
    time.sleep(0.2)
    os.kill(started(service, "worker 1")[-1], how)
    step = table.position()["step"]
    wait_until(lambda: table.position()["step"] > step or table.position()["to_act"] == 0, "a step")


def test_full_workers_take_no_more_bots(api, storage, store):
    lobby = Table(api)
    lobby.join()
    store.zadd("referee:workers", {"one": (time.time() + 60) * 1000})
    for number in range(30):
        storage.steps.add(Step(BRISTOL, str(number), 0, time.time()))
    Table(api, bots=STRONG)
    storage.steps.note_step_seconds(0.025)
    problem(lobby.post("invite", players=4, bots=STRONG), 503, "queue_full")
    problem(lobby.ask("start", 0), 503, "queue_full")
    Table.dealt(api)
    store.zadd("referee:workers", {"two": (time.time() + 60) * 1000})
    ok(lobby.ask("start", 0))


def test_a_bot_waits_while_a_person_could_advise(api, storage, store):
    def wait_of_next_step(table):
        entry = store.rpop(URGENT)
        assert json.decode(entry, type=Step).step == table.position()["step"]
        return BotSteps(storage.issuer, storage.steps).begin(entry).at - time.monotonic()

    options = {"advice": True, "first_player": 0}
    table = Table.dealt(api, "epidemic", 2, options=options, bots=[{"seat": 1, "level": "easy"}])
    while (turn := table.position(0))["to_act"] == 0:
        take = {"type": "take_token"}
        ok(table.apply(turn, take if take in turn["legal_actions"] else None))
    assert ADVICE_SECONDS - 1 < wait_of_next_step(table) <= ADVICE_SECONDS
    ok(table.apply(turn, {"type": "advise", "seat": 0}))
    assert wait_of_next_step(table) <= 0
