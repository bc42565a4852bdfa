"""One beam search for a win without shuffles."""

from heapq import heappop, heappush, heappushpop
from typing import Final

from mypy_extensions import i64

from referee.engines.epidemic.bots.strong.evaluation import Evaluation
from referee.engines.epidemic.bots.strong.turn_player import TurnPlayer, key_of, key_without_map
from referee.engines.epidemic.rules.state import CURE_FOUND, LIVE, EpidemicState
from referee.engines.epidemic.rules.turns import card_actions

# These bound the memory, whatever the budget and the board.
MAX_WIDTH: Final = 1 << 15
_MAX_CANDIDATES: Final = 400_000
_MAX_POSITIONS: Final = 500_000
_MAX_TWIN_KEYS: Final = 100_000
# No line is this long, since every turn adds a position.
ANY_LENGTH: Final = 2 * _MAX_POSITIONS

_POINTS_PER_DOUBLING: Final = 150

# A move is one int, which a heap orders fast: a score, a position's number, an index among its
# actions. The scores are offset so that they stay positive.
_INDEX_BITS: Final = 8
_MOVE_BITS: Final = 20 + _INDEX_BITS
_MOVE_MASK: Final = (1 << _MOVE_BITS) - 1
_SCORE_OFFSET: Final = 1 << 20
_NO_MOVE: Final = -1


class Beam:
    """Goes turn by turn, and keeps the `width` best new positions of each turn.

    If it dropped none it is `complete`: then its win is a shortest one, and no win is a proof that
    none of at most `max_turns` turns exists.
    """

    def __init__(
        self, player: TurnPlayer, evaluation: Evaluation, start: EpidemicState, width: int
    ) -> None:
        self._player = player
        self._evaluation = evaluation
        self._start = start
        self._width: i64 = min(width, MAX_WIDTH)
        self._seen = {key_of(start)}
        self._came_by = [_NO_MOVE]  # by position number
        self._twins: dict[int, int] = {}
        self._layer = [start]
        self._first: i64 = 0  # the number of the layer's first position
        self._shuffles: list[int] = []
        self._shuffles_wanted: i64 = 0
        self._last_move: i64 = _NO_MOVE
        self.barred: set[int] = set()  # first actions to leave out
        self.complete = True
        self.kept_all_shuffles = True
        self.won = False
        self.reach: i64 = start.research

    def run(self, max_turns: i64, shuffles_wanted: i64) -> None:
        self._shuffles_wanted = shuffles_wanted
        for turn in range(1, max_turns + 1):
            candidates = self._expand(max_turns - turn)
            if self.won or not candidates:
                return
            self._select(candidates)

    def line(self) -> list[int]:
        """The quickest way found to the most research, or else to the end of the game."""
        return self._replay(self._last_move)[0]

    def shuffle_lines(self) -> list[tuple[list[int], EpidemicState]]:
        """The best lines that end in a shuffle, each with the position before its last action."""
        return [
            self._replay(shuffle & _MOVE_MASK) for shuffle in sorted(self._shuffles, reverse=True)
        ]

    def _expand(self, turns_left: i64) -> list[int]:
        candidates: list[int] = []
        move = self._first << _INDEX_BITS
        for state in self._layer:
            self._player.charge(2)
            if len(candidates) > _MAX_CANDIDATES:
                self.complete = False
                break
            self._try_actions(state, move, turns_left, candidates)
            if self.won:
                break
            move += 1 << _INDEX_BITS
        return candidates

    def _try_actions(
        self, state: EpidemicState, first_move: i64, turns_left: i64, candidates: list[int]
    ) -> None:
        move = first_move - 1
        for action in card_actions(state):
            move += 1
            if first_move == 0 and action in self.barred:
                continue
            after = self._player.after(state, action)
            shuffled = self._player.shuffled()
            if after.research > self.reach or (after.ending != LIVE and self._last_move < 0):
                self.reach = after.research
                self._last_move = move
            if after.ending == CURE_FOUND:
                self.won = True
                return
            if after.ending != LIVE:
                continue
            needed = self._evaluation.turn_bound.fewest_turns(after)
            if shuffled:
                self._keep_shuffle(after, needed, move)
            elif needed <= turns_left:
                score = self._evaluation.score(after, needed) - self._twin_penalty(after)
                heappush(candidates, (_SCORE_OFFSET - score) << _MOVE_BITS | move)

    def _twin_penalty(self, state: EpidemicState) -> i64:
        """A penalty that grows with the positions met that differ from this one only on the map.

        Without it, such near twins fill the beam on a large map, and its wins are long and lucky.
        """
        if len(self._twins) == _MAX_TWIN_KEYS:
            self._twins.clear()
        key = key_without_map(state)
        twins: i64 = self._twins.get(key, 0)
        self._twins[key] = twins + 1
        doublings: i64 = 0
        while twins >> doublings:
            doublings += 1
        return _POINTS_PER_DOUBLING * doublings

    def _keep_shuffle(self, outcome: EpidemicState, needed: i64, move: i64) -> None:
        if len(self._shuffles) == self._shuffles_wanted:
            self.kept_all_shuffles = False
            if not self._shuffles_wanted:
                return
        score = _SCORE_OFFSET + self._evaluation.score(outcome, needed)
        shuffle: int = score << _MOVE_BITS | move
        if self.kept_all_shuffles:
            heappush(self._shuffles, shuffle)
        else:
            heappushpop(self._shuffles, shuffle)

    def _select(self, candidates: list[int]) -> None:
        layer: list[EpidemicState] = []
        first = len(self._came_by)
        while candidates:
            self._player.charge(4)
            move: i64 = heappop(candidates) & _MOVE_MASK
            parent = self._layer[(move >> _INDEX_BITS) - self._first]
            state = self._player.after(parent, _action_of(parent, move))
            key = key_of(state)
            if key in self._seen:
                continue
            if len(layer) == self._width or len(self._came_by) == _MAX_POSITIONS:
                self.complete = False
                break
            self._seen.add(key)
            self._came_by.append(move)
            layer.append(state)
        self._layer = layer
        self._first = first

    def _replay(self, last: i64) -> tuple[list[int], EpidemicState]:
        moves: list[int] = []
        while last != _NO_MOVE:
            moves.append(last)
            last = self._came_by[last >> _INDEX_BITS]
        self._player.charge(2 * len(moves))
        line: list[int] = []
        state = self._start
        for move in reversed(moves):
            if line:
                state = self._player.after(state, line[-1])
            line.append(_action_of(state, move))
        return line, state


def _action_of(state: EpidemicState, move: i64) -> int:
    return card_actions(state)[move & (1 << _INDEX_BITS) - 1]
