"""Reads the other players' traits from the view: their cards, seats and remembered deeds.

People at one table tend to play alike, so each is read in the light of the others too.
"""

from typing import Final

from mypy_extensions import i64

from referee.engines.bristol import wire
from referee.engines.bristol.bots.strong.network import Features, weights_for
from referee.engines.bristol.bots.strong.styles import SKILLED, TRAITS, with_quirks
from referee.engines.bristol.rules import actions
from referee.engines.bristol.rules.components import CART_NAMES, rat
from referee.engines.bristol.rules.dice import dice_of_cart
from referee.engines.bristol.rules.state import NOWHERE, WHIP_PHASE, BristolState
from referee.engines.core import bits
from referee.engines.core.chance import FastChance

# What is read of a pawn after its traits: whether it is sick, and would choose to be.
SICK: Final = TRAITS
KEEPS_SICK: Final = TRAITS + 1
# For the seat itself and for pawns that are out, whose cards are known anyway.
_UNREAD: Final = 0.25
_GRAIN: Final = 1 << 16
_MOST_ENTRIES: Final = 120


class Conduct:
    """Counts of what one pawn was seen to do."""

    def __init__(self) -> None:
        self.mingles: i64 = 0
        self.fresh_mingles: i64 = 0  # since its last pomander
        self.last_mingle: i64 = 0
        self.pomanders: i64 = 0
        self.early_pomanders: i64 = 0  # before any mingle
        self.first_pomander: i64 = 0
        self.idle_pomanders: i64 = 0  # with no mingle since the one before
        self.last_leech: i64 = -1  # on its own cart, plus 2 if after a pomander
        # How much worse the seat's hand got when they last mingled, from 0 to 4.
        self.gave: i64 = -1
        self.own_leeches: i64 = 0
        self.other_leeches: i64 = 0
        self.overtook: i64 = 0
        self.stayed_behind: i64 = 0
        self.shed: i64 = 0
        self.put_up_with: i64 = 0
        self.saw_fall: i64 = 0
        self.joined: i64 = 0
        self.fell = False


def _conducts(known: BristolState, seat: i64) -> list[Conduct]:
    conducts = [Conduct() for _ in range(known.setting.pawns)]
    memory = (known.memory or [])[-_MOST_ENTRIES:]
    seated: list[list[int]] = []
    fallen: list[int] = []
    for place, entry in enumerate(memory):
        pawns = list(entry.pawns or ())
        if entry.type == "mingle":
            for pawn in pawns:
                conducts[pawn].mingles += 1
                conducts[pawn].fresh_mingles += 1
                conducts[pawn].last_mingle = entry.round
                for seen in entry.seen or ():
                    if seen.seat == seat and seen.before and seen.after:
                        conducts[pawn].gave = max(sum(seen.after) - sum(seen.before) + 3, 0) // 2
        elif entry.type == "pomander" and pawns:
            conduct = conducts[pawns[0]]
            conduct.idle_pomanders += 1 if conduct.pomanders and not conduct.fresh_mingles else 0
            conduct.pomanders += 1
            conduct.early_pomanders += 0 if conduct.mingles else 1
            conduct.first_pomander = conduct.first_pomander or entry.round
            conduct.fresh_mingles = 0
        elif entry.type == "leech" and pawns:
            conduct = conducts[pawns[0]]
            own: i64 = 1 if pawns[0] in next_riders(known, memory, place) else 0
            conduct.own_leeches += own
            conduct.other_leeches += 1 - own
            conduct.last_leech = own + (2 if conduct.pomanders else 0)
        elif entry.type == "out":
            fallen += pawns
        elif entry.type == "cart_left":
            fallen = []
        elif entry.type == "round_end":
            groups = [list(group) for group in entry.groups or ()]
            _compare_seats(conducts, seated, groups, fallen)
            seated, fallen = groups, []
    _compare_seats(conducts, seated, [cart.riders for cart in known.carts], fallen)
    return conducts


def next_riders(known: BristolState, memory: list[wire.Memory], place: i64) -> list[int]:
    """Who sat in the cart of this entry when it was next seen, which is soon or else now."""
    name = memory[place].cart
    for entry in memory[place + 1 : place + 20]:
        if entry.type == "mingle" and entry.cart == name:
            return list(entry.pawns or ())
    for cart in known.carts:
        if CART_NAMES[cart.colour] == name:
            return cart.riders
    return []


def _compare_seats(
    conducts: list[Conduct], before: list[list[int]], after: list[list[int]], fallen: list[int]
) -> None:
    for pawn in fallen:
        conducts[pawn].fell = True
    now = {pawn: group for group in after for pawn in group}
    for group in before:
        for place, front in enumerate(group):
            mates = now.get(front, [])
            if mates and mates[0] not in group:
                conducts[front].joined += 1
            for back in group[place + 1 :]:
                if back in fallen:
                    conducts[front].saw_fall += 1
                elif front in fallen:
                    conducts[back].saw_fall += 1
                elif back not in mates:
                    conducts[front].shed += 1
                elif mates.index(back) < mates.index(front):
                    conducts[back].overtook += 1
                else:
                    conducts[back].stayed_behind += 1
                    conducts[front].put_up_with += 1


def _of_pawn(known: BristolState, pawn: i64, seat: i64, conduct: Conduct) -> Features:
    pawns, rank = known.setting.pawns, known.rank_of(pawn)
    has_played = (pawn - known.first + pawns) % pawns < (known.turn - known.first + pawns) % pawns
    turns = known.round - (0 if has_played else 1)
    stage = turns if turns < 3 else min(3 + (turns - 3) // 2, 5)
    held: i64 = len(known.hands[pawn])
    cards = held + conduct.pomanders + conduct.own_leeches + conduct.other_leeches
    found = Features()
    found.flag(known.is_ghost(pawn))
    found.add(stage * 4 + held if rank != NOWHERE else -1, 24)
    found.add(stage * 7 + min(cards, 6), 42)
    found.add(conduct.pomanders - 1, 3)
    found.add(conduct.early_pomanders - 1, 2)
    found.add(conduct.first_pomander - 1, 4)
    found.add(conduct.idle_pomanders - 1, 2)
    found.add(conduct.last_leech, 4)
    found.add(conduct.gave * 2 + min(conduct.pomanders, 1), 10)
    found.add(conduct.own_leeches - 1, 3)
    found.add(conduct.other_leeches - 1, 3)
    found.add(conduct.mingles - 1, 4)
    found.add(conduct.fresh_mingles - 1, 3)
    found.add(turns - conduct.last_mingle if conduct.fresh_mingles else -1, 4)
    found.add(conduct.overtook - 1, 3)
    found.add(conduct.stayed_behind - 1, 4)
    found.add(conduct.shed - 1, 4)
    found.add(conduct.put_up_with - 1, 4)
    found.add(conduct.saw_fall - 1, 2)
    found.add(conduct.joined - 1, 3)
    moving = known.phase == WHIP_PHASE and known.turn == pawn
    found.add(actions.kind_of(known.move) - actions.ELBOW if moving else -1, 3)
    found.flag(known.first == pawn)
    if rank == NOWHERE:
        sick = known.symptoms.is_plagued(pawn)
        cause = (2 if conduct.pomanders else 0) + (1 if conduct.fresh_mingles else 0)
        found.add((8 if conduct.fell else 0) + (4 if sick else 0) + cause, 16)
        found.add(known.symptoms.total(pawn) - 2, 7)
        found.size += 18 + 4 + 4 + 1 + 2
        return found
    found.size += 16 + 7
    cart = known.carts[rank]
    riders: i64 = len(cart.riders)
    found.add(rank * 6 + riders * (riders - 1) // 2 + cart.place_of(pawn), 18)
    found.add(bits.count(known.showing(rat(cart.colour))) if has_played else -1, 4)
    found.add(bits.count(dice_of_cart(known, cart)) if has_played else -1, 4)
    found.flag(known.showing(rat(cart.colour)) & known.locked != 0 and has_played)
    beside = seat >= 0 and bits.has(cart.aboard, seat)
    found.add((1 if cart.place_of(pawn) < cart.place_of(seat) else 0) if beside else -1, 2)
    return found


def evidence(known: BristolState, seat: i64) -> list[Features]:
    """For each pawn. It reads only what the seat sees."""
    setting, conducts = known.setting, _conducts(known, seat)
    own = [_of_pawn(known, pawn, seat, conducts[pawn]) for pawn in range(setting.pawns)]
    remembered = sum([it.pomanders + it.own_leeches + it.other_leeches for it in conducts])
    unexplained = max(len(known.remedies.discards) - remembered, 0)
    found: list[Features] = []
    for pawn in range(setting.pawns):
        features = Features()
        features.add(known.round - 1, 10)
        features.add(setting.players - 1, 9)
        features.add(unexplained, 8)
        features.add(bits.count(known.locked) // 2 - 1, 2)
        features.add(seat if seat < 0 else conducts[seat].mingles, 4)
        features.flag(seat >= 0 and conducts[seat].pomanders > 0)
        features.flag(setting.mild)
        features.flag(setting.violent)
        start, size = features.size, own[pawn].size
        for other in range(setting.pawns):
            if other == pawn or (other != seat and other < setting.players):
                offset = start if other == pawn else start + size
                features.active += [offset + feature for feature in own[other].active]
        features.size += 2 * size
        found.append(features)
    return found


class Reading:
    """`odds` has for each pawn the probability of each trait, then of SICK and KEEPS_SICK."""

    def __init__(self, known: BristolState, seat: i64) -> None:
        self.seat = seat
        self.players = known.setting.players
        network, unread = weights_for(known.setting).reading, [_UNREAD] * (KEEPS_SICK + 1)
        self.odds = [
            network.probabilities(features.active)
            if pawn != seat and known.is_in_game(pawn)
            else unread
            for pawn, features in enumerate(evidence(known, seat))
        ]

    def chance_of_any(self, pawn: i64, traits: i64) -> float:
        none = 1.0
        for trait in bits.members(traits):
            none *= 1 - self.odds[pawn][trait]
        return 1 - none

    def draw_pawns(self, what: i64, chance: FastChance) -> i64:
        """The players of whom this holds in one world. Half the time one lot decides for all."""
        shared, lot = chance.below(2) == 0, chance.below(_GRAIN)
        pawns: i64 = 0
        for pawn in range(self.players):
            if float(lot if shared else chance.below(_GRAIN)) < self.odds[pawn][what] * _GRAIN:
                pawns |= 1 << pawn
        return pawns

    def draw_styles(self, chance: FastChance) -> list[int]:
        """One for each player. The seat's own is plain skill."""
        found: list[int] = [with_quirks(0, chance) for _ in range(self.players)]
        for trait in range(TRAITS):
            pawns = self.draw_pawns(trait, chance)
            while pawns:
                found[bits.lowest(pawns)] |= 1 << trait
                pawns &= pawns - 1
        found[self.seat] = SKILLED
        return found
