"""`ai/review` over HTTP. What it finds is tested through the library."""

import pytest

import referee
from benchmarks.epidemic_reviews import losses
from tests.service.jobs.deployment import cancel, result_of, submit, under_way
from tests.service.samples import BRISTOL, EPIDEMIC, problem

GAME = referee.load("bristol-1350")


@pytest.fixture(scope="module")
def story(stack):
    body = {"players": 4, "levels": ["easy"] * 4, "games": 1, "seed": 5, "record": True}
    return result_of(stack, "simulate", body)["records"][0]["replay"]


def test_a_recorded_game_is_reviewed_as_by_the_library(stack, story):
    answer = result_of(stack, "review", story | {"seat": 1, "budget": {"iterations": 20}})
    assert answer["moves"]
    assert answer == GAME.review(story, seat=1, iterations=20)


def test_a_review_may_start_from_a_state(stack):
    game = referee.load("epidemic")
    body = {"state": game.setup(2, seed=7).state, "actions": [{"type": "research"}]}
    answer = result_of(stack, "review", body, EPIDEMIC)
    assert len(answer["moves"]) == 1
    assert answer == game.review(body)


@pytest.mark.parametrize("seat", [None, 1])
def test_epidemic_in_several_items_is_reviewed_as_by_the_library(stack, seat):
    game = referee.load("epidemic")
    story = next(it for it in losses(0) if "shuffle" in str(it["actions"][:3]))
    body = story | {"seat": seat, "budget": {"iterations": 30}}
    answer = result_of(stack, "review", body, EPIDEMIC)
    assert answer["start"]
    assert answer == game.review(story, seat=seat, iterations=30)


def test_progress_counts_decisions_and_a_cancel_keeps_those_judged(stack, story):
    job = submit(stack, "review", story | {"budget": {"milliseconds": 100}})
    assert job["progress"]["total"] == len(GAME.review(story, iterations=1)["moves"])
    under_way(stack, job, done=2)
    assert 2 <= len(cancel(stack, job)["result"]["moves"]) < job["progress"]["total"]


def test_a_game_without_a_decision_has_no_moves(stack, story):
    answer = result_of(stack, "review", story | {"actions": []})
    assert answer == {"moves": [], "errors": [], "start": None}


def test_refusals_are_those_of_replay(stack, story):
    body = story | {"actions": [*story["actions"][:3], {"type": "stop"}]}
    refusals = [
        problem(stack.post(f"{BRISTOL}/{path}", body), 409, "illegal_action")
        for path in ("ai/review", "replay")
    ]
    assert refusals[0] == refusals[1]
    assert refusals[0]["index"] == 3
    no_seat = problem(
        stack.post(f"{BRISTOL}/ai/review", story | {"seat": 4}), 409, "invalid_options"
    )
    assert no_seat["errors"][0]["pointer"] == "/seat"
