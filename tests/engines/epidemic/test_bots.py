"""The `random` and `easy` bots."""

import pytest

from referee.engines.search.budget import Budget
from tests.engines import driving
from tests.engines.epidemic import positions as p


def bot_move(game, level, seed):
    actions = game.all_actions()
    return driving.as_json(actions[game.play_bot(level, seed, Budget(1), None)])


def wins(level, games):
    won = 0
    for seed in range(games):
        game = driving.start("epidemic", 2, seed=str(seed))
        for step in range(300):
            if game.to_act() is None:
                break
            game.play_bot(level, f"{seed}/{step}", Budget(1), None)
        assert game.to_act() is None
        won += game.state.outcome().reason == "cure_found"
    return won


def test_easy_beats_random():
    assert wins("random", 200) <= 2
    assert wins("easy", 200) >= 40


def test_easy_takes_a_win():
    for seed in range(10):
        game = driving.resume(p.position("R T I E M", research=8))
        assert bot_move(game, "easy", str(seed)) == p.event("research")


def test_easy_avoids_a_loss():
    for seed in range(10):
        game = driving.resume(p.position("T8 R E I M", mutation=5, infected=p.up_to(5)))
        bot_move(game, "easy", str(seed))
        assert game.state.outcome() is None


@pytest.mark.parametrize("level", ["random", "easy"])
def test_bots_neither_advise_nor_take_tokens(level):
    for seed in range(60):
        game = driving.resume(p.position(options=p.ADVICE, held=[0, 1], infected=[15]))
        assert bot_move(game, level, str(seed))["type"] != "advise"
        assert bot_move(game, level, str(seed)) == p.END_TURN
