"""Boils the legal actions down to a few intents, each with the one action that serves it best."""

from typing import Final

from mypy_extensions import i64

from referee.engines.bristol.rules import actions
from referee.engines.bristol.rules.actions import (
    dice_of,
    encode,
    first_of,
    kind_of,
    second_of,
    with_dice,
)
from referee.engines.bristol.rules.components import ARSENIC, apple, rat
from referee.engines.bristol.rules.state import (
    CHICKEN_PHASE,
    LEECHES_PHASE,
    POMANDER_PHASE,
    BristolState,
    Cart,
)
from referee.engines.bristol.rules.turns import legal_actions
from referee.engines.core import bits

# The first six are numbered as the remedies are. Arsenic's locks dice that move the own cart.
LOCK_OWN_RATS: Final = 6
LOCK_RIVAL_RATS: Final = 7
HINDER: Final = 8  # reroll the dice of the nearest rival
HASTEN: Final = 9  # reroll those of the third cart
DODGE: Final = 10  # reroll the own rats
STALL: Final = 11  # reroll the own dice
DRAW: Final = 12
ELBOW: Final = 13
DASH: Final = 14
PUSH: Final = 15
JUMP_OFF: Final = 16
LEECH_OWN_LOW: Final = 17
LEECH_OWN_HIGH: Final = 18
LEECH_RIVAL: Final = 19
KEEP_LOW: Final = 20
KEEP_HIGH: Final = 21
DECLINE: Final = 22
INTENTS: Final = 23
NO_ACTION: Final = -1


class Intents:
    """What the seat to act could mean to do. It reads only what that seat sees.

    `risks` is how suspect each pawn is, in percent.
    """

    def __init__(self, state: BristolState, risks: list[int]) -> None:
        self.state = state
        self.me: i64 = state.to_act()
        self.rank = state.rank_of(self.me)
        self.cart = state.carts[self.rank]
        self.rival = _rival(state, self.cart)
        self.apples = state.showing(apple(self.cart.colour))
        self.rats = state.showing(rat(self.cart.colour))
        self.offered: i64 = 0
        self.actions = [NO_ACTION] * INTENTS
        if state.phase == POMANDER_PHASE:
            self._offer_keeps()
        elif state.phase == LEECHES_PHASE:
            self._offer_leeches()
        else:
            self._offer_legal(risks)

    def has(self, intent: i64) -> bool:
        return bits.has(self.offered, intent)

    def _offer(self, intent: i64, action: i64) -> None:
        self.offered |= 1 << intent
        self.actions[intent] = action

    def _offer_keeps(self) -> None:
        symptoms = self.state.symptoms
        cards = sorted(symptoms.hand(self.me) + symptoms.drawn)
        self._offer(KEEP_LOW, encode(actions.KEEP, cards[0], cards[1]))
        self._offer(KEEP_HIGH, encode(actions.KEEP, cards[2], cards[3]))

    def _offer_leeches(self) -> None:
        drawn = self.state.symptoms.drawn
        low, high = min(drawn[0], drawn[1]), max(drawn[0], drawn[1])
        self._offer(LEECH_OWN_LOW, encode(actions.LEECH, low, self.cart.colour))
        self._offer(LEECH_OWN_HIGH, encode(actions.LEECH, high, self.cart.colour))
        self._offer(LEECH_RIVAL, encode(actions.LEECH, high, self.rival.colour))

    def _offer_legal(self, risks: list[int]) -> None:
        free: i64 = 0
        arsenic: i64 = 0
        worst: i64 = -1
        for listed in legal_actions(self.state):
            action: i64 = listed
            kind = kind_of(action)
            if kind == actions.REROLL:
                free |= dice_of(action)
            elif kind == actions.USE_REMEDY:
                if second_of(action) == ARSENIC:
                    arsenic = encode(kind, first_of(action), ARSENIC)
                else:
                    self._offer(second_of(action), action)
            elif kind == actions.DRAW_REMEDY:
                self._offer(DRAW, action)
            elif kind == actions.ELBOW:
                self._offer(ELBOW, action)
            elif kind == actions.DASH:
                self._offer(DASH, action)
            elif kind == actions.PUSH:
                if first_of(action) == self.me:
                    self._offer(JUMP_OFF, action)
                elif risks[first_of(action)] > worst:
                    worst = risks[first_of(action)]
                    self._offer(PUSH, action)
            elif kind != actions.PEEK:
                self._offer(DECLINE, action)
        if free:
            self._offer_rerolls(free)
        if arsenic:
            self._offer_locks(arsenic)

    def _offer_rerolls(self, free: i64) -> None:
        state = self.state
        apples, rats = self.apples & free, self.rats & free
        others = free & ~(apples | rats)
        rival_apples = state.showing(apple(self.rival.colour)) & others
        rivals = rival_apples | state.showing(rat(self.rival.colour)) & others
        one_will_do = state.phase == CHICKEN_PHASE or state.setting.rules.reroll_of_one_die
        filler = 0 if one_will_do else _pair(rats, apples)
        if others:
            hinder = _pair(_pair(_pair(rival_apples, rivals), others), filler)
            hasten = _pair(_pair(_pair(others & ~rivals, rivals & ~rival_apples), others), filler)
            self._offer(HINDER, with_dice(actions.REROLL, hinder))
            if hasten != hinder:
                self._offer(HASTEN, with_dice(actions.REROLL, hasten))
        if rats and bits.count(self.rats) >= 2:
            dodge = rats & -rats if bits.count(self.rats) == 2 else rats
            dodge = _pair(_pair(_pair(dodge, rivals), others), filler)
            self._offer(DODGE, with_dice(actions.REROLL, dodge))
        if apples | rats:
            stall = _pair(_pair(apples, rats), 0 if one_will_do else others)
            self._offer(STALL, with_dice(actions.REROLL, stall))

    def _offer_locks(self, use: i64) -> None:
        free = self.state.unlocked()
        rats = self.rats & free
        self._offer_lock(ARSENIC, use, _pair(self.apples & free, rats & -rats))
        self._offer_lock(LOCK_OWN_RATS, use, rats)
        self._offer_lock(LOCK_RIVAL_RATS, use, self.state.showing(rat(self.rival.colour)) & free)

    def _offer_lock(self, intent: i64, use: i64, dice: i64) -> None:
        if bits.count(dice) >= 2:
            self._offer(intent, with_dice(use, _pair(dice, 0)))


def _pair(first: i64, then: i64) -> i64:
    """At most two dice, from the second set only as far as the first lacks them."""
    if not first:
        first = then
    one = first & -first
    rest = first ^ one
    if not rest:
        rest = then & ~one
    return one | rest & -rest


def _rival(state: BristolState, own: Cart) -> Cart:
    """The foremost other cart with riders, or failing that the lead cart."""
    for cart in state.carts:
        if cart is not own and cart.aboard:
            return cart
    return state.carts[0]
