"""Weighs the moves of a line that was played, in which only the last may shuffle.

The odds after one move are the best odds before the next, so each position has one figure. Best
odds never rise along the line: a lower bound holds for all earlier positions, and an upper bound
for all later ones.
"""

from contextlib import suppress
from typing import Final

from referee.engines.epidemic.bots.strong.evaluation import WEIGHTS, Evaluation
from referee.engines.epidemic.bots.strong.expectimax import Expectimax, Verdict, meet
from referee.engines.epidemic.bots.strong.prover import NO_PAUSE, Prover
from referee.engines.epidemic.bots.strong.solver import MAX_EFFORT, Solver
from referee.engines.epidemic.bots.strong.turn_player import OutOfBudget, ScriptedChance, TurnPlayer
from referee.engines.epidemic.rules.actions import END_TURN
from referee.engines.epidemic.rules.setting import nibble
from referee.engines.epidemic.rules.state import CURE_FOUND, LIVE, TOKEN_PHASE, EpidemicState
from referee.engines.epidemic.rules.turns import play
from referee.engines.search.budget import Budget
from referee.engines.search.comparison import Comparison

_PROVING_EFFORT: Final = 8
_PROVER_SHARE: Final = 20
_SKETCH_TRUST: Final = 0.95  # deep searches of standard games end about this near the sketch's odds
_CARRYING_TURNS: Final = 20  # the work of updating one point
_NO_ACTION: Final = -1
_MARGIN: Final = 0.001  # a guess stays this share of the gap away from a bound


class _Odds:
    """The best odds at one point of the line. This base class is the end of the game."""

    def __init__(self, low: float, high: float) -> None:
        self.low = low
        self.high = high
        self.effort = 1
        self.turns = 0  # spent on it
        self.finished = False  # whether more search is of no use

    def is_open(self) -> bool:
        return not (self.finished or meet(self.low, self.high)) and self.effort < MAX_EFFORT

    def deepen(self) -> None:
        pass

    def take_proofs(self) -> None:
        pass

    def figure(self) -> float:
        return self.low

    def cap(self, high: float) -> None:
        self.narrow(0.0, high)

    def narrow(self, low: float, high: float) -> None:
        self.low = max(self.low, low)
        self.high = max(min(self.high, high), self.low)


class _Position(_Odds):
    """What the played move is proved to win counts only once the next point has shown it too.

    Otherwise that point would have odds that none of its own moves accounts for.
    """

    def __init__(
        self,
        player: TurnPlayer,
        state: EpidemicState,
        played: int,
        expectimax: Expectimax,
        prover: Prover,
    ) -> None:
        super().__init__(0.0, 1.0)
        self.played = played
        self.choosing_card = state.phase != TOKEN_PHASE
        self.start = state if self.choosing_card else player.after(state, END_TURN)
        self.solver = Solver(player, self.start, expectimax, prover)
        self.finished = played == END_TURN  # the next point makes the same search
        self.verdicts = {it.line[0]: it for it in self.solver.ranking()}

    def deepen(self) -> None:
        if self.solver.settled():
            self.finished = True
            if self.start.setting.advice:
                self.solver.prover.tighten_sketch(self.start, self.low)
        else:
            self.solver.deepen(self.effort)

    def take_proofs(self) -> None:
        self.verdicts = {it.line[0]: it for it in self.solver.ranking()}
        for action, verdict in self.verdicts.items():
            _take_in(verdict, *self.solver.prover.action_bounds(self.start, action))
            if self._action_of(verdict) != self.played:
                self.narrow(verdict.low, 1.0)
        self.cap(self.solver.ceiling())

    def cap(self, high: float) -> None:
        self.narrow(0.0, high)
        for verdict in self.verdicts.values():
            verdict.keep_within(0.0, self.high)

    def pass_on(self, after: _Odds) -> None:
        """Hands a certain win that starts with the played move to the next position."""
        mine = self.verdicts.get(self.played)
        if mine is None or not isinstance(after, _Position):
            return
        if mine.low == 1 > after.low and len(mine.line) > 1:
            theirs = after.verdicts[mine.line[1]]
            theirs.keep_within(1.0, 1.0)
            theirs.line = mine.line[1:]
        if not self.start.setting.advice:
            after.cap(mine.high)

    def learn(self, after: _Odds) -> None:
        mine = self.verdicts.get(self.played)
        if mine is not None:
            _take_in(mine, after.low, after.high)
        self.narrow(after.low, 1.0)
        self.take_proofs()

    def _action_of(self, verdict: Verdict) -> int:
        return verdict.line[0] if self.choosing_card else END_TURN

    def figure(self) -> float:
        return max([self.guess(it) for it in self.solver.ranking()])

    def compare(self, after: _Odds, odds: float) -> Comparison:
        """`odds` is the figure for `after`."""
        found = Comparison(self.played, odds, odds)
        most = 0.0
        for verdict in self.solver.ranking():
            action = self._action_of(verdict)
            if action != self.played:
                most = max(most, verdict.high)
                guess = self.guess(verdict)
                if guess > found.best_odds and not meet(after.low, verdict.high):
                    found.best, found.best_odds = action, guess
        if self.start.setting.advice:
            most = self.high  # the solver's own bounds leave out taking tokens and advising
        found.least_loss = max(self.low - after.high, 0.0)
        found.most_loss = max(most - after.low, 0.0)
        found.best_bounds, found.played_bounds = (self.low, self.high), (after.low, after.high)
        found.exact = meet(self.low, self.high) and meet(after.low, after.high)
        return found

    def guess(self, verdict: Verdict) -> float:
        """A lower bound takes far longer to prove than an upper one, and so lags behind."""
        low, guess = verdict.low, self.solver.odds(verdict)
        sketched = self.solver.prover.action_sketch_bounds(self.start, verdict.line[0])[0]
        likely = min(sketched, verdict.high)
        if likely < 1:  # a sketch that never loses says little
            guess = max(guess, low + _SKETCH_TRUST * (likely - low))
        return _between(low, guess, verdict.high)


class _Shuffle(_Odds):
    """The mean over all the ways that it could have fallen."""

    def __init__(self, player: TurnPlayer, before: _Position) -> None:
        super().__init__(0.0, 1.0)
        self._player = player
        self._before = before
        self._state = before.start
        self._solver = before.solver
        self._action = before.played
        self._verdict = before.solver.expectimax.of_action(before.start, before.played, 0)

    def deepen(self) -> None:
        solver, began = self._solver, self._player.turns
        if self._verdict.exact():
            # Only taking tokens and advising keep the bounds apart.
            solver.prover.tighten_action(self._state, self._action, self.low, NO_PAUSE)
            self.finished = True
            return
        verdict = solver.expectimax.of_action(self._state, self._action, self.effort)
        verdict.keep_within(self._verdict.low, self._verdict.high)
        self._verdict = verdict
        if self.effort >= _PROVING_EFFORT and not verdict.exact():
            turns = _PROVER_SHARE * (self._player.turns - began)
            solver.prover.tighten_action(self._state, self._action, verdict.low, turns)

    def take_proofs(self) -> None:
        verdict, prover = self._verdict, self._solver.prover
        verdict.keep_within(*prover.action_bounds(self._state, self._action))
        other = self._before.verdicts[self._action]
        verdict.keep_within(other.low, other.high)
        high = verdict.high
        if self._state.setting.advice:
            high = prover.action_sketch_bounds(self._state, self._action)[1]
        self.narrow(verdict.low, high)

    def figure(self) -> float:
        return _between(self.low, self._before.guess(self._verdict), self.high)


def _take_in(verdict: Verdict, low: float, high: float) -> None:
    if low > verdict.low:
        verdict.line = verdict.line[:1]  # the rest of it proved less
    verdict.keep_within(low, high)


def _between(low: float, guess: float, high: float) -> float:
    if meet(low, high):
        return low
    margin = _MARGIN * (high - low)
    return min(max(guess, low + margin), high - margin)


def review(
    start: EpidemicState, line: list[int], wanted: list[int], budget: Budget
) -> list[Comparison]:
    player = TurnPlayer(budget)
    positions, end = _lay_out(player, start, line)
    points: list[_Odds] = [*positions, end]
    # The later first: they are the quicker to solve, and their proofs serve the earlier.
    needed = list(range(len(line), min(wanted) - 1, -1))
    for point in points:
        point.take_proofs()
    with suppress(OutOfBudget):
        while True:
            _carry(positions, points)
            waiting = [index for index in needed if points[index].is_open()]
            if not waiting:
                break
            player.charge(_CARRYING_TURNS * len(points))
            index = min(waiting, key=lambda at: points[at].turns / _gap(points[at]))
            point, began = points[index], player.turns
            try:
                point.deepen()
            finally:
                for near in points[index : index + 2]:
                    near.take_proofs()
            point.effort *= 2
            point.turns += player.turns - began
    _carry(positions, points)

    found: list[Comparison] = []
    odds = end.figure()
    for index in range(len(line) - 1, -1, -1):
        found.append(positions[index].compare(points[index + 1], odds))
        odds = found[-1].best_odds
    return [found[-1 - index] for index in wanted]


def _gap(point: _Odds) -> float:
    return point.high - point.low


def _lay_out(
    player: TurnPlayer, start: EpidemicState, line: list[int]
) -> tuple[list[_Position], _Odds]:
    """The position before each action, and what the last one leads to."""
    states, chance = [start], ScriptedChance()
    for action in line:
        states.append(states[-1].copy())
        play(states[-1], action, chance, None)
    last = states[-1]
    if last.ending != LIVE or chance.ways > 1:
        states.pop()

    evaluation = Evaluation(start.setting, WEIGHTS)
    expectimax = Expectimax(player, evaluation)
    # A prover counts tokens in hand as supply, so it cannot tell positions apart by them.
    hands = {_in_hand(state) for state in states}
    provers = {held: Prover(player, evaluation, start, len(hands)) for held in hands}
    positions: list[_Position] = []
    for state, played in zip(states, [*line, _NO_ACTION], strict=False):
        player.budget.used()  # a long line must not keep the clock waiting
        positions.append(_Position(player, state, played, expectimax, provers[_in_hand(state)]))
    if last.ending != LIVE:
        result = 1.0 if last.ending == CURE_FOUND else 0.0
        return positions, _Odds(result, result)
    if chance.ways > 1:
        return positions, _Shuffle(player, positions[-1])
    return positions[:-1], positions[-1]


def _in_hand(state: EpidemicState) -> int:
    return sum([int(nibble(state.held, seat)) for seat in range(state.setting.players)])


def _carry(positions: list[_Position], points: list[_Odds]) -> None:
    for index, position in enumerate(positions):
        position.pass_on(points[index + 1])
    points[-1].take_proofs()
    for index in range(len(positions) - 1, -1, -1):
        positions[index].learn(points[index + 1])
    for index, position in enumerate(positions):
        points[index + 1].cap(position.high)
