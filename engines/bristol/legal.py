"""Which actions are legal. This reads only what the seat to act can see."""

from typing import Final

from mypy_extensions import i64

from engines import bits
from engines.bristol.actions import (
    ALLOW,
    DRAW_REMEDY,
    END_TURN,
    KEEP,
    LEECH,
    PASS,
    PEEK,
    REROLL,
    STOP,
    USE_REMEDY,
    encode,
    with_dice,
)
from engines.bristol.components import ALL_DICE, ARSENIC, WHIP, first_remedy, second_remedy
from engines.bristol.moves import add_legal_moves, legal_moves
from engines.bristol.remedies import draw_obstacle, remedy_obstacle
from engines.bristol.state import (
    ACTION_PHASE,
    CHICKEN_PHASE,
    EMERALDS_PHASE,
    LEECHES_PHASE,
    POMANDER_PHASE,
    REMEDY_PHASE,
    WHIP_PHASE,
    BristolState,
)

# By the set of dice to choose from.
_PAIRS: Final = [bits.subsets(dice, 2) for dice in range(ALL_DICE + 1)]
_REROLLS_OF_TWO: Final[list[list[int]]] = [
    [with_dice(REROLL, pair) for pair in pairs] for pairs in _PAIRS
]
_REROLLS_OF_ONE_OR_TWO: Final[list[list[int]]] = [
    [with_dice(REROLL, chosen) for chosen in bits.subsets(dice, 1) + _PAIRS[dice]]
    for dice in range(ALL_DICE + 1)
]


def legal_actions(state: BristolState) -> list[int]:
    phase = state.phase
    if phase == ACTION_PHASE:
        return _turn_actions(state)
    if phase == REMEDY_PHASE:
        return _remedy_uses(state)
    if phase == WHIP_PHASE:
        return _whip_answers(state)
    if phase == CHICKEN_PHASE:
        return [*_REROLLS_OF_ONE_OR_TWO[state.rerolled & state.unlocked()], STOP]
    if phase == EMERALDS_PHASE:
        return [*legal_moves(state), STOP]
    if phase == LEECHES_PHASE:
        return _leech_placings(state)
    if phase == POMANDER_PHASE:
        return _pairs_to_keep(state)
    return []


def _turn_actions(state: BristolState) -> list[int]:
    rerolls = _REROLLS_OF_ONE_OR_TWO if state.setting.rules.reroll_of_one_die else _REROLLS_OF_TWO
    actions = rerolls[state.unlocked()].copy()
    if not draw_obstacle(state):
        actions.append(DRAW_REMEDY)
    if not actions:
        actions.append(PASS)
    add_legal_moves(state, actions)
    for ghost in range(state.setting.players, state.setting.pawns):
        if state.is_in_game(ghost):
            actions.append(encode(PEEK, ghost, 0))
            actions.append(encode(PEEK, ghost, 1))
    return actions


def _distinct(cards: list[int]) -> i64:
    mask: i64 = 0
    for card in cards:
        mask |= 1 << card
    return mask


def _remedy_uses(state: BristolState) -> list[int]:
    actions: list[int] = []
    for card in bits.members(_distinct(state.hands[state.turn])):
        _add_uses(state, card, first_remedy(card), actions)
        _add_uses(state, card, second_remedy(card), actions)
    actions.append(END_TURN)
    return actions


def _add_uses(state: BristolState, card: i64, remedy: i64, actions: list[int]) -> None:
    if remedy_obstacle(state, remedy):
        return
    use = encode(USE_REMEDY, card, remedy)
    if remedy != ARSENIC:
        actions.append(use)
        return
    for pair in _PAIRS[state.unlocked()]:
        actions.append(with_dice(use, pair))


def _whip_answers(state: BristolState) -> list[int]:
    actions: list[int] = []
    for card in bits.members(_distinct(state.hands[state.asked])):
        if second_remedy(card) == WHIP:
            actions.append(encode(USE_REMEDY, card, WHIP))
    actions.append(ALLOW)
    return actions


def _leech_placings(state: BristolState) -> list[int]:
    return [
        encode(LEECH, symptom, cart.colour)
        for symptom in bits.members(_distinct(state.symptoms.drawn))
        for cart in state.carts
    ]


def _pairs_to_keep(state: BristolState) -> list[int]:
    cards = sorted(state.symptoms.hand(state.turn) + state.symptoms.drawn)
    actions: list[int] = []
    for index, lower in enumerate(cards):
        for higher in cards[index + 1 :]:
            action: int = encode(KEEP, lower, higher)
            if action not in actions:
                actions.append(action)
    return actions
