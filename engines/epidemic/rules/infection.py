"""The infection card."""

from mypy_extensions import i64

from referee.engines.core.chance import Chance
from referee.engines.core.rules import Log
from referee.engines.epidemic.rules.disease import spread_from_supply
from referee.engines.epidemic.rules.row import CardAction
from referee.engines.epidemic.rules.state import EpidemicState


class Infection(CardAction):
    def resolve(
        self, state: EpidemicState, slot: i64, action: i64, chance: Chance, log: Log
    ) -> None:
        tokens = state.setting.infection_spread
        if state.level() >= 1:
            tokens += state.bonus(slot)
        spread_from_supply(state, tokens, log)
