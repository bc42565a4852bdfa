"""A view and its legal actions, in the terms in which a person thinks of them.

Each method that names an action gives None if it is not legal, so `or` chains preferences.
"""

from random import Random
from typing import Any

Json = dict[str, Any]
INFECTED_AT = 6


class Seat:
    def __init__(self, view: Json, legal_actions: list[Json], rng: Random) -> None:
        self.view = view
        self.legal = legal_actions
        self.rng = rng
        self.me: int = view["seat"]
        self.phase: str = view["phase"]
        self.pawn: Json = view["pawns"][self.me]
        self.sick: bool = self.pawn["plagued"]
        self.total: int = sum(self.pawn["symptoms"])
        self.published: bool = view["options"].get("ruleset") == "published"
        carts: list[Json] = view["carts"]
        self.rank = next(n for n, cart in enumerate(carts) if self.me in cart["riders"])
        self.cart = carts[self.rank]
        self.ahead = carts[self.rank - 1] if self.rank else None
        self.in_last_cart = self.rank == len(carts) - 1
        self.others = [cart for cart in carts if cart is not self.cart]
        self.mates: list[int] = [pawn for pawn in self.cart["riders"] if pawn != self.me]
        self.to_gate: int = view["gate"] - self.cart["space"]

    def dice(self, cart: Json, face: str | None = None) -> list[int]:
        return [
            number
            for number, die in enumerate(self.view["dice"])
            if die["cart"] == cart["name"] and face in (None, die["face"])
        ]

    def will_mingle(self, cart: Json) -> bool:
        return len(self.dice(cart, "rat")) >= 2

    def remembered(self, happening: str) -> list[Json]:
        return [entry for entry in self.view["memory"] if entry["type"] == happening]

    def suspects(self) -> set[int]:
        return {pawn for entry in self.remembered("mingle") for pawn in entry.get("pawns") or ()}

    def all(self, kind: str, **fields: object) -> list[Json]:
        return [
            action
            for action in self.legal
            if action["type"] == kind and all(action[name] == it for name, it in fields.items())
        ]

    def do(self, kind: str, **fields: object) -> Json | None:
        found = self.all(kind, **fields)
        return self.rng.choice(found) if found else None

    def use(self, remedy: str) -> Json | None:
        return self.do("use_remedy", remedy=remedy)

    def push(self, pawns: list[int]) -> Json | None:
        return next((it for pawn in pawns for it in self.all("push", pawn=pawn)), None)

    def reroll(self, wanted: list[int], spared: list[int]) -> Json | None:
        """As many of the wanted dice as can be, and as few of the spared."""

        def merit(action: Json) -> tuple[int, int, float]:
            dice = set(action["dice"])
            return len(dice & set(wanted)), -len(dice & set(spared)), self.rng.random()

        best = max(self.all("reroll"), key=merit, default=None)
        return best if best and merit(best)[0] else None

    def speed_up(self) -> Json | None:
        rivals = [die for cart in self.others for die in self.dice(cart)]
        return self.reroll(rivals, self.dice(self.cart))

    def chase_rats(self) -> Json | None:
        rats = self.dice(self.cart, "rat")
        return self.reroll(rats, self.dice(self.cart, "apple")) if len(rats) >= 2 else None

    def lock(self, dice: list[int]) -> Json | None:
        locks = self.all("use_remedy", remedy="arsenic")
        return next((it for it in locks if set(it["dice"]) <= set(dice)), None)

    def keep(self, high: bool) -> Json | None:
        pick = max if high else min
        return pick(self.all("keep"), key=lambda it: sum(it["symptoms"]), default=None)

    def leech(self, cart: Json, high: bool) -> Json | None:
        pick = max if high else min
        return pick(
            self.all("leech", cart=cart["name"]), key=lambda it: it["symptom"], default=None
        )

    def cure(self) -> Json | None:
        """Only in `basic` is there one."""
        if not self.sick or self.published:
            return None
        return self.use("pomander") or self.do("draw_remedy")

    def whip_a_push(self) -> Json | None:
        pushed = self.phase == "whip" and self.view["pending"]["move"] == "push"
        return self.use("whip") if pushed else None

    def anything(self) -> Json:
        """The most harmless thing to do."""
        return (
            self.keep(high=False)
            or self.leech((self.others or [self.cart])[0], high=bool(self.others))
            or self.do("end_turn")
            or self.do("allow")
            or self.do("stop")
            or self.speed_up()
            or self.do("draw_remedy")
            or self.do("reroll")
            or self.legal[0]
        )
