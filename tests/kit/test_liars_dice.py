"""The guide's example, installed with pip and played through `referee serve`."""

from xml.etree import ElementTree

import pytest
import yaml

from referee.service.openapi.schemas import prefix_of
from referee.testing.findings import Check
from tests.kit.games import EXAMPLE, LiarsDice
from tests.support.plugins import pip_installed, referee
from tests.support.stack import ROOT, Stack

URL = "/v1/games/liars-dice"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    return pip_installed(EXAMPLE, tmp_path_factory.mktemp("liars-dice"))


@pytest.fixture(scope="module")
def service(installed, tmp_path_factory):
    with Stack(tmp_path_factory.mktemp("served"), installed) as running:
        yield running


def call(service, route, **body):
    response = service.post(f"{URL}/{route}", body, params={"wait": 30} if "ai/" in route else {})
    assert response.status_code == 200, response.text
    answer = response.json()
    return answer["result"] if "ai/" in route else answer


def test_the_guide_shows_the_files():
    page = (ROOT / "docs/adding-a-game.md").read_text()
    for language, name in (("python", "liars_dice.py"), ("toml", "pyproject.toml")):
        assert f"```{language}\n{(EXAMPLE / name).read_text()}```" in page


def test_it_is_listed_and_in_the_reference(service):
    details = service.get(URL).json()
    assert details["hidden_information"]
    assert "not_legal" in details["rules"]
    document = yaml.load(service.get("/openapi.yaml").text, yaml.CSafeLoader)
    action = document["components"]["schemas"][f"{prefix_of(LiarsDice())}Action"]
    assert set(action["discriminator"]["mapping"]) == {"bid", "challenge"}
    assert f"{URL}/ai/move" in document["paths"]


def test_a_worker_plays_an_open_game(service):
    position, step = call(service, "setup", players=2, seed=1), 0
    while position["outcome"] is None:
        step += 1
        state = position["state"]
        move = call(service, "ai/move", state=state, seed=step, budget={"iterations": 60})
        assert 0 <= move["win_probability"] <= 1
        position = call(service, "apply", state=state, action=move["action"])
    dice = position["state"]["dice"]
    assert position["outcome"]["winners"] == [seat for seat in (0, 1) if dice[seat]]


def test_its_refusals_reach_the_client(service):
    state = call(service, "setup", players=2)["state"]
    for sent, rule in ((state, "not_legal"), (state | {"dice": [[1], []]}, "unplayable")):
        response = service.post(f"{URL}/apply", {"state": sent, "action": {"type": "challenge"}})
        assert (response.status_code, response.json()["rule"]) == (409, rule)
        assert response.json()["params"]


def test_a_sealed_game_shows_a_seat_only_its_own_dice(service):
    seen = call(service, "sealed/setup", players=2, bots=[{"seat": 1, "level": "easy"}])
    key = seen["seat_keys"][0]
    seen = call(service, "sealed/view", sealed_state=seen["sealed_state"], seat_key=key)
    while seen["outcome"] is None:
        own, other = seen["view"]["dice"]
        assert (None in own, set(other)) == (False, {None})
        access = {"sealed_state": seen["sealed_state"], "seat_key": key}
        if seen["to_act"] == 0:
            seen = call(service, "sealed/apply", **access, action=seen["legal_actions"][-1])
        else:
            seen = call(service, "sealed/ai/play", **access)
    assert seen["step"] >= 10


def test_a_worker_simulates_it(service):
    result = call(service, "ai/simulate", players=2, levels=["easy", "random"], games=10, seed=1)
    assert result["endings"] == {"last_with_dice": 10}
    assert result["seats"][0]["wins"] >= 8


def test_it_is_drawn(service):
    state = call(service, "setup", players=2)["state"] | {"dice": [[4, 2], [6]]}
    response = service.post(f"{URL}/render", {"state": state, "seat": 1})
    assert "Dice 0: ?, ?. Dice 1: 6." in "".join(ElementTree.fromstring(response.text).itertext())


def test_it_passes_referee_check_with_its_secrets_checked(installed):
    done = referee(installed, "check", "liars-dice", "--strict", "--games", 10)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "passed   Damaged options, states and views" in done.stdout
    assert f"passed   {Check.SECRETS.value}" in done.stdout
