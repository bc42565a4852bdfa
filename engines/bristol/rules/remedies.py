"""Drawing a remedy card, and using one for either of its remedies."""

from typing import Any, Final

from mypy_extensions import i64

from referee.engines.bristol import events, wire
from referee.engines.bristol.rules import given
from referee.engines.bristol.rules.actions import (
    DRAW_REMEDY,
    USE_REMEDY,
    dice_of,
    encode,
    first_of,
    second_of,
    with_dice,
)
from referee.engines.bristol.rules.codes import RULES
from referee.engines.bristol.rules.components import (
    ARSENIC,
    CHICKEN,
    EMERALDS,
    LEECHES,
    POMANDER,
    REMEDIES,
    REMEDY_CARDS,
    WHIP,
    first_remedy,
    offers,
    second_remedy,
)
from referee.engines.bristol.rules.dice import PAIRS, dice_fault
from referee.engines.bristol.rules.movement import legal_moves
from referee.engines.bristol.rules.state import (
    CHICKEN_PHASE,
    EFFECT_DONE,
    EMERALDS_PHASE,
    LEECHES_PHASE,
    POMANDER_PHASE,
    WHIP_PHASE,
    BristolState,
)
from referee.engines.core import bits
from referee.engines.core.action_type import ActionType
from referee.engines.core.chance import Chance
from referee.engines.core.errors import IllegalAction
from referee.engines.core.rulebook import Rule
from referee.engines.core.rules import Log
from referee.engines.core.wire import Action

HAND_FULL: Final = RULES.add(
    "hand_full",
    "A player holds at most 3 remedy cards.",
    "you already hold {limit} remedy cards, which is the limit",
)
NO_REMEDIES_LEFT: Final = RULES.add(
    "no_remedies_left",
    "The remedy deck and its discards are both empty.",
    "no remedy card is left, in the deck or in the discards",
)


def draw_obstacle(state: BristolState) -> Rule | None:
    if len(state.hands[state.turn]) >= state.setting.version.hand_limit:
        return HAND_FULL
    return None if state.remedies.size() else NO_REMEDIES_LEFT


def draw(state: BristolState, pawn: i64, chance: Chance, log: Log) -> None:
    if chance.is_given():
        given.put_on_top(state.remedies, 1, chance, log)
    card = state.remedies.draw(chance, log)
    state.hands[pawn].append(card)
    if log is not None:
        log.append(events.RemedyDrawn(pawn))
        log.append(events.RemedyReceived(pawn, REMEDY_CARDS[card]))


class DrawRemedy(ActionType[BristolState]):
    def __init__(self) -> None:
        super().__init__(DRAW_REMEDY, wire.DrawRemedyAction)

    def add_legal(self, state: BristolState, actions: list[int]) -> None:
        if draw_obstacle(state) is None:
            actions.append(DRAW_REMEDY)

    def refuse(self, state: BristolState, action: Any) -> IllegalAction:
        rule = draw_obstacle(state)
        assert rule is not None
        return rule.illegal(limit=state.setting.version.hand_limit)

    def play(self, state: BristolState, action: i64, chance: Chance, log: Log) -> None:
        draw(state, state.turn, chance, log)
        state.phase = EFFECT_DONE


ONLY_WHIP_REACTS: Final = RULES.add(
    "only_whip_reacts",
    "In a whip window the only remedy is the whip.",
    "{remedy} is for your own turn; now you can only whip or allow the move",
)
WHIP_ON_OWN_TURN: Final = RULES.add(
    "whip_on_own_turn",
    "The whip only cancels another pawn's move.",
    "a whip cancels another pawn's move, and is never used on your own turn",
)
TOO_FEW_UNLOCKED: Final = RULES.add(
    "too_few_unlocked",
    "Arsenic needs two unlocked dice.",
    "arsenic locks two dice, and fewer than two are unlocked",
)
NOTHING_REROLLED: Final = RULES.add(
    "nothing_rerolled",
    "A chicken needs an action that rerolled two dice, one still unlocked.",
    "a chicken needs this turn's action to have rerolled two dice, "
    "with at least one of them still unlocked",
)
NO_MOVE_POSSIBLE: Final = RULES.add(
    "no_move_possible",
    "Emeralds need a legal elbow, dash or push.",
    "emeralds give an elbow, dash or push, and none is legal for you now",
)
TOO_FEW_SYMPTOMS: Final = RULES.add(
    "too_few_symptoms",
    "Leeches and a pomander need two symptoms in the deck and discards.",
    "this remedy draws two symptoms, and fewer are left in deck and discards",
)


def _remedy_obstacle(state: BristolState, remedy: i64) -> Rule | None:
    if state.phase == WHIP_PHASE:
        return None if remedy == WHIP else ONLY_WHIP_REACTS
    if remedy == ARSENIC:
        return None if bits.count(state.unlocked()) >= 2 else TOO_FEW_UNLOCKED
    if remedy == CHICKEN:
        return None if state.rerolled & state.unlocked() else NOTHING_REROLLED
    if remedy == EMERALDS:
        return None if legal_moves(state) else NO_MOVE_POSSIBLE
    if remedy in (LEECHES, POMANDER):
        return None if state.symptoms.pile.size() >= 2 else TOO_FEW_SYMPTOMS
    if remedy == WHIP:
        return WHIP_ON_OWN_TURN
    raise ValueError(f"there is no remedy {remedy}")


def _take_effect(state: BristolState, user: i64, action: i64, chance: Chance, log: Log) -> None:
    remedy = second_of(action)
    state.phase = EFFECT_DONE
    if remedy == ARSENIC:
        state.locked |= dice_of(action)
        if log is not None:
            log.append(events.DiceLocked(bits.members(dice_of(action))))
    elif remedy == CHICKEN:
        state.phase = CHICKEN_PHASE
        state.rerolls_left = state.setting.version.chicken_rerolls
    elif remedy == EMERALDS:
        state.phase = EMERALDS_PHASE
    elif remedy in (LEECHES, POMANDER):
        state.phase = LEECHES_PHASE if remedy == LEECHES else POMANDER_PHASE
        state.symptoms.draw_two(user, chance, log)
    elif remedy == WHIP:
        if log is not None:
            log.append(events.MoveCancelled(state.turn, user))
    else:
        raise ValueError(f"there is no remedy {remedy}")


CARD_NOT_HELD: Final = RULES.add(
    "card_not_held",
    "The player does not hold that remedy card.",
    "you hold {count:card}, {hand}, but not {card}",
)
REMEDY_NOT_ON_CARD: Final = RULES.add(
    "remedy_not_on_card", "The card does not offer that remedy.", "{card} does not offer {remedy}"
)
WRONG_ARGUMENTS: Final = RULES.add(
    "wrong_arguments", "Only arsenic takes dice.", "{remedy} takes no dice; only arsenic does"
)


class UseRemedy(ActionType[BristolState]):
    def __init__(self) -> None:
        super().__init__(USE_REMEDY, wire.UseRemedyAction)

    def add_legal(self, state: BristolState, actions: list[int]) -> None:
        cards = bits.mask_of_list(state.hands[state.to_act()])
        while cards:
            card = bits.lowest(cards)
            self._add_uses(state, card, first_remedy(card), actions)
            self._add_uses(state, card, second_remedy(card), actions)
            cards &= cards - 1

    def _add_uses(self, state: BristolState, card: i64, remedy: i64, actions: list[int]) -> None:
        if _remedy_obstacle(state, remedy) is not None:
            return
        use = encode(USE_REMEDY, card, remedy)
        if remedy != ARSENIC:
            actions.append(use)
            return
        for pair in PAIRS[state.unlocked()]:
            actions.append(with_dice(use, pair))

    def refuse(self, state: BristolState, action: Any) -> IllegalAction:
        hand = state.hands[state.to_act()]
        card, remedy = REMEDY_CARDS.index(action.card), REMEDIES.index(action.remedy)
        if card not in hand:
            names = [REMEDY_CARDS[held] for held in hand]
            return CARD_NOT_HELD.illegal(count=len(hand), hand=names, card=action.card)
        if not offers(card, remedy):
            return REMEDY_NOT_ON_CARD.illegal(card=action.card, remedy=action.remedy)
        if rule := _remedy_obstacle(state, remedy):
            return rule.illegal(remedy=action.remedy)
        if remedy != ARSENIC:
            return WRONG_ARGUMENTS.illegal(remedy=action.remedy)
        fault = dice_fault(state, "arsenic", action.dice or (), (2,))
        assert fault is not None
        return fault

    def play(self, state: BristolState, action: i64, chance: Chance, log: Log) -> None:
        user, card = state.to_act(), first_of(action)
        state.hands[user].remove(card)
        state.remedies.discards.append(card)
        if log is not None:
            log.append(events.RemedyUsed(user, REMEDY_CARDS[card], REMEDIES[second_of(action)]))
        _take_effect(state, user, action, chance, log)

    def describe(self, action: i64) -> Action:
        card, remedy = REMEDY_CARDS[first_of(action)], REMEDIES[second_of(action)]
        return wire.UseRemedyAction(card, remedy, tuple(bits.members(dice_of(action))))
