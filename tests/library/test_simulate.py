"""`Game.simulate`."""

import json

import pytest
from click.testing import CliRunner

import referee
from referee.cli.main import main

GAME = referee.load("epidemic")


def test_a_function_plays_as_its_file_does_in_the_command(tmp_path):
    def choose(view, legal_actions, rng):
        return rng.choice(legal_actions)

    (tmp_path / "bot.py").write_text("def choose(view, legal, rng): return rng.choice(legal)")
    entry = f"{tmp_path}/bot.py:choose"
    flags = ["--levels", f"{entry},easy", "--games", "9", "--seed", "1", "--processes", "1"]
    said = CliRunner().invoke(main, ["simulate", "epidemic", *flags, "--rotate", "--json"]).stdout
    result = GAME.simulate(iter([choose, "easy"]), games=9.0, seed=1, rotate=True)
    assert result == json.loads(said.replace(entry, "choose"))
    assert result["games"] == 10


@pytest.mark.parametrize(
    ("bot", "error"),
    [
        (lambda view, actions, rng: view["nothing"], KeyError),
        (lambda view, actions, rng: None, referee.InvalidRequest),
        (lambda view, actions, rng: {"type": "take_token"}, referee.IllegalAction),
    ],
)
def test_a_functions_error_is_passed_on_with_its_place(bot, error):
    with pytest.raises(error) as caught:
        GAME.simulate([bot], seed=1)
    place = 'The bot was <lambda> in seat 0, at step 0 of the game with seed "1/0".'
    assert caught.value.__notes__ == [place]


@pytest.mark.parametrize(
    ("levels", "more", "words"),
    [
        ("easy", {}, "levels is a list"),
        (None, {}, "levels is a list"),
        (print, {}, "levels is a list"),
        (["bot.py:choose"], {}, "/levels/0"),
        (["easy"], {"games": 2.5}, "/games"),
        (["easy"], {"state": {}}, "state"),
        (["easy"], {"state": GAME.setup(2).state}, "each of 2 seats"),
        (["easy"], {"state": GAME.setup(1).state, "options": {"no_time": True}}, "options"),
    ],
)
def test_a_bad_argument_is_named(levels, more, words):
    with pytest.raises(referee.Refusal, match=words):
        GAME.simulate(levels, **more)
