"""Every action of a game. Trained models depend on the order."""

from referee.engines.core import bits
from referee.engines.epidemic.rules import actions
from referee.engines.epidemic.rules.actions import CARDS, CHOICES, CURE_NEARBY, EVENT, HALVE, encode
from referee.engines.epidemic.rules.event import curable_nearby
from referee.engines.epidemic.rules.setting import Setting
from referee.engines.epidemic.rules.state import EpidemicState


def possible_actions(setting: Setting) -> list[int]:
    found: list[int] = [actions.RESEARCH, actions.MUTATION, actions.INFECTION]
    for choice in range(len(CHOICES)):
        if choice != CURE_NEARBY:
            for card in range(len(CARDS) if choice == HALVE else 1):
                found.append(encode(EVENT, choice, card))
    for space in bits.members(setting.board.everywhere):
        found.append(actions.treatment(space))
    for spaces in _nearby_cures(setting):
        found.append(encode(EVENT, CURE_NEARBY, spaces))
    if setting.advice:
        found += [actions.TAKE_TOKEN, actions.END_TURN]
        for seat in range(setting.players):
            found.append(encode(actions.ADVISE, 0, seat))
    return found


def _nearby_cures(setting: Setting) -> list[int]:
    board, state = setting.board, EpidemicState(setting)
    cures: set[int] = set()
    for space in bits.members(board.everywhere):
        state.specialists = space
        for size in range(1, max(board.bonuses) + 1):
            cures.update(bits.subsets(curable_nearby(state, board.everywhere), size))
    return sorted(cures)
