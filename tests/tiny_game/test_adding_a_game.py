"""Hunch, added as docs/adding-a-game.md says, gets all that the shipped games get."""

import inspect
import os
import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest
import yaml

import engines
from engines.game import Game, State
from engines.wire import Facts, WireTypes
from tests.support.stack import ROOT, Stack

URL = "/v1/games/hunch"
# Stands for the line in engines/registry.py. Python runs it first in every process.
REGISTER = """
from engines.registry import GAMES
from tests.tiny_game.hunch.game import Hunch
{before}
GAMES.load()["hunch"] = Hunch()
"""
OF_THE_SUITE_ITSELF = ("test_broken_games.py", "test_long_run.py")
ONLY_PROFILE = 'from tests.tiny_game.profile import PROFILE\nPROFILES = {"hunch": PROFILE}\n'


def registering(folder, before=""):
    (folder / "sitecustomize.py").write_text(REGISTER.format(before=before))
    return {"PYTHONPATH": os.pathsep.join([str(folder), str(ROOT)])}


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hunch")
    env = registering(folder) | {"REFEREE_BUILD": engines.BUILD}
    with Stack(folder, env) as running:
        yield running


def call(service, route, **body):
    response = service.post(f"{URL}/{route}", body, params={"wait": 30} if "ai/" in route else {})
    assert response.status_code == 200, response.text
    answer = response.json()
    if "ai/" not in route:
        return answer
    assert answer["status"] == "finished", answer
    return answer["result"]


def test_it_passes_the_conformance_suite(tmp_path):
    # In a copy of the suite, so that the profile and the recordings stay out of the checkout.
    suite = shutil.copytree(ROOT / "tests/conformance", tmp_path / "tests/conformance")
    (suite / "profiles/all.py").write_text(ONLY_PROFILE)
    env = os.environ | registering(tmp_path, before="GAMES.load().clear()")

    def run(*arguments):
        command = [sys.executable, "-m", *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    run("tests.conformance.recording", "record", "hunch")
    files = sorted(set(suite.glob("test_*.py")) - {suite / name for name in OF_THE_SUITE_ITSELF})
    report = run("pytest", "-v", "--import-mode=importlib", *files)
    assert report.count("[hunch] PASSED") >= 6
    long_run = run("tests.conformance.long_run", "--games", "500", "--processes", "1")
    assert "500 games, 0 failed" in long_run


def test_it_is_listed_and_described(service):
    assert service.get("/healthz").json()["build"] == engines.BUILD
    assert URL in [game["url"] for game in service.get("/v1/games").json()["games"]]
    assert "not_a_rival" in service.get(URL).json()["rules"]
    document = yaml.load(service.get("/openapi.yaml").text, yaml.CSafeLoader)
    action = document["components"]["schemas"]["HunchAction"]
    assert set(action["discriminator"]["mapping"]) == {"roll", "guess"}
    assert f"{URL}/ai/move" in document["paths"]


def test_a_worker_plays_an_open_game_that_replays(service):
    position, actions = call(service, "setup", players=3, seed=1), []
    while position["outcome"] is None:
        action = {"type": "roll"}
        if position["to_act"] != 0:
            action = call(service, "ai/move", state=position["state"], seed=len(actions))["action"]
        actions.append(action)
        position = call(service, "apply", state=position["state"], action=action)
    assert {action["type"] for action in actions} == {"roll", "guess"}
    replayed = call(service, "replay", players=3, seed=1, actions=actions)
    assert replayed["state"] == position["state"]


def test_its_refusals_reach_the_client(service):
    state = call(service, "setup", players=2)["state"]
    at_oneself = {"type": "guess", "target": 0, "card": 1}
    for sent, code, rule in (
        (state, "illegal_action", "not_a_rival"),
        (state | {"cards": [1] * 6}, "impossible_state", "wrong_cards"),
    ):
        problem = service.post(f"{URL}/apply", {"state": sent, "action": at_oneself}).json()
        assert (problem["status"], problem["code"], problem["rule"]) == (409, code, rule)


def test_a_sealed_game_shows_a_seat_only_its_own_card(service):
    dealt = call(service, "setup", players=2, sealed=True, bots=[{"seat": 1, "level": "easy"}])
    assert dealt["view"]["card"] is None
    key = dealt["seat_keys"][0]
    seen = call(service, "view", sealed_state=dealt["sealed_state"], seat_key=key)
    assert [event for event in seen["events"] if event["type"] == "card_dealt"] == [
        {"type": "card_dealt", "seen_by": 0, "card": seen["view"]["card"]}
    ]
    # Nobody else holds our card, so this guess always leaves the game to the bot.
    miss = {"type": "guess", "target": 1, "card": seen["view"]["card"]}
    while seen["outcome"] is None:
        access = {"sealed_state": seen["sealed_state"], "seat_key": key}
        if seen["to_act"] == 0:
            seen = call(service, "apply", **access, action=miss)
        else:
            seen = call(service, "ai/play", **access)
    assert seen["step"] >= 2
    assert 0 not in seen["outcome"]["winners"]


def test_a_worker_simulates_it(service):
    result = call(service, "ai/simulate", players=2, levels=["easy", "random"], games=50, seed=1)
    assert set(result["endings"]) >= {"good_guess", "time_up"}


def test_it_is_drawn(service):
    state = call(service, "setup", players=2)["state"]
    response = service.post(f"{URL}/render", {"state": state, "seat": 1})
    assert response.status_code == 200, response.text
    assert f"card {state['cards'][1]}" in "".join(ElementTree.fromstring(response.text).itertext())


def test_the_page_names_the_whole_interface():
    page = (ROOT / "docs/game-interface.md").read_text()
    methods = [name for base in (Game, State) for name, _ in inspect.getmembers(base, callable)]
    names = {name for name in methods if not name.startswith("_")}
    names |= {*Facts.__struct_fields__, *WireTypes.__struct_fields__}
    assert names - set(re.findall(r"`(\w+)[`(]", page)) == set()
