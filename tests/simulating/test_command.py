"""`referee simulate` with a user's bot, records and sweeps, as a process in the user's folder."""

import gzip
import json
import os
import signal
import subprocess
import sys
from xml.etree import ElementTree

import psutil
import pytest
from click.testing import CliRunner

import referee
from referee.cli.main import main
from tests.support.stack import ROOT
from tests.support.waiting import wait_until

GAME = referee.load("bristol-1350")
BOTS = """
import os
from helper import pick

def choose(view, legal_actions, rng):
    assert view["seat"] is not None and "rng" not in view
    print("thinking")
    return pick(rng, legal_actions)

def raises(view, legal_actions, rng):
    return 1 / 0 if view["round"] == 2 else legal_actions[0]

def cheats(view, legal_actions, rng):
    return {"type": "push", "pawn": 99}

def forgets(view, legal_actions, rng):
    pass

def crashes(view, legal_actions, rng):
    os._exit(3)
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "my bots").mkdir()
    for place in (tmp_path, tmp_path / "my bots"):
        (place / "mine.py").write_text(BOTS)
        (place / "helper.py").write_text("def pick(rng, actions): return rng.choice(actions)")
    return tmp_path


def start(folder, levels, flags):
    command = [sys.executable, "-m", "referee", "simulate", "bristol-1350", "--levels", levels]
    return subprocess.Popen(
        [*command, "--seed", "1", *flags.split()],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell's background job inherits an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def run(folder, levels, flags, status=0):
    with start(folder, levels, flags) as process:
        out, errors = process.communicate(timeout=60)
    assert process.returncode == status, errors
    return errors if status else out


def lines(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt") as file:
        return [json.loads(line) for line in file]


def test_one_command_ranks_a_users_bot_and_keeps_the_games(folder):
    levels = "my bots/mine.py:choose, easy,mine:choose"
    flags = "--games 90 --rotate --json --record"
    result = json.loads(run(folder, levels, f"{flags} one.jsonl.gz --processes 1"))
    assert result == json.loads(run(folder, levels, f"{flags} three.jsonl --processes 3"))
    mine, easy, same = result["entries"]
    assert (mine["level"], same["level"]) == ("my bots/mine.py:choose", "mine:choose")
    assert easy["difference_interval"][0] > 0
    records = lines(folder / "one.jsonl.gz")
    assert records == lines(folder / "three.jsonl")
    assert [GAME.replay(**one["replay"]).outcome for one in records] == [
        one["outcome"] for one in records
    ]
    assert len(records) == 90


def test_steps_hold_what_the_seat_saw(folder):
    (folder / "games.jsonl").write_text("an earlier run\n" * 100_000)
    run(folder, "easy,random", "--games 2 --record games.jsonl --record-steps")
    for record in lines(folder / "games.jsonl"):
        at = GAME.replay(**record["replay"] | {"actions": []})
        for step, action in zip(record["steps"], record["replay"]["actions"], strict=True):
            seat = at.to_act
            assert step == {
                "seat": seat,
                "view": at.view(seat),
                "legal_actions": at.actions_of(seat),
            }
            at = at.apply(action)


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("raises", ['of the game with seed "1/0"', "at step", "mine.py", "ZeroDivisionError"]),
        ("cheats", ['of the game with seed "1/0"', "at step", "'pawn': 99"]),
        ("forgets", ["returned None", "at step"]),
        ("crashes", ["crashed"]),
        ("missing", ["mine.py has no function missing"]),
    ],
)
def test_a_bot_that_fails_stops_the_run_and_an_earlier_file_stays(folder, bot, words):
    (folder / "games.jsonl").write_text("kept\n")
    said = run(folder, f"easy,mine.py:{bot}", "--games 100000 --record games.jsonl", status=1)
    assert [word for word in words if word not in said] == []
    assert "own_bots" not in said
    assert (folder / "games.jsonl").read_text() == "kept\n"


@pytest.mark.parametrize(
    ("stop", "name"),
    [(signal.SIGINT, "a.jsonl.gz"), (signal.SIGTERM, "a.jsonl"), (signal.SIGKILL, "a.jsonl.gz")],
)
def test_an_interrupted_run_leaves_whole_lines_and_no_process(folder, stop, name):
    file = folder / name
    with start(folder, "easy,easy", f"--games 100000 --record {name}") as process:
        wait_until(lambda: file.exists() and file.stat().st_size, "the first games")
        children = psutil.Process(process.pid).children()
        process.send_signal(stop)
        process.communicate(timeout=20)  # the children hold these pipes too
    assert children
    seeds = [record["replay"]["seed"] for record in lines(file)]
    assert seeds == [f"1/{number}" for number in range(max(len(seeds), 1))]


def invoke(flags):
    return CliRunner().invoke(
        main, ["simulate", "bristol-1350", "--levels", "easy,easy", *flags.split()]
    )


def test_a_sweep_is_each_run_on_the_same_deals(folder):
    flags = '--games 20 --sweep components.gate=9,25 --options {"ruleset":"published"}'
    swept = json.loads(run(folder, "easy,easy", f"{flags} --json"))
    options = '{"ruleset":"published","components":{"gate":25}}'
    alone = json.loads(run(folder, "easy,easy", f"--games 20 --options {options} --json"))
    short, long = swept["runs"]
    assert long == {"value": 25, "result": alone}
    assert short["result"]["length"]["interval"][1] < alone["length"]["interval"][0]

    table = run(folder, "easy,easy", f"{flags} --chart gate.svg")
    drawn = " ".join(ElementTree.parse(folder / "gate.svg").getroot().itertext())
    for words in ("components.gate=25", "cart 1 (lead)", f"{alone['groups'][0]['win_rate']:.1%}"):
        assert words in table
        assert words in drawn


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--sweep components.gate", "--sweep takes an option and values"),
        ("--sweep ruleset=basic,house", "with ruleset=house: in --options, ruleset must be"),
        ("--sweep gate=9", "with gate=9: in --options, gate is not a field"),
        ("--sweep a=1 --sweep b=2", "--sweep varies one option"),
        ("--record-steps", "--record-steps needs --record"),
        ("--record no/such/folder.jsonl", "cannot write no/such/folder.jsonl: No such file"),
        ("--chart wins.png", "--chart takes a file ending in .svg"),
        ("--levels easy,absent.py:choose", "absent.py cannot be loaded"),
    ],
)
def test_a_bad_flag_is_named_before_any_game(flags, message):
    outcome = invoke(flags)
    assert outcome.exit_code == 1
    assert f"Error: {message}" in outcome.stderr
