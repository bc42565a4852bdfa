"""Each bot behaves as it does when its file is run alone."""

import subprocess
import sys
from random import Random

import psutil

from tests.simulating.test_command import GAME, lines, run, start
from tests.support.waiting import wait_until

BOT = """
from __future__ import annotations
import argparse, dataclasses, os, pathlib, pickle, random, sys
import policy

argparse.ArgumentParser().parse_args()
os.chdir(pathlib.Path(__file__).parent)
random.seed(policy.SEED)

@dataclasses.dataclass
class Weights:
    moves: int

if __name__ == "__main__":
    pathlib.Path("weights").write_bytes(pickle.dumps(Weights(0)))
weights = pickle.loads(pathlib.Path("weights").read_bytes())

def choose(view, legal_actions, rng):
    from click import STRIDE
    os.write(1, b"thinking\\n")
    assert sys.stdin.read() == ""
    weights.moves += int(pathlib.Path("stride").read_text()) * STRIDE
    return legal_actions[(weights.moves + random.randrange(9)) % len(legal_actions)]
"""


def test_bots_share_no_module_no_global_and_no_folder(tmp_path):
    for number in (1, 2):
        folder = tmp_path / f"v{number}"
        folder.mkdir()
        files = {"bot.py": BOT, "policy.py": f"SEED = {number}", "stride": str(number)}
        for name, text in (files | {"click.py": f"STRIDE = {number}"}).items():
            (folder / name).write_text(text)
        subprocess.run([sys.executable, folder / "bot.py"], check=True)

    levels = "v1/bot.py:choose,v2/bot.py:choose,v1/bot.py:choose"
    run(tmp_path, levels, "--games 1 --processes 1 --record games.jsonl")
    (record,) = lines(tmp_path / "games.jsonl")
    numbers, moves = [1, 2, 1], [0, 0, 0]
    at, randoms = GAME.setup(3, seed="1/0"), [Random(number) for number in numbers]
    for action in record["replay"]["actions"]:
        seat = at.to_act
        legal = at.actions_of(seat)
        moves[seat] += numbers[seat] ** 2
        assert action == legal[(moves[seat] + randoms[seat].randrange(9)) % len(legal)]
        at = at.apply(action)
    assert at.outcome


def test_a_bots_folder_comes_before_the_standard_library(tmp_path):
    (tmp_path / "token.py").write_text("FIRST = 0")
    (tmp_path / "BOT.PY").write_text("from token import FIRST\nchoose = lambda v, a, r: a[FIRST]")
    (tmp_path / "elsewhere").mkdir()
    assert "BOT.PY:choose" in run(tmp_path / "elsewhere", "../BOT.PY:choose", "--games 1 --json")


def test_a_bot_that_is_thinking_ends_with_a_killed_run(tmp_path):
    endless = "def choose(*_):\n open('thinking', 'w')\n import time; time.sleep(600)"
    (tmp_path / "bot.py").write_text(endless)
    with start(tmp_path, "bot.py:choose", "--processes 1") as process:
        wait_until((tmp_path / "thinking").exists, "the first move")
        assert len(psutil.Process(process.pid).children(recursive=True)) >= 2
        process.kill()
        process.communicate(timeout=20)  # the bot holds one of these pipes
