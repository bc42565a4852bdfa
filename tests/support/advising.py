"""Files for `referee advise`, and two ways to run it."""

import gzip
import json
import subprocess
import sys

from click.testing import CliRunner

import referee
from referee.cli.main import main
from tests.support.stack import ROOT
from tests.support.waiting import wait_until

GAME = referee.load("bristol-1350")


def positions(count, **fields):
    return [{"id": f"p{n}", "state": GAME.setup(4, seed=n).state, **fields} for n in range(count)]


def write(path, lines):
    texts = [line if isinstance(line, str) else json.dumps(line) for line in lines]
    with (gzip.open if path.suffix == ".gz" else open)(path, "wt", encoding="utf-8") as file:
        file.writelines(text + "\n" for text in texts)
    return path


def items_in(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rb") as file:
        return [json.loads(line) for line in file]


def arguments(file, out, *flags, game=GAME.id):
    usual = ["--seed", 1, "--iterations", 5, "--processes", 2]
    return [str(word) for word in ("advise", game, file, "--out", out, *usual, *flags)]


def advise(file, out, *flags, game=GAME.id, env=None):
    words = arguments(file, out, *flags, game=game)
    return CliRunner().invoke(main, words, env=env, catch_exceptions=False)


def under_way(file, out, *flags, game=GAME.id, env=None):
    """The command as a process, once it has written something."""
    command = [sys.executable, "-m", "referee", *arguments(file, out, *flags, game=game)]
    process = subprocess.Popen(command, cwd=ROOT, env=env, stderr=subprocess.PIPE, text=True)
    wait_until(
        lambda: process.poll() is not None or (out.exists() and out.stat().st_size), "a line"
    )
    assert process.poll() is None, process.stderr.read()
    return process
