"""Proves bounds on the odds, by a depth-first search of the real game and of its sketch."""

from contextlib import suppress
from typing import Final

from mypy_extensions import i64

from referee.engines.epidemic.bots.strong.bounds_table import (
    CERTAIN,
    LOST,
    WON,
    BoundsTable,
    high_of,
    low_of,
    pair,
)
from referee.engines.epidemic.bots.strong.evaluation import Evaluation
from referee.engines.epidemic.bots.strong.sketch import (
    CARDS_SHIFT,
    ONE_RESEARCH,
    Sketcher,
    is_shuffle,
    shuffled_by,
)
from referee.engines.epidemic.bots.strong.turn_player import TurnPlayer
from referee.engines.epidemic.rules.state import CURE_FOUND, LIVE, EpidemicState
from referee.engines.epidemic.rules.turns import card_actions

# It first brings the bounds within 0.01, and then as close as rounding lets it.
_NEAR: Final = 2_050_000
_ROUNDING: Final = 100
NO_PAUSE: Final = 1 << 60
_MAX_DEPTH: Final = 120
_MAX_SHORTFALLS: Final = 50_000
_INDEX_BITS: Final = 8
_SCORE_OFFSET: Final = 1 << 20
_FIRST_AIMS: Final = 6
_HARD_CLAIM: Final = 32
_SKETCH_BONUS: Final = 1000  # for a move that is good enough in the sketch
_SHORTFALL_PENALTY: Final = 5000  # for an outcome that was worse than its sketch on another map
_SHUFFLE_PENALTY: Final = 300


class _Paused(Exception):
    pass


def _as_odds(bounds: i64) -> tuple[float, float]:
    return int(low_of(bounds)) / CERTAIN, int(high_of(bounds)) / CERTAIN


class Prover:
    """A node is a sketch with its real position, or with None where the sketch itself is meant.

    A search between `alpha` and `beta` ends when the odds are shown to be at most `alpha`, at least
    `beta`, or within the tolerance. All that it learns is kept, so it can be paused.
    """

    def __init__(
        self, player: TurnPlayer, evaluation: Evaluation, start: EpidemicState, tables: int = 1
    ) -> None:
        self._player = player
        self._evaluation = evaluation
        self._sketcher = Sketcher(start)
        self._table = BoundsTable(tables)
        self._shortfalls: dict[int, int] = {}
        self._tolerance: i64 = _NEAR
        self._pause_at: i64 = 0

    def bounds(self, state: EpidemicState) -> tuple[float, float]:
        return _as_odds(self._known(self._sketcher.of(state), state))

    def sketch_bounds(self, state: EpidemicState) -> tuple[float, float]:
        """The upper one holds even for players who take tokens and advise."""
        return _as_odds(self._known(self._sketcher.of(state), None))

    def action_bounds(self, state: EpidemicState, action: int) -> tuple[float, float]:
        after = self._player.after(state, action)
        return _as_odds(self._known(self._sketch_after(state, action, after), after))

    def action_sketch_bounds(self, state: EpidemicState, action: int) -> tuple[float, float]:
        after = self._player.after(state, action)
        sketch = self._sketch_after(state, action, after)
        return _as_odds(self._known(sketch, None if after.ending == LIVE else after))

    def tighten(self, state: EpidemicState, low: float, turns: int) -> None:
        """Work for that many turns on a position whose odds are known to be at least `low`."""
        self._tighten(self._sketcher.of(state), state, low, turns)

    def tighten_action(self, state: EpidemicState, action: int, low: float, turns: int) -> None:
        after = self._player.after(state, action)
        if after.ending == LIVE:
            self._tighten(self._sketch_after(state, action, after), after, low, turns)

    def tighten_sketch(self, state: EpidemicState, low: float) -> None:
        self._pause_at = NO_PAUSE
        with suppress(_Paused):
            for tolerance in (_NEAR, _ROUNDING if low else 0):
                self._tolerance = tolerance
                floor: i64 = int(low * CERTAIN)
                self._search(self._sketcher.of(state), None, floor + tolerance, CERTAIN, 0)

    def line(self, state: EpidemicState, action: int) -> tuple[list[int], bool]:
        """The play that the action's lower bound rests on, and whether it ends in a shuffle."""
        after = self._player.after(state, action)
        wanted = low_of(self._known(self._sketch_after(state, action, after), after))
        line: list[int] = []
        if self._extend(line, state, action, wanted, set()):
            return line, self._player.shuffled()
        return [action], False

    def _extend(
        self,
        line: list[int],
        state: EpidemicState,
        action: i64,
        wanted: i64,
        seen: set[tuple[int, int, int]],
    ) -> bool:
        after = self._player.after(state, action)
        sketch = self._sketch_after(state, action, after)
        name: tuple[int, int, int] = sketch, after.infected, after.specialists
        if low_of(self._known(sketch, after)) < wanted or name in seen:
            return False
        seen.add(name)
        line.append(action)
        if after.ending != LIVE or is_shuffle(sketch):
            return True
        if len(line) < 4 * _MAX_DEPTH:
            for following in card_actions(after):
                if self._extend(line, after, following, wanted, seen):
                    return True
        line.pop()
        return False

    def _tighten(self, sketch: i64, state: EpidemicState, low: float, turns: int) -> None:
        self._pause_at = self._player.turns + turns
        floor: i64 = int(low * CERTAIN)
        with suppress(_Paused):
            for tolerance in (_NEAR, _ROUNDING, 0):
                # Rounding is no excuse next to 0 or 1: only the exact figure may be called that.
                if tolerance or floor == 0 or high_of(self._known(sketch, state)) == CERTAIN:
                    self._tolerance = tolerance
                    aims: i64 = _FIRST_AIMS if tolerance == _NEAR else 1
                    self._from_above(sketch, state, floor + tolerance, CERTAIN, 0, aims)
                    floor = max(floor, low_of(self._known(sketch, state)))

    def _from_above(
        self, sketch: i64, state: EpidemicState, alpha: i64, beta: i64, depth: i64, aims: i64
    ) -> i64:
        """The real odds are often close to the sketch's, and a high aim rules the most out."""
        most = high_of(self._search(sketch, None, alpha, CERTAIN, depth))
        for _ in range(aims):
            most = min(most, high_of(self._known(sketch, state)))
            aim = min(most, beta) - self._tolerance - 1
            if aim > alpha:
                self._search(sketch, state, aim, beta, depth)
        return self._search(sketch, state, alpha, beta, depth)

    def _sketch_after(self, state: EpidemicState, action: i64, after: EpidemicState) -> i64:
        """For the turn that the player has just played."""
        sketch = self._sketcher.of(after)
        if after.ending == LIVE and self._player.shuffled():
            return sketch | shuffled_by(state, action)
        return sketch

    def _known(self, sketch: i64, state: EpidemicState | None) -> i64:
        if state is None:
            return self._table.read(sketch, None)
        if state.ending != LIVE:
            return WON if state.ending == CURE_FOUND else LOST
        most = high_of(self._table.read(sketch, None))
        if most == 0:
            return LOST
        bounds = self._table.read(sketch, state)
        return pair(low_of(bounds), min(high_of(bounds), most))

    def _with_neighbours(self, sketch: i64, state: EpidemicState | None, bounds: i64) -> i64:
        """Takes in the bounds of positions that are plainly better, or worse."""
        table, low, high = self._table, low_of(bounds), high_of(bounds)
        high = min(high, high_of(table.read(sketch + ONE_RESEARCH, state)))
        if state is None:
            for way in range(self._sketcher.ways):
                better = self._sketcher.better(sketch, way)
                if better:
                    high = min(high, high_of(table.read(better, None)))
                worse = self._sketcher.worse(sketch, way)
                if worse:
                    low = max(low, low_of(table.read(worse, None)))
            if sketch & 31 * ONE_RESEARCH:
                low = max(low, low_of(table.read(sketch - ONE_RESEARCH, None)))
        return pair(low, high)

    def _allowed(self, state: EpidemicState | None) -> i64:
        """The gap that may be left. A sketch's bound must leave room for the real game's gap."""
        return self._tolerance // 3 if state is None else self._tolerance

    def _decides(self, state: EpidemicState | None, bounds: i64, alpha: i64, beta: i64) -> bool:
        low, high = low_of(bounds), high_of(bounds)
        return high <= alpha or low >= beta or high - low <= self._allowed(state)

    def _search(
        self, sketch: i64, state: EpidemicState | None, alpha: i64, beta: i64, depth: i64
    ) -> i64:
        table = self._table
        self._player.charge(1)
        bounds = self._known(sketch, state)
        if self._decides(state, bounds, alpha, beta):
            return bounds
        if self._player.turns >= self._pause_at or table.is_full():
            raise _Paused
        if depth >= _MAX_DEPTH:
            return bounds
        page = table.own_page(sketch, state)
        assumed = table.assumed(page, sketch)
        if assumed >= 0:
            return assumed
        self._player.charge(2)
        before = bounds
        bounds = self._with_neighbours(sketch, state, bounds)
        if state is not None and not self._decides(state, bounds, alpha, beta):
            most = high_of(self._search(sketch, None, alpha, alpha + 1, 0))
            bounds = pair(low_of(bounds), min(high_of(bounds), most))
        if self._decides(state, bounds, alpha, beta):
            table.write(page, sketch, before, bounds)
            return bounds
        while True:
            low, found = low_of(bounds), bounds
            mark = table.assume(page, sketch, pair(low, max(alpha, low + self._allowed(state))))
            try:
                if is_shuffle(sketch):
                    found = self._mean(sketch, state, alpha, beta, depth + 1)
                else:
                    found = self._best(sketch, state, bounds, alpha, beta, depth + 1)
                found = pair(max(low, low_of(found)), min(high_of(bounds), high_of(found)))
            except BaseException:
                table.close(page, sketch, mark, before, pair(low, high_of(before)))
                raise
            bounds = table.close(page, sketch, mark, before, found)
            if low_of(bounds) == low or self._decides(state, bounds, alpha, beta):
                return bounds

    def _best(
        self,
        sketch: i64,
        state: EpidemicState | None,
        bounds: i64,
        alpha: i64,
        beta: i64,
        depth: i64,
    ) -> i64:
        sketches: list[int] = []
        states: list[EpidemicState] = []
        if state is None:
            if self._sketcher.add_moves(sketch, sketches, False):
                return WON
        else:
            for action in card_actions(state):
                after = self._player.after(state, action)
                if after.ending == CURE_FOUND:
                    return WON
                if after.ending == LIVE:
                    sketches.append(self._sketch_after(state, action, after))
                    states.append(after)
        self._player.charge(1 + len(sketches))
        low = low_of(bounds)
        high: i64 = 0
        order: list[int] = []
        for index in range(len(sketches)):
            child: i64 = sketches[index]
            real = None if state is None else states[index]
            known = self._known(child, real)
            low = max(low, low_of(known))
            if high_of(known) <= alpha:
                high = max(high, high_of(known))
            else:
                order.append(
                    (_SCORE_OFFSET - self._score(child, real, alpha)) << _INDEX_BITS | index
                )
        order.sort()
        for entry in order:
            if self._decides(state, pair(low, high_of(bounds)), alpha, beta):
                return pair(low, high_of(bounds))
            index = entry & (1 << _INDEX_BITS) - 1
            real = None if state is None else states[index]
            to_beat = max(alpha, low + self._allowed(state))
            found = self._search(sketches[index], real, to_beat, beta, depth)
            low, high = max(low, low_of(found)), max(high, high_of(found))
        return pair(low, max(low, high))

    def _score(self, sketch: i64, state: EpidemicState | None, alpha: i64) -> i64:
        if state is None:
            score = self._evaluation.sketch_score(sketch, self._sketcher.on_map(sketch))
        else:
            score = self._evaluation.score(state, self._evaluation.turn_bound.fewest_turns(state))
            if low_of(self._table.read(sketch, None)) > alpha:
                score += _SKETCH_BONUS
        return score - _SHUFFLE_PENALTY if is_shuffle(sketch) else score

    def _mean(
        self, sketch: i64, state: EpidemicState | None, alpha: i64, beta: i64, depth: i64
    ) -> i64:
        """The worst outcomes go first, since a few losses rule most shuffles out.

        Only the mean has to be within the tolerance. Most real outcomes are plain wins, which use
        none of it, so the others share it out, and a remote position gets a rough look.
        """
        outcomes = self._sketcher.outcomes(sketch)
        ways: i64 = len(outcomes)
        self._player.charge(ways if state is None else 2 * ways)
        tolerance = self._tolerance
        spare = self._allowed(state) * ways
        low: i64 = 0
        high: i64 = 0
        claims: i64 = 0
        knowns: list[int] = []
        order: list[int] = []
        for index in range(ways):
            outcome: i64 = outcomes[index]
            known = self._known(outcome, state)
            low, high = low + low_of(known), high + high_of(known)
            knowns.append(known)
            if high_of(known) > low_of(known):
                score = self._evaluation.sketch_score(outcome, 0)
                if state is not None:
                    shortfall: i64 = self._shortfalls.get(outcome, 0)
                    score -= _SHORTFALL_PENALTY * shortfall // CERTAIN
                order.append((_SCORE_OFFSET + score) << _INDEX_BITS | index)
                claims += 0 if state is None else self._claim(outcome)
        order.sort()
        for entry in order:
            if (
                high <= alpha * ways
                or low >= beta * ways
                or high - low <= self._allowed(state) * ways
            ):
                break
            index = entry & (1 << _INDEX_BITS) - 1
            outcome, known = outcomes[index], knowns[index]
            low, high = low - low_of(known), high - high_of(known)
            least, most = max(alpha * ways - high, 0), min(beta * ways - low, CERTAIN)
            if state is None:
                found = self._search(outcome, None, least, most, depth)
            else:
                real = state.copy()
                real.cards = outcome >> CARDS_SHIFT
                claim = self._claim(outcome)
                self._tolerance = max(min(spare * claim // claims, CERTAIN // 2), 0)
                found = self._from_above(outcome, real, least, most, depth, 1)
                self._tolerance = tolerance
                spare -= high_of(found) - low_of(found)
                claims -= claim
                self._note_shortfall(outcome, found)
            low, high = low + low_of(found), high + high_of(found)
        return pair(low // ways, (high + ways - 1) // ways)

    def _note_shortfall(self, outcome: i64, found: i64) -> None:
        shortfall = high_of(self._table.read(outcome, None)) - high_of(found)
        if shortfall > 0 and len(self._shortfalls) < _MAX_SHORTFALLS:
            self._shortfalls[outcome] = shortfall

    def _claim(self, outcome: i64) -> i64:
        """Its part of the tolerance. This can only fall, so there is always enough to go round."""
        return 1 if low_of(self._table.read(outcome, None)) == CERTAIN else _HARD_CLAIM
