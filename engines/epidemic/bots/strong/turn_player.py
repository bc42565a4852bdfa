"""Whole turns as the solver plays them, with every way that a shuffle can fall."""

from typing import Final

from mypy_extensions import i64

from referee.engines.core.chance import Chance
from referee.engines.core.wire import Action
from referee.engines.epidemic.rules.actions import END_TURN
from referee.engines.epidemic.rules.state import TOKEN_PHASE, EpidemicState
from referee.engines.epidemic.rules.turns import describe, play
from referee.engines.search.budget import Budget

TURNS_PER_ITERATION: Final = 250


class OutOfBudget(Exception):
    """Unwinds the search. What it had finished stands."""


class ScriptedChance(Chance):
    """Draws the digits of `script`, so scripts 0 to `ways` - 1 give each outcome once."""

    def __init__(self) -> None:
        self.script: i64 = 0
        self.ways: i64 = 1

    def below(self, bound: i64) -> i64:
        digit = self.script % bound
        self.script //= bound
        self.ways *= bound
        return digit


class TurnPlayer:
    """Plays turns on copies, and charges them to the budget."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._chance = ScriptedChance()
        self.turns: i64 = 0  # all the work so far
        self._paid: i64 = 0

    def after(self, state: EpidemicState, action: i64, script: i64 = 0) -> EpidemicState:
        """The next position in which a card is chosen: bots leave the token in the supply."""
        self.turns += 1
        self._chance.script = script
        self._chance.ways = 1
        following = state.copy()
        play(following, action, self._chance, None)
        if following.phase == TOKEN_PHASE:
            play(following, END_TURN, self._chance, None)
        return following

    def shuffled(self) -> bool:
        """Whether the last turn had a shuffle."""
        return self._chance.ways > 1

    def outcomes(self, state: EpidemicState, action: i64) -> list[EpidemicState]:
        """The positions that an action can lead to, all equally likely."""
        found = [self.after(state, action)]
        for script in range(1, self._chance.ways):
            found.append(self.after(state, action, script))
        return found

    def charge(self, turns: i64) -> None:
        """Count other work as that many turns. Raises OutOfBudget."""
        self.turns += turns
        while self.turns - self._paid >= TURNS_PER_ITERATION:
            self._paid += TURNS_PER_ITERATION
            self.budget.spend()
            if self.budget.used() >= 1:
                raise OutOfBudget


def key_without_map(state: EpidemicState) -> int:
    """Equal for positions that differ only on the map."""
    row = state.cards << 20 | state.tokens
    return row << 14 | state.supply << 10 | state.research << 5 | state.mutation


def key_of(state: EpidemicState) -> int:
    """Equal for positions of one search that play alike. Whose turn it is does not matter."""
    on_map: int = state.infected << 5 | state.specialists
    return key_without_map(state) << 36 | on_map


def line_as_actions(start: EpidemicState, line: list[int]) -> list[Action]:
    """A line as a client plays it, with each `end_turn` that falls between its actions."""
    state, chance = start.copy(), ScriptedChance()
    actions: list[Action] = []
    for action in line:
        if state.phase == TOKEN_PHASE and action != END_TURN:
            play(state, END_TURN, chance, None)
            actions.append(describe(END_TURN))
        play(state, action, chance, None)
        actions.append(describe(action))
    return actions
