"""Legal actions that differ only in which of two like dice they name are one choice."""

from mypy_extensions import i64

from referee.engines.bristol.rules.actions import dice_of, with_dice
from referee.engines.bristol.rules.state import BristolState
from referee.engines.core import bits


def choice_key(state: BristolState, action: i64) -> i64:
    """Equal for two actions exactly when they do the same to the same faces."""
    dice = dice_of(action)
    faces: i64 = 0
    left = dice
    while left:
        faces += 1 << 2 * state.face(bits.lowest(left))
        left &= left - 1
    return with_dice(action ^ with_dice(0, dice), faces)
