"""Values for the sealed routes, which only a running service can make."""

import hashlib
import secrets

from referee.service.openapi.examples import PLACEHOLDERS
from tests.service.samples import ok

IN_THE_LOBBY = ("join", "start", "remove", "cancel")


def dealt_with_keys(api, root, players, **more):
    """The answer of `sealed/setup` for people alone, with the `seat_keys` that they made."""
    keys = [secrets.token_hex(16) for _ in range(players)]
    hashes = [hashlib.sha256(key.encode()).hexdigest() for key in keys]
    body = {"players": players, "seat_key_hashes": hashes, **more}
    return ok(api.post(f"{root}/sealed/setup", json=body)) | {"seat_keys": keys}


def table_for(api, root, route, players):
    """A new table at the stage that a route needs, as the page at /docs makes one."""

    def call(name, **body):
        return ok(api.post(f"{root}/sealed/{name}", json=body))

    table, keys = call("invite", players=players), [secrets.token_hex(16) for _ in range(players)]
    seated = 0 if route == "join" else 1 if route in IN_THE_LOBBY else players
    for key in keys[:seated]:
        call("join", join_code=table["join_code"], seat_key=key)
    if seated < players:
        return table | {"seat_key": keys[0]}

    def turn():
        to_act = call("sync", game_id=table["game_id"])["position"]["to_act"]
        return call("sync", game_id=table["game_id"], seat_key=keys[to_act or 0])["position"]

    while (at := turn())["to_act"] is not None and route == "reveal":
        action, key = at["legal_actions"][0], keys[at["seat"]]
        call("apply", sealed_state=at["sealed_state"], seat_key=key, action=action)
    key = keys[0 if route == "rekey" else at["seat"]]
    return table | {"sealed_state": at["sealed_state"], "seat_key": key}


def with_real_seal(api, path, example):
    """An example of the reference, with its placeholders filled."""
    if not PLACEHOLDERS.keys() & example.keys():
        return example
    root, _, route = path.partition("/sealed/")
    real = table_for(api, root, route, min(4, ok(api.get(root))["max_players"]))
    return {name: real.get(name, value) for name, value in example.items()}


def invited_bodies(api, root):
    """A body that works, for each route that takes no token. `api` is a test client or a Stack."""

    def player(route):
        table = table_for(api, root, route, 2)
        return {name: table[name] for name in ("game_id", "seat_key")}

    ended, lobby = player("reveal"), table_for(api, root, "join", 2)
    last = ok(api.post(f"{root}/sealed/sync", json=ended))
    following = ended | {"cursor": last["cursor"]}
    return {
        "sealed/invite": {"players": 4, "bots": [{"seat": 3}], "after": ended},
        "sealed/join": {name: lobby[name] for name in ("join_code", "seat_key")} | {"name": "Ann"},
        "sealed/sync": following | {"sealed_state": last["position"]["sealed_state"]},
        "sealed/leave": following,
        "sealed/return": following,
        "sealed/resign": following,
        "sealed/reveal": ended,
        "sealed/start": player("start") | {"level": "easy"},
        "sealed/remove": player("remove") | {"seat": 1},
        "sealed/cancel": player("cancel"),
        "sealed/rekey": player("rekey") | {"seat": 0, "seat_key_hash": "ab" * 32},
    }
