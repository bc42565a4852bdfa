"""What `referee check` says of faults in a SimpleGame."""

import re

import pytest

from tests.support.plugins import declared, referee

GAME = """
import json, sys, time
from referee.kit import Action, Facts, Outcome, SimpleGame, SimpleState, Small

def fault():
    {fault}

class Take(Action, frozen=True, tag="take"):
    pass

class Stones(SimpleState):
    stones: Small = 0

    def deal(self, chance, tell):
        self.stones = 6

    def actions(self):
        if {in_actions}:
            fault()
        return [Take()]

    def apply(self, action, chance, tell):
        if {in_play}:
            fault()
        self.stones = max(0, self.stones - 1)
        return self.turn + 1 if self.stones else Outcome("done", (self.turn,))

class Nim(SimpleGame):
    FACTS = Facts("nim", "Nim", "", "", 2, 2, endings=dict(done="It is over."))
    STATE, ACTIONS = Stones, (Take,)

    def profile(self):
        if {in_profile}:
            fault()
        return super().profile()
"""
PLACE = r"\(\w+/nim.py, line 6\)"


@pytest.fixture
def check(tmp_path):
    env = declared(tmp_path, "nim", nim="nim:Nim") | {"PYTHONDONTWRITEBYTECODE": "1"}

    def run(fault, *flags, in_play="self.stones == 4", in_profile=False, in_actions=False):
        source = GAME.format(
            fault=fault, in_play=in_play, in_profile=in_profile, in_actions=in_actions
        )
        (tmp_path / "nim.py").write_text(source)
        done = referee(env, "check", "nim", *flags)
        return done.returncode, done.stdout + done.stderr

    return run


@pytest.mark.parametrize(
    ("fault", "named"),
    [
        ("{}['pile']", "KeyError: 'pile'"),
        ("json.loads('')", "JSONDecodeError: .*"),
        ("sys.exit(0)", "SystemExit: 0"),
        ("raise ValueError('mine') from KeyError()", "ValueError: mine"),
    ],
)
def test_an_exception_is_the_authors_with_their_line(check, fault, named):
    code, said = check(fault, "--seed", 1)
    assert code == 1
    assert re.search(rf"Seed 1, step 2: {named} {PLACE}", said), said


QUICKLY = ("--time-limit", 1, "--seed", 1)
SLEEP = "time.sleep(999)"
CAUGHT = "exec('try: time.sleep(999)\\nexcept {}: pass')"


@pytest.mark.parametrize(
    "fault",
    [SLEEP, "while fault: pass", CAUGHT.format("Exception"), CAUGHT.format("BaseException")],
)
def test_a_hang_ends_the_run_at_the_authors_line(check, fault):
    code, said = check(fault, *QUICKLY, "--games", 500)
    assert code == 1
    assert re.match(rf"Error: playing .* seed 1, step \d: still running after 1 s {PLACE}", said)


@pytest.mark.parametrize("fault", ["sum(range(10**15))", f"while 1: {CAUGHT.format('')}"])
def test_a_hang_that_cannot_be_interrupted_ends_with_its_stack(check, fault):
    code, said = check(fault, *QUICKLY)
    assert code == 1
    assert 'nim.py", line 6 in fault' in said


def test_the_first_position_may_not_hang(check):
    code, said = check(SLEEP, *QUICKLY, in_actions=True)
    assert code == 1
    assert re.match(rf"Error: loading the plug-ins: still running after 1 s {PLACE}", said)


def test_a_profile_may_not_hang(check):
    code, said = check(SLEEP, *QUICKLY, in_profile=True)
    assert code == 1
    assert re.match(rf"Error: profile\(\) of version 1: still running after 1 s {PLACE}", said)


def test_recording_and_replaying_may_not_hang(check, tmp_path):
    flags, file = (*QUICKLY, "--games", 1), tmp_path / "games.jsonl"
    # The other games are played in child processes.
    here = "self.stones == 4 and not sys.modules['multiprocessing'].parent_process()"
    code, said = check(SLEEP, *flags, "--record", file, in_play=here)
    assert (code, file.exists()) == (1, False)
    assert re.search(rf"recording version 1, seed 0, step 2: .* {PLACE}", said)

    assert check("pass", "--games", 1, "--record", file)[0] == 0
    code, said = check(SLEEP, *flags, "--replay", file, in_play=here)
    assert code == 1
    assert re.search(rf"replaying version 1, seed 0, step 3: .* {PLACE}", said)


def test_a_game_may_take_longer_than_the_limit(check):
    code, said = check("time.sleep(0.1)", *QUICKLY, "--games", 1, in_play=True)
    assert code == 0, said


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("setattr(Stones, 'actions', lambda at: [Take()] * (at.stones != 3))", "have `flaw`"),
        ("setattr(sys._getframe(1).f_locals['self'], 'stones', 5000)", r"<= 999 - at `\$.stones`"),
    ],
    ids=["dead end", "out of bounds"],
)
def test_a_fault_with_no_line_of_the_authors_keeps_its_reason(check, fault, words):
    code, said = check(fault, "--games", 3)
    assert code == 1
    assert re.search(f"ImpossibleState.*\n.*\n +Because of .*{words}", said), said
