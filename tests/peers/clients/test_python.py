import importlib
import re
import sys
from random import Random

import pytest

from referee.engines.registry import GAMES
from referee.service.openapi.examples import example_values
from referee.service.openapi.schemas import prefix_of
from referee.testing.inventing import invent, shape_of
from tests.conformance import recording
from tests.engines.driving import as_json

GAMES_SEARCHED = 150
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@pytest.fixture(scope="module")
def generated(python_project):
    """Imports a module of the generated client."""
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(python_project.folder)
        yield lambda name: importlib.import_module(f"referee_client.{name}")


def model(generated, game, name):
    return getattr(generated("models"), prefix_of(game) + name)


def test_the_generator_warns_of_nothing(python_project):
    assert python_project.generator_output.split() == ["Generating", "referee_client"]


def test_the_example_type_checks_and_unions_narrow(python_project):
    # Silent on imports: the generator's own client.py is not strict, whatever the spec says.
    files = "backend.py", "narrowing.py"
    checked = python_project.run("mypy", "--strict", "--follow-imports=silent", *files)
    assert checked.startswith("Success")


def test_the_backend_finishes_an_open_game(python_project, stack):
    printed = python_project.run(sys.executable, "backend.py", stack.url)
    assert "Seat 1 plays" in printed
    assert re.search(r"Game over: (\w+)\n$", printed)[1] in GAMES["epidemic"].facts.endings


@each_game
def test_positions_parse_into_their_own_classes_and_lose_nothing(generated, game):
    prefix, seen, random = prefix_of(game), set(), Random(0)
    for seed in range(GAMES_SEARCHED):
        for current, _, events in recording.play_out(game, seed):
            actions = current.all_actions()
            kinds = [type(item).__name__ for item in (*actions, *events)]
            if seen.issuperset(kinds) and random.random() > 0.005:
                continue
            seen.update(kinds)
            common = {"legal_actions": actions, "events": events}
            sent = as_json(
                common
                | {"state": current.dump(), "outcome": current.state.outcome()}
                | {"to_act": current.to_act(), "seats": [common | {"view": current.view(0)}]}
            )
            position = model(generated, game, "Position").from_dict(sent)
            assert position.to_dict() == sent
            parsed = [type(item).__name__ for item in (*position.legal_actions, *position.events)]
            assert parsed == [prefix + kind for kind in kinds]
    assert seen > {kind.__name__ for kind in game.wire.events}


@each_game
def test_every_action_parses_into_its_own_class(generated, game):
    random = Random(0)
    for kind in game.wire.action.__args__ * 5:
        action = invent(shape_of(kind), random)
        sent = {"to_act": 0, "legal_actions": [action], "outcome": None}
        (parsed,) = model(generated, game, "Choices").from_dict(sent).legal_actions
        assert isinstance(parsed, model(generated, game, kind.__name__))
        assert parsed.to_dict() == action


@each_game
def test_an_event_of_a_later_release_still_parses(generated, game):
    events = [{"type": "comet_seen", "turn": 3}, {"type": "turn_started", "turn": 4, "new": 1}]
    sent = {"view": example_values(game)["view"], "legal_actions": [], "events": events}
    unknown, known = model(generated, game, "Perspective").from_dict(sent).events
    assert isinstance(unknown, model(generated, game, "OtherEvent"))
    assert (unknown.type_, unknown["turn"]) == ("comet_seen", 3)
    assert isinstance(known, model(generated, game, "TurnStarted"))


@each_game
@pytest.mark.parametrize(
    ("route", "fields", "result"),
    [
        ("move", ["state", "budget"], "Move"),
        ("batch", ["requests"], "Batch"),
        ("simulate", ["players", "levels", "games"], "Simulation"),
    ],
)
def test_a_job_read_by_id_has_its_own_class(generated, stack, game, route, fields, result):
    values = example_values(game)
    body = {field: values[field] for field in fields}
    job_id = stack.post(f"/v1/games/{game.facts.id}/ai/{route}", body).json()["id"]
    with generated("client").Client(stack.url, httpx_args={"trust_env": False}) as client:
        job = generated("api.jobs.read_job").sync(job_id, client=client, wait=30)
        tag = game.facts.id.replace("-", "_")
        assert generated(f"api.{tag}.{tag}_ai_{route}_job").sync(job_id, client=client) == job
    assert isinstance(job, model(generated, game, f"{result}Job"))
    assert isinstance(job.result, model(generated, game, result))


def test_a_sealed_game_of_a_later_release_still_parses(generated, stack):
    models, api = generated("models"), "api.epidemic.epidemic_sealed"
    setup = models.EpidemicSealedSetupRequest(players=2, bots=[models.EpidemicBot(seat=1)])
    with generated("client").Client(stack.url, httpx_args={"trust_env": False}) as client:
        dealt = generated(f"{api}_setup").sync(client=client, body=setup)
        look = models.EpidemicSealedViewRequest(dealt.sealed_state, dealt.seat_keys[0])
        seen = generated(f"{api}_view").sync(client=client, body=look)
    assert (seen.sealed_state, seen.seat, seen.bots) == (dealt.sealed_state, 0, [None, "strong"])

    later = {
        **{"id": "a", "kind": "play", "game": "epidemic", "url": "/v1/jobs/a", "expires_at": None},
        **{"status": "paused", "progress": {"done": 0, "total": 1}, "priority": 1},
        "result": seen.to_dict() | {"bots": [None, "master"], "clock": {"left": 3}},
        "error": {"code": "comet_in_the_way", "detail": "wait", "status": 409},
    }
    job = models.EpidemicSealedPositionJob.from_dict(later)
    assert (job.status, job.error.code) == ("paused", "comet_in_the_way")
    assert job.result.bots == [None, "master"]
    assert job.to_dict() == later


def test_a_picture_is_text(generated, stack):
    models = generated("models")
    state = models.EpidemicState.from_dict(example_values(GAMES["epidemic"])["state"])
    with generated("client").Client(stack.url, httpx_args={"trust_env": False}) as client:
        render = generated("api.epidemic.epidemic_render").sync
        assert render(client=client, body=models.EpidemicRenderRequest(state)).startswith("<svg")


def test_a_refusal_is_a_problem(generated, stack):
    models = generated("models")
    body = models.EpidemicReplayRequest(players=1, actions=[models.EpidemicEndTurnAction()])
    with generated("client").Client(stack.url, httpx_args={"trust_env": False}) as client:
        problem = generated("api.epidemic.epidemic_replay").sync(client=client, body=body)
    assert isinstance(problem, models.Problem)
    assert (problem.code, problem.index) == ("illegal_action", 0)
