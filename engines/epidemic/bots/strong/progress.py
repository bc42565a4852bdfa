"""Which moves could be part of a circle.

Nearly every move raises `_height`, and no circle consists of such moves alone. Of the others, most
lead where not even the sketch can find a way back. What is left is risky.

A shuffle counts as the outcome that moves no card, which always has a chance. So a player who
cannot circle on those outcomes ends the game with probability 1.
"""

from typing import Final

from mypy_extensions import i64

from referee.engines.epidemic.bots.strong.sketch import (
    MARKERS,
    SUPPLY_SHIFT,
    TOKENS_SHIFT,
    Sketcher,
    is_shuffle,
)
from referee.engines.epidemic.bots.strong.turn_player import TurnPlayer
from referee.engines.epidemic.rules.actions import HALVE, MUTATION, RESEARCH, kind_of
from referee.engines.epidemic.rules.row import to_the_left
from referee.engines.epidemic.rules.setting import nibble
from referee.engines.epidemic.rules.state import ABSENT, LIVE, EpidemicState
from referee.engines.epidemic.rules.turns import card_actions

_MAX_SKETCHES: Final = 1500  # after so many, a way back is taken to exist


def may_circle(state: EpidemicState) -> bool:
    """False if the position is on no circle, by where `research` and `mutation` lie.

    On a circle, each is either played for a bonus of 0, or never played and never passed. In that
    case tokens pile up on the last card, and `event` must halve them from further left.
    """
    setting = state.setting
    for slot in (state.slot_of(RESEARCH), state.slot_of(MUTATION)):
        if slot != ABSENT and state.position(slot) <= nibble(setting.choice_numbers, HALVE):
            bonuses = [state.bonus(at) for at in range(max(slot, 1), setting.row_length)]
            if 0 not in bonuses:
                return False
    return True


def unshuffled(player: TurnPlayer, state: EpidemicState, action: i64) -> EpidemicState:
    after = player.after(state, action)
    if after.ending == LIVE:
        after.cards = to_the_left(state.cards, state.slot_of(kind_of(action)))
    return after


def is_past(before: EpidemicState, after: EpidemicState) -> bool:
    """Whether it is plain that no circle holds both positions."""
    moved = after.research + after.mutation > before.research + before.mutation
    return moved or after.ending != LIVE or not may_circle(after)


def risky_actions(player: TurnPlayer, state: EpidemicState) -> set[int]:
    """It never raises OutOfBudget, since no answer can do without it."""
    risky: set[int] = set()
    if may_circle(state):
        actions = card_actions(state)
        for action in actions:
            after = unshuffled(player, state, action)
            climbs = is_past(state, after) or _height(after) > _height(state)
            if not climbs and _may_return(player, state, after):
                risky.add(action)
        if len(risky) == len(actions):
            risky.clear()
    return risky


def _height(state: EpidemicState) -> i64:
    """How far right `research` and `mutation` lie, and then the tokens on the last card."""
    slots = state.slot_of(RESEARCH) + state.slot_of(MUTATION)
    return 16 * slots + state.tokens_at(state.setting.row_length - 1)


def _may_return(player: TurnPlayer, home: EpidemicState, start: EpidemicState) -> bool:
    """A sketch that copied a way back would reach the same row, with no less supply."""
    sketcher = Sketcher(home)
    goal, first = sketcher.of(home), sketcher.of(start)
    most_supply: dict[int, int] = {}
    waiting: list[int] = [first]
    for _ in range(_MAX_SKETCHES):
        if not waiting:
            return False
        sketch: i64 = waiting.pop()
        row, supply = sketch >> TOKENS_SHIFT, sketch >> SUPPLY_SHIFT & 15
        if row == goal >> TOKENS_SHIFT and supply >= goal >> SUPPLY_SHIFT & 15:
            return True
        if supply > most_supply.get(row, -1):
            most_supply[row] = supply
            found: list[int] = []
            sketcher.add_moves(sketch, found, True)
            player.turns += len(found)
            waiting += [it for it in found if it & MARKERS == goal & MARKERS and not is_shuffle(it)]
    return True
