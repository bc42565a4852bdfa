"""Lays out a Bristol 1350 position in a line or two, and plays from it."""

from collections import Counter

import pytest

from referee.engines.core.errors import Refusal
from tests.engines import driving

CARTS = ("birch", "cedar", "oak")
SYMPTOMS = Counter({1: 7, 2: 7, 3: 6, 4: 12})
REMEDY_CARDS = [
    f"{one}/{other}"
    for one in ("arsenic", "chicken", "emeralds")
    for other in ("leeches", "pomander", "whip")
]
INFECTED = [4, 4]
WHIP_CARD = "arsenic/whip"
OTHER_CARD = "arsenic/leeches"

DRAW = {"type": "draw_remedy"}
PASS = {"type": "pass"}
ELBOW = {"type": "elbow"}
DASH = {"type": "dash"}
ALLOW = {"type": "allow"}
STOP = {"type": "stop"}
END_TURN = {"type": "end_turn"}
WHIP = {"type": "use_remedy", "card": WHIP_CARD, "remedy": "whip"}

both_rulesets = pytest.mark.parametrize("ruleset", ["basic", "published"])


def reroll(*dice):
    return {"type": "reroll", "dice": list(dice)}


def push(pawn):
    return {"type": "push", "pawn": pawn}


def peek(pawn, card):
    return {"type": "peek", "pawn": pawn, "card": card}


def use(card, remedy, *dice):
    return {"type": "use_remedy", "card": card, "remedy": remedy} | (
        {"dice": list(dice)} if dice else {}
    )


def leech(symptom, cart):
    return {"type": "leech", "symptom": symptom, "cart": cart}


def keep(*symptoms):
    return {"type": "keep", "symptoms": list(symptoms)}


def only_remedies(*cards):
    """Components with just these remedy cards."""
    return {"remedies": {card: cards.count(card) for card in REMEDY_CARDS}}


def table(
    riders=((0, 1), (2,), (3,)),
    *,
    spaces=(5, 4, 3),
    players=None,
    ruleset="basic",
    strain="normal",
    components=None,
    symptoms=None,
    plagued=(),
    remedies=None,
    leeched=None,
    deck=(),
    discards=None,
    dice="BBCCOO",
    locked=(),
    turn=0,
    first=None,
    **fields,
):
    """A state. `riders` is for birch, cedar and oak, with None for a cart that has left.

    In `dice`, a cart's initial is its apple in upper case and its rat in lower case.
    Pawns that are not in `symptoms` are healthy. `deck` is the top of the symptom deck;
    with `discards` it is all of it, and the game has no cards but those on the table.
    """
    symptoms, remedies, leeched = symptoms or {}, remedies or {}, leeched or {}
    seated = [pawn for cart in riders for pawn in cart or ()]
    players = players or max(4, max(seated) + 1)
    pawns = range(max(4, players))

    placed = [*symptoms.values(), *leeched.values(), deck, discards or ()]
    named = Counter(card for cards in placed for card in cards)
    spare = sorted((SYMPTOMS - named).elements())
    unnamed = [pawn for pawn in pawns if pawn not in symptoms]
    low, rest = spare[: 2 * len(unnamed)], spare[2 * len(unnamed) :]
    healthy = {pawn: [low[index], low[-1 - index]] for index, pawn in enumerate(unnamed)}
    assert all(sum(hand) < 6 for hand in healthy.values())
    hands = healthy | symptoms
    if discards is not None:
        copies, rest = named + Counter(low), []
        components = {"symptoms": {str(value): copies[value] for value in SYMPTOMS}}

    return {
        "game": "bristol-1350",
        "players": players,
        "options": {"ruleset": ruleset, "strain": strain, "components": components},
        "round": 1,
        "turn": turn,
        "first": turn if first is None else first,
        "pawns": [
            {
                "symptoms": hands[pawn],
                "remedies": remedies.get(pawn, []),
                "plagued": pawn in plagued or None,
            }
            for pawn in pawns
        ],
        "carts": [
            {"name": name, "space": space, "riders": list(aboard), "leeched": leeched.get(name)}
            for name, space, aboard in zip(CARTS, spaces, riders, strict=True)
            if aboard is not None
        ],
        "dice": [
            {
                "cart": CARTS["BCO".index(letter.upper())],
                "face": "apple" if letter.isupper() else "rat",
                "locked": index in locked,
            }
            for index, letter in enumerate(dice)
        ],
        "symptom_deck": [*deck, *rest],
        "symptom_discard": list(discards or ()),
        "rng": "table",
    } | fields


def holding(*cards, **layout):
    """Pawn 0 has taken its action, and may now use these cards."""
    remedies = {0: list(cards)} | layout.pop("remedies", {})
    return table(phase="remedy", remedies=remedies, **layout)


class Played(dict):
    """A state, with the events that led to it."""

    def __init__(self, state, events):
        super().__init__(state)
        self.events = events
        self.riders = [cart["riders"] for cart in state["carts"]]
        self.road = [(cart["name"], cart["space"]) for cart in state["carts"]]
        self.symptoms = [pawn["symptoms"] for pawn in state["pawns"]]
        self.remedies = [pawn["remedies"] for pawn in state["pawns"]]
        self.plagued = [number for number, pawn in enumerate(state["pawns"]) if pawn["plagued"]]
        self.locked = [index for index, die in enumerate(state["dice"]) if die["locked"]]
        outcome = state["outcome"]
        self.ending = outcome and (outcome["reason"], outcome["winners"])
        # Loading it again also proves that play reached a state that the engine accepts.
        self.to_act = driving.resume(state).to_act()

    def each(self, event_type, field):
        return [event[field] for event in self.events if event["type"] == event_type]


def play(state, *actions):
    return Played(*driving.play(dict(state), *actions))


def finish_round(state):
    """Makes this turn the round's last, and spends it without touching dice, seats or symptoms."""
    return play(state | {"first": (state["turn"] + 1) % len(state["pawns"])}, DRAW, END_TURN)


def futures(state, count=40):
    """The same position under different luck."""
    return [state | {"rng": f"luck {number}"} for number in range(count)]


def legal(state, action_type=None):
    actions = driving.legal(dict(state))
    return [action for action in actions if action_type in (None, action["type"])]


def refusal(state, action, seat=None):
    with pytest.raises(Refusal) as caught:
        driving.find(driving.resume(dict(state)), action, seat)
    return caught.value
