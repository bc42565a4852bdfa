"""The event card, and then the rules of each of its choices."""

from typing import Any, Final

from mypy_extensions import i64

from referee.engines.core import bits
from referee.engines.core.chance import Chance
from referee.engines.core.errors import IllegalAction
from referee.engines.core.rulebook import Rule
from referee.engines.core.rules import Log
from referee.engines.core.wire import Action
from referee.engines.epidemic import events, wire
from referee.engines.epidemic.rules.actions import (
    CARDS,
    CHOICES,
    CURE_NEARBY,
    CURE_REGION,
    EVENT,
    EXTRA_RESEARCH,
    HALVE,
    NOTHING,
    SHUFFLE_LEFT,
    SHUFFLE_RIGHT,
    argument_of,
    choice_of,
    encode,
)
from referee.engines.epidemic.rules.codes import RULES
from referee.engines.epidemic.rules.disease import cure
from referee.engines.epidemic.rules.research import advance_research
from referee.engines.epidemic.rules.row import (
    NOT_IN_ROW,
    CardAction,
    infected_once_unloaded,
    shuffle_slots,
    tokens_once_unloaded,
)
from referee.engines.epidemic.rules.setting import nibble
from referee.engines.epidemic.rules.state import ABSENT, EpidemicState

_OUT_OF_REACH: Final = RULES.add(
    "choice_out_of_reach",
    "The choice's number is higher than the event card's position.",
    "{choice} is choice {number}, and {card} is only in position {position}",
    card=CARDS[EVENT],
)
_WRONG_ARGUMENTS: Final = RULES.add(
    "wrong_arguments",
    "Only cure_nearby takes spaces, and only halve takes a card.",
    {
        "extra_spaces": "{choice} takes no spaces",
        "extra_card": "{choice} takes no card",
        "missing_card": "{choice} needs the card to take tokens from",
    },
)


def _in_reach(state: EpidemicState, slot: i64, choice: i64) -> bool:
    return nibble(state.setting.choice_numbers, choice) <= state.position(slot)


class EventCard(CardAction):
    def add_arguments(self, state: EpidemicState, slot: i64, actions: list[int]) -> None:
        actions.append(encode(EVENT, NOTHING, 0))
        for side in range(SHUFFLE_LEFT, SHUFFLE_RIGHT + 1):
            if _in_reach(state, slot, side) and _shuffle_obstacle(state, slot, side) is None:
                actions.append(encode(EVENT, side, 0))
        if _in_reach(state, slot, EXTRA_RESEARCH):
            actions.append(encode(EVENT, EXTRA_RESEARCH, 0))
        nearby, region = _in_reach(state, slot, CURE_NEARBY), _in_reach(state, slot, CURE_REGION)
        infected: i64 = infected_once_unloaded(state, slot) if nearby or region else 0
        if nearby:
            _add_nearby_cures(state, slot, infected, actions)
        if _in_reach(state, slot, HALVE):
            _add_halvings(state, slot, actions)
        if region and _region_obstacle(state, infected) is None:
            actions.append(encode(EVENT, CURE_REGION, 0))

    def refuse_arguments(self, state: EpidemicState, slot: i64, action: Any) -> IllegalAction:
        name = action.choice
        choice: i64 = CHOICES.index(name)
        if not _in_reach(state, slot, choice):
            number = nibble(state.setting.choice_numbers, choice)
            return _OUT_OF_REACH.illegal(choice=name, number=number, position=state.position(slot))
        if action.spaces and choice != CURE_NEARBY:
            return _WRONG_ARGUMENTS.illegal("extra_spaces", choice=name)
        if action.card and choice != HALVE:
            return _WRONG_ARGUMENTS.illegal("extra_card", choice=name)
        if choice in (SHUFFLE_LEFT, SHUFFLE_RIGHT):
            return _refuse_shuffle(state, slot, choice)
        if choice == CURE_NEARBY:
            return _refuse_nearby_cure(state, slot, action.spaces or ())
        if choice == HALVE:
            return _refuse_halving(state, slot, action.card)
        if choice == CURE_REGION:
            return _refuse_region_cure(state, slot)
        raise AssertionError(f"{name} is always legal within reach")

    def resolve(
        self, state: EpidemicState, slot: i64, action: i64, chance: Chance, log: Log
    ) -> None:
        choice = choice_of(action)
        if choice == SHUFFLE_LEFT:
            shuffle_slots(state, 0, slot, chance, log)
        elif choice == SHUFFLE_RIGHT:
            shuffle_slots(state, slot + 1, state.setting.row_length, chance, log)
        elif choice == EXTRA_RESEARCH:
            advance_research(state, state.setting.extra_research, log)
        elif choice == CURE_NEARBY:
            cure(state, argument_of(action), log)
        elif choice == HALVE:
            _halve(state, argument_of(action), log)
        elif choice == CURE_REGION:
            cure(state, state.setting.board.region_of(state.specialists), log)
        elif choice != NOTHING:
            raise ValueError(f"unknown event choice {choice}")

    def describe(self, action: i64) -> Action:
        choice, argument = choice_of(action), argument_of(action)
        spaces = tuple(bits.members(argument)) if choice == CURE_NEARBY else None
        card = CARDS[argument] if choice == HALVE else None
        return wire.EventAction(CHOICES[choice], spaces, card)


# shuffle_left and shuffle_right

_TOO_FEW_TO_SHUFFLE: Final = RULES.add(
    "too_few_to_shuffle",
    "A shuffle needs 2 or more cards on that side.",
    {
        "shuffle_left": "{card} has {cards:card} on its left, and a shuffle needs {needed}",
        "shuffle_right": "{card} has {cards:card} on its right, and a shuffle needs {needed}",
    },
    card=CARDS[EVENT],
)


def _cards_beside(state: EpidemicState, slot: i64, side: i64) -> i64:
    return slot if side == SHUFFLE_LEFT else state.cost(slot)


def _shuffle_obstacle(state: EpidemicState, slot: i64, side: i64) -> Rule | None:
    if _cards_beside(state, slot, side) < state.setting.fewest_cards_to_shuffle:
        return _TOO_FEW_TO_SHUFFLE
    return None


def _refuse_shuffle(state: EpidemicState, slot: i64, side: i64) -> IllegalAction:
    rule = _shuffle_obstacle(state, slot, side)
    assert rule is not None
    needed = state.setting.fewest_cards_to_shuffle
    return rule.illegal(CHOICES[side], cards=_cards_beside(state, slot, side), needed=needed)


# cure_nearby and cure_region

_NOTHING_TO_CURE: Final = RULES.add(
    "nothing_to_cure",
    "The choice would remove no token.",
    {
        "no_bonus": "{choice} would cure nothing: {card}'s bonus is {bonus}",
        "clean_nearby": "{choice} would cure nothing: no token is at or next to the specialists",
        "clean_region": "the region of space {space} holds no token",
    },
    choice=CHOICES[CURE_NEARBY],
    card=CARDS[EVENT],
)
_NOT_CURABLE: Final = RULES.add(
    "space_not_curable",
    "The space is clean, or is not at or next to the specialists.",
    "space {space} cannot be cured: at or next to the specialists, the disease is on {curable}",
)
_WRONG_CURE_COUNT: Final = RULES.add(
    "wrong_cure_count",
    "cure_nearby removes exactly as many tokens as the bonus allows.",
    "{choice} must name exactly {needed:space} out of {curable}, each once",
    choice=CHOICES[CURE_NEARBY],
)


def curable_nearby(state: EpidemicState, infected: i64) -> i64:
    neighbours: i64 = state.setting.board.neighbours[state.specialists]
    return infected & (neighbours | 1 << state.specialists)


def _cures_due(state: EpidemicState, slot: i64, curable: i64) -> i64:
    return min(state.bonus(slot), bits.count(curable))


def _nearby_obstacle(state: EpidemicState, slot: i64, curable: i64) -> Rule | None:
    return _NOTHING_TO_CURE if _cures_due(state, slot, curable) == 0 else None


def _add_nearby_cures(state: EpidemicState, slot: i64, infected: i64, actions: list[int]) -> None:
    curable = curable_nearby(state, infected)
    if _nearby_obstacle(state, slot, curable) is None:
        for spaces in bits.subsets(curable, _cures_due(state, slot, curable)):
            actions.append(encode(EVENT, CURE_NEARBY, spaces))


def _refuse_nearby_cure(state: EpidemicState, slot: i64, spaces: tuple[int, ...]) -> IllegalAction:
    curable = curable_nearby(state, infected_once_unloaded(state, slot))
    rule = _nearby_obstacle(state, slot, curable)
    if rule is not None:
        return rule.illegal("no_bonus" if curable else "clean_nearby", bonus=state.bonus(slot))
    candidates = bits.members(curable)
    for space in spaces:
        if space not in candidates:
            return _NOT_CURABLE.illegal(space=space, curable=candidates)
    return _WRONG_CURE_COUNT.illegal(needed=_cures_due(state, slot, curable), curable=candidates)


def _region_obstacle(state: EpidemicState, infected: i64) -> Rule | None:
    return None if infected & state.setting.board.region_of(state.specialists) else _NOTHING_TO_CURE


def _refuse_region_cure(state: EpidemicState, slot: i64) -> IllegalAction:
    rule = _region_obstacle(state, infected_once_unloaded(state, slot))
    assert rule is not None
    return rule.illegal("clean_region", space=state.specialists)


# halve

_TOO_FEW_TO_HALVE: Final = RULES.add(
    "too_few_to_halve",
    "Only a card with 2 or more tokens can be halved.",
    "after paying and unloading, {card} has {tokens:token}; halving needs {needed}",
)


def _halving_obstacle(state: EpidemicState, slot: i64, halved: i64) -> Rule | None:
    if tokens_once_unloaded(state, slot, halved) < state.setting.fewest_tokens_to_halve:
        return _TOO_FEW_TO_HALVE
    return None


def _add_halvings(state: EpidemicState, slot: i64, actions: list[int]) -> None:
    for halved in range(state.setting.row_length):
        if _halving_obstacle(state, slot, halved) is None:
            actions.append(encode(EVENT, HALVE, state.card_at(halved)))


def _refuse_halving(state: EpidemicState, slot: i64, card: wire.Card | None) -> IllegalAction:
    if card is None:
        return _WRONG_ARGUMENTS.illegal("missing_card", choice=CHOICES[HALVE])
    halved = state.slot_of(CARDS.index(card))
    if halved == ABSENT:
        return NOT_IN_ROW.illegal(card=card)
    rule = _halving_obstacle(state, slot, halved)
    assert rule is not None
    tokens = tokens_once_unloaded(state, slot, halved)
    return rule.illegal(card=card, tokens=tokens, needed=state.setting.fewest_tokens_to_halve)


def _halve(state: EpidemicState, card: i64, log: Log) -> None:
    halved = state.slot_of(card)
    removed = state.tokens_at(halved) >> 1
    state.add_tokens(halved, -removed)
    state.supply += removed
    if log is not None:
        log.append(events.CardHalved(CARDS[card], removed))
