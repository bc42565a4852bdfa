"""The research card, and the marker that wins the game."""

from mypy_extensions import i64

from referee.engines.core.chance import Chance
from referee.engines.core.rules import Log
from referee.engines.epidemic import events
from referee.engines.epidemic.rules.row import CardAction
from referee.engines.epidemic.rules.state import CURE_FOUND, EpidemicState


class Research(CardAction):
    def resolve(
        self, state: EpidemicState, slot: i64, action: i64, chance: Chance, log: Log
    ) -> None:
        advance_research(state, state.bonus(slot), log)


def advance_research(state: EpidemicState, steps: i64, log: Log) -> None:
    end = state.setting.board.track_length
    state.research = min(state.research + steps, end)
    if log is not None and steps:
        log.append(events.ResearchAdvanced(state.research))
    if state.research == end:
        state.ending = CURE_FOUND
