"""The library's values and refusals are the service's."""

from random import Random

import pytest

import referee
from tests.service.samples import bristol_state, epidemic_state, ok

BRISTOL, EPIDEMIC = referee.load("bristol-1350"), referee.load("epidemic")
TABLES = [
    (BRISTOL, 1, {"ruleset": "published"}),
    (BRISTOL, 4, None),
    (BRISTOL, 9, {"ruleset": "published"}),
    (EPIDEMIC, 1, None),
    (EPIDEMIC, 5, None),
]


def as_answer(at):
    seats = [
        {"view": at.view(seat), "legal_actions": at.actions_of(seat), "events": at.events_of(seat)}
        for seat in (*range(at.players), None)
    ]
    names = ("to_act", "legal_actions", "outcome", "state", "events")
    return {name: getattr(at, name) for name in names} | {
        "spectator": seats.pop(),
        "seats": seats,
    }


@pytest.mark.parametrize(("game", "players", "options"), TABLES)
@pytest.mark.parametrize("seed", [7, "second"])
def test_whole_games(http, game, players, options, seed):
    random, at = Random(seed), game.setup(players, seed=seed, options=options)
    answer = ok(http(game, "setup", players=players, seed=seed, options=options, views=True))
    assert answer.pop("seed") == at.seed
    while at.outcome is None:
        assert as_answer(at) == answer
        action, view = random.choice(at.legal_actions), at.view(at.to_act)
        assert (
            game.legal_actions(view) == ok(http(game, "legal-actions", view=view))["legal_actions"]
        )
        text = http(game, "render", state=at.state, seat=at.to_act, format="text")
        assert text.content_type == "text/plain; charset=utf-8"
        assert at.text(at.to_act) == game.text(view, at.to_act) == text.text
        answer = ok(http(game, "apply", state=answer["state"], action=action, views=True))
        at = at.apply(action)
    assert as_answer(at) == answer
    replayed = ok(http(game, "replay", **at.history, views=True))
    assert replayed.pop("seed") == seed
    assert as_answer(game.replay(**at.history)) == replayed
    assert replayed["state"] == at.state
    assert at.svg(0) == game.svg(at.view(0)) == http(game, "render", state=at.state, seat=0).text


@pytest.mark.parametrize("game", [BRISTOL, EPIDEMIC])
def test_about(http, game):
    assert game.about == ok(http(game))


@pytest.mark.parametrize("game", [BRISTOL, EPIDEMIC])
@pytest.mark.parametrize("level", ["random", "easy", "strong"])
def test_a_bots_move(stack, game, level):
    at = game.setup(3, seed=2)
    view = at.view(at.to_act)
    body = {"view": view, "level": level, "seed": 1, "budget": {"iterations": 200}}
    job = ok(stack.post(f"/v1/games/{game.id}/ai/move?wait=30", body))
    assert game.advise(view, level=level, iterations=200, seed=1) == job["result"]


STATE = epidemic_state(rng="fixed")
AT = EPIDEMIC.resume(STATE)
OVER = EPIDEMIC.setup(1, seed=1)
while OVER.outcome is None:
    OVER = OVER.apply(OVER.legal_actions[0])
RESEARCH, FAR = {"type": "research"}, {"type": "treatment", "to": 99}
REFUSED = [
    (referee.InvalidRequest, "setup", {"players": 6}),
    (referee.InvalidRequest, "setup", {"players": True, "seed": 1.5}),
    (referee.InvalidRequest, "setup", {"players": 2, "options": {"colour": "red"}}),
    (referee.InvalidRequest, "apply", {"action": {"type": "reserch"}}),
    (referee.InvalidRequest, "apply", {"action": {"type": "treatment", "to": True}}),
    (referee.InvalidRequest, "apply", {"action": "research"}),
    (referee.InvalidRequest, "apply", {"action": None}),
    (referee.InvalidRequest, "apply", {"action": RESEARCH, "seat": -1}),
    (referee.InvalidOptions, "apply", {"action": RESEARCH, "seat": 3}),
    (referee.IllegalAction, "apply", {"action": RESEARCH, "seat": 1}),
    (referee.IllegalAction, "apply", {"action": FAR}),
    (referee.GameOver, "apply", {"action": RESEARCH, "state": OVER.state}),
    (referee.ImpossibleState, "legal-actions", {"state": STATE | {"turn": 4}}),
    (referee.UnsupportedVersion, "legal-actions", {"state": STATE | {"version": 9}}),
    (referee.InvalidRequest, "legal-actions", {"state": bristol_state()}),
    (referee.IllegalAction, "replay", {"players": 2, "seed": 7, "actions": [RESEARCH, FAR]}),
    (referee.UnsupportedVersion, "replay", {"players": 2, "version": 9}),
]


@pytest.mark.parametrize(("kind", "path", "body"), REFUSED)
def test_refusals(http, kind, path, body):
    def apply(state, **rest):
        return EPIDEMIC.resume(state).apply(**rest)

    calls = {"apply": apply, "legal-actions": EPIDEMIC.resume}
    body = {"state": STATE} | body if path == "apply" else body
    with pytest.raises(kind) as caught:
        (calls.get(path) or getattr(EPIDEMIC, path))(**body)
    refusal, problem = caught.value, http(EPIDEMIC, path, **body).json
    assert (refusal.code, refusal.detail) == (problem["code"], problem["detail"])
    assert (refusal.rule, refusal.index) == (problem.get("rule"), problem.get("index"))
    assert refusal.params == problem.get("params", {})
    assert refusal.errors == [(one["pointer"], one["detail"]) for one in problem.get("errors", [])]


@pytest.mark.parametrize("action", [RESEARCH, FAR])
def test_verdicts(http, action):
    verdict = ok(http(EPIDEMIC, "validate", state=STATE, action=action))
    assert AT.validate(action) == EPIDEMIC.validate(AT.view(0), action) == verdict
