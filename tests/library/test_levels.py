"""`medium` lies between the other two, and every move has a reason."""

import pytest

import referee


@pytest.mark.parametrize(
    ("game_id", "others", "games"), [("epidemic", [], 40), ("bristol-1350", ["easy"] * 3, 150)]
)
def test_medium_beats_easy(game_id, others, games):
    easy, medium = (
        referee.load(game_id).simulate([level, *others], games=games, seed=1)["seats"][0][
            "interval"
        ]
        for level in ("easy", "medium")
    )
    assert easy[1] < medium[0] < medium[1] < 0.97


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
