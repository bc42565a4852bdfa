"""Rolling the dice, and reading what they do to the carts."""

from mypy_extensions import i64

from engines import bits
from engines.bristol.components import FACES, WIRE_DICE, apple, rat
from engines.bristol.events import DiceRolled
from engines.bristol.state import BristolState, Cart
from engines.chance import Chance
from engines.game import Log


def roll(state: BristolState, dice: i64, chance: Chance, log: Log) -> None:
    left = dice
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
