"""Setting up, and what a legal action does."""

from mypy_extensions import i64

from engines import bits
from engines.chance import Chance
from engines.epidemic import events
from engines.epidemic.actions import (
    ADVISE,
    CARDS,
    CURE_NEARBY,
    CURE_REGION,
    END_TURN,
    EXTRA_RESEARCH,
    HALVE,
    INFECTION,
    MUTATION,
    RESEARCH,
    SHUFFLE_LEFT,
    SHUFFLE_RIGHT,
    TAKE_TOKEN,
    TREATMENT,
    argument_of,
    choice_of,
    end_of,
    kind_of,
)
from engines.epidemic.board import POSITIONS
from engines.epidemic.state import (
    ABSENT,
    CURE_FOUND,
    LIVE,
    MAP_OVERRUN,
    MUTATION_COMPLETE,
    SUPPLY_EMPTY,
    EpidemicState,
    Setting,
)
from engines.game import Log
from engines.wire import GameEnded, TurnStarted


def set_up(setting: Setting, chance: Chance, log: Log) -> EpidemicState:
    row = list(range(len(CARDS)))
    chance.shuffle(row)
    removed = CARDS[row.pop(chance.below(len(row)))] if setting.row_length < len(row) else None
    if log is not None:
        log.append(events.RowDealt([CARDS[card] for card in row], removed))
    return lay_out(setting, row, log)


def lay_out(setting: Setting, row: list[int], log: Log) -> EpidemicState:
    """The opening position for a dealt row."""
    state = EpidemicState(setting)
    state.lay_row(row)
    board = setting.board
    for region, spaces in zip(board.layout.regions, board.regions, strict=True):
        slot = state.slot_of(CARDS.index(region.globe))
        if slot != ABSENT:
            seeded = bits.members(spaces)[::-1][: state.bonus(slot) + 1]
            state.infected |= bits.mask_of(seeded)
            state.supply -= len(seeded)
            if log is not None:
                log.append(events.RegionSeeded(region.name, seeded))
    starts = [
        (bits.count(spaces & state.infected), bits.lowest(spaces)) for spaces in board.regions
    ]
    state.specialists = min(starts)[1]
    state.turn = setting.options.first_player or 0
    if log is not None:
        log.append(events.SpecialistsMoved(state.specialists, [state.specialists]))
        log.append(TurnStarted(state.turn))
    return state


def play(state: EpidemicState, action: i64, chance: Chance, log: Log) -> None:
    kind = kind_of(action)
    if kind == ADVISE:
        _advise(state, argument_of(action), log)
    elif kind == TAKE_TOKEN:
        _take_token(state, log)
        _end_turn(state, log)
    elif kind == END_TURN:
        _end_turn(state, log)
    else:
        _play_card(state, action, chance, log)
        if state.ending != LIVE:
            _announce_end(state, log)
        elif state.setting.advice and state.supply > 0:
            state.choosing_token = True
        else:
            _end_turn(state, log)


def _play_card(state: EpidemicState, action: i64, chance: Chance, log: Log) -> None:
    card = kind_of(action)
    slot = state.slot_of(card)
    if log is not None:
        position = state.position(slot)
        log.append(events.CardChosen(state.turn, CARDS[card], position, state.bonus(slot)))
    _pay(state, slot, log)
    _unload(state, slot, log)
    if state.ending != LIVE:
        return
    _take_effect(state, slot, action, chance, log)
    if state.ending != LIVE:
        return
    _slide(state, slot, log)
    if card == MUTATION and state.position(slot) == POSITIONS and state.level() >= 1:
        _shuffle(state, 0, state.setting.row_length, chance, log)


def _pay(state: EpidemicState, slot: i64, log: Log) -> None:
    for other in range(slot + 1, state.setting.row_length):
        state.add_tokens(other, 1)
    state.supply -= state.cost(slot)
    if log is not None and state.cost(slot):
        log.append(events.TokensPaid(state.row_names()[slot + 1 :]))


def _unload(state: EpidemicState, slot: i64, log: Log) -> None:
    while state.tokens_at(slot) and state.ending == LIVE:
        state.add_tokens(slot, -1)
        _infect(state, "card", log)


def _take_effect(state: EpidemicState, slot: i64, action: i64, chance: Chance, log: Log) -> None:
    card = kind_of(action)
    bonus = state.bonus(slot)
    if card == RESEARCH:
        _advance_research(state, bonus, log)
    elif card == MUTATION:
        _advance_mutation(state, bonus, log)
        if state.level() == 2:
            _spread(state, 1, log)
    elif card == INFECTION:
        _spread(state, 2 + bonus if state.level() >= 1 else 2, log)
    elif card == TREATMENT:
        end = end_of(action)
        if log is not None:
            path = state.setting.board.path(state.specialists, end, bonus + 1)
            log.append(events.SpecialistsMoved(end, path))
        state.specialists = end
        _cure(state, 1 << end, log)
    else:
        _play_event(state, slot, action, chance, log)


def _play_event(state: EpidemicState, slot: i64, action: i64, chance: Chance, log: Log) -> None:
    choice = choice_of(action)
    if choice == SHUFFLE_LEFT:
        _shuffle(state, 0, slot, chance, log)
    elif choice == SHUFFLE_RIGHT:
        _shuffle(state, slot + 1, state.setting.row_length, chance, log)
    elif choice == EXTRA_RESEARCH:
        _advance_research(state, 1, log)
    elif choice == CURE_NEARBY:
        _cure(state, argument_of(action), log)
    elif choice == HALVE:
        halved = state.slot_of(argument_of(action))
        removed = state.tokens_at(halved) >> 1
        state.add_tokens(halved, -removed)
        state.supply += removed
        if log is not None:
            log.append(events.CardHalved(CARDS[argument_of(action)], removed))
    elif choice == CURE_REGION:
        _cure(state, state.setting.board.region_of(state.specialists), log)


def _advance_research(state: EpidemicState, steps: i64, log: Log) -> None:
    end = state.setting.board.track_length
    state.research = min(state.research + steps, end)
    if log is not None and steps:
        log.append(events.ResearchAdvanced(state.research))
    if state.research == end:
        state.ending = CURE_FOUND


def _advance_mutation(state: EpidemicState, steps: i64, log: Log) -> None:
    end = state.setting.board.track_length
    state.mutation = min(state.mutation + steps, end)
    if log is not None and steps:
        log.append(events.MutationAdvanced(state.mutation, state.level()))
    if state.mutation == end:
        state.ending = MUTATION_COMPLETE


def _spread(state: EpidemicState, tokens: i64, log: Log) -> None:
    while tokens and state.ending == LIVE:
        if state.supply == 0:
            state.ending = SUPPLY_EMPTY
            return
        state.supply -= 1
        tokens -= 1
        _infect(state, "supply", log)


def _infect(state: EpidemicState, source: str, log: Log) -> None:
    board = state.setting.board
    space = board.next_to_fall(state.infected)
    state.infected |= 1 << space
    if log is not None:
        log.append(events.DiseaseSpread(space, source))
    if state.infected == board.everywhere:
        state.ending = MAP_OVERRUN


def _cure(state: EpidemicState, spaces: i64, log: Log) -> None:
    cured = state.infected & spaces
    state.infected ^= cured
    state.supply += bits.count(cured)
    if log is not None and cured:
        log.append(events.SpacesCured(bits.members(cured)))


def _slide(state: EpidemicState, slot: i64, log: Log) -> None:
    if log is not None and slot:
        log.append(events.CardSlid(CARDS[state.card_at(slot)]))
    state.cards = _to_the_left(state.cards, slot)
    state.tokens = _to_the_left(state.tokens, slot)


def _to_the_left(packed: i64, slot: i64) -> i64:
    shift = 4 * slot
    passed = packed & ((1 << shift) - 1)
    return (packed >> shift + 4) << shift + 4 | passed << 4 | packed >> shift & 15


def _shuffle(state: EpidemicState, start: i64, stop: i64, chance: Chance, log: Log) -> None:
    row = state.row()
    part = row[start:stop]
    chance.shuffle(part)
    state.lay_row(row[:start] + part + row[stop:])
    if log is not None:
        log.append(events.RowShuffled(state.row_names()))


def _take_token(state: EpidemicState, log: Log) -> None:
    state.supply -= 1
    state.held += 1 << 4 * state.turn
    if log is not None:
        log.append(events.TokenTaken(state.turn))


def _advise(state: EpidemicState, seat: i64, log: Log) -> None:
    lightest: i64 = 0
    for slot in range(state.setting.row_length):
        if state.tokens_at(slot) <= state.tokens_at(lightest):
            lightest = slot
    state.add_tokens(lightest, 1)
    state.held -= 1 << 4 * seat
    state.advisers |= 1 << seat
    if log is not None:
        log.append(events.AdviceGiven(seat, CARDS[state.card_at(lightest)]))


def _end_turn(state: EpidemicState, log: Log) -> None:
    state.choosing_token = False
    state.advisers = 0
    state.turn = state.turn + 1 if state.turn + 1 < state.setting.players else 0
    if log is not None:
        log.append(TurnStarted(state.turn))


def _announce_end(state: EpidemicState, log: Log) -> None:
    if log is not None:
        outcome = state.outcome()
        assert outcome is not None
        log.append(GameEnded(outcome.reason, outcome.winners))
