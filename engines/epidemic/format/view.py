"""Turns the core state into a view. Every seat has the same one."""

from mypy_extensions import i64

from engines.epidemic.format import wire
from engines.epidemic.format.dump import shared_fields
from engines.epidemic.rules.state import EpidemicState


def view_of(state: EpidemicState) -> wire.View:
    slots: i64 = state.setting.row_length
    return wire.View(
        **shared_fields(state),
        supply=state.supply,
        mutation_level=state.level(),
        bonuses=tuple([state.bonus(slot) for slot in range(slots)]),
    )
