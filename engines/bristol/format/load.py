"""Checks a stored state and builds the core state: the pawns, carts, cards and dice."""

from typing import Final

from referee.engines.bristol import wire
from referee.engines.bristol.format.load_pending import load_pending
from referee.engines.bristol.format.load_progress import (
    OFF_THE_ROAD,
    check_pawn,
    load_memory,
    load_progress,
)
from referee.engines.bristol.format.options import setting_for
from referee.engines.bristol.rules.codes import STATE_RULES
from referee.engines.bristol.rules.components import (
    CART_NAMES,
    CHARACTERS,
    DICE,
    REMEDY_CARDS,
    SEATS_PER_CART,
    apple,
    rat,
)
from referee.engines.bristol.rules.ruleset import Version
from referee.engines.bristol.rules.setting import Setting
from referee.engines.bristol.rules.state import BristolState, Cart
from referee.engines.bristol.rules.symptoms import Symptoms
from referee.engines.core import bits
from referee.engines.core.cards import Pile, Unplaced
from referee.engines.core.chance import Chance

_NOTHING_PENDING: Final = wire.Pending()
CARD_NUMBERS: Final[dict[str, int]] = {name: card for card, name in enumerate(REMEDY_CARDS)}
COLOURS: Final[dict[str, int]] = {name: colour for colour, name in enumerate(CART_NAMES)}


CARD_COUNT: Final = STATE_RULES.add(
    "card_count",
    "Every symptom and remedy card is in exactly one place.",
    {
        "extra_symptom": "the game has {copies} of symptom {card}, and this is one more",
        "extra_remedy": "the game has {copies} of {card}, and this is one more",
        "missing_symptom": "{missing} of symptom {card} cannot be found: "
        "list them, or leave {field} out",
        "missing_remedy": "{missing} of {card} cannot be found: list them, or leave {field} out",
        "hidden": "{hidden} cards of this deck are hidden, but the counts add up to {counted}",
    },
)


def unplaced_symptoms(setting: Setting) -> Unplaced:
    values = range(len(setting.symptom_copies))
    return Unplaced(setting.symptom_copies, values, CARD_COUNT, "symptom")


def unplaced_remedies(setting: Setting) -> Unplaced:
    return Unplaced(setting.remedy_copies, REMEDY_CARDS, CARD_COUNT, "remedy")


def card_numbers(cards: tuple[str, ...] | None) -> list[int]:
    return [CARD_NUMBERS[card] for card in cards or ()]


def load(version: Version, stored: wire.State, chance: Chance) -> BristolState:
    setting = setting_for(version, stored.players, stored.options)
    check_pawn_count(setting, len(stored.pawns))
    carts = _load_carts(setting, stored)
    symptoms = _load_symptoms(setting, stored, chance)
    unplaced = unplaced_remedies(setting)
    hands = [
        unplaced.take(card_numbers(pawn.remedies), "/pawns/{}/remedies", number)
        for number, pawn in enumerate(stored.pawns)
    ]
    discards = unplaced.take(card_numbers(stored.remedy_discard), "/remedy_discard")
    listed = None if stored.remedy_deck is None else card_numbers(stored.remedy_deck)
    remedies = Pile("remedies", unplaced.deck(listed, "/remedy_deck", chance), discards)
    state = BristolState(setting, carts, symptoms, hands, remedies)
    state.characters = _characters(setting, stored)
    _check_hands(state)
    for index, die in enumerate(stored.dice):
        colour = COLOURS[die.cart]
        state.set_face(index, rat(colour) if die.face == "rat" else apple(colour))
        if die.locked:
            state.locked |= 1 << index
    load_progress(state, stored)
    load_pending(state, stored.pending or _NOTHING_PENDING)
    load_memory(state, stored.memory or ())
    return state


PAWN_COUNT: Final = STATE_RULES.add(
    "pawn_count",
    "There is one pawn for each player, and ghosts make up four.",
    "with players = {players} there are {pawns} pawns, not {listed}",
)


def check_pawn_count(setting: Setting, listed: int) -> None:
    if listed != setting.pawns:
        raise PAWN_COUNT.impossible(
            "/pawns", players=setting.players, pawns=setting.pawns, listed=listed
        )


WRONG_CHARACTER: Final = STATE_RULES.add(
    "characters",
    "Each pawn has its own character, and the one that the options chose.",
    {
        "taken": "{character} is already pawn {pawn}",
        "chosen": "options.characters makes this pawn the {character}",
    },
)


def _characters(setting: Setting, stored: wire.State) -> list[wire.Character]:
    named: list[wire.Character] = []
    chosen = len(setting.options.characters or ())
    for number, pawn in enumerate(stored.pawns):
        character = pawn.character or setting.characters[number]
        if pawn.character is None and number >= chosen:
            taken = named + [other.character for other in stored.pawns]
            character = next(name for name in (character, *CHARACTERS) if name not in taken)
        if character in named:
            raise WRONG_CHARACTER.impossible(
                f"/pawns/{number}/character",
                "taken",
                character=character,
                pawn=named.index(character),
            )
        if number < chosen and character != setting.characters[number]:
            raise WRONG_CHARACTER.impossible(
                f"/pawns/{number}/character", "chosen", character=setting.characters[number]
            )
        named.append(character)
    return named


CART_TWICE: Final = STATE_RULES.add(
    "cart_twice", "Each cart is listed at most once.", "{cart} is listed twice"
)
CART_ORDER: Final = STATE_RULES.add(
    "cart_order",
    "Carts are listed lead first.",
    "{cart} is ahead of the cart before it: list the lead cart first",
)
CART_OVERFULL: Final = STATE_RULES.add(
    "cart_overfull",
    "A cart has three seats.",
    "{cart} has {seats} seats and {riders} riders",
    seats=SEATS_PER_CART,
)
PAWN_SEATED_TWICE: Final = STATE_RULES.add(
    "pawn_seated_twice", "A pawn has at most one seat.", "pawn {pawn} has two seats"
)


def _load_carts(setting: Setting, stored: wire.State) -> list[Cart]:
    carts: list[Cart] = []
    colours = seated = 0
    farthest = setting.gate - 1 + DICE if setting.rules.carts_run_past_gate else setting.gate
    for rank, cart in enumerate(stored.carts):
        colour, space, riders = COLOURS[cart.name], cart.space, list(cart.riders)
        if bits.has(colours, colour):
            raise CART_TWICE.impossible(f"/carts/{rank}/name", cart=cart.name)
        if not 1 <= space <= farthest:
            raise OFF_THE_ROAD.impossible(
                f"/carts/{rank}/space", "space", cart=cart.name, space=space, gate=setting.gate
            )
        if carts and space > carts[-1].space:
            raise CART_ORDER.impossible(f"/carts/{rank}/space", cart=cart.name)
        if len(riders) > SEATS_PER_CART:
            raise CART_OVERFULL.impossible(
                f"/carts/{rank}/riders", cart=cart.name, riders=len(riders)
            )
        for place, pawn in enumerate(riders):
            if pawn >= setting.pawns or bits.has(seated, pawn):
                pointer = f"/carts/{rank}/riders/{place}"
                check_pawn(setting, pawn, pointer)
                raise PAWN_SEATED_TWICE.impossible(pointer, pawn=pawn)
            seated |= 1 << pawn
        colours |= 1 << colour
        carts.append(Cart(colour, space, riders))
    return carts


PLAGUE_MISMATCH: Final = STATE_RULES.add(
    "plague_mismatch",
    "`plagued` agrees with the pawn's cards and the ruleset.",
    {
        "healthy": "with symptoms that total {total}, pawn {pawn} is healthy",
        "plagued": "with symptoms that total {total}, pawn {pawn} is plagued",
    },
)


def _load_symptoms(setting: Setting, stored: wire.State, chance: Chance) -> Symptoms:
    unplaced = unplaced_symptoms(setting)
    cards: list[int] = []
    for number, pawn in enumerate(stored.pawns):
        cards.extend(unplaced.take(list(pawn.symptoms), "/pawns/{}/symptoms", number))
    leeched: list[list[int]] = [[], [], []]
    for rank, cart in enumerate(stored.carts):
        placed = list(cart.leeched or ())
        leeched[COLOURS[cart.name]] = unplaced.take(placed, "/carts/{}/leeched", rank)
    pending = stored.pending
    drawn = unplaced.take(list(pending.drawn or ()), "/pending/drawn") if pending else []
    discards = unplaced.take(list(stored.symptom_discard or ()), "/symptom_discard")
    listed = None if stored.symptom_deck is None else list(stored.symptom_deck)
    pile = Pile("symptoms", unplaced.deck(listed, "/symptom_deck", chance), discards)
    symptoms = Symptoms(setting, cards, pile, leeched)
    symptoms.drawn = drawn
    for number, pawn in enumerate(stored.pawns):
        stated = pawn.plagued
        if stated:
            symptoms.plagued |= 1 << number
        symptoms.diagnose(number, None)
        if stated is not None and stated != symptoms.is_plagued(number):
            raise PLAGUE_MISMATCH.impossible(
                f"/pawns/{number}/plagued",
                "healthy" if stated else "plagued",
                total=symptoms.total(number),
                pawn=number,
            )
    return symptoms


_TOO_MANY_CARDS: Final = " holds at most {limit} remedy cards; pawn {pawn} has {count}"
REMEDY_HAND: Final = STATE_RULES.add(
    "remedy_hand",
    "A player in the game holds at most 3 remedy cards, and any other pawn none.",
    {
        "player": "a player" + _TOO_MANY_CARDS,
        "other": "a ghost or a pawn that is out" + _TOO_MANY_CARDS,
    },
)


def _check_hands(state: BristolState) -> None:
    for pawn, hand in enumerate(state.hands):
        playing = state.is_in_game(pawn) and not state.is_ghost(pawn)
        limit = state.setting.version.hand_limit if playing else 0
        if len(hand) > limit:
            raise REMEDY_HAND.impossible(
                f"/pawns/{pawn}/remedies",
                "player" if playing else "other",
                limit=limit,
                pawn=pawn,
                count=len(hand),
            )
