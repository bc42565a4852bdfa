"""`referee check`, on plug-ins."""

import re
import shutil

import pytest

from tests.support.plugins import declared, referee
from tests.support.stack import ROOT


def edited(site, file, old, new):
    """Today's Hunch, with one change."""
    path = shutil.copytree(ROOT / "tests/tiny_game/hunch", site / "hunch") / file
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    return declared(site, "edited", hunch="hunch.game:Hunch")


def test_every_version_passes_and_is_recorded_once(installed, tmp_path):
    file = tmp_path / "games.jsonl"
    done = referee(installed, "check", "hunch", "--strict", "--record", file)
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.findall(r"Hunch, version (\d)", done.stdout) == ["1", "2"]
    assert "0 failed, 0 warnings, 0 not run" in done.stdout
    assert "  note " not in done.stdout

    recorded, again = file.read_bytes(), ["check", "hunch", "--games", 1, "--replay", file]
    assert referee(installed, *again).stdout.count("passed   Recorded games play") == 2
    changed = edited(tmp_path, "versions.py", "only=False", "only=True")
    done = referee(changed, *again, "--record", file)
    assert done.returncode == 1
    assert re.findall(r"(\w+) +Recorded games play", done.stdout) == ["failed", "passed"]
    assert file.read_bytes() == recorded

    file.write_bytes(recorded.splitlines()[0])
    done = referee(installed, *again)
    assert re.findall(r"(\w+) +Recorded games play", done.stdout) == ["passed", "warning"]


@pytest.mark.parametrize("text", ["notes of mine", '{"game": "epidemic"}'])
def test_a_file_of_something_else_is_left_alone(installed, tmp_path, text):
    (tmp_path / "file").write_text(text)
    done = referee(installed, "check", "hunch", "--record", tmp_path / "file")
    assert (done.returncode, (tmp_path / "file").read_text()) == (1, text)
    assert "is not a file of recorded games" in done.stderr


@pytest.mark.parametrize("text", ["", "\n \r\n"])
def test_a_file_without_games_is_not_replayed(installed, tmp_path, text):
    (tmp_path / "file").write_text(text)
    done = referee(installed, "check", "hunch", "--replay", tmp_path / "file")
    assert done.returncode == 1
    assert "holds no recorded games" in done.stderr


def test_a_check_without_a_sample_is_a_warning(installed):
    done = referee(installed, "check", "hunch", "--strict", "--games", 1)
    assert done.returncode == 1
    assert re.search(r"warning .*\n +No game gave it a sample", done.stdout)


BARE = """
from msgspec.structs import replace
from referee.kit import Game, TurnStarted
from tests.tiny_game.hunch.game import Hunch

class Bare(Hunch):
    profile = Game.profile

    def __init__(self):
        super().__init__()
        plain = {name: dict(getattr(self.facts, name)) for name in ("rules", "state_rules")}
        self.facts = replace(self.facts, versions=(1,), **plain)

    def play(self, state, action, chance, log):
        super().play(state, action, chance, log)
        if log and isinstance(log[-1], TurnStarted):
            log[-1] = TurnStarted(state.turn)
"""


@pytest.fixture
def bare(tmp_path):
    """Hunch with no profile and no Rulebook, which logs a count of turns for the seat."""
    (tmp_path / "bare.py").write_text(BARE)
    return declared(tmp_path, "bare", hunch="bare:Bare")


def test_a_bare_game_passes_with_a_warning_and_is_told_what_a_profile_adds(bare):
    done = referee(bare, "check", "hunch")
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"warning  TurnStarted.*\n.*log the seat, not a count of turns", done.stdout)
    for needed in ("census", "scramble", "option_axes", "Rulebook"):
        assert re.search(rf"not run .*\n +It needs .*`{needed}`", done.stdout)
    assert "Too few samples" not in done.stdout
    assert referee(bare, "check", "hunch", "--strict", "--games", 10).returncode == 1


def test_a_long_run_does_not_depend_on_the_processes(bare):
    one, two = (referee(bare, "check", "hunch", "--games", 300, "--processes", n) for n in "12")
    assert "Hunch, version 1: 300 games" in one.stdout
    assert one.stdout == two.stdout


def test_a_failure_says_how_to_repeat_it_also_under_python_o(tmp_path):
    env = edited(tmp_path, "game.py", 'Outcome("time_up"', 'Outcome("late"')
    env["PYTHONOPTIMIZE"] = "1"
    done = referee(env, "check", "hunch", "--seed", 40)
    assert done.returncode == 1
    pattern = r"(Seed \d+, step \d+: undeclared ending late)\n +Repeat: referee (.*)"
    failure, command = re.search(pattern, done.stdout).groups()
    assert failure in referee(env, *command.split()).stdout


def test_a_broken_profile_is_one_line(tmp_path):
    done = referee(edited(tmp_path, "game.py", "return PROFILE", "return 7"), "check", "hunch")
    assert done.returncode == 1
    assert re.fullmatch(r"Error: .* has a broken profile: .*\n", done.stderr)
