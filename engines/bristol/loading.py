"""From the wire to the core: the pawns, carts and cards, refusing what cannot exist."""

from typing import Final

from engines import bits
from engines.bristol import wire
from engines.bristol.components import (
    CART_NAMES,
    CHARACTERS,
    DICE,
    HAND_LIMIT,
    REMEDY_CARDS,
    SEATS_PER_CART,
    apple,
    rat,
)
from engines.bristol.options import setting_for
from engines.bristol.pile import Pile
from engines.bristol.progress import check_pawn, load_progress
from engines.bristol.setting import Setting, cards_of
from engines.bristol.state import BristolState, Cart
from engines.bristol.symptoms import Symptoms
from engines.chance import Chance
from engines.errors import ImpossibleState

STATE_RULES: Final = {
    "pawn_count": "There is one pawn for each player, and ghosts make up four.",
    "no_such_pawn": "Every pawn named is in `pawns`.",
    "characters": "Each pawn has its own character, and the one that the options chose.",
    "cart_twice": "Each cart is listed at most once.",
    "cart_order": "Carts are listed lead first.",
    "off_the_road": "In a live game every cart is between space 1 and the gate.",
    "cart_overfull": "A cart has three seats.",
    "pawn_seated_twice": "A pawn has at most one seat.",
    "remedy_hand": "A player in the game holds at most 3 remedy cards, and any other pawn none.",
    "card_count": "Every symptom and remedy card is in exactly one place.",
    "plague_mismatch": "`plagued` agrees with the pawn's cards and the ruleset.",
    "wrong_turn": "The turn belongs to a player in the game, or to a ghost in a whip window.",
    "pending_choice": "`pending` fits the phase, and the phase fits the position.",
    "countdown": "`infected_rounds` and `last_round` fit the ruleset and the round.",
    "outcome_mismatch": "The outcome is an ending that the position shows.",
    "view_mismatch": "A view shows exactly what its seat can see.",
}
CARD_NUMBERS: Final[dict[str, int]] = {name: card for card, name in enumerate(REMEDY_CARDS)}
COLOURS: Final[dict[str, int]] = {name: colour for colour, name in enumerate(CART_NAMES)}


class Unplaced:
    """The cards of one deck that have not been found anywhere yet."""

    def __init__(self, copies: list[int], names: tuple[str, ...]) -> None:
        self._copies = copies
        self._names = names
        self.left = copies.copy()

    def take(self, cards: list[int], field: str, owner: int = 0) -> list[int]:
        """`field` is a pointer, with {} for the index of the owner."""
        for index, card in enumerate(cards):
            self.left[card] -= 1
            if self.left[card] < 0:
                raise ImpossibleState(
                    "card_count",
                    f"{field.format(owner)}/{index}",
                    f"the game has {self._copies[card]} of {self._names[card]}, "
                    "and this is one more",
                )
        return cards

    def deck(self, listed: list[int] | None, field: str, chance: Chance) -> list[int]:
        if listed is None:
            rest = cards_of(self.left)
            chance.shuffle(rest)
            return rest
        self.take(listed, field)
        for card, missing in enumerate(self.left):
            if missing:
                raise ImpossibleState(
                    "card_count",
                    field,
                    f"{missing} of {self._names[card]} cannot be found: "
                    f"list them, or leave {field[1:]} out",
                )
        listed.reverse()
        return listed


_SYMPTOM_NAMES: Final = tuple([f"symptom {value}" for value in range(5)])


def unplaced_symptoms(setting: Setting) -> Unplaced:
    return Unplaced(setting.symptom_copies, _SYMPTOM_NAMES)


def unplaced_remedies(setting: Setting) -> Unplaced:
    return Unplaced(setting.remedy_copies, REMEDY_CARDS)


def card_numbers(cards: tuple[str, ...] | None) -> list[int]:
    return [CARD_NUMBERS[card] for card in cards or ()]


def load(stored: wire.State, chance: Chance) -> BristolState:
    setting = setting_for(stored.players, stored.options)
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
    return state


def check_pawn_count(setting: Setting, pawns: int) -> None:
    if pawns != setting.pawns:
        raise ImpossibleState(
            "pawn_count",
            "/pawns",
            f"with players = {setting.players} there are {setting.pawns} pawns, not {pawns}",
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
            fault = f"{character} is already pawn {named.index(character)}"
        elif number < chosen and character != setting.characters[number]:
            fault = f"options.characters makes this pawn the {setting.characters[number]}"
        else:
            named.append(character)
            continue
        raise ImpossibleState("characters", f"/pawns/{number}/character", fault)
    return named


def _load_carts(setting: Setting, stored: wire.State) -> list[Cart]:
    carts: list[Cart] = []
    colours = seated = 0
    farthest = setting.gate - 1 + DICE if setting.rules.carts_run_past_gate else setting.gate
    for rank, cart in enumerate(stored.carts):
        colour, space, riders = COLOURS[cart.name], cart.space, list(cart.riders)
        if bits.has(colours, colour):
            raise ImpossibleState(
                "cart_twice", f"/carts/{rank}/name", f"{cart.name} is listed twice"
            )
        if not 1 <= space <= farthest:
            raise ImpossibleState(
                "off_the_road",
                f"/carts/{rank}/space",
                f"{cart.name} is on {space}, but the road is 1 to the gate at {setting.gate}",
            )
        if carts and space > carts[-1].space:
            raise ImpossibleState(
                "cart_order",
                f"/carts/{rank}/space",
                f"{cart.name} is ahead of the cart before it: list the lead cart first",
            )
        if len(riders) > SEATS_PER_CART:
            raise ImpossibleState(
                "cart_overfull",
                f"/carts/{rank}/riders",
                f"{cart.name} has {SEATS_PER_CART} seats and {len(riders)} riders",
            )
        for place, pawn in enumerate(riders):
            if pawn >= setting.pawns or bits.has(seated, pawn):
                pointer = f"/carts/{rank}/riders/{place}"
                check_pawn(setting, pawn, pointer)
                raise ImpossibleState("pawn_seated_twice", pointer, f"pawn {pawn} has two seats")
            seated |= 1 << pawn
        colours |= 1 << colour
        carts.append(Cart(colour, space, riders))
    return carts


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
            raise ImpossibleState(
                "plague_mismatch",
                f"/pawns/{number}/plagued",
                f"with symptoms that total {symptoms.total(number)}, "
                f"pawn {number} is {'healthy' if stated else 'plagued'}",
            )
    return symptoms


def _check_hands(state: BristolState) -> None:
    for pawn, hand in enumerate(state.hands):
        if state.is_ghost(pawn) or not state.is_in_game(pawn):
            limit, holder = 0, "a ghost or a pawn that is out"
        else:
            limit, holder = HAND_LIMIT, "a player"
        if len(hand) > limit:
            raise ImpossibleState(
                "remedy_hand",
                f"/pawns/{pawn}/remedies",
                f"{holder} holds at most {limit} remedy cards; pawn {pawn} has {len(hand)}",
            )
