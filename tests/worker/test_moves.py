import time

import msgspec
import pytest

from referee.api.bots import BotSettings, describe_advice
from referee.engines import match
from referee.engines.core.chance import fast_chance
from referee.engines.registry import GAMES
from referee.engines.search.advice import Advice
from referee.engines.search.budget import Budget
from referee.worker.queue.control import Control
from referee.worker.tasks.moves import move_job


def opening(game):
    return match.start(game, game.facts.max_players, None, "deal", None)


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def test_a_worker_gives_the_move_that_the_bot_gives_for_that_view_and_seed(jobs, crew):
    crew.hire()
    for game in GAMES.values():
        position = opening(game)
        view = position.view(position.to_act())
        for level in ("random", "easy", "strong"):
            for seed in "abc":
                spec = move_job(game.facts.id, view, BotSettings(level, seed, 20, None))
                job = jobs.read(jobs.submit(spec, "ann").id, "ann", 20)
                advice = game.advise(view, level, fast_chance(seed), Budget(20))
                assert (job.status, job.kind, job.game) == ("finished", "move", game.facts.id)
                assert job.result.pop("reason")
                assert job.result == as_json(describe_advice(game, advice))
                assert job.result["action"] in as_json(position.all_actions())


@pytest.mark.parametrize(
    ("game_id", "extra"),
    [("epidemic", "line"), ("epidemic", "bounds"), ("bristol-1350", "beliefs")],
)
def test_the_result_has_every_field(game_id, extra):
    game = GAMES[game_id]
    position = opening(game)
    first, second = game.legal(position.state)[:2]
    advice = Advice(first, 0.75)
    advice.alternatives = [(second, 0.5)]
    assert describe_advice(game, advice) == {
        "action": position.all_actions()[0],
        "win_probability": 0.75,
        "exact": False,
        "alternatives": [{"action": position.all_actions()[1], "win_probability": 0.5}],
        **dict.fromkeys(game.wire.advice_fields),
    }
    advice.extras[extra] = []
    assert describe_advice(game, advice)[extra] == []


@pytest.mark.parametrize(
    ("level", "iterations", "milliseconds", "cost"),
    [
        ("random", None, 9000, 1),
        ("easy", 9000, None, 1),
        ("strong", 1, None, 1),
        ("strong", 9000, None, 900),
        ("strong", None, 70, 70),
        ("strong", 9000, 70, 70),
        ("strong", None, None, 500),
    ],
)
def test_cost(level, iterations, milliseconds, cost):
    assert BotSettings(level, "", iterations, milliseconds).cost_ms() == cost


def test_only_a_time_budget_runs_out_by_the_clock():
    control = Control(lambda: None, 0)
    timed = BotSettings("strong", "", None, 10).budget(control.budget)
    counted = BotSettings("strong", "", 4, None).budget(control.budget)
    time.sleep(0.02)
    counted.spend()
    assert timed.used() >= 1
    assert counted.used() == 0.25
