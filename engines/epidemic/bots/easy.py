"""The `easy` bot: it looks one move ahead, and likes research and a full supply."""

from typing import Final

from mypy_extensions import i64

from referee.engines.core import bits
from referee.engines.core.chance import FastChance
from referee.engines.epidemic.rules.actions import END_TURN, EVENT, RESEARCH
from referee.engines.epidemic.rules.state import (
    ABSENT,
    CURE_FOUND,
    LIVE,
    TOKEN_PHASE,
    EpidemicState,
)
from referee.engines.epidemic.rules.turns import card_actions, play

_DECISIVE: Final = 1_000_000


def bot_actions(state: EpidemicState) -> list[int]:
    """The legal actions that a bot considers: it never takes a token or advises."""
    return [END_TURN] if state.phase == TOKEN_PHASE else card_actions(state)


def choose(state: EpidemicState, chance: FastChance) -> int:
    actions = bot_actions(state)
    chance.shuffle(actions)
    best = actions[0]
    best_score: i64 = -2 * _DECISIVE
    for action in actions:
        after = state.copy()
        play(after, action, chance, None)
        score = _score(after)
        if score > best_score:
            best, best_score = action, score
    return best


def _score(state: EpidemicState) -> i64:
    if state.ending != LIVE:
        return _DECISIVE if state.ending == CURE_FOUND else -_DECISIVE
    score = 30 * state.research + 10 * state.supply - 3 * state.mutation - 12 * state.level()
    score += 2 * bits.count(state.infected)  # unlike those on cards, these can be treated
    for card in (RESEARCH, EVENT):
        slot = state.slot_of(card)
        if slot != ABSENT:
            score += 5 * slot  # the useful cards are cheaper and stronger on the right
    return score
