"""The rules of docs/bristol-1350.md again, slowly and on JSON values, as an oracle.

It was written from that page alone and shares no code with the engine. It draws nothing itself:
it reads what chance did from the engine's events, and asserts that this was possible.
"""

from collections import Counter
from contextlib import suppress
from itertools import combinations, product, takewhile

CARTS = ["birch", "cedar", "oak"]
RIDERS = {4: [2, 1, 1], 5: [2, 2, 1], 6: [2, 2, 2], 7: [3, 2, 2], 8: [3, 3, 2], 9: [3, 3, 3]}
OPENING_CARDS = {1: 2, 2: 2, 3: 2, 4: 1, 5: 1}
CHARACTERS = "sheriff friar mason chandler countess knight outlaw barmaid cooper"
SYMPTOMS = {"1": 7, "2": 7, "3": 6, "4": 12}
REMEDIES = {
    "/".join(sorted(pair)): 3
    for pair in product(["arsenic", "chicken", "emeralds"], ["leeches", "pomander", "whip"])
}


class _Ended(Exception):
    pass


def act(kind, **fields):
    return {"type": kind, **fields}


def without(cards, taken):
    assert Counter(taken) <= Counter(cards), f"{taken} cannot come from {cards}"
    return list((Counter(cards) - Counter(taken)).elements())


class Model:
    """One game. `state` gives it in the documented format."""

    # Set-up

    def __init__(self, players, options, events):
        parts = options.get("components", {})
        self.players, self.gate = players, parts.get("gate", 17)
        self.basic = options.get("ruleset", "basic") == "basic"
        self.strain = options.get("strain", "normal")
        symptoms = Counter(SYMPTOMS | parts.get("symptoms", {}))
        self.decks = {
            "symptom": [int(value) for value in symptoms.elements()],
            "remedy": list(Counter(REMEDIES | parts.get("remedies", {})).elements()),
        }
        self.discards = {"symptom": [], "remedy": []}
        self.shuffled = {"symptom", "remedy"}  # the decks whose order the model has not seen
        self.round, self.infected_rounds, self.last_round, self.outcome = 0, 0, None, None
        self.memory = [{"type": "deal", "round": 1}]
        self.events = list(events)
        self.seat_pawns(parts.get("starts", {}), options.get("characters", []))
        self.deal()
        self.check_ending()  # a deal that ends the game raises
        self.start_round()

    def seat_pawns(self, starts, chosen):
        count = max(self.players, 4)
        names = chosen + [name for name in CHARACTERS.split() if name not in chosen]
        self.pawns = [{"character": n, "remedies": [], "plagued": False} for n in names[:count]]
        seated = {e["cart"]: e["riders"] for e in self.events if e["type"] == "pawns_seated"}
        assert [len(seated[name]) for name in CARTS] == RIDERS[count]
        self.carts = [
            {"name": name, "space": starts.get(name, 1), "riders": [*seated[name]], "leeched": []}
            for name in CARTS
        ]
        self.carts.sort(key=lambda cart: -cart["space"])
        assert sorted(self.riders()) == list(range(count))

    def deal(self):
        violent = self.strain == "violent"
        threes_kept = violent or (not self.basic and self.players in (2, 3))
        assert not (threes_kept and any(e["type"] == "threes_shown" for e in self.events))
        for pawn in range(len(self.pawns)):
            hand = self.told("hand_changed")["symptoms"]
            assert violent or 4 not in hand
            assert threes_kept or hand != [3, 3]
            self.give(pawn, [self.draw("symptom", card) for card in hand])
        for player in range(self.players):
            for _ in range(OPENING_CARDS.get(self.players, 0)):
                self.draw_remedy(player)

    # Chance and cards

    def told(self, kind):
        """The engine's next event of this type."""
        while self.events:
            if (event := self.events.pop(0))["type"] == kind:
                return event
        raise AssertionError(f"the engine logged no {kind}")

    def roll(self, dice):
        event = self.told("dice_rolled")
        assert event["dice"] == dice
        for die, face in zip(dice, event["faces"], strict=True):
            self.dice[die] = {"cart": face["cart"], "face": face["face"], "locked": False}

    def left(self, kind):
        return len(self.decks[kind]) + len(self.discards[kind])

    def draw(self, kind, card):
        if not self.decks[kind]:
            self.decks[kind], self.discards[kind] = self.discards[kind], []
            self.shuffled.add(kind)
        assert card in (self.decks[kind] if kind in self.shuffled else self.decks[kind][:1])
        self.decks[kind].remove(card)
        return card

    def see_decks(self, state):
        """Take the order of each newly shuffled deck from the engine's state."""
        for kind in self.shuffled:
            assert sorted(state[f"{kind}_deck"]) == sorted(self.decks[kind])
            self.decks[kind] = list(state[f"{kind}_deck"])
        self.shuffled = set()

    def draw_remedy(self, player):
        self.cards(player).append(self.draw("remedy", self.told("remedy_received")["card"]))

    def give(self, pawn, hand):
        for_good = not self.basic and pawn < self.players and self.sick(pawn)
        self.pawns[pawn] |= {"symptoms": list(hand), "plagued": for_good or sum(hand) >= 6}

    def remember(self, kind, **fields):
        self.memory.append({"type": kind, "round": self.round, **fields})
        del self.memory[:-1000]

    # The position

    def hand(self, pawn):
        return self.pawns[pawn]["symptoms"]

    def cards(self, pawn):
        return self.pawns[pawn]["remedies"]

    def sick(self, pawn):
        return self.pawns[pawn]["plagued"]

    def riders(self):
        return [pawn for cart in self.carts for pawn in cart["riders"]]

    def people(self, pawns):
        return sorted(pawn for pawn in pawns if pawn < self.players)

    def cart_of(self, pawn):
        """The index of the pawn's cart, and that cart's riders."""
        return next((i, c["riders"]) for i, c in enumerate(self.carts) if pawn in c["riders"])

    def after(self, pawn):
        """The pawns still in whose turn comes later in the round."""
        order = [(self.first + step) % len(self.pawns) for step in range(len(self.pawns))]
        later = order if pawn is None else order[order.index(pawn) + 1 :]
        return [other for other in later if other in self.riders()]

    def unlocked(self, dice=range(6)):
        return [die for die in dice if not self.dice[die]["locked"]]

    def room_behind(self):
        behind = self.carts[self.cart_of(self.turn)[0] + 1 :]
        return [cart for cart in behind if len(cart["riders"]) < 3]

    def to_act(self):
        return None if self.outcome else self.pending.get("asked", self.turn)

    # Legal actions

    def legal(self):
        drawn = self.pending.get("drawn")
        match self.phase:
            case "action":
                actions = self.rerolls(self.unlocked(), [2] if self.basic else [1, 2])
                if len(self.cards(self.turn)) < 3 and self.left("remedy"):
                    actions.append(act("draw_remedy"))
                ghosts = [pawn for pawn in self.riders() if pawn >= self.players]
                peeks = [act("peek", pawn=g, card=card) for g in ghosts for card in (0, 1)]
                return (actions or [act("pass")]) + self.moves() + peeks
            case "remedy":
                return [*self.uses(self.usable()), act("end_turn")]
            case "whip":
                return [*self.uses({"whip": [{}]}), act("allow")]
            case "chicken":
                return [*self.rerolls(self.unlocked(self.pending["rerolled"]), [1, 2]), act("stop")]
            case "emeralds":
                return [*self.moves(), act("stop")]
            case "leeches":
                names = [cart["name"] for cart in self.carts]
                return [act("leech", symptom=s, cart=name) for s in set(drawn) for name in names]
            case "pomander":
                pairs = set(combinations(sorted(self.hand(self.turn) + drawn), 2))
                return [act("keep", symptoms=list(pair)) for pair in pairs]
        return []

    def rerolls(self, dice, sizes):
        return [act("reroll", dice=list(some)) for n in sizes for some in combinations(dice, n)]

    def moves(self):
        index, riders = self.cart_of(self.turn)
        place = riders.index(self.turn)
        moves = [act("elbow")] if place else []
        if index and (len(self.carts[index - 1]["riders"]) < 3 if self.basic else place == 0):
            moves.append(act("dash"))
        if not self.basic or self.room_behind() or index == len(self.carts) - 1:
            moves += [act("push", pawn=pawn) for pawn in riders[place:]]
        return moves

    def usable(self):
        """For each remedy, the ways to use it on one's own turn."""
        return {
            "arsenic": [{"dice": list(pair)} for pair in combinations(self.unlocked(), 2)],
            "chicken": [{}] if self.unlocked(self.pending.get("rerolled", [])) else [],
            "emeralds": [{}] if self.moves() else [],
            "leeches": [{}] if self.left("symptom") >= 2 else [],
            "pomander": [{}] if self.left("symptom") >= 2 else [],
        }

    def uses(self, ways):
        return [
            act("use_remedy", card=card, remedy=remedy, **way)
            for card in set(self.cards(self.to_act()))
            for remedy in card.split("/")
            for way in ways.get(remedy, [])
        ]

    # A turn

    def play(self, action, events):
        self.events = list(events)
        with suppress(_Ended):
            self.apply(action)

    def apply(self, action):
        me, drawn = self.turn, self.pending.get("drawn")
        match action["type"]:
            case "elbow" | "dash" | "push":
                return self.announce(action)
            case "allow":
                return self.ask(self.after(self.pending["asked"]))
            case "use_remedy":
                return self.use(action)
            case "end_turn":
                return self.next_turn()
            case "reroll":
                self.roll(action["dice"])
                if self.phase == "chicken":
                    self.pending["rerolls_left"] -= 1
                    if self.pending["rerolls_left"]:
                        return None
                elif len(action["dice"]) == 2:
                    self.pending["rerolled"] = action["dice"]
            case "draw_remedy":
                self.draw_remedy(me)
            case "peek":
                seen = {"seat": me, "symptom": self.hand(action["pawn"])[action["card"]]}
                self.remember("peek", pawns=[me, action["pawn"]], card=action["card"], seen=[seen])
            case "leech":
                name, card = action["cart"], action["symptom"]
                next(cart for cart in self.carts if cart["name"] == name)["leeched"].append(card)
                self.discards["symptom"] += without(drawn, [card])
                seen = {"seat": me, "drawn": drawn, "symptom": card}
                self.remember("leech", pawns=[me], cart=name, seen=[seen])
            case "keep":
                before, kept = self.hand(me), action["symptoms"]
                self.discards["symptom"] += without(before + drawn, kept)
                self.give(me, kept)
                seen = {"seat": me, "before": before, "drawn": drawn, "after": kept}
                self.remember("pomander", pawns=[me], seen=[seen])
                self.check_ending()
        return self.carry_on()

    def enter(self, phase, **pending):
        kept = {key: value for key, value in self.pending.items() if key == "rerolled"}
        self.phase, self.pending = phase, kept | pending

    def carry_on(self):
        if self.cards(self.turn):
            self.enter("remedy")
        else:
            self.next_turn()

    def use(self, action):
        self.cards(self.to_act()).remove(action["card"])
        self.discards["remedy"].append(action["card"])
        match remedy := action["remedy"]:
            case "arsenic":
                for die in action["dice"]:
                    self.dice[die]["locked"] = True
                self.carry_on()
            case "whip":
                self.carry_on()
            case "chicken":
                self.enter(remedy, rerolls_left=3)
            case "emeralds":
                self.enter(remedy)
            case "leeches" | "pomander":
                one, other = self.told("symptoms_seen")["symptoms"]
                self.enter(remedy, drawn=[self.draw("symptom", one), self.draw("symptom", other)])

    # Moves

    def announce(self, move):
        pushed = {"pushed": move["pawn"]} if "pawn" in move else {}
        self.enter("whip", move=move["type"], **pushed)
        self.ask(self.after(None))

    def ask(self, pawns):
        """Ask the first of these who may whip, or else make the move."""
        index, riders = self.cart_of(self.turn)
        affected = {
            "elbow": riders[: riders.index(self.turn)],
            "dash": self.carts[index - 1]["riders"],
            "push": {self.pending.get("pushed")} - {self.turn},
        }[self.pending["move"]]
        if asked := [pawn for pawn in pawns if pawn in affected and self.cards(pawn)]:
            self.pending["asked"] = asked[0]
        else:
            self.move(self.pending["move"], self.pending.get("pushed"))
            self.carry_on()

    def move(self, kind, victim):
        me = self.turn
        index, riders = self.cart_of(me)
        if kind == "elbow":
            riders.insert(0, riders.pop(riders.index(me)))
        elif kind == "dash":
            ahead = self.carts[index - 1]["riders"]
            riders.remove(me)
            if len(ahead) == 3:
                riders.insert(0, ahead.pop())
            ahead.append(me)
        elif room := self.room_behind():
            riders.remove(victim)
            room[-1]["riders"].append(victim)
        else:
            self.put_out(victim)
            if not self.basic and victim != me and not self.sick(victim):
                self.put_out(me)
            self.check_ending()

    def put_out(self, pawn):
        self.cart_of(pawn)[1].remove(pawn)
        self.discards["remedy"] += self.cards(pawn)
        self.cards(pawn).clear()
        self.remember("out", pawns=[pawn])

    def ghost_turn(self):
        index, riders = self.cart_of(self.turn)
        others = [cart["name"] for cart in self.carts if cart["riders"] is not riders]
        dice = [
            die
            for name, face, die in product(others, ["apple", "rat"], self.unlocked())
            if (self.dice[die]["cart"], self.dice[die]["face"]) == (name, face)
        ]
        if dice:
            self.roll(dice[:1])
            move = act("dash") if index else act("push", pawn=riders[-1])
            move = move if riders[0] == self.turn else act("elbow")
            apple = self.dice[dice[0]]["face"] == "apple"
            if apple and move in self.moves() and move.get("pawn") != self.turn:
                return self.announce(move)
        return self.next_turn()

    # A round

    def start_round(self):
        self.round += 1
        self.dice = [None] * 6
        self.roll(list(range(6)))
        self.first = self.riders()[0]
        self.start_turn(self.first)

    def start_turn(self, pawn):
        self.turn, self.phase, self.pending = pawn, "action", {}
        if pawn >= self.players:
            self.ghost_turn()

    def next_turn(self):
        if later := self.after(self.turn):
            self.start_turn(later[0])
        else:
            self.end_round()

    def end_round(self):
        faces = Counter((die["cart"], die["face"]) for die in self.dice)
        for cart in self.carts:
            if faces[cart["name"], "rat"] >= 2:
                self.mingle(cart)
        self.check_ending()
        for cart in self.carts:
            space = cart["space"] + faces[cart["name"], "rat"] + faces[cart["name"], "apple"]
            cart["space"] = min(space, self.gate) if self.basic else space
        self.carts.sort(key=lambda cart: -cart["space"])
        while self.carts and self.carts[0]["space"] >= self.gate:
            self.reach_gate(self.carts[0])
        self.count_down()
        self.start_round()

    def mingle(self, cart):
        riders, leeched = list(cart["riders"]), cart["leeched"]
        if not riders and not leeched:
            return
        assert self.told("mingled")["cart"] == cart["name"]
        kinds = ("hand_changed", "symptoms_discarded")
        results = list(takewhile(lambda event: event["type"] in kinds, self.events))
        hands = {e["pawn"]: e["symptoms"] for e in results if e["type"] == kinds[0]}
        discarded = [card for e in results if e["type"] == kinds[1] for card in e["symptoms"]]
        assert sorted(hands) == sorted(riders)
        old = [card for pawn in riders for card in self.hand(pawn)]
        new = [card for pawn in riders for card in hands[pawn]]
        extras = without(new + discarded, old)
        if leeched:
            assert sorted(extras) == sorted(leeched)
        else:
            assert len(extras) == min(1, self.left("symptom"))
            extras = [self.draw("symptom", card) for card in extras]
        assert len(new) == len(old)
        assert (Counter(new) - Counter(old)).total() <= 1  # only one extra card gets in
        seen = []
        for pawn in riders:
            before, after = self.hand(pawn), hands[pawn]
            assert self.strain != "mild" or before[0] == after[0] or before[1] == after[1]
            if pawn < self.players:
                seen.append({"seat": pawn, "before": before, "after": after})
            self.give(pawn, after)
        self.discards["symptom"] += discarded
        cart["leeched"] = []
        self.remember("mingle", cart=cart["name"], pawns=riders, seen=seen)

    def reach_gate(self, cart):
        riders = list(cart["riders"])
        if riders and not any(map(self.sick, riders)):
            self.end("escaped", riders)
        for pawn in riders:
            self.put_out(pawn)
        self.discards["symptom"] += self.carts.pop(0)["leeched"]
        self.remember("cart_left", cart=cart["name"])
        self.check_ending()
        if riders and not self.basic and self.last_round is None:
            self.last_round = self.round + 1

    # Endings

    def end(self, reason, winners):
        self.outcome = {"reason": reason, "winners": self.people(winners)}
        self.phase, self.pending = "over", {}
        raise _Ended

    def plagued_winners(self):
        return [] if self.basic or self.players == 1 else filter(self.sick, range(self.players))

    def check_ending(self):
        still_in = self.people(self.riders())
        if not still_in:
            self.end("all_eliminated", self.plagued_winners())
        if (self.basic or self.players == 1) and all(map(self.sick, still_in)):
            self.end("all_infected", [])

    def count_down(self):
        if self.basic:
            groups = [list(cart["riders"]) for cart in self.carts if cart["riders"]]
            self.remember("round_end", groups=groups)
            everywhere = all(any(map(self.sick, group)) for group in groups)
            self.infected_rounds = self.infected_rounds + 1 if everywhere else 0
            if self.infected_rounds == 2:
                self.end("last_healthy", [pawn for pawn in self.riders() if not self.sick(pawn)])
        elif self.round == self.last_round:
            self.end("gates_closed", self.plagued_winners())

    # Formats

    def state(self):
        """All of the state but `game`, `version`, `options` and `rng`."""
        names = "players round first turn phase pending pawns carts dice infected_rounds"
        state = {name: getattr(self, name) for name in names.split()}
        for kind in self.decks:
            state |= {f"{kind}_deck": self.decks[kind], f"{kind}_discard": self.discards[kind]}
        memory = [{key: item for key, item in e.items() if item != []} for e in self.memory]
        return state | {"last_round": self.last_round, "outcome": self.outcome, "memory": memory}

    def view(self, seat):
        view = self.state() | {"seat": seat, "gate": self.gate}
        del view["infected_rounds"]
        for pile in ("symptom_deck", "symptom_discard", "remedy_deck"):
            view[f"{pile}_count"] = len(view.pop(pile))
        view["pawns"] = [self.pawn_view(pawn, seat) for pawn in range(len(self.pawns))]
        view["carts"] = [dict(cart) for cart in self.carts]
        for cart in view["carts"]:
            cart["leeched_count"] = len(cart.pop("leeched"))
        if seat != self.turn:
            view["pending"] = {key: item for key, item in self.pending.items() if key != "drawn"}
        for entry in view["memory"]:
            if seen := [item for item in entry.pop("seen", []) if item["seat"] == seat]:
                entry["seen"] = seen
        return view

    def pawn_view(self, pawn, seat):
        shown = pawn == seat or pawn not in self.riders()
        escaped = self.outcome and self.outcome["reason"] == "escaped"
        escaped = escaped and pawn in self.carts[0]["riders"]
        return {
            "character": self.pawns[pawn]["character"],
            "ghost": pawn >= self.players,
            "symptoms": self.hand(pawn) if shown or self.outcome else None,
            "plagued": self.sick(pawn) if shown or escaped else None,
            "remedies": self.cards(pawn) if pawn == seat else None,
            "remedy_count": len(self.cards(pawn)),
        }
