"""Version 2 of Hunch has eight cards, and a guess must be about the next seat.

What release 1.0.0 stored plays on beside it.
"""

import json

import pytest

from tests.service.samples import without_new_fields
from tests.service.sealed.phones import Phones
from tests.support.plugins import RELEASED, referee
from tests.tiny_game.calling import URL, call

EIGHT = {"type": "guess", "target": 1, "card": 8}
ACROSS = {"type": "guess", "target": 2, "card": 1}


def stored(name):
    return [json.loads(line) for line in (RELEASED / f"{name}.jsonl").read_text().splitlines()]


def with_seats_for_counts(answer):
    """That release's Hunch counted turns in this event."""
    for event in answer["events"]:
        if event["type"] == "turn_started":
            event["turn"] %= answer["view"]["players"]
    return answer


def test_stored_states_and_seeds_play_on_unchanged(service):
    games = stored("open")
    assert len({game["states"][-1]["outcome"]["reason"] for game in games}) == 3
    for game in games:
        states, actions = game["states"], game["actions"]
        assert call(service, "replay", **game["setup"], actions=actions)["state"] == states[-1]
        for before, action, after in zip(states, actions, states[1:], strict=False):
            assert call(service, "apply", state=before, action=action)["state"] == after


def test_stored_tokens_play_on_unchanged(service):
    for game in stored("sealed"):
        access = {
            "sealed_state": game["sealed_state"],
            "seat_key": game["seat_keys"][game["answer"]["seat"]],
        }
        for answer, expected in (
            (call(service, "sealed/view", **access, since=0), game["answer"]),
            (call(service, "sealed/apply", **access, action=game["action"]), game["next_answer"]),
        ):
            assert without_new_fields(answer, expected) == with_seats_for_counts(expected)


def test_each_version_is_described_with_its_own_components(service):
    first, second = (service.get(URL + query).json() for query in ("", "?version=2"))
    assert first["versions"] == second["versions"] == [1, 2]
    assert [len(about["components"]["cards"]) for about in (first, second)] == [6, 8]


@pytest.mark.parametrize(
    ("asked", "cards", "legal", "refused", "rule"),
    [({}, 6, ACROSS, EIGHT, "no_such_card"), ({"version": 2}, 8, EIGHT, ACROSS, "not_a_rival")],
)
def test_the_version_reaches_set_up_loading_and_replay(service, asked, cards, legal, refused, rule):
    setup = {"players": 3, "seed": 1, **asked}
    state = call(service, "setup", **setup)["state"]
    assert (state["version"], len(state["cards"])) == (asked.get("version", 1), cards)
    view = call(service, "view", state=state, seat=0)["view"]
    for source in ({"state": state}, {"view": view}):
        assert call(service, "validate", **source, action=legal)["legal"]
        assert call(service, "validate", **source, action=refused)["rule"] == rule
    after = call(service, "apply", state=state, action=legal)["state"]
    assert call(service, "replay", **setup, actions=[legal])["state"] == after
    assert call(service, "replay", state=state, actions=[legal])["state"] == after


def test_a_state_is_read_by_the_version_that_it_names(service):
    state = call(service, "setup", players=3, version=2)["state"]
    del state["version"]
    problem = service.post(f"{URL}/legal-actions", {"state": state}).json()
    assert (problem["rule"], problem["params"]["cards"]) == ("wrong_cards", [1, 2, 3, 4, 5, 6])


def test_the_version_reaches_bots_also_in_one_batch(service):
    states = [call(service, "setup", players=6, seed=1, version=v)["state"] for v in (1, 2)]
    requests = [{"state": states[seed % 2], "seed": seed} for seed in range(60)]
    moves = [item["result"] for item in call(service, "ai/batch", requests=requests)["items"]]
    first, second = ([move["action"] for move in moves[start::2]] for start in (0, 1))
    assert {action["target"] for action in first} == {1, 2, 3, 4, 5}
    assert {action["target"] for action in second} == {1}
    assert max(action["card"] for action in first) <= 6 < max(action["card"] for action in second)
    assert [call(service, "ai/move", **request) for request in requests[:6]] == moves[:6]


def test_the_version_reaches_simulations(installed, service):
    run = {"players": 2, "levels": ["easy", "easy"], "games": 1000, "seed": 1}
    run["options"] = {"rounds": 1}
    first, second = (call(service, "ai/simulate", **run, version=v) for v in (1, 2))
    # Both guesses miss: one card of five others is right in version 1, and of seven in version 2.
    assert first["endings"]["time_up"] == pytest.approx(1000 * (4 / 5) ** 2, abs=40)
    assert second["endings"]["time_up"] == pytest.approx(1000 * (6 / 7) ** 2, abs=40)
    flags = ["--levels", "easy,easy", "--games", "1000", "--seed", "1", "--version", "2", "--json"]
    done = referee(installed, "simulate", "hunch", *flags, "--options", json.dumps(run["options"]))
    assert json.loads(done.stdout)["endings"] == second["endings"]


def test_the_version_reaches_sealed_games_and_their_bots(service):
    guesses = []
    while len(guesses) < 12:
        phones = Phones.set_up(service, "hunch", 6, bots=range(5), version=2)
        answer = phones.job("ai/play", 5)
        assert answer["view"]["version"] == 2
        guesses += [event for event in answer["events"] if event["type"] == "card_guessed"]
    assert all(guess["target"] == guess["seat"] + 1 for guess in guesses)
    phones = Phones.set_up(service, "hunch", 3, version=2)
    assert phones.post("apply", 0, action=ACROSS).json()["rule"] == "not_a_rival"
    assert phones.post("apply", 0, action=EIGHT).json()["step"] == 1


def test_a_later_version_is_unsupported_whatever_fields_it_has(service):
    state = call(service, "setup", players=2)["state"]
    view = call(service, "view", state=state, seat=0)["view"]
    later = {"version": 3, "jokers": 2}
    for route, body in (
        ("setup", {"players": 2, "version": 3, "options": {"jokers": 2}}),
        ("apply", {"state": state | later, "action": {"type": "play_joker"}}),
        ("legal-actions", {"view": view | later}),
        ("ai/move", {"state": state | later}),
    ):
        problem = service.post(f"{URL}/{route}", body).json()
        assert (problem["status"], problem["code"]) == (422, "unsupported_version"), route
