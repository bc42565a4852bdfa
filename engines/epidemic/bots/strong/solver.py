"""Widens the search until the best move is proved or the budget is spent."""

from typing import Final

from referee.engines.epidemic.bots.strong.beam import ANY_LENGTH, MAX_WIDTH, Beam
from referee.engines.epidemic.bots.strong.evaluation import HASTY_WEIGHTS, WEIGHTS, Evaluation
from referee.engines.epidemic.bots.strong.expectimax import Expectimax, Verdict, meet
from referee.engines.epidemic.bots.strong.progress import may_circle, risky_actions
from referee.engines.epidemic.bots.strong.prover import Prover
from referee.engines.epidemic.bots.strong.turn_player import TurnPlayer
from referee.engines.epidemic.rules.state import EpidemicState
from referee.engines.epidemic.rules.turns import card_actions

MAX_EFFORT: Final = 1 << 40
# A win counts as the shortest when beams this much wider, and at least this wide, find no shorter.
_PATIENCE: Final = 4
_SURE_WIDTH: Final = 512
# Up to this width, a win without shuffles gets all the effort.
_SHUFFLE_WIDTH: Final = 32
_ALTERNATIVE_EFFORT: Final = 16
# The prover works as much as the beams, and this many times more unless the sketch is a sure win.
_PROVER_SHARE: Final = 20
_NEAR: Final = 0.01
_LONG_LINE: Final = 16


class Solver:
    """Keeps a verdict on each action, starting with the evaluation, so it can stop at any time."""

    def __init__(
        self,
        player: TurnPlayer,
        start: EpidemicState,
        expectimax: Expectimax | None = None,
        prover: Prover | None = None,
    ) -> None:
        self._player = player
        self._start = start
        self._evaluation = Evaluation(start.setting, WEIGHTS)
        self.expectimax = expectimax or Expectimax(player, self._evaluation)
        self.prover = prover or Prover(player, self._evaluation, start)
        self.risky = risky_actions(player, start)
        self.reach = 0  # the most research on any line without shuffles
        self._exhausted = False  # whether it is proved that no line without shuffles wins
        self._verdicts = {
            action: self.expectimax.of_action(start, action, 0) for action in card_actions(start)
        }

    def odds(self, verdict: Verdict) -> float:
        """What is only guessed counts for less, the further the beams stayed from a win."""
        lacking = int(self._start.setting.board.track_length) - self.reach if self.reach else 1
        return verdict.low + (verdict.estimate - verdict.low) / max(lacking, 1)

    def ranking(self) -> list[Verdict]:
        """An action that is proved to be nearly the best goes before any guess."""
        enough = self._highest() - _NEAR
        return sorted(
            self._verdicts.values(),
            key=lambda it: (it.low if it.low >= enough else 0.0, self._merit(it)),
            reverse=True,
        )

    def settled(self) -> bool:
        """Whether the best action's odds are proved, and no other action's can be better."""
        return meet(self.ranking()[0].low, self._highest())

    def ceiling(self) -> float:
        """What no legal action beats. Only the sketch allows for taking tokens and advising."""
        if self._start.setting.advice:
            return max(self.prover.sketch_bounds(self._start)[1], self.ranking()[0].low)
        return self._highest()

    def _highest(self) -> float:
        return max([verdict.high for verdict in self._verdicts.values()])

    def search(self) -> None:
        """If it returns, its ranking depends on the position alone."""
        effort = self.find_best()
        if self.ranking()[0].low < 1:
            return
        hasty = Evaluation(self._start.setting, HASTY_WEIGHTS)
        # Where it may circle, this search is rehearsed several times over, and must be cheap.
        if may_circle(self._start) and len(self.ranking()[0].line) > _LONG_LINE:
            self._seek_win(hasty, max(effort // 2, 1), len(self.ranking()[0].line) - 1)
            if len(self.ranking()[0].line) > _LONG_LINE:
                return
        self._shorten(hasty, effort // 2)

    def seek_safe_win(self) -> None:
        """Look for a win that does not start with a risky action."""
        width = 1
        while width <= MAX_WIDTH:
            if any(it.low == 1 and it.line[0] not in self.risky for it in self.ranking()):
                return
            if self._seek_win(self._evaluation, width, ANY_LENGTH, True):
                return
            width *= 2

    def weigh_alternatives(self) -> None:
        for verdict in self.ranking()[1:]:
            self._weigh(verdict.line[0], _ALTERNATIVE_EFFORT)

    def find_best(self) -> int:
        """Gives the effort that it took."""
        effort = 1
        while not self.settled() and effort < MAX_EFFORT:
            self.deepen(effort)
            effort *= 2
        if self._start.setting.advice and self.ranking()[0].low < 1:
            self.prover.tighten_sketch(self._start, self.ranking()[0].low)
        return effort

    def deepen(self, effort: int) -> None:
        """One round of the search. Each should have twice the effort of the last."""
        began = self._player.turns
        if not self._exhausted and effort <= MAX_WIDTH:
            self._exhausted = self._seek_win(self._evaluation, effort, ANY_LENGTH)
        if self._exhausted or effort >= _SHUFFLE_WIDTH:
            self._weigh_actions(effort)
            work = self._player.turns - began
            self._prove(work)
            if self.prover.sketch_bounds(self._start)[0] < 1:
                self._prove(_PROVER_SHARE * work)

    def _prove(self, turns: int) -> None:
        if self.settled():
            return
        try:
            self.prover.tighten(self._start, max([it.low for it in self.ranking()]), turns)
        finally:
            for action in self._verdicts:
                self._take_proof(action)

    def _take_proof(self, action: int) -> None:
        verdict = self._verdicts[action]
        low, high = self.prover.action_bounds(self._start, action)
        if low > verdict.low and low >= min(verdict.estimate, high - _NEAR):
            verdict.line, verdict.shuffles = self.prover.line(self._start, action)
        verdict.keep_within(low, min(high, self.prover.bounds(self._start)[1]))

    def _seek_win(
        self, evaluation: Evaluation, width: int, max_turns: int, safely: bool = False
    ) -> bool:
        """Keep any win without shuffles, and tell whether the search was complete."""
        beam = Beam(self._player, evaluation, self._start, width)
        if safely:
            beam.barred = self.risky
        beam.run(max_turns, 0)
        self.reach = max(self.reach, int(beam.reach))
        if beam.won:
            line = beam.line()
            self._verdicts[line[0]] = Verdict(1.0, 1.0, 1.0, line)
        return beam.complete

    def _shorten(self, hasty: Evaluation, found_at: int) -> None:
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
        known = self._verdicts[action]
        if not known.exact():
            verdict = self.expectimax.of_action(self._start, action, effort)
            if known.low > verdict.low and known.low >= verdict.estimate:
                verdict.line, verdict.shuffles = known.line, known.shuffles
            verdict.keep_within(known.low, known.high)
            self._verdicts[action] = verdict

    def _merit(self, verdict: Verdict) -> tuple[float, float, int, bool, int]:
        """Between equal odds: the most research, then no shuffle, then the fewest turns."""
        reach = 0 if verdict.low == 1 else verdict.reach
        return self.odds(verdict), verdict.low, reach, not verdict.shuffles, -len(verdict.line)
