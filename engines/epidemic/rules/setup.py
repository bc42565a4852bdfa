"""Set-up: deals the row, seeds the regions and places the specialists."""

from referee.engines.core import bits
from referee.engines.core.chance import Chance
from referee.engines.core.rules import Log
from referee.engines.core.wire import TurnStarted
from referee.engines.epidemic import events
from referee.engines.epidemic.rules.actions import CARDS
from referee.engines.epidemic.rules.setting import Setting
from referee.engines.epidemic.rules.state import ABSENT, EpidemicState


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
