"""Puts disease tokens on the map, and takes them off."""

from mypy_extensions import i64

from referee.engines.core import bits
from referee.engines.core.rules import Log
from referee.engines.epidemic import events
from referee.engines.epidemic.rules.state import LIVE, MAP_OVERRUN, SUPPLY_EMPTY, EpidemicState


def spread_from_supply(state: EpidemicState, tokens: i64, log: Log) -> None:
    while tokens and state.ending == LIVE:
        if state.supply == 0:
            state.ending = SUPPLY_EMPTY
            return
        state.supply -= 1
        tokens -= 1
        infect_next_space(state, "supply", log)


def infect_next_space(state: EpidemicState, source: str, log: Log) -> None:
    board = state.setting.board
    space = board.next_to_infect(state.infected)
    state.infected |= 1 << space
    if log is not None:
        log.append(events.DiseaseSpread(space, source))
    if state.infected == board.everywhere:
        state.ending = MAP_OVERRUN


def cure(state: EpidemicState, spaces: i64, log: Log) -> None:
    cured = state.infected & spaces
    state.infected ^= cured
    state.supply += bits.count(cured)
    if log is not None and cured:
        log.append(events.SpacesCured(bits.members(cured)))
