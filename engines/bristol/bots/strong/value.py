"""A seat's chance of winning a guessed world from the start of a round, before its dice."""

from typing import Final

from mypy_extensions import i64

from referee.engines.bristol.bots.strong.network import Features
from referee.engines.bristol.bots.strong.policy import distance_band, remedies_held, risk_band
from referee.engines.bristol.bots.strong.styles import TRAITS
from referee.engines.bristol.bots.strong.table import Table
from referee.engines.bristol.rules.components import CARTS, EMERALDS, POMANDER, WHIP
from referee.engines.bristol.rules.state import NOWHERE, BristolState, Cart
from referee.engines.core import bits

# Another pawn sits ahead of the seat or behind it, or is in another cart of some rank.
_RELATIONS: Final = 2 + CARTS
_FACTS: Final = TRAITS + 10


def value(state: BristolState, seat: i64, table: Table) -> tuple[float, float]:
    """The odds of winning, and of winning in health. Only a plague that can win parts them."""
    odds = table.weights.value.probabilities(prospects(state, seat, table).active)
    return odds[0], 0.0 if wins_by_plague(state, seat) else min(odds[-1], odds[0])


def wins_by_plague(state: BristolState, seat: i64) -> bool:
    return state.setting.rules.plague_can_win and state.symptoms.is_plagued(seat)


def prospects(state: BristolState, seat: i64, table: Table) -> Features:
    setting, symptoms = state.setting, state.symptoms
    rank, held = state.rank_of(seat), remedies_held(state, seat)
    sick: i64 = 1 if symptoms.is_plagued(seat) else 0
    place = 0 if rank == NOWHERE else state.carts[rank].place_of(seat)
    found = Features()
    found.add(sick * 7 + symptoms.total(seat) - 2, 14)
    found.add(sick * 12 + (rank + 1) * 3 + place, 24)
    found.add(len(state.hands[seat]) - 1, 3)
    for remedy in range(6):
        found.add(sick if bits.has(held, remedy) else -1, 2)
    found.add(risk_band(table.risks[seat]) - 2, 2)
    found.add(min((state.first - seat - 1 + setting.pawns) % setting.pawns, 4), 5)
    found.add(bits.count(state.in_game & setting.player_mask) - 1, 7)
    found.flag(setting.players == 1)
    found.flag(setting.mild)
    found.flag(state.infected_rounds != 0)
    found.flag(state.last_round != 0)
    for other_rank in range(CARTS):
        if other_rank < len(state.carts):
            _add_cart(found, state, state.carts[other_rank], seat)
        else:
            found.flag(True)
            found.size += _CART_FEATURES - 1
    _add_riders(found, state, seat, place, table)
    return found


_CART_FEATURES: Final = 1 + 50 + 40 + 12 + 4


def _add_cart(found: Features, state: BristolState, cart: Cart, seat: i64) -> None:
    own: i64 = 1 if bits.has(cart.aboard, seat) else 0
    spoiled: i64 = 1 if cart.aboard & state.symptoms.plagued & ~(1 << seat) else 0
    kind = 1 + 2 * own + spoiled if cart.aboard else 0
    leeched = state.symptoms.leeched[cart.colour]
    found.flag(False)
    found.add(kind * 10 + distance_band(state.setting.gate - cart.space), 50)
    gap = state.carts[0].space - cart.space
    found.add(kind * 8 + (gap if gap < 5 else min(5 + (gap - 5) // 2, 7)), 40)
    found.add(own * 6 + spoiled * 3 + len(cart.riders) - 1 if cart.aboard else -1, 12)
    found.add(own * 2 + (1 if leeched[0] > 2 else 0) if leeched else -1, 4)


def _add_riders(found: Features, state: BristolState, seat: i64, place: i64, table: Table) -> None:
    symptoms = state.symptoms
    rank: i64 = 0
    for cart in state.carts:
        position: i64 = 0
        for rider in cart.riders:
            pawn: i64 = rider
            if pawn != seat:
                relation = 2 + rank
                if bits.has(cart.aboard, seat):
                    relation = 0 if position < place else 1
                sick, held = symptoms.is_plagued(pawn), remedies_held(state, pawn)
                facts: i64 = 1 << TRAITS
                if not state.is_ghost(pawn):
                    style: i64 = table.styles[pawn]
                    facts = style & (1 << TRAITS) - 1
                if sick:
                    facts |= (2 if bits.has(held, POMANDER) else 4) << TRAITS
                    facts |= (8 if table.risks[pawn] >= 25 else 0) << TRAITS
                else:
                    facts |= (16 if bits.has(held, POMANDER) else 0) << TRAITS
                total = symptoms.total(pawn)
                facts |= (32 if total >= 5 else 64 if total <= 3 else 0) << TRAITS
                facts |= (128 if bits.has(held, WHIP) else 0) << TRAITS
                facts |= (256 if bits.has(held, EMERALDS) else 0) << TRAITS
                facts |= (512 if table.risks[pawn] >= 6 else 0) << TRAITS
                while facts:
                    found.active.append(found.size + relation * _FACTS + bits.lowest(facts))
                    facts &= facts - 1
            position += 1
        rank += 1
    found.size += _RELATIONS * _FACTS
