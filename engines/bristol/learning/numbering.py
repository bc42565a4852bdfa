"""Every action of a game. Trained models depend on the order."""

from referee.engines.bristol.rules import actions
from referee.engines.bristol.rules.actions import encode, with_dice
from referee.engines.bristol.rules.components import (
    ALL_DICE,
    ARSENIC,
    CARTS,
    first_remedy,
    second_remedy,
)
from referee.engines.bristol.rules.setting import Setting
from referee.engines.core import bits


def possible_actions(setting: Setting) -> list[int]:
    pairs, symptoms = bits.subsets(ALL_DICE, 2), len(setting.symptom_copies)
    found: list[int] = [
        actions.DRAW_REMEDY,
        actions.PASS,
        actions.ELBOW,
        actions.DASH,
        actions.ALLOW,
        actions.STOP,
        actions.END_TURN,
    ]
    for dice in bits.subsets(ALL_DICE, 1) + pairs:
        found.append(with_dice(actions.REROLL, dice))
    for symptom in range(1, symptoms):
        for cart in range(int(CARTS)):
            found.append(encode(actions.LEECH, symptom, cart))
        for higher in range(symptom, symptoms):
            found.append(encode(actions.KEEP, symptom, higher))
    for card in sorted(set(setting.remedy_cards)):
        for remedy in (first_remedy(card), second_remedy(card)):
            for dice in pairs if remedy == ARSENIC else [0]:
                found.append(with_dice(encode(actions.USE_REMEDY, card, remedy), dice))
    for pawn in range(setting.pawns):
        found.append(encode(actions.PUSH, pawn, 0))
        if pawn >= setting.players:
            found.append(encode(actions.PEEK, pawn, 0))
            found.append(encode(actions.PEEK, pawn, 1))
    return found
