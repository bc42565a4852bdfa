"""A review finds planted blunders, does not call noise a mistake, and sees only a seat's view."""

from random import Random

import pytest

import referee
from referee.api.review import MISTAKE
from referee.engines.core.chance import fast_chance
from referee.engines.search.budget import Budget
from referee.engines.search.comparison import Pairs
from tests.tiny_game.hunch.game import Hunch

BRISTOL, EPIDEMIC = referee.load("bristol-1350"), referee.load("epidemic")


def moved(game, at, level):
    seed = len(at.history["actions"])
    return at.apply(
        game.advise(at.view(at.to_act), level=level, iterations=300, seed=seed)["action"]
    )


def played_until(game, at, level, is_wanted):
    """The first position and action after which `is_wanted(seat, position)` holds."""
    while at.outcome is None:
        for action in at.legal_actions:
            if is_wanted(at.to_act, action, at.apply(action)):
                return at, action
        at = moved(game, at, level)
    raise AssertionError("no such move came up")


def last_move(game, at, action, iterations=400):
    (move,) = game.review({"state": at.state, "actions": [action]}, iterations=iterations)["moves"]
    return move


def jumps_off(seat, action, after):
    riders = [pawn for cart in after.state["carts"] for pawn in cart["riders"]]
    return action == {"type": "push", "pawn": seat} and seat not in riders


@pytest.mark.parametrize("seed", range(4))
def test_jumping_off_the_last_cart_is_a_mistake(seed):
    at, jump = played_until(BRISTOL, BRISTOL.setup(4, seed=seed), "easy", jumps_off)
    move = last_move(BRISTOL, at, jump)
    assert move["win_probability"] < 0.01
    assert (move["mistake"], move["exact"]) == (True, False)
    assert (
        move["loss_interval"][0]
        < move["loss"]
        == pytest.approx(move["best_win_probability"], abs=0.01)
    )
    assert move["best_action"] != jump


@pytest.mark.parametrize("options", [None, {"advice": True}])
def test_the_move_that_threw_a_proved_win_away_is_named(options):
    def loses(seat, action, after):
        return after.outcome is not None and not after.outcome["winners"]

    at, blunder = played_until(
        EPIDEMIC, EPIDEMIC.setup(2, seed=1, options=options), "strong", loses
    )
    *sound, lost = EPIDEMIC.review(at.apply(blunder).history)["moves"]
    assert {(move["loss"], move["exact"], move["mistake"]) for move in sound} == {(0, True, False)}
    assert (lost["index"], lost["action"]) == (len(at.history["actions"]), blunder)
    assert (lost["loss_interval"], lost["exact"], lost["mistake"]) == ([1, 1], True, True)


def test_a_strong_player_makes_few_mistakes_and_a_random_one_many():
    def share_of_mistakes(level, seeds):
        moves = []
        for seed in seeds:
            at = BRISTOL.setup(4, seed=seed)
            while at.outcome is None:
                at = moved(BRISTOL, at, level if at.to_act == 0 else "easy")
            moves += BRISTOL.review(at.history, seat=0, iterations=300)["moves"]
        assert len(moves) > 25
        assert {move["seat"] for move in moves} == {0}
        return sum(move["mistake"] for move in moves) / len(moves)

    assert (
        share_of_mistakes("strong", range(3)) < 0.05 < 0.15 < share_of_mistakes("random", range(4))
    )


def test_what_the_seat_could_not_see_changes_nothing():
    at = BRISTOL.setup(4, seed=3)
    for _ in range(30):
        at = moved(BRISTOL, at, "easy")
    other = BRISTOL.sample(at.view(at.to_act), seed=1)
    assert other.state["pawns"] != at.state["pawns"]
    action = at.legal_actions[-1]
    assert last_move(BRISTOL, other, action, 50) == last_move(BRISTOL, at, action, 50)


def test_only_decisions_with_a_choice_are_listed():
    at = BRISTOL.setup(3, seed=2, options={"ruleset": "published"})
    chosen = []
    while at.outcome is None:
        chosen += [len(at.history["actions"])] * (len(at.legal_actions) > 1)
        at = moved(BRISTOL, at, "easy")
    moves = BRISTOL.review(at.history, iterations=1)["moves"]
    assert [move["index"] for move in moves] == chosen != list(range(len(at.history["actions"])))
    assert not any(move["mistake"] for move in moves)  # one iteration can show nothing


@pytest.mark.parametrize("count", [3, 30, 300])
def test_equal_moves_are_seldom_told_apart(count):
    random, called = Random(count), 0
    for _ in range(400):
        pairs = Pairs(0, 1)
        for _ in range(count):
            pairs.add(float(random.random() < 0.5), float(random.random() < 0.5))
        called += pairs.comparison().least_loss > MISTAKE
    assert called <= 0.03 * 400


def test_a_plug_in_is_reviewed_by_the_default_bots():
    game = Hunch()
    state = game.setup(2, None, fast_chance("deal"), None)
    view = game.view(state, state.to_act())
    found = [game.review(view, it, fast_chance("x"), Budget(300)) for it in game.legal(state)]
    assert all(0 <= one.least_loss <= one.most_loss < 0.7 for one in found)
    assert min(one.best_odds - one.played_odds for one in found) == 0
    assert max(one.least_loss for one in found) > 0
