"""`medium` lies between the other two, and every move has a reason."""

import pytest

import referee


def test_medium_beats_easy_and_often_loses_at_epidemic():
    easy, medium = (
        referee.load("epidemic").simulate([level], games=60, seed=1)["seats"][0]["interval"]
        for level in ("easy", "medium")
    )
    assert easy[1] < medium[0] < medium[1] < 0.9


def test_medium_beats_easy_and_often_loses_at_bristol():
    levels = ["medium", "easy", "easy", "easy"]
    result = referee.load("bristol-1350").simulate(levels, games=200, rotate=True, seed=1)
    medium, *others = result["entries"]
    assert medium["interval"][1] < 0.9
    assert all(easy["difference_interval"][1] < 0 for easy in others)


@pytest.mark.parametrize("game_id", ["epidemic", "bristol-1350"])
@pytest.mark.parametrize("level", ["random", "easy", "medium", "strong"])
def test_every_move_has_a_reason_and_only_strong_gives_figures(game_id, level):
    game = referee.load(game_id)
    at = game.setup(2, seed=2)
    while at.outcome is None:
        move = game.advise(at.view(at.to_act), level=level, iterations=20, seed=1)
        assert move["reason"].endswith(".")
        assert (move["win_probability"] is None) == (level != "strong")
        at = at.apply(move["action"])
