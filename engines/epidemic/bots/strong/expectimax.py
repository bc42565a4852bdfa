"""The odds of a position in which shuffles may be needed."""

import math
from typing import Final

from referee.engines.epidemic.bots.strong.beam import ANY_LENGTH, Beam
from referee.engines.epidemic.bots.strong.evaluation import Evaluation
from referee.engines.epidemic.bots.strong.turn_bound import NEVER
from referee.engines.epidemic.bots.strong.turn_player import TurnPlayer, key_of
from referee.engines.epidemic.rules.state import CURE_FOUND, LIVE, EpidemicState

_MAX_REMEMBERED: Final = 150_000
_MAX_SHUFFLES: Final = 1024
_SHORTLIST: Final = 3  # shuffles that are evaluated, for each that is searched


def meet(low: float, high: float) -> bool:
    """Whether the bounds differ by no more than rounding. For 0 and 1 they must not differ."""
    return low >= high or (low > 0 and high < 1 and high - low < 1e-6)


class Verdict:
    """A win probability. Starting with `line` is proved to get `low`, and nothing beats `high`."""

    def __init__(self, low: float, estimate: float, high: float, line: list[int]) -> None:
        self.low = low
        self.estimate = estimate
        self.high = high
        self.line = line
        self.effort = 0
        self.shuffles = False  # whether the line ends in one
        self.reach = 0  # the most research seen on the way

    def exact(self) -> bool:
        return meet(self.low, self.high)

    def keep_within(self, low: float, high: float) -> None:
        """Take in the bounds of another search of the same action."""
        self.low = max(self.low, low)
        self.high = max(min(self.high, high), self.low)
        self.estimate = min(max(self.estimate, self.low), self.high)

    def led_by(self, actions: list[int]) -> "Verdict":
        longer = Verdict(self.low, self.estimate, self.high, actions + self.line)
        longer.shuffles = self.shuffles
        longer.reach = self.reach
        return longer


class Expectimax:
    """Effort is a beam's width. A position passes shares of its own to the outcomes of shuffles."""

    def __init__(self, player: TurnPlayer, evaluation: Evaluation) -> None:
        self._player = player
        self._evaluation = evaluation
        self._known: dict[int, Verdict] = {}

    def of_action(self, state: EpidemicState, action: int, effort: int) -> Verdict:
        outcomes = self._player.outcomes(state, action)
        if len(outcomes) == 1:
            return self.of_position(outcomes[0], effort).led_by([action])
        verdict = self._of_shuffle(outcomes, effort, 0.0).led_by([action])
        verdict.reach = state.research
        return verdict

    def of_position(self, state: EpidemicState, effort: int) -> Verdict:
        if state.ending != LIVE or self._evaluation.turn_bound.fewest_turns(state) == NEVER:
            return self._without_search(state)
        key = key_of(state)
        known = self._known.get(key)
        if known is not None and (known.exact() or 2 * known.effort > effort):
            return known
        if effort == 0:
            return self._without_search(state)
        verdict = self._search(state, effort)
        if known is not None and known.low > verdict.low:
            # A wider beam can miss what a narrower one proved.
            high = verdict.high
            verdict = known.led_by([])
            verdict.estimate, verdict.high = min(known.estimate, high), high
        verdict.effort = effort
        if known is not None or len(self._known) < _MAX_REMEMBERED:
            self._known[key] = verdict
        return verdict

    def _without_search(self, state: EpidemicState) -> Verdict:
        if state.ending == CURE_FOUND:
            verdict = Verdict(1.0, 1.0, 1.0, [])
        elif state.ending != LIVE or self._evaluation.turn_bound.fewest_turns(state) == NEVER:
            verdict = Verdict(0.0, 0.0, 0.0, [])
        else:
            verdict = Verdict(0.0, self._evaluation.odds(state), 1.0, [])
        verdict.reach = state.research
        return verdict

    def _search(self, state: EpidemicState, effort: int) -> Verdict:
        self._player.charge(10)
        searched = min(math.isqrt(effort // 4), _MAX_SHUFFLES)
        beam = Beam(self._player, self._evaluation, state, effort)
        beam.run(ANY_LENGTH, _SHORTLIST * searched)
        line, reach = beam.line(), beam.reach
        if beam.won:
            return Verdict(1.0, 1.0, 1.0, line)
        shuffles = beam.shuffle_lines()
        exhausted = beam.complete and beam.kept_all_shuffles and len(shuffles) <= searched
        del beam  # or every level of the recursion would hold one
        if exhausted:
            best = Verdict(0.0, 0.0, 0.0, line)
        else:
            best = Verdict(0.0, self._odds_of_missed_win(state, reach, effort), 1.0, [])
            if reach > state.research:
                best.line = line
        best = self._best_shuffle(self._best_first(shuffles)[:searched], effort, best)
        best.reach = reach
        return best

    def _odds_of_missed_win(self, state: EpidemicState, reach: int, effort: int) -> float:
        """The odds that a search missed a win, given how hard it looked and how near it came."""
        lacking = int(state.setting.board.track_length) - reach
        odds = self._evaluation.odds(state)
        missed = odds / (lacking * (1 + effort))
        return missed / (missed + 1 - odds)

    def _best_first(
        self, shuffles: list[tuple[list[int], EpidemicState]]
    ) -> list[tuple[list[int], EpidemicState]]:
        """Ordered by the evaluation of all their outcomes, where the beam saw only one."""
        order: list[tuple[float, int]] = []
        for index, (line, before) in enumerate(shuffles):
            outcomes = self._player.outcomes(before, line[-1])
            self._player.charge(2 * len(outcomes))
            order.append((-self._of_shuffle(outcomes, 0, 0.0).estimate, index))
        return [shuffles[index] for _, index in sorted(order)]

    def _best_shuffle(
        self, shuffles: list[tuple[list[int], EpidemicState]], effort: int, best: Verdict
    ) -> Verdict:
        high = best.high
        for line, before in shuffles:
            outcomes = self._player.outcomes(before, line[-1])
            self._player.charge(2 * len(outcomes))
            share = effort // max(2, len(shuffles) // 2)
            verdict = self._of_shuffle(outcomes, share, best.estimate)
            high = max(high, verdict.high)
            if verdict.estimate > best.estimate:
                best = verdict.led_by(line)
            if best.low == 1:
                break
        best.high = high
        return best

    def _of_shuffle(self, outcomes: list[EpidemicState], effort: int, to_beat: float) -> Verdict:
        """The mean over the outcomes. It stops searching them once it cannot exceed `to_beat`."""
        ways = len(outcomes)
        low, estimate, high = 0.0, 0.0, 0.0
        for done, outcome in enumerate(outcomes):
            beaten = estimate + (ways - done) <= to_beat * ways
            verdict = self.of_position(outcome, 0 if beaten else effort // ways)
            low += verdict.low
            estimate += verdict.estimate
            high += verdict.high
        mean = Verdict(low / ways, estimate / ways, high / ways, [])
        mean.shuffles = True
        return mean
