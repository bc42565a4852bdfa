"""Turns the core state into a view. Every seat has the same one."""

from mypy_extensions import i64

from referee.engines.epidemic import wire
from referee.engines.epidemic.format.dump import shared_fields
from referee.engines.epidemic.rules.state import EpidemicState


def view_of(state: EpidemicState) -> wire.View:
    slots: i64 = state.setting.row_length
    return wire.View(
        **shared_fields(state),
        supply=state.supply,
        mutation_level=state.level(),
        bonuses=tuple([state.bonus(slot) for slot in range(slots)]),
    )
