"""Drawing and using remedy cards, and the choices that they open."""

from mypy_extensions import i64

from engines import bits
from engines.bristol import events, wire
from engines.bristol.actions import dice_of, first_of, second_of
from engines.bristol.components import (
    ARSENIC,
    CHICKEN,
    CHICKEN_REROLLS,
    EMERALDS,
    HAND_LIMIT,
    LEECHES,
    REMEDIES,
    REMEDY_CARDS,
    WHIP,
)
from engines.bristol.endings import check_sudden_ending
from engines.bristol.memory import remember
from engines.bristol.moves import legal_moves
from engines.bristol.state import (
    CHICKEN_PHASE,
    EFFECT_DONE,
    EMERALDS_PHASE,
    LEECHES_PHASE,
    POMANDER_PHASE,
    BristolState,
)
from engines.chance import Chance
from engines.game import Log


def draw_obstacle(state: BristolState) -> str:
    if len(state.hands[state.turn]) >= HAND_LIMIT:
        return "hand_full"
    return "" if state.remedies.size() else "no_remedies_left"


def remedy_obstacle(state: BristolState, remedy: i64) -> str:
    """The code of the rule against using this remedy on your own turn, or ""."""
    if remedy == ARSENIC:
        return "" if bits.count(state.unlocked()) >= 2 else "too_few_unlocked"
    if remedy == CHICKEN:
        return "" if state.rerolled & state.unlocked() else "nothing_rerolled"
    if remedy == EMERALDS:
        return "" if legal_moves(state) else "no_move_possible"
    if remedy == WHIP:
        return "whip_on_own_turn"
    return "" if state.symptoms.pile.size() >= 2 else "too_few_symptoms"


def draw(state: BristolState, pawn: i64, chance: Chance, log: Log) -> None:
    card = state.remedies.draw(chance, log)
    state.hands[pawn].append(card)
    if log is not None:
        log.append(events.RemedyDrawn(pawn))
        log.append(events.RemedyReceived(pawn, REMEDY_CARDS[card]))


def use(state: BristolState, action: i64, chance: Chance, log: Log) -> None:
    user, card, remedy = state.to_act(), first_of(action), second_of(action)
    state.hands[user].remove(card)
    state.remedies.discards.append(card)
    if log is not None:
        log.append(events.RemedyUsed(user, REMEDY_CARDS[card], REMEDIES[remedy]))
    state.phase = EFFECT_DONE
    if remedy == ARSENIC:
        state.locked |= dice_of(action)
        if log is not None:
            log.append(events.DiceLocked(bits.members(dice_of(action))))
    elif remedy == CHICKEN:
        state.phase = CHICKEN_PHASE
        state.rerolls_left = CHICKEN_REROLLS
    elif remedy == EMERALDS:
        state.phase = EMERALDS_PHASE
    elif remedy == WHIP:
        if log is not None:
            log.append(events.MoveCancelled(state.turn, user))
    else:
        state.phase = LEECHES_PHASE if remedy == LEECHES else POMANDER_PHASE
        state.symptoms.draw_two(user, chance, log)


def leech(state: BristolState, symptom: int, cart: int, log: Log) -> None:
    if state.memory is not None:
        seen = wire.Seen(state.turn, drawn=tuple(state.symptoms.drawn), symptom=symptom)
        remember(state, "leech", [state.turn], cart, [seen])
    state.symptoms.leech(state.turn, symptom, cart, log)
    state.phase = EFFECT_DONE


def keep(state: BristolState, lower: int, higher: int, log: Log) -> None:
    symptoms = state.symptoms
    if state.memory is not None:
        before = tuple(symptoms.hand(state.turn))
        seen = wire.Seen(state.turn, before, (lower, higher), tuple(symptoms.drawn))
        remember(state, "pomander", [state.turn], None, [seen])
    symptoms.keep(state.turn, lower, higher, log)
    state.phase = EFFECT_DONE
    check_sudden_ending(state, log)
