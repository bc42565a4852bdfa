"""What all five cards share: which may be picked, and the steps pay, unload, resolve and slide."""

from abc import abstractmethod
from typing import Any, Final

from mypy_extensions import i64

from referee.engines.core.action_type import ActionType
from referee.engines.core.chance import Chance
from referee.engines.core.errors import IllegalAction
from referee.engines.core.rulebook import Rule
from referee.engines.core.rules import Log
from referee.engines.core.sentences import capital, counted, listing
from referee.engines.epidemic import events
from referee.engines.epidemic.rules.actions import CARDS, INFECTION
from referee.engines.epidemic.rules.advice import offers_token
from referee.engines.epidemic.rules.codes import RULES
from referee.engines.epidemic.rules.disease import infect_next_space
from referee.engines.epidemic.rules.endings import announce_end, end_turn
from referee.engines.epidemic.rules.state import ABSENT, LIVE, TOKEN_PHASE, TOP_LEVEL, EpidemicState

NOT_IN_ROW: Final = RULES.add(
    "card_not_in_row",
    "The card left the game at set-up (There Is No Time).",
    "{card} left this game at set-up",
)
_BLOCKED: Final = RULES.add(
    "blocked_by_infection",
    "At mutation level 2, no card left of infection can be chosen.",
    "{card} is in position {position}, left of {blocker}, which mutation level {level} forbids",
    blocker=CARDS[INFECTION],
    level=TOP_LEVEL,
)
_CANNOT_PAY: Final = RULES.add(
    "cannot_pay",
    "The supply cannot put a token on every card to the right.",
    "{card} is in position {position} and costs {cost:token}; the supply has {supply}",
)


def card_obstacle(state: EpidemicState, slot: i64) -> Rule | None:
    if slot == ABSENT:
        return NOT_IN_ROW
    if state.level() == TOP_LEVEL and slot < state.slot_of(INFECTION):
        return _BLOCKED
    if state.cost(slot) > state.supply:
        return _CANNOT_PAY
    return None


class CardAction(ActionType[EpidemicState]):
    """Picks the card that has this type's `kind`. A subclass gives its effect and arguments."""

    def add_legal(self, state: EpidemicState, actions: list[int]) -> None:
        slot = state.slot_of(self.kind)
        if card_obstacle(state, slot) is None:
            self.add_arguments(state, slot, actions)

    def add_arguments(self, state: EpidemicState, slot: i64, actions: list[int]) -> None:
        """Append each legal way to play a card that may be picked."""
        actions.append(self.kind)

    def refuse(self, state: EpidemicState, action: Any) -> IllegalAction:
        slot = state.slot_of(self.kind)
        rule = card_obstacle(state, slot)
        if rule is None:
            return self.refuse_arguments(state, slot, action)
        position, cost = state.position(slot), state.cost(slot)
        return rule.illegal(card=self.name, position=position, cost=cost, supply=state.supply)

    def refuse_arguments(self, state: EpidemicState, slot: i64, action: Any) -> IllegalAction:
        """Why `add_arguments` did not list this way to play the card."""
        raise AssertionError(f"{self.name} may be picked, and has no arguments to refuse")

    def play(self, state: EpidemicState, action: i64, chance: Chance, log: Log) -> None:
        slot = state.slot_of(self.kind)
        if log is not None:
            position = state.position(slot)
            log.append(events.CardChosen(state.turn, self.name, position, state.bonus(slot)))
        _pay(state, slot, log)
        _unload(state, slot, log)
        if state.ending == LIVE:
            self.resolve(state, slot, action, chance, log)
        if state.ending != LIVE:
            announce_end(state, log)
            return
        _slide(state, slot, log)
        self.after_sliding(state, slot, chance, log)
        if offers_token(state):
            state.phase = TOKEN_PHASE
        else:
            end_turn(state, log)

    @abstractmethod
    def resolve(
        self, state: EpidemicState, slot: i64, action: i64, chance: Chance, log: Log
    ) -> None:
        """Apply the card's effect."""

    def after_sliding(self, state: EpidemicState, slot: i64, chance: Chance, log: Log) -> None:
        """Apply an effect that comes last. `slot` is where the card was picked."""


def _pay(state: EpidemicState, slot: i64, log: Log) -> None:
    passed = 4 * (slot + 1)
    state.tokens += state.setting.one_in_each_slot >> passed << passed
    state.supply -= state.cost(slot)
    if log is not None and state.cost(slot):
        log.append(events.TokensPaid(state.row_names()[slot + 1 :]))


def _unload(state: EpidemicState, slot: i64, log: Log) -> None:
    while state.tokens_at(slot) and state.ending == LIVE:
        state.add_tokens(slot, -1)
        infect_next_space(state, "card", log)


def tokens_once_unloaded(state: EpidemicState, picked: i64, slot: i64) -> i64:
    """The tokens that a slot will hold when the effect of the card in `picked` begins."""
    if slot == picked:
        return 0
    return state.tokens_at(slot) + 1 if slot > picked else state.tokens_at(slot)


def infected_once_unloaded(state: EpidemicState, picked: i64) -> i64:
    """The spaces that will be infected when the effect of the card in `picked` begins."""
    board = state.setting.board
    infected = state.infected
    for _ in range(state.tokens_at(picked)):
        if infected != board.everywhere:
            infected |= 1 << board.next_to_infect(infected)
    return infected


def _slide(state: EpidemicState, slot: i64, log: Log) -> None:
    if log is not None and slot:
        log.append(events.CardSlid(CARDS[state.card_at(slot)]))
    state.cards = to_the_left(state.cards, slot)
    state.tokens = to_the_left(state.tokens, slot)


def to_the_left(packed: i64, slot: i64) -> i64:
    shift = 4 * slot
    passed = packed & ((1 << shift) - 1)
    return (packed >> shift + 4) << shift + 4 | passed << 4 | packed >> shift & 15


def shuffle_slots(state: EpidemicState, start: i64, stop: i64, chance: Chance, log: Log) -> None:
    """Shuffle the cards of these slots. Each slot keeps its tokens."""
    row = state.row()
    part = row[start:stop]
    if not (chance.is_given() and _take_given_order(state, part, start, chance)):
        chance.shuffle(part)
    state.lay_row(row[:start] + part + row[stop:])
    if log is not None:
        log.append(events.RowShuffled(state.row_names()))


def _take_given_order(state: EpidemicState, part: list[int], start: int, chance: Chance) -> bool:
    """Puts a part of the row in the caller's order, if there is one."""
    names, stop = state.row_names(), start + len(part)
    side = f" right of {capital(names[start - 1])}" if start else ""
    side += f" left of {capital(names[stop])}" if stop < len(names) else ""
    which = f"the {counted(len(part), 'card')}{side}"
    row = chance.given("rows", f"shuffle {which}", row=names, cards=names[start:stop])
    if row is None:
        return False
    if sorted(row) != sorted(names):
        raise chance.impossible(f"the row has the cards {listing(names)}, once each")
    if [*row[:start], *row[stop:]] != names[:start] + names[stop:]:
        raise chance.impossible(f"only {which} can move, in the row {listing(names)}")
    part[:] = [CARDS.index(name) for name in row[start:stop]]
    return True
