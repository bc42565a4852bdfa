"""Rolling and rerolling the dice, and reading what they do to the carts."""

from typing import Any, Final

from mypy_extensions import i64

from referee.engines.bristol import wire
from referee.engines.bristol.events import DiceRolled
from referee.engines.bristol.rules import given
from referee.engines.bristol.rules.actions import REROLL, dice_of, with_dice
from referee.engines.bristol.rules.codes import RULES
from referee.engines.bristol.rules.components import ALL_DICE, DICE, FACES, WIRE_DICE, apple, rat
from referee.engines.bristol.rules.state import CHICKEN_PHASE, EFFECT_DONE, BristolState, Cart
from referee.engines.core import bits
from referee.engines.core.action_type import ActionType
from referee.engines.core.chance import Chance
from referee.engines.core.errors import IllegalAction
from referee.engines.core.rules import Log
from referee.engines.core.wire import Action

WRONG_DICE_COUNT: Final = RULES.add(
    "wrong_dice_count",
    "The action names too few or too many dice, or one die twice.",
    {
        "reroll": "a reroll takes {counts:or} different dice; this names {dice}",
        "arsenic": "arsenic takes {counts:or} different dice; this names {dice}",
    },
)
NO_SUCH_DIE: Final = RULES.add(
    "no_such_die",
    "Dice are numbered 0 to 5.",
    "there is no die {die}: dice are {first} to {last}",
    first=0,
    last=DICE - 1,
)
DIE_LOCKED: Final = RULES.add(
    "die_locked",
    "A locked die can be neither rerolled nor locked again.",
    "die {die} is locked until the round ends",
)
DIE_NOT_REROLLED: Final = RULES.add(
    "die_not_rerolled",
    "A chicken rerolls only the dice of this turn's action.",
    "a chicken rerolls only the dice of your action: {dice}",
)

# By the set of dice to choose from.
PAIRS: Final = [bits.subsets(dice, 2) for dice in range(ALL_DICE + 1)]
_REROLLS_OF_TWO: Final[list[list[int]]] = [
    [with_dice(REROLL, pair) for pair in pairs] for pairs in PAIRS
]
_REROLLS_OF_ONE_OR_TWO: Final[list[list[int]]] = [
    [with_dice(REROLL, chosen) for chosen in bits.subsets(dice, 1) + PAIRS[dice]]
    for dice in range(ALL_DICE + 1)
]


def roll(state: BristolState, dice: i64, chance: Chance, log: Log) -> None:
    left = dice
    if chance.is_given():
        while left and (face := given.face(chance, bits.members(left))) is not None:
            state.set_face(bits.lowest(left), face)
            left &= left - 1
    while left:
        state.set_face(bits.lowest(left), chance.below(FACES))
        left &= left - 1
    if log is not None:
        rolled = bits.members(dice)
        log.append(DiceRolled(rolled, [WIRE_DICE[0][state.face(die)] for die in rolled]))


def will_mingle(state: BristolState, cart: Cart) -> bool:
    return bits.count(state.showing(rat(cart.colour))) >= 2


def dice_of_cart(state: BristolState, cart: Cart) -> i64:
    return state.showing(apple(cart.colour)) | state.showing(rat(cart.colour))


def dice_fault(
    state: BristolState, use: str, dice: tuple[int, ...], counts: tuple[int, ...]
) -> IllegalAction | None:
    """What is wrong with naming these dice for a reroll or for arsenic, if anything."""
    if len(dice) not in counts or len(set(dice)) != len(dice):
        return WRONG_DICE_COUNT.illegal(use, counts=counts, dice=dice[:DICE])
    for die in dice:
        if die >= DICE:
            return NO_SUCH_DIE.illegal(die=die)
        if bits.has(state.locked, die):
            return DIE_LOCKED.illegal(die=die)
    return None


def _may_reroll_one(state: BristolState) -> bool:
    return state.phase == CHICKEN_PHASE or state.setting.rules.reroll_of_one_die


def legal_rerolls(state: BristolState) -> list[int]:
    """A shared list, which the caller must not change."""
    dice = state.unlocked()
    if state.phase == CHICKEN_PHASE:
        dice &= state.rerolled
    return (_REROLLS_OF_ONE_OR_TWO if _may_reroll_one(state) else _REROLLS_OF_TWO)[dice]


class Reroll(ActionType[BristolState]):
    def __init__(self) -> None:
        super().__init__(REROLL, wire.RerollAction)

    def add_legal(self, state: BristolState, actions: list[int]) -> None:
        actions += legal_rerolls(state)  # compiles to far less than `extend` does

    def refuse(self, state: BristolState, action: Any) -> IllegalAction:
        fault = dice_fault(state, "reroll", action.dice, (1, 2) if _may_reroll_one(state) else (2,))
        return fault or DIE_NOT_REROLLED.illegal(dice=bits.members(state.rerolled))

    def play(self, state: BristolState, action: i64, chance: Chance, log: Log) -> None:
        dice = dice_of(action)
        roll(state, dice, chance, log)
        if state.phase == CHICKEN_PHASE:
            state.rerolls_left -= 1
            if state.rerolls_left:
                return
        elif bits.count(dice) == 2:
            state.rerolled = dice
        state.phase = EFFECT_DONE

    def describe(self, action: i64) -> Action:
        return wire.RerollAction(tuple(bits.members(dice_of(action))))
