"""A review of Epidemic: one figure for each position, inside bounds that hold the truth."""

import math
from itertools import pairwise
from random import Random

import msgspec
import pytest

import referee
from referee.api.bots import BotSettings
from referee.engines.search.budget import Budget
from referee.worker.queue.control import Control
from referee.worker.tasks import reviews
from tests.engines import driving
from tests.engines.epidemic import positions as p
from tests.engines.epidemic.brute_force import true_odds
from tests.engines.epidemic.model import Model
from tests.engines.epidemic.test_reasons import shuffles, turn
from tests.engines.epidemic.test_strong import VARIANTS
from tests.engines.epidemic.test_strong_bounds import solved

GAME = referee.load("epidemic")
LOSS = [
    p.treatment(1),
    p.RESEARCH,
    p.treatment(1),
    p.event("halve", card="infection"),
    p.RESEARCH,
    p.MUTATION,
    p.INFECTION,
]


def lost_game():
    at = GAME.setup(2, seed="4")
    for action in LOSS:
        at = at.apply(action)
    return at.history


def played_out(at, dice):
    """The history, and the state before each action."""
    states = []
    while at.outcome is None:
        states.append(at.state)
        at = at.apply(dice.choice(at.legal_actions))
    return at, states


def test_the_move_that_lost_is_blamed_and_not_the_one_before():
    moves = GAME.review(lost_game())["moves"]
    fourth, fifth = moves[3:5]
    assert max(moves, key=lambda it: it["loss"]) is fifth
    assert fifth["best_win_probability"] == pytest.approx(0.82, abs=0.05)
    assert (fifth["win_probability"], fifth["mistake"]) == (0, True)
    assert fourth["win_probability"] == fifth["best_win_probability"]


@pytest.mark.parametrize("options", VARIANTS)
@pytest.mark.parametrize("iterations", [1, 20])
def test_a_review_never_contradicts_itself(options, iterations):
    for seed in range(10):
        at, states = played_out(GAME.setup(2, seed=seed, options=options), Random(seed))
        moves = GAME.review(at.history, iterations=iterations)["moves"]
        for move in moves:
            odds, best = move["win_probability"], move["best_win_probability"]
            assert move["bounds"][0] <= odds <= min(best, move["bounds"][1])
            assert move["best_bounds"][0] <= best <= move["best_bounds"][1]
            assert move["best_action"] != move["action"] or move["loss"] == 0
            assert odds not in (0, 1) or move["bounds"] == [odds, odds] or "advice" in options
            if move["index"] == len(states) - 1:
                assert move["bounds"] == [bool(at.outcome["winners"])] * 2
        for one, following in pairwise(moves):
            between = range(one["index"], following["index"])
            if any(shuffles(turn(Model(states[i]), at.history["actions"][i])) for i in between):
                continue
            assert one["win_probability"] >= following["best_win_probability"]
            if len(between) == 1:
                assert one["win_probability"] == following["best_win_probability"]
                assert one["bounds"] == following["best_bounds"]


@pytest.mark.parametrize("advice", [False, True])
def test_the_bounds_hold_the_truth(advice):
    dice, losses = Random(5), 0
    for game, _ in solved(advice):
        at, states = played_out(GAME.resume(driving.as_json(game.dump())), dice)
        truths = [true_odds(state, 700) for state in states]
        for iterations in (1, 500):
            for move in GAME.review(at.history, iterations=iterations)["moves"]:
                truth = truths[move["index"]]
                best = max(odds for _, odds in truth)
                played = next(odds for action, odds in truth if action == move["action"])
                told = {"bounds": played, "best_bounds": best, "loss_interval": best - played}
                for name, value in told.items():
                    assert move[name][0] - 2e-4 <= value <= move[name][1] + 2e-4
                assert move["exact"] or advice or iterations == 1
                losses += move["mistake"]
    assert losses


def test_how_a_shuffle_fell_changes_no_verdict_up_to_it():
    actions, reviews_seen, rows = [p.RESEARCH, p.event("shuffle_left")], [], set()
    for rng in "abcd":
        at = GAME.resume(p.position("T I R M E", rng=rng, mutation=4))
        for action in actions:
            at = at.apply(action)
        rows.add(p.order(at.state))
        at, _ = played_out(at, Random(1))
        reviews_seen.append(GAME.review(at.history, iterations=30)["moves"][:2])
    assert len(rows) > 1
    assert all(it == reviews_seen[0] for it in reviews_seen)


def test_a_deal_that_was_nearly_lost_is_told():
    at, _ = played_out(GAME.setup(2, seed=3, options=p.NO_TIME), Random(0))
    start = GAME.review(at.history)["start"]
    assert start["nearly_lost"]
    assert 0 < start["win_probability"] < 0.1


def test_a_bots_moves_are_not_judged_but_the_start_still_is():
    answer = GAME.review(lost_game() | {"by_bot": [0, 4]}, iterations=100)
    assert answer["start"] == {"win_probability": 1, "bounds": [1, 1], "nearly_lost": False}
    assert [move["index"] for move in answer["moves"]] == [1, 2, 3, 5]


def test_a_line_keeps_to_its_budget_and_gives_back_what_it_does_not_need():
    def spent(state, action, iterations):
        game, budget = driving.resume(state), Budget(iterations)
        line = [game.game.legal(game.state)[driving.find(game, action)]]
        game.game.review_line(game.view(0), line, [0], budget)
        return budget.spent

    assert spent(p.position("T I M E R", research=5), p.RESEARCH, 1000) < 20
    assert spent(p.position("M I E T", options=p.NO_TIME), p.MUTATION, 5) == 5


def test_a_job_that_the_last_release_queued_and_began_still_ends():
    game = driving.start("epidemic", 2, seed="4")
    shared = {"game": "epidemic", "version": 1, "state": driving.as_json(game.dump()), "played": []}
    shared["bot"] = msgspec.to_builtins(BotSettings("strong", "review", 20))
    for action in LOSS:
        shared["played"].append(driving.find(game, action))
        game.play(shared["played"][-1], None)
    done = reviews.run_decision(shared, 6, Control(lambda: None, math.inf))
    outcomes = [{"result": {"index": 5}}, {"result": driving.as_json(done.result)}]
    old, new = reviews.assemble(shared, outcomes).moves
    assert old == {"index": 5, "bounds": None, "best_bounds": None}
    assert (new["index"], new["action"], new["bounds"]) == (6, p.INFECTION, [0, 0])
