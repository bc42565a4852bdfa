"""The players of an imagined game: the style of each, and whom they suspect."""

from typing import Final

from mypy_extensions import i64

from referee.engines.bristol.bots import easy
from referee.engines.bristol.bots.strong import policy, styles
from referee.engines.bristol.bots.strong.intents import NO_ACTION, Intents
from referee.engines.bristol.bots.strong.network import Weights
from referee.engines.bristol.rules import turns
from referee.engines.bristol.rules.actions import PUSH, first_of, kind_of
from referee.engines.bristol.rules.state import POMANDER_PHASE, BristolState
from referee.engines.core import bits
from referee.engines.core.chance import Chance, FastChance

# In percent. Rough, since they only steer the playouts.
MINGLE_RISK: Final = 14
_POMANDER_RISK: Final = 15


class Table:
    """`suspects` have mingled, and `risks` is each pawn's supposed chance of being infected."""

    def __init__(
        self, weights: Weights, seat_styles: list[int], suspects: i64, risks: list[int]
    ) -> None:
        self.weights = weights
        self.styles = seat_styles
        self.suspects = suspects
        self.risks = risks
        # Those who have pushed a pawn that nobody suspected.
        self.pushers: i64 = 0
        self.mingled: i64 = 0  # in this playout

    def copy(self) -> "Table":
        twin = Table(self.weights, self.styles, self.suspects, self.risks.copy())
        twin.pushers = self.pushers
        return twin

    def choose(self, state: BristolState, chance: FastChance) -> i64:
        style: i64 = self.styles[state.to_act()]
        if styles.is_random_now(style, chance):
            legal = turns.legal_actions(state)
            return legal[chance.below(len(legal))]
        if style & (styles.OPINIONATED | styles.SKILLED):
            intents = Intents(state, self.risks)
            action = styles.habit(style, intents, chance)
            if action != NO_ACTION:
                return action
            if style & styles.SKILLED:
                return policy.best_action(intents, self.risks, self.pushers, self.weights.policy)
        return easy.choose(state, self.suspects, chance)

    def play(self, state: BristolState, action: i64, luck: Chance) -> None:
        lasts, mover = state.setting.rules.plague_lasts, 1 << state.turn
        if state.phase == POMANDER_PHASE:
            risk: i64 = self.risks[state.turn]
            self.risks[state.turn] = risk + _POMANDER_RISK if lasts else risk // 4
        elif kind_of(action) == PUSH and not bits.has(self.suspects | mover, first_of(action)):
            self.pushers |= mover
        state.mingled = 0
        turns.play(state, action, luck, None)
        if state.mingled:
            self.suspects |= state.mingled
            self.mingled |= state.mingled
            for cart in state.carts:
                if cart.aboard & state.mingled:
                    self._mingle(cart.aboard, lasts)

    def _mingle(self, riders: i64, lasts: bool) -> None:
        pawns = bits.members(riders)
        shared = sum([self.risks[pawn] for pawn in pawns]) // (2 * len(pawns)) + MINGLE_RISK
        for pawn in pawns:
            self.risks[pawn] = max(shared, self.risks[pawn] + MINGLE_RISK // 2) if lasts else shared
