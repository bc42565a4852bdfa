"""The files that `simulate` and `check` read, as Referee writes them and as people save them."""

import gzip
import json
import re

import pytest
from click.testing import CliRunner

import referee
from referee.cli import check
from referee.cli.main import main
from referee.testing.findings import Findings
from referee.testing.suite import Report
from tests.support.released import folder_of, json_lines

BRISTOL, EPIDEMIC = "bristol-1350", "epidemic"
GAME = referee.load(EPIDEMIC)
SAVED = folder_of("playground") / "epidemic.json"
RECORDS = folder_of("records")
SIMULATE = "simulate epidemic --levels easy,easy,easy --games 2 --seed 1 --processes 1 --json"


@pytest.fixture(autouse=True)
def _only_the_files(monkeypatch, tmp_path):
    """The other checks take seconds."""
    monkeypatch.setattr(check, "check_game", lambda *_: Report(Findings(), [], []))
    monkeypatch.chdir(tmp_path)


def run(command, *more, status=0):
    done = CliRunner().invoke(main, [*command.split(), *map(str, more)], catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.output if status else done.stdout


def replayed(file, game=EPIDEMIC):
    return int(
        re.search(r"as they were recorded \((\d+)\)", run(f"check {game} --replay", file))[1]
    )


def with_floats(text):
    return json.dumps(json.loads(text, parse_int=float), indent=2)


@pytest.mark.parametrize(
    "file",
    [*sorted(RECORDS.iterdir()), SAVED, SAVED.with_stem(BRISTOL)],
    ids=lambda file: file.name,
)
def test_the_last_releases_files_replay_also_as_windows_saves_them(file, tmp_path):
    game, games = BRISTOL if BRISTOL in file.name else EPIDEMIC, json_lines(file)
    text = "\n\n".join(with_floats(json.dumps(one)) for one in games)
    (tmp_path / "saved").write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert replayed(file, game) == replayed("saved", game) == len(games)


@pytest.mark.parametrize("more", [[], ["--record-steps", "--state", SAVED]])
@pytest.mark.parametrize("name", ["games.jsonl", "games.jsonl.gz"])
def test_what_simulate_records_replays(name, more):
    run(f"{SIMULATE} --record {name}", *more)
    assert replayed(name) == 2
    assert "has epidemic on line 1" in run(f"check {BRISTOL} --replay {name}", status=1)
    assert "holds several games" in run(f"{SIMULATE} --state {name}", status=1)
    assert "is not from --record" in run(f"check epidemic --record {name}", status=1)


def test_check_records_into_a_gzipped_file_once(tmp_path):
    assert "Recorded version 1" in run("check epidemic --record games.gz")
    assert "Recorded version 1" not in run("check epidemic --record games.gz")
    assert replayed("games.gz") == len(json_lines(tmp_path / "games.gz"))


def test_every_form_of_one_game_replays_and_gives_its_position(tmp_path):
    saved = json.loads(SAVED.read_text())
    history, state = saved["history"], saved["state"]
    record = {"game": EPIDEMIC, "replay": history, "outcome": None}
    revealed = history | {"version": 1, "by_bot": [1]}
    job = {"status": "done", "result": {"seed": "1", "records": [record]}}
    answer = {"state": state, "seed": "2", "to_act": 2}
    expected = json.loads(json.dumps(GAME.simulate(["easy"] * 3, games=2, seed=1, state=state)))
    for form in (saved, state, answer, revealed, record, [record], job):
        (tmp_path / "game.json").write_text(with_floats(json.dumps(form)))
        assert replayed("game.json") == 1
        assert json.loads(run(f"{SIMULATE} --state game.json")) == expected


@pytest.mark.parametrize(
    ("file", "old", "new", "reason"),
    [
        (RECORDS / "check-epidemic.jsonl", "8cf1e3f771", "0", "step 4: the state or the legal"),
        (RECORDS / "check-epidemic.jsonl", ',"8cf1e3f771"', "", "the digests do not fit"),
        (RECORDS / "simulate-epidemic.jsonl", "supply_empty", "cured", "the outcome has changed"),
        (RECORDS / "simulate-epidemic.jsonl", '"to":14', '"to":99', "step 1: it is refused"),
        (RECORDS / "steps-epidemic.jsonl.gz", '"seat":1', '"seat":0', "step 1: the view or"),
        (SAVED, '"mutation":2', '"mutation":1', "the last state has changed"),
    ],
)
def test_a_game_that_plays_otherwise_fails(tmp_path, file, old, new, reason):
    text = json.dumps(json_lines(file)[0], separators=(",", ":"))
    (tmp_path / "games").write_text(f"{text}\n\n{text.replace(old, new)}")
    said = run("check epidemic --replay games", status=1)
    assert reason in said
    assert "That game is at line 3." in said


def test_options_come_from_a_file_too(tmp_path):
    (tmp_path / "options.json").write_text('{"no_time": true}\r\n', encoding="utf-8-sig")
    from_file = run(f"{SIMULATE} --options options.json")
    assert from_file == run(SIMULATE, "--options", '{"no_time": true}' + " " * 5000)
    assert from_file != run(SIMULATE)
    for given in ("{first_player:1}", "absent.json"):
        assert "save the JSON in a file" in run(SIMULATE, "--options", given, status=1)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
@pytest.mark.parametrize(
    "command",
    [
        f"{SIMULATE} --options a.py",
        f"{SIMULATE} --state a.py",
        f"{SIMULATE} --levels a.py:choose",
        "check epidemic --replay a.py",
        "check epidemic --record a.py",
    ],
)
def test_a_file_that_is_not_utf_8_is_told_how_to_be(tmp_path, command, encoding):
    (tmp_path / "a.py").write_text('\n\n{"name": "Zoë"}', encoding=encoding)
    assert "a.py is not UTF-8 text. Save it with" in run(command, status=1)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (gzip.compress(SAVED.read_bytes())[:-20], "cut short"),
        (SAVED.read_bytes(), "Not a gzipped file"),
        (gzip.compress(SAVED.read_bytes() + b'\n{"replay": {"pla'), "at line 2,"),
        (gzip.compress(b'{"players": 1, "seed": 1, "actions": [], "version": 9}'), "version 9"),
        (gzip.compress(b'{"players": 1, "seed": 1, "actions": [], "steps": 3}'), "steps"),
    ],
    ids=["cut", "plain", "half a line", "version", "steps"],
)
def test_a_damaged_file_is_named(tmp_path, content, words):
    (tmp_path / "a.gz").write_bytes(content)
    assert words in run("check epidemic --replay a.gz", status=1)
