"""Widens the search until the best move is proved or the budget is spent, and builds the advice."""

from contextlib import suppress
from typing import Final

from engines.epidemic.bots.strong.beam import ANY_LENGTH, MAX_WIDTH, Beam
from engines.epidemic.bots.strong.evaluation import HASTY_WEIGHTS, WEIGHTS, Evaluation
from engines.epidemic.bots.strong.expectimax import Expectimax, Verdict
from engines.epidemic.bots.strong.turn_player import OutOfBudget, TurnPlayer, line_as_actions
from engines.epidemic.format.wire import Bounds
from engines.epidemic.rules.actions import END_TURN
from engines.epidemic.rules.state import TOKEN_PHASE, EpidemicState
from engines.epidemic.rules.turns import card_actions
from engines.search.advice import Advice
from engines.search.budget import Budget

MAX_EFFORT: Final = 1 << 40
# A win counts as the shortest when beams this much wider, and at least this wide, find no shorter.
_PATIENCE: Final = 4
_SURE_WIDTH: Final = 512
# Up to this width, a win without shuffles gets all the effort.
_SHUFFLE_WIDTH: Final = 32
_ALTERNATIVE_EFFORT: Final = 16


def advise(state: EpidemicState, budget: Budget) -> Advice:
    player = TurnPlayer(budget)
    solver = Solver(player, player.after(state, END_TURN) if state.phase == TOKEN_PHASE else state)
    with suppress(OutOfBudget):
        solver.search()
    best, *others = solver.ranking()
    line = [END_TURN, *best.line] if state.phase == TOKEN_PHASE else best.line
    advice = Advice(line[0], solver.odds(best))
    # The search leaves out taking tokens and advising, so with them it can prove only a win.
    advice.exact = best.low == 1 or (solver.settled() and not state.setting.advice)
    if state.phase != TOKEN_PHASE:
        advice.alternatives = [(other.line[0], solver.odds(other)) for other in others]
    advice.extras["line"] = line_as_actions(state, line)
    high = 1.0 if state.setting.advice else max(one.high for one in solver.ranking())
    advice.extras["bounds"] = Bounds(best.low, high)
    return advice


class Solver:
    """Keeps a verdict on each action, starting with the evaluation, so it can stop at any time."""

    def __init__(self, player: TurnPlayer, start: EpidemicState) -> None:
        self._player = player
        self._start = start
        self._evaluation = Evaluation(start.setting, WEIGHTS)
        self.expectimax = Expectimax(player, self._evaluation)
        self._reach = 0  # the most research on any line without shuffles
        self._verdicts = {
            action: self.expectimax.of_action(start, action, 0) for action in card_actions(start)
        }

    def odds(self, verdict: Verdict) -> float:
        """What is only guessed counts for less, the further the beams stayed from a win."""
        lacking = int(self._start.setting.board.track_length) - self._reach if self._reach else 1
        return verdict.low + (verdict.estimate - verdict.low) / max(lacking, 1)

    def ranking(self) -> list[Verdict]:
        return sorted(self._verdicts.values(), key=self._merit, reverse=True)

    def settled(self) -> bool:
        """Whether the best action's odds are proved, and no other action's can be better."""
        low = self.ranking()[0].low
        return all(verdict.high <= low for verdict in self._verdicts.values())

    def search(self) -> None:
        effort = self.find_best()
        if self.ranking()[0].low == 1:
            self._shorten(effort // 2)
            for verdict in self.ranking()[1:]:
                self._weigh(verdict.line[0], _ALTERNATIVE_EFFORT)

    def find_best(self) -> int:
        """Gives the effort that it took."""
        effort = 1
        exhausted = False
        while not self.settled() and effort < MAX_EFFORT:
            if not exhausted and effort <= MAX_WIDTH:
                exhausted = self._seek_win(self._evaluation, effort, ANY_LENGTH)
            if exhausted or effort >= _SHUFFLE_WIDTH:
                self._weigh_actions(effort)
            effort *= 2
        return effort

    def _seek_win(self, evaluation: Evaluation, width: int, max_turns: int) -> bool:
        """Keep any win without shuffles, and tell whether the search was complete."""
        beam = Beam(self._player, evaluation, self._start, width)
        beam.run(max_turns, 0)
        self._reach = max(self._reach, int(beam.reach))
        if beam.won:
            line = beam.line()
            self._verdicts[line[0]] = Verdict(1.0, 1.0, 1.0, line)
        return beam.complete

    def _shorten(self, found_at: int) -> None:
        """Following the shortest win is what keeps a bot that is asked afresh from circling."""
        hasty = Evaluation(self._start.setting, HASTY_WEIGHTS)
        width, enough = 1, max(_SURE_WIDTH, _PATIENCE * found_at)
        while width <= min(enough, MAX_WIDTH):
            best = self.ranking()[0]
            if self._seek_win(hasty, width, ANY_LENGTH if best.shuffles else len(best.line) - 1):
                return
            if self.ranking()[0] is not best:
                enough = max(enough, _PATIENCE * width)
            width *= 2

    def _weigh_actions(self, effort: int) -> None:
        for rank, verdict in enumerate(self.ranking()):
            if self.settled():
                return
            self._weigh(verdict.line[0], max(1, effort // (1 + rank)))

    def _weigh(self, action: int, effort: int) -> None:
        if not self._verdicts[action].exact():
            self._verdicts[action] = self.expectimax.of_action(self._start, action, effort)

    def _merit(self, verdict: Verdict) -> tuple[float, float, int, bool, int]:
        """Between equal odds: the most research, then no shuffle, then the fewest turns."""
        reach = 0 if verdict.low == 1 else verdict.reach
        return self.odds(verdict), verdict.low, reach, not verdict.shuffles, -len(verdict.line)
