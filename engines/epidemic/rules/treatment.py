"""The treatment card: the specialists walk, and cure the space where they stop."""

from typing import Any, Final

from mypy_extensions import i64

from referee.engines.core import bits
from referee.engines.core.chance import Chance
from referee.engines.core.errors import IllegalAction
from referee.engines.core.rules import Log
from referee.engines.core.wire import Action
from referee.engines.epidemic import events, wire
from referee.engines.epidemic.rules.actions import end_of, treatment
from referee.engines.epidemic.rules.codes import RULES
from referee.engines.epidemic.rules.disease import cure
from referee.engines.epidemic.rules.row import CardAction
from referee.engines.epidemic.rules.state import EpidemicState

_UNREACHABLE: Final = RULES.add(
    "unreachable_space",
    "No walk of exactly bonus + 1 links ends on that space.",
    "the specialists walk exactly {links:link} from space {start}, "
    "so they can end on {ends:or}, but not on {to}",
)


def _links(state: EpidemicState, slot: i64) -> i64:
    return state.bonus(slot) + 1


def _walk_ends(state: EpidemicState, slot: i64) -> i64:
    return state.setting.board.walk_ends(state.specialists, _links(state, slot))


class Treatment(CardAction):
    def add_arguments(self, state: EpidemicState, slot: i64, actions: list[int]) -> None:
        ends = _walk_ends(state, slot)
        while ends:
            actions.append(treatment(bits.lowest(ends)))
            ends &= ends - 1

    def refuse_arguments(self, state: EpidemicState, slot: i64, action: Any) -> IllegalAction:
        links, ends = _links(state, slot), bits.members(_walk_ends(state, slot))
        return _UNREACHABLE.illegal(links=links, start=state.specialists, ends=ends, to=action.to)

    def resolve(
        self, state: EpidemicState, slot: i64, action: i64, chance: Chance, log: Log
    ) -> None:
        end = end_of(action)
        if log is not None:
            path = state.setting.board.path(state.specialists, end, _links(state, slot))
            log.append(events.SpecialistsMoved(end, path))
        state.specialists = end
        cure(state, 1 << end, log)

    def describe(self, action: i64) -> Action:
        return wire.TreatmentAction(end_of(action))
