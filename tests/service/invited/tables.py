"""An invited game as its players reach it."""

import secrets

import msgspec

from referee.engines.core.chance import fast_chance
from referee.engines.registry import GAMES
from referee.engines.search.budget import Budget
from referee.runtime.settings import Settings
from referee.worker.storage import Storage
from tests.engines.driving import as_json
from tests.service.samples import ok
from tests.service.sealed.phones import KEY

BRISTOL = "bristol-1350"
SHORT_RACE = {"components": {"gate": 9}}


def sensible_action(game_id, position):
    game = GAMES[game_id]
    view = msgspec.convert(position["view"], game.wire.view, str_keys=True)
    advice = game.advise(view, "easy", fast_chance("test"), Budget(1, lambda: 0.0))
    return as_json(game.describe(advice.action))


def backends_on(server):
    return Storage(Settings(server.url, secret_keys=(KEY,)))


def unmarked(events):
    """Without what a sealed game adds to an event."""
    return [{k: v for k, v in event.items() if k not in ("step", "by_bot")} for event in events]


class Table:
    """`api` is a test client or a Stack. `keys` has the key of each seat that was joined."""

    def __init__(self, api, game=BRISTOL, players=4, **more):
        self.api, self.game, self.keys, self.headers = api, game, {}, more.pop("headers", {})
        invitation = ok(self.post("invite", players=players, **more))
        self.id, self.code = invitation["game_id"], invitation["join_code"]

    @classmethod
    def dealt(cls, api, game=BRISTOL, players=4, **more):
        table = cls(api, game, players, **more)
        for _ in range(players - len(more.get("bots", []))):
            table.join()
        return table

    def post(self, path, **body):
        return self.api.post(
            f"/v1/games/{self.game}/sealed/{path}", json=body, headers=self.headers
        )

    def join(self, **more):
        key = secrets.token_hex(16)
        seat = ok(self.post("join", **{"join_code": self.code, "seat_key": key, **more}))["seat"]
        self.keys[seat] = key
        return seat

    def ask(self, path, seat=None, **more):
        key = {} if seat is None else {"seat_key": self.keys[seat]}
        return self.post(path, game_id=self.id, **key, **more)

    def sync(self, seat=None, wait=0, **more):
        return ok(self.ask(f"sync?wait={wait}", seat, **more))

    def position(self, seat=None):
        return self.sync(seat)["position"]

    def apply(self, position, action=None):
        return self.post(
            "apply",
            sealed_state=position["sealed_state"],
            seat_key=self.keys[position["seat"]],
            action=action or sensible_action(self.game, position),
        )

    def turn(self):
        """The position as the seat to act sees it."""
        return self.position(self.position()["to_act"])

    def advance(self, steps=1):
        for _ in range(steps):
            position = ok(self.apply(self.turn()))
        return position

    def finish(self):
        while (position := self.advance())["outcome"] is None:
            pass
        return position

    def replayed(self, seat):
        """The story, what `replay` makes of it, and the events in that which the seat may see."""
        story = ok(self.ask("reveal", seat))
        end = ok(self.api.post(f"/v1/games/{self.game}/replay", json=story))
        return story, end, [event for event in end["events"] if event.get("seen_by", seat) == seat]
