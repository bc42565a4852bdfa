"""Doing nothing: `pass`, `stop` and `end_turn`."""

from typing import Any, Final

from mypy_extensions import i64

from referee.engines.bristol import events, wire
from referee.engines.bristol.rules.actions import PASS
from referee.engines.bristol.rules.codes import RULES
from referee.engines.bristol.rules.dice import legal_rerolls
from referee.engines.bristol.rules.remedies import draw_obstacle
from referee.engines.bristol.rules.state import EFFECT_DONE, BristolState
from referee.engines.core.action_type import ActionType
from referee.engines.core.chance import Chance
from referee.engines.core.errors import IllegalAction
from referee.engines.core.rules import Log


class Decline(ActionType[BristolState]):
    """Gives up the rest of an effect, or of the turn."""

    def __init__(self, kind: i64, form: Any, next_phase: i64) -> None:
        super().__init__(kind, form)
        self._next_phase = next_phase

    def add_legal(self, state: BristolState, actions: list[int]) -> None:
        actions.append(self.kind)

    def play(self, state: BristolState, action: i64, chance: Chance, log: Log) -> None:
        if log is not None:
            log.append(events.Declined(state.turn, self.name))
        state.phase = self._next_phase


CANNOT_PASS: Final = RULES.add(
    "cannot_pass",
    "A player may pass only when unable to reroll or draw.",
    "you can still reroll or draw a remedy, so you may not pass",
)


class Pass(Decline):
    def __init__(self) -> None:
        super().__init__(PASS, wire.PassAction, EFFECT_DONE)

    def add_legal(self, state: BristolState, actions: list[int]) -> None:
        if not legal_rerolls(state) and draw_obstacle(state) is not None:
            actions.insert(0, PASS)  # where the rerolls would stand

    def refuse(self, state: BristolState, action: Any) -> IllegalAction:
        return CANNOT_PASS.illegal()
