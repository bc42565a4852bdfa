"""The rules again, slowly and on JSON values, as an oracle. It shares no code with the engine."""

from itertools import combinations

from tests.engines.epidemic.positions import END_TURN, TAKE_TOKEN, advise, event, treatment

_LINKS = (
    "1-2 1-6 1-13 2-6 2-14 3-5 3-12 3-15 4-7 4-10 5-11 6-9 6-15 7-10 7-13 8-9 8-11 8-14 "
    "9-12 10-11 12-15 13-14"
)
STANDARD = {
    "regions": [
        {"name": name, "globe": globe, "spaces": [{"number": n} for n in range(first, 16, 3)]}
        for name, globe, first in [
            ("americas", "research", 1),
            ("europe_africa", "treatment", 2),
            ("asia_oceania", "event", 3),
        ]
    ],
    "links": [[int(end) for end in link.split("-")] for link in _LINKS.split()],
    "bonuses": [
        {"card": "progress", "front": [0], "back": [1]},
        {"card": "americas", "front": [1], "back": [0]},
        {"card": "europe_africa", "front": [1], "back": [2]},
        {"card": "asia_oceania", "front": [2, 2], "back": [1, 3]},
    ],
    "track_length": 9,
    "mutation_steps": [3, 6],
}


class _Ended(Exception):
    pass


class Model:
    def __init__(self, state):
        options = state["options"]
        self.board = options.get("board", STANDARD)
        self.advice = options.get("advice", False)
        self.players = state["players"]
        self.regions = [{s["number"] for s in r["spaces"]} for r in self.board["regions"]]
        self.spaces = set().union(*self.regions)
        self.bonuses = []
        for card in self.board["bonuses"]:
            self.bonuses += card["back" if card["card"] in options.get("flipped", []) else "front"]
        self.cards = [slot["card"] for slot in state["row"]]
        self.tokens = [slot["tokens"] for slot in state["row"]]
        self.infected = set(state["infected"])
        self.specialists, self.turn = state["specialists"], state["turn"]
        self.markers = {"research": state["research"], "mutation": state["mutation"]}
        self.phase = state.get("phase", "action")
        self.held = list(state.get("held", [0] * self.players))
        self.advisers = set(state.get("advisers", []))
        self.reason = (state.get("outcome") or {}).get("reason")
        self.shuffled = slice(0, 0)  # the model draws nothing: it marks what chance reorders

    def copy(self):
        twin = Model.__new__(Model)
        twin.__dict__ = self.__dict__.copy()
        for name in ("cards", "tokens", "infected", "markers", "held", "advisers"):
            setattr(twin, name, getattr(self, name).copy())
        return twin

    def supply(self):
        return 15 - len(self.infected) - sum(self.tokens) - sum(self.held)

    def level(self):
        return sum(self.markers["mutation"] >= step for step in self.board["mutation_steps"])

    def place(self, card):
        """The card's index in the row, its position and its bonus."""
        index = self.cards.index(card)
        position = index + (1 if len(self.cards) == 5 else 2)
        return index, position, self.bonuses[position - 1]

    def around(self, spaces):
        links = self.board["links"]
        return {b for a, b in links if a in spaces} | {a for a, b in links if b in spaces}

    def region(self):
        return next(region for region in self.regions if self.specialists in region)

    def opening(self):
        """The infected spaces and the specialists' space that this row starts with."""
        seeded = set()
        for layout, region in zip(self.board["regions"], self.regions, strict=True):
            if layout["globe"] in self.cards:
                seeded.update(sorted(region)[-(self.place(layout["globe"])[2] + 1) :])
        fewest = min(len(region & seeded) for region in self.regions)
        return sorted(seeded), min(min(r) for r in self.regions if len(r & seeded) == fewest)

    def legal(self):
        if self.reason:
            return []
        if self.phase == "token":
            return [TAKE_TOKEN, END_TURN]
        holders = {seat for seat, tokens in enumerate(self.held) if tokens}
        actions = [advise(seat) for seat in holders - self.advisers - {self.turn}]
        for index, card in enumerate(self.cards):
            right = self.cards[index + 1 :]
            if len(right) > self.supply() or (self.level() == 2 and "infection" in right):
                continue
            if card == "treatment":
                ends = {self.specialists}
                for _ in range(self.place(card)[2] + 1):
                    ends = self.around(ends)
                actions += [treatment(end) for end in ends]
            elif card == "event":
                actions += self.copy()._event_choices()
            else:
                actions.append({"type": card})
        return actions

    def _event_choices(self):
        index, position, bonus = self.place("event")
        try:
            self._pay_and_unload(index)
        except _Ended:
            self.tokens[index] = 0
        nearby = sorted(self.infected & (self.around({self.specialists}) | {self.specialists}))
        cures = combinations(nearby, min(bonus, len(nearby)))
        sides = {"shuffle_left": self.cards[:index], "shuffle_right": self.cards[index + 1 :]}
        loads = zip(self.cards, self.tokens, strict=True)
        by_number = [
            [event("none")],
            [event(side) for side, cards in sides.items() if len(cards) >= 2],
            [event("research")],
            [event("cure_nearby", spaces=list(spaces)) for spaces in cures if spaces],
            [event("halve", card=card) for card, tokens in loads if tokens >= 2],
            [event("cure_region")] if self.infected & self.region() else [],
        ]
        return [choice for choices in by_number[: position + 1] for choice in choices]

    def play(self, action):
        kind = action["type"]
        if kind == "advise":
            self.tokens[-1 - self.tokens[::-1].index(min(self.tokens))] += 1
            self.held[action["seat"]] -= 1
            self.advisers.add(action["seat"])
            return
        if kind == "take_token":
            self.held[self.turn] += 1
        elif kind != "end_turn":
            try:
                self._play_card(kind, action)
            except _Ended as ending:
                self.reason = str(ending)
                return
            if self.advice and self.supply():
                self.phase = "token"
                return
        self.phase, self.advisers, self.turn = "action", set(), (self.turn + 1) % self.players

    def _play_card(self, card, action):
        index, position, bonus = self.place(card)
        self._pay_and_unload(index)
        if card == "research":
            self._advance("research", bonus, "cure_found")
        elif card == "mutation":
            self._advance("mutation", bonus, "mutation_complete")
            self._spread(1 if self.level() == 2 else 0)
        elif card == "infection":
            self._spread(2 + bonus if self.level() else 2)
        elif card == "treatment":
            self.specialists = action["to"]
            self.infected.discard(action["to"])
        else:
            self._event(index, action)
        self.cards.insert(0, self.cards.pop(index))
        self.tokens.insert(0, self.tokens.pop(index))
        if card == "mutation" and position == 5 and self.level():
            self.shuffled = slice(0, None)

    def _event(self, index, action):
        match action["choice"]:
            case "shuffle_left":
                self.shuffled = slice(1, index + 1)  # where the slide leaves those cards
            case "shuffle_right":
                self.shuffled = slice(index + 1, None)
            case "research":
                self._advance("research", 1, "cure_found")
            case "cure_nearby":
                self.infected -= set(action["spaces"])
            case "halve":
                halved = self.cards.index(action["card"])
                self.tokens[halved] -= self.tokens[halved] // 2
            case "cure_region":
                self.infected -= self.region()

    def _pay_and_unload(self, index):
        self.tokens[index + 1 :] = [tokens + 1 for tokens in self.tokens[index + 1 :]]
        while self.tokens[index]:
            self.tokens[index] -= 1
            self._spread(1)

    def _spread(self, tokens):
        for _ in range(tokens):
            if not self.supply():
                raise _Ended("supply_empty")
            clean = self.spaces - self.infected
            self.infected.add(max(clean, key=lambda s: (len(self.around({s}) & self.infected), s)))
            if self.infected == self.spaces:
                raise _Ended("map_overrun")

    def _advance(self, marker, steps, ending):
        self.markers[marker] = min(self.markers[marker] + steps, self.board["track_length"])
        if self.markers[marker] == self.board["track_length"]:
            raise _Ended(ending)
