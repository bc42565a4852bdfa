"""The files that `simulate` and `check` of release 1.1.0 wrote play as they did."""

import pytest
from click.testing import CliRunner

import referee
from referee.cli.check import check
from tests.support.released import folder_of, json_lines

RECORDS = folder_of("records")
BRISTOL, EPIDEMIC = "bristol-1350", "epidemic"


@pytest.mark.parametrize(
    ("game", "file"),
    [(EPIDEMIC, "simulate-epidemic.jsonl"), (BRISTOL, "simulate-bristol-1350.jsonl.gz")],
)
def test_a_simulated_game_replays_to_its_outcome(game, file):
    records = json_lines(RECORDS / file)
    ends = [referee.load(game).replay(**record["replay"]) for record in records]
    assert len(ends) > 1
    assert [end.outcome for end in ends] == [record["outcome"] for record in records]


@pytest.mark.parametrize("game", [BRISTOL, EPIDEMIC])
def test_each_recorded_step_has_the_same_view_and_actions(game):
    (record,) = json_lines(RECORDS / f"steps-{game}.jsonl.gz")
    rules = referee.load(game)
    at = rules.replay(**record["replay"] | {"actions": []})
    for step, action in zip(record["steps"], record["replay"]["actions"], strict=True):
        assert at.view(step["seat"]) == step["view"]
        assert rules.legal_actions(step["view"]) == step["legal_actions"]
        at = at.apply(action, step["seat"])
    assert at.outcome == record["outcome"]


@pytest.mark.parametrize("game", [BRISTOL, EPIDEMIC])
def test_check_replays_its_recorded_games(game):
    file = RECORDS / f"check-{game}.jsonl"
    flags = ["--games", "1", "--processes", "1", "--replay", str(file)]
    done = CliRunner().invoke(check, [game, *flags])
    assert "passed   Recorded games play as they were recorded (3)" in done.output
