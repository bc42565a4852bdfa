import json
import re
import subprocess
import sys
from collections import Counter

import pytest
from click.testing import CliRunner

from referee.arena.intervals import wilson
from referee.cli.simulate.command import simulate
from referee.engines import match
from referee.engines.registry import GAMES
from referee.engines.search.budget import Budget
from tests.service.jobs.deployment import (
    Deployment,
    cancel,
    quick,
    read,
    result_of,
    submit,
    thinker,
    under_way,
)
from tests.service.samples import BRISTOL, EPIDEMIC, bristol_state, ok, problem
from tests.support.stack import ROOT
from tests.support.waiting import wait_until


def test_the_figures_are_those_of_the_games_played_one_by_one(api):
    levels, games = ["easy", "random", "easy", "random"], 30
    wins, endings, steps = Counter(), Counter(), 0
    for number in range(games):
        game, step = match.start(GAMES["bristol-1350"], 4, None, f"7/{number}", None), 0
        while (seat := game.to_act()) is not None:
            game.play_bot(levels[seat], f"7/{number}/{step}", Budget(1), None)
            step += 1
        steps += step
        wins.update(game.state.outcome().winners)
        endings[game.state.outcome().reason] += 1
    result = result_of(api, "simulate", {"players": 4, "levels": levels, "games": games, "seed": 7})
    seats = [
        {"level": level, "wins": won, "win_rate": won / games, "interval": wilson(won, games)}
        for level, won in zip(levels, map(wins.__getitem__, range(4)), strict=True)
    ]
    assert result.pop("length")["mean"] == steps / games
    assert sum(group["wins"] for group in result.pop("groups")) == 3 * wins.total()
    assert result == {
        "games": games,
        "seed": "7",
        "seats": seats,
        "endings": endings,
        "unfinished": 0,
        "mean_steps": steps / games,
        "errors": [],
    }


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, [0.2553, 0.3662]), (0, 20, [0, 0.1611]), (29, 29, [0.8830, 1]), (0, 0, [0, 1])],
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=1e-4)


def test_the_seed_that_was_drawn_repeats_the_run(api):
    body = {"players": 2, "levels": ["easy"] * 2, "games": 50, "options": {"no_time": True}}
    first, second = (result_of(api, "simulate", body, EPIDEMIC) for _ in range(2))
    assert first["seed"] != second["seed"]
    assert result_of(api, "simulate", body | {"seed": first["seed"]}, EPIDEMIC) == first


def test_results_do_not_depend_on_workers_or_pauses(tmp_path):
    shared = {"seed": 1, "budget": {"iterations": 3}}
    solved = {"players": 2, "levels": ["strong", "easy"], "games": 6, **shared}
    secret = {"players": 3, "levels": ["easy", "random", "easy"], "games": 70, **shared}
    arena = secret | {"games": 12, "rotate": True, "record": True}
    moves = {"requests": [{"state": bristol_state(), "seed": n} for n in range(12)], **shared}
    work = [
        ("simulate", solved, EPIDEMIC),
        ("simulate", secret, BRISTOL),
        ("simulate", arena, BRISTOL),
        ("batch", moves, BRISTOL),
    ]
    with Deployment(tmp_path) as site:

        def results():
            return [result_of(site.api, *job) for job in work]

        site.hire()
        on_one = results()
        # This one hands its work back after every move, so games change hands half-played.
        site.hire_altered("worker.queue.job_runner.SLICE_SECONDS", 0)
        wait_until(lambda: ok(site.api.get("/readyz"))["workers"] == 2, "the second worker")
        assert results() == on_one
    flags = "--levels strong,easy --games 6 --seed 1 --iterations 3 --processes 2 --json"
    assert json.loads(run_command(f"epidemic {flags}").stdout) == on_one[0]


def test_a_game_stops_at_the_cap_on_steps(tmp_path):
    with Deployment(tmp_path) as site:
        site.hire_altered("arena.playing.MAX_STEPS", 3)
        result = result_of(site.api, "simulate", {"players": 4, "levels": ["easy"] * 4, "games": 5})
    assert (result["games"], result["unfinished"], result["mean_steps"]) == (5, 5, 3)
    assert (result["endings"], [seat["wins"] for seat in result["seats"]]) == ({}, [0] * 4)


def test_progress_is_live_and_a_cancel_keeps_the_figures_so_far(api):
    job = submit(api, "simulate", {"players": 1, "levels": ["easy"], "games": 100_000}, EPIDEMIC)
    early = under_way(api, job, done=300)["progress"]
    under_way(api, job, done=early["done"] + 1)
    cancelled = cancel(api, job)
    result, progress = cancelled["result"], cancelled["progress"]
    assert cancelled["status"] == "cancelled"
    assert 0 < result["games"] <= progress["done"] < progress["total"] == 100_000
    assert sum(result["endings"].values()) == result["games"]
    result_of(api, "move", quick())
    assert read(api, job) == cancelled


def test_a_move_gets_in_between_the_moves_of_one_long_game(api):
    job = submit(api, "simulate", thinker(400) | {"levels": ["strong"] * 2, "games": 1}, EPIDEMIC)
    under_way(api, job)
    result_of(api, "move", quick())
    assert cancel(api, job)["progress"] == {"done": 0, "total": 1}


@pytest.mark.parametrize(
    ("changes", "status", "code", "pointer"),
    [
        ({"levels": ["easy"]}, 409, "invalid_options", "/levels"),
        ({"options": {"first_player": 2}}, 409, "invalid_options", "/options/first_player"),
        ({"levels": ["easy", None]}, 422, "invalid_request", "/levels/1"),
        ({"games": 0}, 422, "invalid_request", "/games"),
    ],
)
def test_a_bad_simulation_is_refused_at_once(api, changes, status, code, pointer):
    body = {"players": 2, "levels": ["easy"] * 2, "games": 1} | changes
    refusal = problem(api.post(f"{EPIDEMIC}/ai/simulate", body), status, code)
    assert refusal["errors"][0]["pointer"] == pointer


def run_command(line):
    command = [sys.executable, "-m", "referee", "simulate", *line.split()]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True, timeout=60)


def test_the_command_shows_a_progress_bar_and_a_table(api):
    body = {"players": 2, "levels": ["easy", "random"], "games": 40, "seed": 3}
    expected = result_of(api, "simulate", body | {"options": {"ruleset": "published"}})
    flags = '--levels easy,random --games 40 --seed 3 --options {"ruleset":"published"}'
    shown = run_command(f"bristol-1350 {flags}")
    assert "40/40" in shown.stderr
    for seat, record in enumerate(expected["seats"]):
        cells = [seat, record["level"], record["wins"], f"{record['win_rate']:.1%}"]
        assert re.search(r"\W+".join(map(str, cells)), shown.stdout), shown.stdout
    assert f"40 games, {expected['mean_steps']:.1f} steps on average, seed 3" in shown.stdout


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--levels easy,Easy", "each of --levels must be random, easy, medium or strong"),
        ("--levels " + "easy," * 6, "the number of --levels must be an integer from 1 to 5"),
        ("--levels easy --games 0", "--games must be an integer from 1"),
        ("--levels easy --iterations 0", "--iterations must be an integer from 1"),
        ("--levels easy --options {", "--options is not valid JSON"),
        ('--levels easy --options {"notime":true}', "in --options, notime is not a field"),
        ('--levels easy --options {"advice":true}', "advice needs 2 players or more"),
    ],
)
def test_the_command_names_a_bad_flag(flags, message):
    outcome = CliRunner().invoke(simulate, ["epidemic", *flags.split()])
    assert outcome.exit_code == 1
    assert f"Error: {message}" in outcome.stderr
