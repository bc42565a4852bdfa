"""What the conformance suite is told about Bristol 1350.

What is hidden is worked out here from the rules, never from the engine's view.
"""

from collections import Counter
from functools import partial
from random import Random
from typing import Any

import msgspec

from referee.engines.core.profile import JsonObject, Profile
from referee.engines.core.wire import WireTypes

_MAX_STEPS = 5000


def census(state: Any) -> object:
    held = state.symptoms
    symptoms = held.cards + held.drawn + held.pile.deck + held.pile.discards
    for cards in held.leeched:
        symptoms += cards
    remedies = state.remedies.deck + state.remedies.discards
    for cards in state.hands:
        remedies += cards
    # Seats that are neither empty nor taken by exactly the pawns in the game.
    stray = sum([1 << pawn for cart in state.carts for pawn in cart.riders]) ^ state.in_game
    return sorted(symptoms), sorted(remedies), stray


def redeal(piles: list[list[Any]], random: Random) -> None:
    cards = [card for pile in piles for card in pile]
    random.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]


def scramble(state: JsonObject, seat: int | None, random: Random) -> None:
    live = state["outcome"] is None
    published = state["options"]["ruleset"] == "published"
    riding = {pawn for cart in state["carts"] for pawn in cart["riders"]}
    # A pawn shows its symptoms when it goes out, and all do at the end.
    unexamined = sorted(riding - {seat}) if live else []
    piles = [state["symptom_deck"], state["symptom_discard"]]
    piles += [cart["leeched"] for cart in state["carts"]]
    piles += [state["pawns"][pawn]["symptoms"] for pawn in unexamined]
    if seat != state["turn"]:
        piles.append(state["pending"].get("drawn", []))
    redeal(piles, random)
    for pawn in unexamined:
        lasting = published and pawn < state["players"] and random.random() < 0.3
        state["pawns"][pawn]["plagued"] = lasting or None
    hands = [pawn["remedies"] for number, pawn in enumerate(state["pawns"]) if number != seat]
    redeal([state["remedy_deck"], *hands], random)
    if live and not published:
        state["infected_rounds"] = 1 - state["infected_rounds"]
    for entry in state["memory"]:
        for seen in entry.get("seen", ()):
            if seen["seat"] != seat:
                misremember(seen, state["pawns"][seen["seat"]]["symptoms"], random)


def misremember(seen: JsonObject, hand: list[int], random: Random) -> None:
    if "after" in seen:
        seen["after"] = hand.copy()  # a memory must agree with what its seat holds
    for field in ("before", "drawn"):
        if field in seen:
            seen[field] = [random.randint(1, 4), random.randint(1, 4)]
    if "symptom" in seen:
        seen["symptom"] = random.randint(1, 4)


def custom_components(schemas: JsonObject, players: int, random: Random) -> JsonObject:
    """Decks with no card to spare as often as large ones, on a road of any length."""
    gate = random.choice((2, random.randint(3, 12), random.randint(3, 20), random.randint(2, 50)))
    low = 2 * max(players, 4) + random.choice((0, 1, 2, 12))
    threes = random.randint(0, low // 3)
    ones = random.randint(0, low - threes)
    fours = random.choice((0, 2, 12, 30))
    dealt = 2 * players if players <= 3 else players if players <= 5 else 0
    carts, cards = schemas["Starts"]["properties"], list(schemas["RemedyCopies"]["properties"])
    characters = schemas["Options"]["properties"]["characters"]["anyOf"][0]["items"]["enum"]
    remedies = Counter(random.sample(cards * 10, dealt + random.choice((0, 1, 20, 60))))
    return {
        "characters": random.sample(characters, players),
        "components": {
            "gate": gate,
            "starts": {cart: random.randint(1, gate // 2) for cart in carts},
            "symptoms": {"1": ones, "2": low - ones - threes, "3": threes, "4": fours},
            "remedies": {card: remedies[card] for card in cards},
        },
    }


def profile_for(wire: WireTypes) -> Profile:
    schemas = msgspec.json.schema(wire.options)["$defs"]
    return Profile(
        census=census,
        scramble=scramble,
        secrets=(
            "/pawns/*/symptoms",
            "/pawns/*/plagued",
            "/pawns/*/remedies",
            "/carts/*/leeched",
            "/pending/drawn",
            "/symptom_deck",
            "/symptom_discard",
            "/remedy_deck",
            "/infected_rounds",
            "/memory/*/seen/*/before",
            "/memory/*/seen/*/after",
            "/memory/*/seen/*/symptom",
        ),
        option_axes=(
            ({}, {"ruleset": "published"}),
            ({}, {"strain": "mild"}, {"strain": "violent"}),
            ({}, partial(custom_components, schemas)),
        ),
        # Ghosts take turns too, and a player may have to answer one with a whip.
        whose_turn=lambda state: state.turn,
        max_steps=_MAX_STEPS,
    )
