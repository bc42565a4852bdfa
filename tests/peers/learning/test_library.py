"""The library with numpy's values, and the example that learns from it."""

import re
import runpy

import numpy as np
import pytest

import referee
from referee.openspiel import load
from referee.pettingzoo import env
from tests.peers.learning.cases import BRISTOL, EPIDEMIC, SPREAD, cases
from tests.peers.learning.test_pettingzoo import decisions
from tests.support.stack import ROOT


@cases(SPREAD)
def test_observe_gives_what_pettingzoo_does(game, players, options):
    table, rules = env(game, players=players, options=options), referee.load(game)

    def check(seat, named):
        seen = rules.observe(table.position.view(seat), named)
        np.testing.assert_array_equal(
            seen, table.observe(f"player_{seat}")["observation"], strict=True
        )

    for step, _ in enumerate(decisions(table, 1)):
        check(table.position.to_act, None)
        check(step % players, step % players if game == EPIDEMIC else None)
    check(0, 0)


def test_observe_needs_a_seat_and_a_game_that_can():
    bristol, table = referee.load(BRISTOL), env(EPIDEMIC)
    with pytest.raises(referee.InvalidOptions, match="names none"):
        bristol.observe(bristol.setup(2).view(None))
    with pytest.raises(referee.InvalidOptions, match="belongs to seat 0"):
        bristol.observe(bristol.setup(2).view(0), 1)
    list(decisions(table, 1))
    with pytest.raises(referee.InvalidOptions, match="names none"):
        referee.load(EPIDEMIC).observe(table.position.view(0))
    unable = referee.load("hunch").setup(2).view(0)
    with pytest.raises(NotImplementedError, match="`observe`"):
        referee.load("unable").observe(unable)


@pytest.mark.parametrize("number", [np.int64, np.uint8, np.float64, float])
def test_a_whole_number_of_any_type_will_do(number):
    game = referee.load("hunch", version=number(2))
    assert game == referee.load("hunch", 2)
    assert type(game.version) is int
    assert env("hunch", version=number(2)).metadata["name"] == "hunch_v2"
    assert str(load("hunch", version=number(2))) == str(load("hunch", version=2))
    result = game.simulate(np.array(["easy"] * 2), games=number(3), seed=number(1), rotate=np.True_)
    assert result == game.simulate(["easy"] * 2, games=3, seed=1, rotate=True)


def test_the_example_learns_to_beat_chance(capsys):
    runpy.run_path(str(ROOT / "examples/imitation.py"), run_name="__main__")
    found = re.findall(r"(\w+) wins \d+% \((\d+)% to (\d+)%\)", capsys.readouterr().out)
    intervals = {name: (int(low), int(high)) for name, low, high in found}
    assert intervals["pupil"][0] > intervals["random"][1]
