"""Hunch as a plug-in gets all that the built-in games get."""

import inspect
import json
import re
from xml.etree import ElementTree

import yaml

from referee import engines
from referee.engines.core.rules import State
from referee.engines.core.wire import Facts, WireTypes
from referee.engines.game import Game
from tests.service.invited_samples import with_real_seal
from tests.support.plugins import referee
from tests.support.stack import ROOT
from tests.tiny_game.calling import URL, call


def test_it_has_the_routes_of_a_built_in_game_and_their_examples_work(service):
    paths = yaml.load(service.get("/openapi.yaml").text, yaml.CSafeLoader)["paths"]
    own = [path for path in paths if path.startswith(f"{URL}/")]
    assert own == [path.replace("epidemic", "hunch") for path in paths if "/epidemic/" in path]
    tried, posts = 0, [path for path in own if "post" in paths[path]]
    for path in posts:
        body = paths[path]["post"]["requestBody"]["content"]["application/json"]
        for example in body.get("examples", {}).values():
            job, sent = "/ai/" in path, with_real_seal(service, path, example["value"])
            response = service.post(path, sent, params={"wait": 30} if job else {})
            assert response.status_code == 200, response.text
            assert not job or response.json()["status"] == "finished", response.text
            tried += 1
    assert tried > len(posts)


def test_it_is_simulated_on_the_command_line(installed):
    done = referee(installed, "simulate", "hunch", "--levels", "easy,random", "--json")
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["endings"]["good_guess"] > 0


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
    dealt = call(service, "sealed/setup", players=2, bots=[{"seat": 1, "level": "easy"}])
    assert dealt["view"]["card"] is None
    key = dealt["seat_keys"][0]
    seen = call(service, "sealed/view", sealed_state=dealt["sealed_state"], seat_key=key)
    card = seen["view"]["card"]
    assert [event for event in seen["events"] if event["type"] == "card_dealt"] == [
        {"type": "card_dealt", "seen_by": 0, "secret": True, "step": 0, "card": card}
    ]
    # Nobody else holds our card, so this guess always leaves the game to the bot.
    miss = {"type": "guess", "target": 1, "card": card}
    while seen["outcome"] is None:
        access = {"sealed_state": seen["sealed_state"], "seat_key": key}
        if seen["to_act"] == 0:
            seen = call(service, "sealed/apply", **access, action=miss)
        else:
            seen = call(service, "sealed/ai/play", **access)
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
