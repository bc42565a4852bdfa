"""Skilled play without search: each intent is scored by weights fitted in self-play."""

from typing import Final

from mypy_extensions import i64

from referee.engines.bristol.bots.strong.intents import INTENTS, Intents
from referee.engines.bristol.bots.strong.network import Features, Matrix, total
from referee.engines.bristol.rules import actions
from referee.engines.bristol.rules.components import (
    EMERALDS,
    POMANDER,
    WHIP,
    first_remedy,
    second_remedy,
)
from referee.engines.bristol.rules.dice import dice_of_cart, will_mingle
from referee.engines.bristol.rules.movement import landing_rank
from referee.engines.bristol.rules.state import (
    NOWHERE,
    POMANDER_PHASE,
    WHIP_PHASE,
    BristolState,
    Cart,
)
from referee.engines.core import bits

_NEAR_GATE: Final = 5


def remedies_held(state: BristolState, pawn: i64) -> i64:
    held: i64 = 0
    for card in state.hands[pawn]:
        held |= 1 << first_remedy(card) | 1 << second_remedy(card)
    return held


def distance_band(spaces: i64) -> i64:
    """From 0 to 9, and finer near the gate."""
    if spaces <= 4:
        return spaces - 1 if spaces > 0 else 0
    return min(4 + (spaces - 5) // 2, 9)


def risk_band(risk: i64) -> i64:
    """0 for nobody, and then 1 to 3."""
    return 0 if risk < 0 else 1 if risk < 6 else 2 if risk < 25 else 3


def _worst(cart: Cart, start: i64, stop: i64, risks: list[int]) -> i64:
    worst: i64 = -1
    while start < stop:
        risk: i64 = risks[cart.riders[start]]
        if risk > worst:
            worst = risk
        start += 1
    return risk_band(worst)


def _space_after(state: BristolState, cart: Cart) -> i64:
    return cart.space + bits.count(dice_of_cart(state, cart))


def situation(intents: Intents, risks: list[int], pushers: i64) -> Features:
    """It reads only what the seat to act sees. `pushers` are thought to push for no reason."""
    state, me, rank, cart = intents.state, intents.me, intents.rank, intents.cart
    setting, rival = state.setting, intents.rival
    riders: i64 = len(cart.riders)
    place, held = cart.place_of(me), remedies_held(state, me)
    mine, theirs = _space_after(state, cart), _space_after(state, rival)
    near: i64 = 1 if setting.gate - state.carts[0].space <= _NEAR_GATE else 0
    later = (state.first - state.turn - 1 + setting.pawns) % setting.pawns
    rats = min(bits.count(intents.rats), 3)
    found = Features()
    found.add(state.phase, 7)
    found.add(distance_band(setting.gate - state.carts[0].space), 10)
    found.add(near * 9 + rank * 3 + place, 18)
    found.add(riders - 1 + (3 if landing_rank(state, rank) == NOWHERE else 0), 6)
    found.add(near * 7 + max(min((mine - theirs + 7) // 2, 6), 0), 14)
    found.add(rats * 3 + min(later, 2), 12)
    found.add(rats // 2 * 3 + riders - 1, 6)
    found.add(bits.count(intents.apples), 4)
    found.add(near * 4 + _worst(cart, 0, place, risks), 8)
    found.add(near * 4 + _worst(cart, place + 1, riders, risks), 8)
    found.add(near * 4 + _worst(rival, 0, len(rival.riders), risks), 8)
    found.add(state.symptoms.total(me) - 2, 6)
    found.add(len(state.hands[me]), 4)
    found.add((1 if mine >= setting.gate else 0) + (2 if theirs >= setting.gate else 0) - 1, 3)
    found.flag(bits.has(held, POMANDER))
    found.flag(bits.has(held, WHIP))
    found.flag(bits.has(held, EMERALDS))
    found.flag(state.last_round != 0)
    found.flag(setting.players == 1)
    found.flag(setting.pawns > 5)
    found.flag(len(state.symptoms.leeched[cart.colour]) > 0)
    ahead = state.carts[rank - 1 if rank else 0]
    stirred = 4 if will_mingle(state, ahead) else 0
    found.add(stirred + _worst(ahead, 0, len(ahead.riders), risks) if rank else -1, 8)
    found.add(max(_space_after(state, ahead) - mine + 2, 0) if rank else -1, 7)
    found.add(len(ahead.riders) if rank else -1, 4)
    move = actions.kind_of(state.move) - actions.ELBOW
    found.add(move * 3 + risk_band(risks[state.turn]) - 1 if state.phase == WHIP_PHASE else -1, 9)
    found.add(_highest_pair(state, me) - 4 if state.phase == POMANDER_PHASE else -1, 3)
    pushers &= state.in_game & ~(1 << me)
    last = 2 if landing_rank(state, rank) == NOWHERE else 0
    behind = 1 if place and bits.has(pushers, cart.riders[0]) else 0
    found.add(last + behind if pushers & cart.aboard else -1, 4)
    found.flag(rank > 0 and pushers & ahead.aboard != 0)
    found.add(bits.count(pushers) - 1, 2)
    return found


def _highest_pair(state: BristolState, me: i64) -> i64:
    cards = sorted(state.symptoms.hand(me) + state.symptoms.drawn)
    return cards[2] + cards[3]


def first_row(intents: Intents) -> i64:
    return INTENTS if intents.state.symptoms.is_plagued(intents.me) else 0


def best_action(intents: Intents, risks: list[int], pushers: i64, policy: Matrix) -> i64:
    left = intents.offered
    best = bits.lowest(left)
    if left & (left - 1):
        active, row, best_score = (
            situation(intents, risks, pushers).active,
            first_row(intents),
            -1e9,
        )
        while left:
            intent = bits.lowest(left)
            score = total(policy[row + intent], active)
            if score > best_score:
                best, best_score = intent, score
            left &= left - 1
    return intents.actions[best]
