"""A version that the game does not have is refused as that, whatever else is wrong."""

import math

import pytest

from referee.api.problems import job_error
from referee.engines.core.errors import UnsupportedVersion
from referee.runtime.settings import Settings
from referee.worker.queue.control import Control
from referee.worker.storage import Storage
from referee.worker.tasks.moves import run_move
from referee.worker.tasks.play import play_job, run_play
from tests.service.samples import EPIDEMIC, epidemic_state, ok, problem
from tests.service.sealed.phones import KEY, Phones, new_api

LATER = {"version": 99, "new_field": 1}
NO_PAUSE = Control(lambda: None, math.inf)


@pytest.mark.parametrize(
    ("route", "body", "pointer"),
    [
        ("setup", LATER, "/version"),
        ("sealed/setup", LATER, "/version"),
        ("replay", LATER, "/version"),
        ("ai/simulate", LATER, "/version"),
        ("apply", {"state": LATER, "action": {"type": "new"}, "new_field": 1}, "/state/version"),
        ("view", {"state": {"new_field": 1} | epidemic_state(version=99)}, "/state/version"),
        ("render", {"view": LATER}, "/view/version"),
        ("ai/move", {"view": LATER, "level": "new"}, "/view/version"),
        ("ai/batch", {"requests": [*[7] * 30, {"view": LATER}]}, "/requests/30/view/version"),
    ],
)
def test_the_version_is_checked_before_the_schema(client, route, body, pointer):
    refusal = problem(client.post(f"{EPIDEMIC}/{route}", json=body), 422, "unsupported_version")
    assert refusal["detail"] == f"{pointer} must be 1, not 99"
    assert refusal["errors"] == [{"pointer": pointer, "detail": "must be 1, not 99"}]


@pytest.mark.parametrize("version", ["1", True, 1.5, [1]])
def test_only_an_integer_is_a_version(client, version):
    body = {"state": epidemic_state(version=version)}
    problem(client.post(f"{EPIDEMIC}/view", json=body), 422, "unsupported_version")


@pytest.mark.parametrize(
    "body",
    [{"state": epidemic_state(), "version": 99}, {"state": epidemic_state(options=LATER)}],
)
def test_a_version_where_none_belongs_is_an_unknown_field(client, body):
    problem(client.post(f"{EPIDEMIC}/view", json=body), 422, "invalid_request")


def test_a_game_is_described_at_version_1_unless_another_is_named(client, root):
    details = ok(client.get(root))
    assert details["version"] == 1
    assert ok(client.get(f"{root}?version=1")) == details
    for query in ("version=99", "version=one", "version=1&version=99"):
        problem(client.get(f"{root}?{query}"), 422, "unsupported_version")


def test_a_token_of_a_later_version_is_refused_by_the_api_and_by_a_worker(redis_server):
    phones = Phones.set_up(new_api(redis_server.url), "epidemic")
    phones.forge(version=99, options=b'{"new_field": 1}')
    for route in ("view", "legal-actions", "render", "ai/move", "ai/play"):
        refusal = problem(phones.post(route, 0), 422, "unsupported_version")
        assert refusal["errors"][0]["pointer"] == "/sealed_state"
    job = play_job(phones.game, phones.contents(), phones.token, 0)
    issuer = Storage(Settings(redis_server.url, secret_keys=(KEY,))).issuer
    with pytest.raises(UnsupportedVersion):
        run_play(issuer, job.shared, job.items[0].payload, NO_PAUSE)


def test_a_worker_refuses_a_move_that_a_later_release_queued():
    with pytest.raises(UnsupportedVersion) as raised:
        run_move({"game": "epidemic"}, {"view": LATER}, NO_PAUSE)
    assert job_error(raised.value)["status"] == 422
