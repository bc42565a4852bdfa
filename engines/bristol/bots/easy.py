"""The `easy` bot: rules of thumb that read only the seat's own cards and what is public.

A healthy pawn heads for the lead cart, keeps rats off its own, and near the gate throws off riders
who have mingled. An infected one looks for new cards, or, where the plague can win, spreads it.
"""

from typing import Final

from mypy_extensions import i64

from referee.engines.bristol import wire
from referee.engines.bristol.rules.actions import (
    ALLOW,
    DASH,
    DRAW_REMEDY,
    ELBOW,
    END_TURN,
    KEEP,
    LEECH,
    PASS,
    PEEK,
    PUSH,
    REROLL,
    STOP,
    USE_REMEDY,
    dice_of,
    first_of,
    kind_of,
    second_of,
)
from referee.engines.bristol.rules.components import (
    ARSENIC,
    CHICKEN,
    EMERALDS,
    LEECHES,
    POMANDER,
    WHIP,
    apple,
    rat,
)
from referee.engines.bristol.rules.dice import will_mingle
from referee.engines.bristol.rules.movement import landing_rank, legal_moves
from referee.engines.bristol.rules.state import NOWHERE, BristolState
from referee.engines.bristol.rules.turns import legal_actions
from referee.engines.core import bits
from referee.engines.core.chance import FastChance

_NEAR_GATE: Final = 6
_NEVER: Final = -100


def have_mingled(memory: list[wire.Memory]) -> i64:
    pawns: i64 = 0
    for entry in memory:
        if entry.type == "mingle":
            pawns |= bits.mask_of(entry.pawns or ())
    return pawns


def choose(state: BristolState, suspects: i64, chance: FastChance) -> int:
    """The action that scores best; doing nothing scores 0. `suspects` have mingled."""
    actions = legal_actions(state)
    if len(actions) == 1:
        return actions[0]
    outlook = Outlook(state, suspects)
    best = actions[0]
    best_score: i64 = 16 * _NEVER - 1
    for action in actions:
        score = 16 * outlook.score(action) + chance.below(16)
        if score > best_score:
            best, best_score = action, score
    return best


class Outlook:
    """How the table looks to the seat to act."""

    def __init__(self, state: BristolState, suspects: i64) -> None:
        self.state = state
        self.suspects = suspects
        self.me: i64 = state.to_act()
        self.rank = state.rank_of(self.me)
        self.cart = state.carts[self.rank]
        self.sick = state.symptoms.is_plagued(self.me)
        self.spreading = self.sick and state.setting.rules.plague_can_win
        self.apples = state.showing(apple(self.cart.colour))
        self.rats = state.showing(rat(self.cart.colour))
        self.near_gate = state.setting.gate - self.cart.space <= _NEAR_GATE

    def score(self, action: i64) -> i64:
        kind = kind_of(action)
        if kind == REROLL:
            return self._reroll(dice_of(action))
        if kind == USE_REMEDY:
            return self._remedy(second_of(action), dice_of(action))
        if kind in (ELBOW, DASH, PUSH):
            return self._move(action)
        if kind == DRAW_REMEDY:
            return 12 if self.sick and not self.spreading else 5
        if kind == KEEP:
            total = first_of(action) + second_of(action)
            return total if self.spreading else -total
        if kind == LEECH:
            return self._leech(first_of(action), second_of(action))
        if kind in (END_TURN, ALLOW, STOP, PASS, PEEK):
            return 0
        raise ValueError(f"the easy bot cannot score actions of kind {kind}")

    def _reroll(self, dice: i64) -> i64:
        rats, rerolled_rats = bits.count(self.rats), bits.count(dice & self.rats)
        own = rerolled_rats + bits.count(dice & self.apples)
        score = 2 * bits.count(dice) - 5 * own
        if self.sick:
            return score - 3 * rerolled_rats
        if rats >= 2 and rats - rerolled_rats < 2:
            return score + 24 - 4 * (rats - rerolled_rats)
        return score

    def _move(self, move: i64) -> i64:
        state, kind = self.state, kind_of(move)
        curing = self.sick and not self.spreading
        if kind == DASH:
            ahead = state.carts[self.rank - 1]
            if will_mingle(state, ahead):
                return 20 if self.sick else -5
            return 3 if curing else 15
        if kind == ELBOW:
            to_dash = self.rank > 0 and state.setting.rules.dash_from_front_only
            to_push = self.near_gate and self.cart.aboard & self.suspects & ~(1 << self.me) != 0
            return 10 if (to_dash or to_push) and not curing else -1
        return self._push(first_of(move))

    def _push(self, victim: i64) -> i64:
        state = self.state
        out = landing_rank(state, self.rank) == NOWHERE
        if victim == self.me:
            doomed = self.sick and not self.spreading and self.near_gate
            return _NEVER if out else 14 if doomed else -10
        if self.sick or (out and state.setting.rules.healthy_victim_takes_pusher):
            return -10
        if bits.has(self.suspects, victim):
            return 16 if self.near_gate else 7
        return -2

    def _remedy(self, remedy: i64, dice: i64) -> i64:
        state = self.state
        if remedy == POMANDER:
            total = state.symptoms.total(self.me)
            if self.spreading:
                return 4 if total < 7 else -1
            return 30 if self.sick else 3 if total >= 4 and state.setting.rules.plague_lasts else -1
        if remedy == EMERALDS:
            best: i64 = _NEVER
            for move in legal_moves(state):
                best = max(best, self._move(move))
            return best - 9
        if remedy == CHICKEN:
            return self._reroll(state.rerolled & state.unlocked()) - 2
        if remedy == ARSENIC:
            wanted = self.rats if self.sick else self.apples
            return 4 if dice & wanted == dice else -1
        if remedy == LEECHES:
            return 2
        if remedy == WHIP:
            threatened = kind_of(state.move) == PUSH or bits.has(self.suspects, state.turn)
            return 10 if threatened else -1
        raise ValueError(f"the easy bot cannot score remedy {remedy}")

    def _leech(self, symptom: i64, colour: i64) -> i64:
        if colour == self.cart.colour:
            return 2 * symptom if self.spreading else 10 - 3 * symptom
        return 2 * symptom - (colour != self.state.carts[0].colour)
