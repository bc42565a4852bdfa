"""A view as labelled lines: the table, the reader's cards, and what the reader remembers."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from referee.engines.bristol import wire
from referee.engines.bristol.rules.dice import dice_of_cart, will_mingle
from referee.engines.bristol.rules.state import Cart
from referee.engines.bristol.words import guide
from referee.engines.bristol.words.labels import CARDS, Namer, attempt, die_name, face, hand
from referee.engines.core import bits
from referee.engines.core.sentences import capital, listing, plural
from referee.engines.words import Scene, Topic, Wording


def prompt(words: Wording, scene: Scene) -> str:
    view, actor = scene.view, scene.state.to_act()
    pending, who = view.pending, words.subject(scene, actor)
    drew = listing(pending.drawn) if pending.drawn else "two symptoms"
    match view.phase:
        case "whip":
            move = attempt(pending.move, view.turn, pending.pushed, partial(words.name, scene))
            tries = "try" if view.turn == scene.seat else "tries"
            mover = words.subject(scene, view.turn)
            return f"{mover} {tries} to {move}. {who} must allow it or use a whip."
        case "remedy":
            return f"{who} may use a remedy, or end the turn."
        case "chicken":
            left = plural(pending.rerolls_left, "more time")
            return f"{who} used a chicken, and may reroll up to {left}."
        case "emeralds":
            return f"{who} used emeralds, and may elbow, dash or push."
        case "leeches":
            return f"{who} drew {drew} for leeches, and must put one on a cart."
        case "pomander":
            return f"{who} drew {drew} for a pomander, and must keep two of the four symptoms."
    return f"{who} must take an action."


def topics(words: Wording, scene: Scene) -> list[Topic]:
    view, name = scene.view, partial(words.name, scene)
    memory = [f"Round {it.round}: {_recalled(it, name)}" for it in view.memory if it.type != "deal"]
    return [
        Topic("The race", tuple(_race(scene, name))),
        Topic("Carts, from the lead back", tuple(_carts(scene, name))),
        Topic("Dice", () if view.outcome else tuple(_dice(scene))),
        Topic("Pawns", tuple(_pawns(scene))),
        Topic("Decks", tuple(_decks(scene))),
        Topic("What you remember", tuple(memory) or ("No symptom has moved since the deal.",)),
    ]


def legend(scene: Scene) -> list[Topic]:
    carts = zip(scene.view.carts, scene.state.carts, strict=True)
    dice = (
        guide.DICE,
        *(f"As they stand, {cart.name} {_prospect(scene, core)}." for cart, core in carts),
    )
    return [Topic("Your cards", tuple(_own_cards(scene))), Topic("The dice", dice)]


def _own_cards(scene: Scene) -> Iterator[str]:
    if scene.seat is not None:
        pawn, setting = scene.view.pawns[scene.seat], scene.state.setting
        limit = setting.version.infected_at
        yield f"Your symptoms are {hand(pawn.symptoms, pawn.plagued)}. A total of {limit} infects."
        for card in dict.fromkeys(pawn.remedies or ()):
            uses = (f"{capital(it)}: {guide.remedies(setting)[it]}" for it in card.split("/"))
            yield f"Your {card} card does one of two things. {' '.join(uses)}"


def _riding(view: wire.View) -> set[int]:
    return {pawn for cart in view.carts for pawn in cart.riders}


def _race(scene: Scene, name: Namer) -> Iterator[str]:
    view = scene.view
    yield (
        f"Rules: {view.options.ruleset} ruleset, {view.options.strain or 'normal'} strain. "
        f"Symptoms that total {scene.state.setting.version.infected_at} or more infect a pawn."
    )
    yield f"This is round {view.round}. The gate is on space {view.gate}."
    if view.outcome is None:
        if view.last_round:
            yield f"The gates close after round {view.last_round}."
        pawns = len(view.pawns)
        order = [(view.first + offset) % pawns for offset in range(pawns)]
        later = [name(it) for it in order[order.index(view.turn) + 1 :] if it in _riding(view)]
        yield f"On turn: {name(view.turn)}."
        yield f"Still to take a turn this round, in order: {listing(later or ['nobody'])}."


def _carts(scene: Scene, name: Namer) -> Iterator[str]:
    for cart, core in zip(scene.view.carts, scene.state.carts, strict=True):
        riders = listing(map(name, cart.riders))
        line = f"{capital(cart.name)} is on space {cart.space}. "
        line += f"Riders, front first: {riders}." if cart.riders else "It is empty."
        if cart.leeched_count:
            line += f" Leeches left {plural(cart.leeched_count, 'face-down symptom')} on it."
        if scene.view.outcome is None:
            line += f" As the dice stand, it {_prospect(scene, core)}."
        yield line


def _prospect(scene: Scene, cart: Cart) -> str:
    mingles = "mingles" if will_mingle(scene.state, cart) else "does not mingle"
    return f"{mingles} and moves {plural(bits.count(dice_of_cart(scene.state, cart)), 'space')}"


def _dice(scene: Scene) -> Iterator[str]:
    view = scene.view
    rerolled = view.pending.rerolled or () if view.pending else ()
    for number, die in enumerate(view.dice):
        notes = ", locked" * bool(die.locked) + ", rerolled this turn" * (number in rerolled)
        yield f"{capital(die_name(scene, number))}: {face(die)}{notes}."


def _pawns(scene: Scene) -> Iterator[str]:
    riding = _riding(scene.view)
    for number, pawn in enumerate(scene.view.pawns):
        player = "you" if number == scene.seat else "" if pawn.ghost else scene.names[number]
        who = ", ".join(filter(None, [player, capital(pawn.character)]))
        facts = [] if number in riding else ["out of the game"]
        facts.append(f"symptoms {hand(pawn.symptoms, pawn.plagued) if pawn.symptoms else 'hidden'}")
        if number in riding and not pawn.ghost:
            held = f": {listing(pawn.remedies)}" if pawn.remedies else ""
            facts.append(plural(pawn.remedy_count, "remedy card") + held)
        yield f"{'Ghost' if pawn.ghost else 'Seat'} {number} ({who}): {'; '.join(facts)}."


def _decks(scene: Scene) -> Iterator[str]:
    view, copies = scene.view, scene.state.setting.symptom_copies
    printed = listing(f"{copies[value]} worth {value}" for value in range(1, len(copies)))
    yield f"Symptom cards in the whole game: {printed}."
    yield (
        f"Symptom deck: {plural(view.symptom_deck_count, 'card')}, "
        f"with {view.symptom_discard_count} discarded face down."
    )
    used = listing(f"{count} {card}" for card, count in Counter(view.remedy_discard).items())
    yield f"Remedy deck: {plural(view.remedy_deck_count, 'card')}. Discarded: {used}."


def _recalled(entry: wire.Memory, name: Namer) -> str:
    """A client may have left any part of an entry out."""
    pawns = [name(pawn) for pawn in entry.pawns or ()]
    who, cart = listing(pawns or ["a pawn"]), entry.cart or "a cart"
    match entry.type:
        case "mingle" if pawns:
            public = f"{who} mingled in {cart}."
        case "mingle":
            public = f"{cart} mingled while empty, and lost its leeched symptoms."
        case "leech":
            public = f"{who} put a symptom on {cart} with leeches."
        case "pomander":
            public = f"{who} used a pomander."
        case "peek":
            card = CARDS.get(entry.card or 0, "other")
            public = f"{listing(pawns[:1])} peeked at the {card} card of {listing(pawns[1:])}."
        case "out":
            public = f"{who} went out of the game."
        case "cart_left":
            public = f"{cart} left the game at the gate."
        case _:
            carts = "; ".join(listing(map(name, group)) for group in entry.groups or ())
            public = f"the round ended. Riders, cart by cart: {carts}."
    return " ".join([public, *(line for it in entry.seen or () for line in _learned(entry, it))])


def _learned(entry: wire.Memory, seen: wire.Seen) -> Iterator[str]:
    if seen.before:
        yield f"You held {listing(seen.before)} before."
    if seen.drawn:
        yield f"You drew {listing(seen.drawn)}."
    if seen.after:
        yield f"You held {listing(seen.after)} afterwards."
    if seen.symptom:
        yield f"You {'saw a' if entry.type == 'peek' else 'placed the'} {seen.symptom}."
