"""A lower bound on the turns that a win without shuffles takes.

It solves a smaller game, in which tokens and mutation never get in the way. All that matters there
is where `research` and `event` lie, and how much research is left.
"""

from functools import lru_cache
from itertools import permutations
from typing import Final

from mypy_extensions import i64

from referee.engines.epidemic.bots.strong.turn_player import ScriptedChance
from referee.engines.epidemic.format.options import CACHED_BOARDS
from referee.engines.epidemic.rules.actions import CARDS, EVENT, RESEARCH
from referee.engines.epidemic.rules.board import POSITIONS, Board
from referee.engines.epidemic.rules.setting import Setting
from referee.engines.epidemic.rules.state import CURE_FOUND, LIVE, EpidemicState
from referee.engines.epidemic.rules.turns import card_actions, play
from referee.engines.epidemic.versions import Version
from referee.engines.epidemic.wire import Options

NEVER: Final = 255
_PLACES: Final = POSITIONS + 1  # a card is in a slot, or has left the game
_PLACINGS: Final = _PLACES * _PLACES


class TurnBound:
    """Looks the bound up in a table, which is built once for each version and board."""

    def __init__(self, setting: Setting) -> None:
        self._turns = _solve(setting.version, setting.board, bool(setting.options.no_time))
        self._track_length = setting.board.track_length

    def fewest_turns(self, state: EpidemicState) -> i64:
        """NEVER if no card can advance research, and then no shuffle helps either."""
        return self._turns[(self._track_length - state.research) * _PLACINGS + _placing(state)]


def _placing(state: EpidemicState) -> i64:
    return (state.slot_of(RESEARCH) + 1) * _PLACES + state.slot_of(EVENT) + 1


@lru_cache(maxsize=CACHED_BOARDS)
def _solve(version: Version, board: Board, no_time: bool) -> bytes:
    steps = _steps(Setting(version, 1, Options(no_time=no_time), board))
    turns = [0] * _PLACINGS
    for left in range(1, board.track_length + 1):
        turns += [NEVER] * _PLACINGS
        improved = True
        while improved:
            improved = False
            for before, gain, after in steps:
                needed = 1 + turns[max(left - gain, 0) * _PLACINGS + after]
                if needed < turns[left * _PLACINGS + before]:
                    turns[left * _PLACINGS + before] = needed
                    improved = True
    return bytes(turns)


def _steps(setting: Setting) -> set[tuple[int, int, int]]:
    """Each placing, research gained and next placing, found by playing every row on a clean map."""
    steps: set[tuple[int, int, int]] = set()
    start = EpidemicState(setting)
    start.specialists = 1
    for row in permutations(range(len(CARDS)), setting.row_length):
        start.lay_row(list(row))
        for action in card_actions(start):
            state, chance = start.copy(), ScriptedChance()
            play(state, action, chance, None)
            if chance.ways == 1 and state.ending in (LIVE, CURE_FOUND):
                steps.add((_placing(start), state.research, _placing(state)))
    return steps
