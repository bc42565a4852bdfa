"""Which actions are legal. A `*_obstacle` gives the code of the rule in the way, or ""."""

from typing import Final

from mypy_extensions import i64

from engines import bits
from engines.epidemic.actions import (
    ADVISE,
    CURE_NEARBY,
    CURE_REGION,
    END_TURN,
    EVENT,
    EXTRA_RESEARCH,
    HALVE,
    INFECTION,
    NOTHING,
    SHUFFLE_LEFT,
    SHUFFLE_RIGHT,
    TAKE_TOKEN,
    TREATMENT,
    encode,
    treatment,
)
from engines.epidemic.state import LIVE, EpidemicState, nibble

# The number that the event card prints beside each choice.
CHOICE_NUMBERS: Final = bytes([0, 1, 1, 2, 3, 4, 5])


def legal_actions(state: EpidemicState) -> list[int]:
    if state.ending != LIVE:
        return []
    if state.choosing_token:
        return [TAKE_TOKEN, END_TURN]
    actions = card_actions(state)
    if state.held:
        for seat in range(state.setting.players):
            if not advice_obstacle(state, seat):
                actions.append(encode(ADVISE, 0, seat))
    return actions


def card_actions(state: EpidemicState) -> list[int]:
    actions: list[int] = []
    for slot in range(state.setting.row_length):
        if card_obstacle(state, slot):
            continue
        card = state.card_at(slot)
        if card == TREATMENT:
            ends = treatment_ends(state, slot)
            while ends:
                actions.append(treatment(bits.lowest(ends)))
                ends &= ends - 1
        elif card == EVENT:
            _add_event_choices(state, slot, actions)
        else:
            actions.append(card)
    return actions


def card_obstacle(state: EpidemicState, slot: i64) -> str:
    if state.level() == 2 and slot < state.slot_of(INFECTION):
        return "blocked_by_infection"
    if state.cost(slot) > state.supply:
        return "cannot_pay"
    return ""


def advice_obstacle(state: EpidemicState, seat: i64) -> str:
    if seat == state.turn:
        return "own_turn"
    if state.has_advised(seat):
        return "already_advised"
    if nibble(state.held, seat) == 0:
        return "no_token_held"
    return ""


def treatment_ends(state: EpidemicState, slot: i64) -> i64:
    return state.setting.board.walk_ends(state.specialists, state.bonus(slot) + 1)


def choice_in_reach(state: EpidemicState, slot: i64, choice: i64) -> bool:
    return CHOICE_NUMBERS[choice] <= state.position(slot)


def cards_beside(state: EpidemicState, slot: i64, choice: i64) -> i64:
    return slot if choice == SHUFFLE_LEFT else state.cost(slot)


def infected_once_unloaded(state: EpidemicState, slot: i64) -> i64:
    board = state.setting.board
    infected = state.infected
    for _ in range(state.tokens_at(slot)):
        if infected != board.everywhere:
            infected |= 1 << board.next_to_fall(infected)
    return infected


def curable_nearby(state: EpidemicState, infected: i64) -> i64:
    neighbours: i64 = state.setting.board.neighbours[state.specialists]
    return infected & (neighbours | 1 << state.specialists)


def cures_due(state: EpidemicState, slot: i64, curable: i64) -> i64:
    return min(state.bonus(slot), bits.count(curable))


def tokens_once_paid(state: EpidemicState, chosen: i64, slot: i64) -> i64:
    if slot == chosen:
        return 0
    return state.tokens_at(slot) + 1 if slot > chosen else state.tokens_at(slot)


def _add_event_choices(state: EpidemicState, slot: i64, actions: list[int]) -> None:
    actions.append(encode(EVENT, NOTHING, 0))
    for side in range(SHUFFLE_LEFT, SHUFFLE_RIGHT + 1):
        if cards_beside(state, slot, side) >= 2:
            actions.append(encode(EVENT, side, 0))
    if choice_in_reach(state, slot, EXTRA_RESEARCH):
        actions.append(encode(EVENT, EXTRA_RESEARCH, 0))
    if not choice_in_reach(state, slot, CURE_NEARBY):
        return
    infected = infected_once_unloaded(state, slot)
    curable = curable_nearby(state, infected)
    cures = cures_due(state, slot, curable)
    if cures:
        for spaces in bits.subsets(curable, cures):
            actions.append(encode(EVENT, CURE_NEARBY, spaces))
    if choice_in_reach(state, slot, HALVE):
        for other in range(state.setting.row_length):
            if tokens_once_paid(state, slot, other) >= 2:
                actions.append(encode(EVENT, HALVE, state.card_at(other)))
    region = state.setting.board.region_of(state.specialists)
    if choice_in_reach(state, slot, CURE_REGION) and infected & region:
        actions.append(encode(EVENT, CURE_REGION, 0))
