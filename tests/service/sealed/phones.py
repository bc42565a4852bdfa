"""A sealed game as its players reach it, and as the operator, who holds the key, can read it."""

import hashlib
import json
import secrets

import msgspec
from msgspec.structs import replace

from referee.engines.core.chance import fast_chance
from referee.engines.registry import GAMES
from referee.engines.search.budget import Budget
from referee.runtime.settings import Settings
from referee.sealed import history
from referee.sealed.tokens import Keyring
from referee.service.app import create_app
from tests.engines.driving import as_json, start
from tests.service.samples import ok

KEY = "a-sealing-key-for-tests-only-0123456789"
KEYRING = Keyring([KEY])


def new_api(redis_url, **settings):
    return create_app(Settings(redis_url, **{"secret_keys": (KEY,), **settings})).test_client()


def sha256(key):
    return hashlib.sha256(key.encode()).hexdigest()


class Phones:
    """`api` is a test client or a Stack. `token` is the last one that `advance` was given."""

    def __init__(self, api, game, keys, token):
        self.api, self.game, self.keys, self.token = api, game, keys, token

    @classmethod
    def set_up(cls, api, game, players=4, bots=(), **more):
        keys = [None if seat in bots else secrets.token_hex(16) for seat in range(players)]
        body = {
            "players": players,
            "seat_key_hashes": [key and sha256(key) for key in keys],
            "bots": [{"seat": seat, "level": "easy"} for seat in bots],
        }
        answer = ok(api.post(f"/v1/games/{game}/sealed/setup", json=body | more))
        return cls(api, game, keys, answer["sealed_state"])

    def post(self, path, seat=None, token=None, **more):
        body = {"sealed_state": token or self.token, **more}
        if seat is not None:
            body["seat_key"] = self.keys[seat]
        return self.api.post(f"/v1/games/{self.game}/sealed/{path}", json=body)

    def view(self, seat=None, token=None, **more):
        return ok(self.post("view", seat, token, **more))

    def choices(self):
        """The seat to act, and its actions: a sensible one first, so that the game lasts."""
        seat, game = self.view()["to_act"], GAMES[self.game]
        seen = self.view(seat)
        view = msgspec.convert(seen["view"], game.wire.view)
        advice = game.advise(view, "easy", fast_chance("test"), Budget(1, lambda: 0.0))
        sensible = as_json(game.describe(advice.action))
        return seat, sorted(seen["legal_actions"], key=lambda action: action != sensible)

    def advance(self, steps=1):
        for _ in range(steps):
            seat, actions = self.choices()
            answer = ok(self.post("apply", seat, action=actions[0]))
            self.token = answer["sealed_state"]
        return answer

    def job(self, path, seat, **more):
        job = ok(self.post(f"{path}?wait=30", seat, **more))
        assert job["status"] == "finished", job
        return job["result"]

    def contents(self, token=None):
        return KEYRING.open_even_expired(self.game, token or self.token)

    def forge(self, **changes):
        """Lets a test fix the deal, or skip the wait for a deadline."""
        contents = replace(self.contents(), **changes)
        if "seed" in changes:
            contents = replace(contents, game_id=secrets.token_hex(16))  # unknown to Redis
            dealt = start(self.game, contents.players, json.loads(contents.options), contents.seed)
            contents = replace(
                contents, fingerprint=history.fingerprint(dealt), to_act=dealt.to_act()
            )
        self.token = KEYRING.seal(self.game, contents)
        return self

    def truth(self, token=None):
        """The open game behind a token, and all the events of the set-up and of each step."""
        contents, events = self.contents(token), [[]]
        options = json.loads(contents.options)
        current = start(self.game, contents.players, options, contents.seed, events[0])
        marks = [{"step": 0}]
        for step in history.unpacked(contents):
            events.append([])
            current.play_action(history.find_action(current, step), events[-1])
            marks.append({"step": len(marks)} | ({"by_bot": True} if step >> 31 else {}))
        told = zip(marks, as_json(events), strict=True)
        return current, [[mark | event for event in caused] for mark, caused in told]


def visible(seat, steps):
    """The events of these steps that a seat may see."""
    return [
        event
        for events in steps
        for event in events
        if "seen_by" not in event or (seat is not None and event["seen_by"] == seat)
    ]
