"""A step through the library, against the same step over loopback."""

import http.client
from collections.abc import Iterator
from functools import partial
from random import Random
from urllib.parse import urlsplit

import msgspec

import referee
from benchmarks.common import BRISTOL, Figure, ratio, seconds, service

_ROUNDS = 7
_STEPS = 1000


def figures() -> Iterator[Figure]:
    with service() as stack:
        for game_id, players in ((BRISTOL, 4), ("epidemic", 2)):
            # Python's leanest client, on one connection.
            connection = http.client.HTTPConnection(urlsplit(stack.url).netloc)
            game = referee.load(game_id)
            ways = (partial(_here, game, players), partial(_there, connection, game, players))
            pairs = [(_STEPS / seconds(ways[0]), _STEPS / seconds(ways[1])) for _ in range(_ROUNDS)]
            connection.close()
            yield ratio(f"A library step of {game_id}: to apply", pairs, "steps/s")


def _here(game: referee.Game, players: int) -> None:
    random, start = Random(0), game.setup(players, seed=1)
    at = start
    for _ in range(_STEPS):
        at = at.apply(random.choice(at.legal_actions))
        if at.to_act is None:
            at = start


def _there(connection: http.client.HTTPConnection, game: referee.Game, players: int) -> None:
    random, dealt = Random(0), game.setup(players, seed=1)
    at = start = {"state": dealt.state, "legal_actions": dealt.legal_actions}
    for _ in range(_STEPS):
        body = {"state": at["state"], "action": random.choice(list(at["legal_actions"]))}
        headers = {"Content-Type": "application/json"}
        connection.request("POST", f"/v1/games/{game.id}/apply", msgspec.json.encode(body), headers)
        answer = msgspec.json.decode(connection.getresponse().read())
        at = start if answer["to_act"] is None else answer
