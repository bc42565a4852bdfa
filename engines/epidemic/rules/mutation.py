"""The mutation card, and the marker that loses the game."""

from mypy_extensions import i64

from referee.engines.core.chance import Chance
from referee.engines.core.rules import Log
from referee.engines.epidemic import events
from referee.engines.epidemic.rules.board import POSITIONS
from referee.engines.epidemic.rules.disease import spread_from_supply
from referee.engines.epidemic.rules.row import CardAction, shuffle_slots
from referee.engines.epidemic.rules.state import MUTATION_COMPLETE, TOP_LEVEL, EpidemicState


class Mutation(CardAction):
    def resolve(
        self, state: EpidemicState, slot: i64, action: i64, chance: Chance, log: Log
    ) -> None:
        steps, end = state.bonus(slot), state.setting.board.track_length
        state.mutation = min(state.mutation + steps, end)
        if log is not None and steps:
            log.append(events.MutationAdvanced(state.mutation, state.level()))
        if state.mutation == end:
            state.ending = MUTATION_COMPLETE
        elif state.level() == TOP_LEVEL:
            spread_from_supply(state, state.setting.mutation_spread, log)

    def after_sliding(self, state: EpidemicState, slot: i64, chance: Chance, log: Log) -> None:
        if state.position(slot) == POSITIONS and state.level() >= 1:
            shuffle_slots(state, 0, state.setting.row_length, chance, log)
