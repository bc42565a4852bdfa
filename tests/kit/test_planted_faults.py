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
        return [Take()]

    def apply(self, action, chance, tell):
        if self.stones == 4 and {in_play}:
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

    def run(fault, *flags, in_play=True, in_profile=False):
        source = GAME.format(fault=fault, in_play=in_play, in_profile=in_profile)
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
