"""`describe` gives one seat's words, the same from a story, a view and a sealed game."""

from random import Random

import pytest

import referee
from tests.service.invited_samples import dealt_with_keys
from tests.service.samples import ok, problem

BRISTOL, EPIDEMIC = referee.load("bristol-1350"), referee.load("epidemic")


def positions(game, players, seed):
    at, rng = game.setup(players, seed=seed), Random(seed)
    yield at
    while at.outcome is None:
        yield (at := at.apply(rng.choice(at.legal_actions)))


@pytest.mark.parametrize(("game", "players"), [(BRISTOL, 3), (EPIDEMIC, 2)])
def test_the_words_follow_the_seats_actions_and_events(http, game, players):
    seen, refused = [], 0
    for step, at in enumerate(positions(game, players, 4)):
        words = at.describe(1)
        seen += [(step, it["type"], "secret" in it) for it in at.events_of(1)]
        assert [(it["step"], it["type"], it["secret"]) for it in words["log"]] == seen
        assert [it["action"] for it in words["actions"]] == at.actions_of(1)
        assert (words["ending"] is None) == (at.outcome is None) == bool(words["legend"])
        assert ok(http(game, "describe", view=at.view(1), seat=1)) == words | {"log": []}
        news = ok(http(game, "describe", **at.history, seat=1, since=step - 1))["log"]
        assert news == [line for line in words["log"] if line["step"] == step]
        assert not {it["label"] for it in words["ruled_out"]} & {
            it["label"] for it in words["actions"]
        }
        refused += len(words["ruled_out"])
    assert refused


def test_a_spectator_gets_no_secret_and_no_move():
    for at in positions(BRISTOL, 4, 1):
        words = at.describe()
        assert words["actions"] == words["ruled_out"] == []
        assert not any(line["secret"] for line in words["log"])
        assert "Your symptoms" not in str(words)


def test_names_replace_seats_and_stay_on_one_line(http):
    words = ok(http(BRISTOL, "describe", players=2, seed=1, seat=0, names=[None, "Bo\nb"]))
    assert words["names"] == [
        "Seat 0 (Sheriff)",
        "Bo b (Friar)",
        "Ghost Mason",
        "Ghost Chandler",
    ]
    assert "Bo b (Friar)" in str(words["log"])
    problem(http(BRISTOL, "describe", players=2, seed=1, seat=2), 409, "invalid_options")


def test_a_sealed_game_has_the_words_of_its_story(stack):
    root = "/v1/games/bristol-1350"
    position = dealt_with_keys(stack, root, 4)
    keys, rng = position["seat_keys"], Random(1)
    while position["outcome"] is None:
        access = {"sealed_state": position["sealed_state"], "seat_key": keys[position["to_act"]]}
        moves = ok(stack.post(f"{root}/sealed/describe", access))["actions"]
        body = access | {"action": rng.choice(moves)["action"]}
        position = ok(stack.post(f"{root}/sealed/apply", body))
    story = stack.post(
        f"{root}/sealed/reveal", {"game_id": position["game_id"], "seat_key": keys[0]}
    )
    for seat, key in [(2, keys[2]), (None, None)]:
        access = {"sealed_state": position["sealed_state"], "seat_key": key}
        words = ok(stack.post(f"{root}/sealed/describe", access))
        assert words == BRISTOL.replay(**ok(story)).describe(seat)
