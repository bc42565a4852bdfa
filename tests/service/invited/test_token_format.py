"""Format r2 survives changes to the code, and format r1 plays on."""

import json
import shutil
import time
from datetime import datetime
from pathlib import Path

import pytest
from msgspec.structs import replace

from referee.api import limits
from referee.engines.game import Game
from referee.engines.registry import GAMES
from referee.sealed import history
from referee.sealed.game import SealedGame
from tests.service.invited.tables import BRISTOL, Table
from tests.service.samples import ok, problem, without_new_fields
from tests.service.sealed.phones import KEYRING, new_api
from tests.support.redis_server import RedisServer

STORED = Path(__file__).parents[2] / "fixtures" / "sealed"


def stored_games(folder):
    lines = (STORED / folder / "games.jsonl").read_text().splitlines()
    return pytest.mark.parametrize(
        "stored", [*map(json.loads, lines)], ids=lambda game: game["name"]
    )


def poster(api, stored):
    return lambda path, **body: api.post(f"/v1/games/{stored['game']}/sealed/{path}", json=body)


class Reordered(Game):
    """A game whose legal actions come in the opposite order."""

    def __init__(self, game):
        super().__init__(game.facts, game.wire, game.version)
        self._game = game

    def setup(self, players, options, chance, log):
        return self._game.setup(players, options, chance, log)

    def play(self, state, action, chance, log):
        self._game.play(state, action, chance, log)

    def describe(self, action):
        return self._game.describe(action)

    def dump(self, state, rng):
        return self._game.dump(state, rng)

    def legal(self, state):
        return self._game.legal(state)[::-1]


@pytest.mark.parametrize("game", [BRISTOL, "epidemic"])
def test_a_token_does_not_depend_on_the_order_of_the_legal_actions(api, game):
    token = Table.dealt(api, game).advance(3)["sealed_state"]
    usual, reordered = (
        SealedGame(rules, KEYRING.open(game, token), token, -1)
        for rules in (GAMES[game], Reordered(GAMES[game]))
    )
    assert reordered.match.all_actions() == usual.match.all_actions()[::-1]
    assert reordered.match.dump() == usual.match.dump()


@pytest.mark.parametrize("game", [BRISTOL, "epidemic"])
@pytest.mark.parametrize("change", ["other deal", "unknown action", "past the end", "options"])
def test_a_replay_that_diverges_is_refused(api, game, change):
    table = Table.dealt(api, game, 2)
    last = table.finish() if change == "past the end" else table.position()
    contents = KEYRING.open(game, last["sealed_state"])
    changes = {
        "other deal": {"seed": "0" * 32},
        "unknown action": {"history": history.packed([1])},
        "past the end": {"history": contents.history + contents.history[-4:]},
        "options": {"options": b'{"withdrawn": 1}'},
    }
    token = KEYRING.seal(game, replace(contents, **changes[change]))
    for path in ("view", "legal-actions", "render", "ai/play"):
        refused = table.post(path, sealed_state=token, seat_key=table.keys[0])
        assert "as it was played" in problem(refused, 409, "invalid_seal")["detail"]


def test_the_length_of_a_token_follows_from_the_step(api):
    lengths = set()
    for _ in range(5):
        table = Table.dealt(api)
        lengths.add(tuple(len(table.advance()["sealed_state"]) for _ in range(10)))
    assert len(lengths) == 1


def test_at_the_step_limit_validate_and_apply_agree(table, monkeypatch):
    monkeypatch.setattr(limits, "SEALED_ACTIONS", 3)
    table.advance(3)
    turn = table.position(0)
    assert turn["legal_actions"] == []
    access = {"sealed_state": turn["sealed_state"], "seat_key": table.keys[turn["seat"]]}
    verdict = ok(table.post("validate", **access, action={"type": "end_turn"}))
    refusal = problem(table.apply(turn, {"type": "end_turn"}), 409, "invalid_seal")
    assert (verdict["legal"], verdict["rule"]) == (False, "step_limit")
    assert all(verdict[field] == refusal[field] for field in ("rule", "detail", "params"))


@stored_games("format-r1")
def test_an_r1_record_syncs_and_its_cursor_leads_into_r2(tmp_path, stored):
    shutil.copy(STORED / "format-r1" / "data-folder" / "appendonly.aof", tmp_path)
    with RedisServer(tmp_path) as server:
        post, seat = poster(new_api(server.url), stored), stored["answer"]["seat"]
        key = {"seat_key": stored["seat_keys"][seat]}
        game_id = ok(post("view", sealed_state=stored["sealed_state"]))["game_id"]
        first = ok(post("sync", game_id=game_id, **key))
        assert first["position"]["sealed_state"] == stored["sealed_state"]
        held = {"sealed_state": stored["sealed_state"], **key}
        moved = ok(post("apply", **held, action=stored["action"]))
        assert moved["sealed_state"].startswith("r2.")
        update = ok(post("sync", game_id=game_id, cursor=first["cursor"], **held))
        assert (update["position"], update["rewound"]) == (moved, False)
        whole = ok(post("sync", game_id=game_id, **key))["position"]["events"]
        assert whole == first["position"]["events"] + moved["events"]


@stored_games("format-r2")
@pytest.mark.parametrize("source", ["record", "token"])
def test_a_stored_r2_game_opens_as_the_same_game_and_plays_on(api, store, clock, stored, source):
    if deadline := stored["update"]["position"]["deadline"]:
        clock(datetime.fromisoformat(deadline).timestamp() - time.time() - 60)
    post, body, record = poster(api, stored), stored["sync"], stored["record"]
    if source == "record":
        fields = {name: bytes.fromhex(value) for name, value in record["hex_fields"].items()}
        store.hset(record["key"], mapping=fields)
    else:
        body = {**body, "sealed_state": stored["update"]["position"]["sealed_state"]}
    assert without_new_fields(ok(post("sync", **body)), stored["update"]) == stored["update"]
    assert ok(post("sync", **body, cursor=stored["update"]["cursor"]))["position"] is None
    then = stored["then"]
    assert (
        without_new_fields(ok(post(then["path"], **then["body"])), then["answer"]) == then["answer"]
    )
