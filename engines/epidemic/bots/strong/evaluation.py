"""How good a live position looks without searching."""

import math
from typing import Final

from mypy_extensions import i64

from referee.engines.core import bits
from referee.engines.epidemic.bots.strong.sketch import (
    CARDS_SHIFT,
    FACE_DOWN,
    RESEARCH_SHIFT,
    SUPPLY_SHIFT,
    TOKENS_SHIFT,
)
from referee.engines.epidemic.bots.strong.turn_bound import TurnBound
from referee.engines.epidemic.rules.actions import CARDS, TREATMENT
from referee.engines.epidemic.rules.event import curable_nearby
from referee.engines.epidemic.rules.setting import Setting, nibble
from referee.engines.epidemic.rules.state import EpidemicState

POINTS_PER_LOGIT: Final = 100
# Printed by benchmarks/epidemic_weights.py. Features overlap, so no weight means much alone.
WEIGHTS: Final = {
    "base": -47,
    "turns_needed": -21,
    "research_left": -80,
    "supply": -41,
    "on_map": -118,
    "in_region": -4,
    "nearby": 14,
    "mutation_pressure": -105,
    "level_1": 41,
    "level_2": 102,
    "research_slot": 224,
    "mutation_slot": 93,
    "treatment_slot": 172,
    "infection_slot": 132,
    "event_slot": 192,
    "research_tokens": -135,
    "mutation_tokens": -129,
    "treatment_tokens": -108,
    "infection_tokens": -128,
    "event_tokens": -50,
}
# For finding a shorter win, once one is known.
HASTY_WEIGHTS: Final = WEIGHTS | {"turns_needed": -150, "research_left": -180}
_MOST_TRUST: Final = 0.9  # the best of many guesses is too high, and should not outbid a search
_FAR: Final = 9  # mutation further than this from the end of the track is no threat yet


class Evaluation:
    """A weighted sum that stands for the log odds of a win."""

    def __init__(self, setting: Setting, weights: dict[str, int]) -> None:
        self.turn_bound = TurnBound(setting)
        self._board = setting.board
        self._row_length = setting.row_length
        self._base: i64 = weights["base"]
        self._turns_needed: i64 = weights["turns_needed"]
        self._research_left: i64 = weights["research_left"]
        self._supply: i64 = weights["supply"]
        self._on_map: i64 = weights["on_map"]
        self._in_region: i64 = weights["in_region"]
        self._nearby: i64 = weights["nearby"]
        self._mutation_pressure: i64 = weights["mutation_pressure"]
        self._levels = [0, weights["level_1"], weights["level_2"]]
        self._slots = [weights[f"{card}_slot"] for card in CARDS]
        self._tokens = [weights[f"{card}_tokens"] for card in CARDS]

    def score(self, state: EpidemicState, turns_needed: i64) -> i64:
        board, infected = self._board, state.infected
        score = self._base + self._turns_needed * turns_needed + self._supply * state.supply
        score += self._research_left * (board.track_length - state.research)
        score += self._on_map * bits.count(infected)
        score += self._in_region * bits.count(infected & board.region_of(state.specialists))
        score += self._nearby * bits.count(curable_nearby(state, infected))
        score += self._mutation_pressure * max(state.mutation + _FAR - board.track_length, 0)
        score += self._levels[state.level()]
        for slot in range(state.setting.row_length):
            card = state.card_at(slot)
            per_position: i64 = self._slots[card]
            per_token: i64 = self._tokens[card]
            score += per_position * state.position(slot) + per_token * state.tokens_at(slot)
        return score

    def sketch_score(self, sketch: i64, on_map: i64) -> i64:
        """Only for putting sketches in order."""
        score = self._supply * (sketch >> SUPPLY_SHIFT & 15) + self._on_map * on_map
        score -= (self._research_left + self._turns_needed) * (sketch >> RESEARCH_SHIFT & 31)
        score += self._mutation_pressure * max((sketch & 31) + _FAR - self._board.track_length, 0)
        for slot in range(self._row_length):
            card = nibble(sketch >> CARDS_SHIFT, slot)
            if card == FACE_DOWN:
                card = TREATMENT  # its weights are middling
            per_position: i64 = self._slots[card]
            per_token: i64 = self._tokens[card]
            score += per_position * slot + per_token * nibble(sketch >> TOKENS_SHIFT, slot)
        return score

    def odds(self, state: EpidemicState) -> float:
        """A probability that is never quite 0 or 1."""
        logit = int(self.score(state, self.turn_bound.fewest_turns(state))) / POINTS_PER_LOGIT
        # Down here a softer curve keeps positions in order without claiming certainty.
        if logit < -8:
            return _MOST_TRUST / (1 + math.exp(8)) / (-7 - logit)
        return _MOST_TRUST / (1 + math.exp(-logit))
