"""Bodies that work on each route of an invited game, which only a running service can make."""

from tests.service.samples import ok


def invited_bodies(api, root):
    """By route. `api` is a test client or a Stack."""

    def call(route, body):
        return ok(api.post(f"{root}/sealed/{route}", json=body))

    code = call("invite", {"players": 2})["join_code"]
    joining = [{"join_code": code, "seat_key": key, "name": "Ann"} for key in ("ann", "bob")]
    players = [
        {"game_id": call("join", body)["game_id"], "seat_key": body["seat_key"]} for body in joining
    ]
    while (seat := call("sync", players[0])["position"]["to_act"]) is not None:
        position = call("sync", players[seat])["position"]
        access = {"sealed_state": position["sealed_state"], "seat_key": players[seat]["seat_key"]}
        call("apply", access | {"action": position["legal_actions"][0]})
    following = players[0] | {"cursor": call("sync", players[0])["cursor"]}
    return {
        "sealed/invite": {"players": 4, "bots": [{"seat": 3}], "after": players[0]},
        "sealed/join": joining[0],
        "sealed/sync": following | {"sealed_state": position["sealed_state"]},
        "sealed/leave": following,
        "sealed/return": following,
        "sealed/reveal": players[0],
    }
