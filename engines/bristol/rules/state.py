"""A game of Bristol 1350 in the form that the rules use."""

from typing import Final, get_args

from mypy_extensions import i64

from referee.engines.bristol import wire
from referee.engines.bristol.rules.components import ALL_DICE, DICE, SEATS_PER_CART
from referee.engines.bristol.rules.setting import Setting
from referee.engines.bristol.rules.symptoms import Symptoms
from referee.engines.core import bits
from referee.engines.core.cards import Pile
from referee.engines.core.rules import NOBODY, State
from referee.engines.core.wire import Outcome

PHASES: Final[tuple[wire.Phase, ...]] = get_args(wire.Phase)
ACTION_PHASE: Final = 0
REMEDY_PHASE: Final = 1
WHIP_PHASE: Final = 2
CHICKEN_PHASE: Final = 3
EMERALDS_PHASE: Final = 4
LEECHES_PHASE: Final = 5
POMANDER_PHASE: Final = 6
OVER: Final = 7
# These two exist only while an action is being applied. No phase of the wire is negative.
EFFECT_DONE: Final = -1
TURN_DONE: Final = -2

NOWHERE: Final = -1


class Cart:
    """`aboard` is the set of `riders`, so change those only with `seat` and `unseat`."""

    def __init__(self, colour: i64, space: i64, riders: list[int]) -> None:
        self.colour = colour
        self.space = space
        self.riders = riders
        self.aboard = bits.mask_of_list(riders)

    def has_room(self) -> bool:
        return len(self.riders) < SEATS_PER_CART

    def place_of(self, pawn: i64) -> i64:
        for place in range(len(self.riders)):
            rider: i64 = self.riders[place]
            if rider == pawn:
                return place
        return NOWHERE

    def seat(self, pawn: i64, place: i64) -> None:
        self.riders.insert(place, pawn)
        self.aboard |= 1 << pawn

    def unseat(self, pawn: i64) -> None:
        self.riders.pop(self.place_of(pawn))
        self.aboard &= ~(1 << pawn)


class BristolState(State):
    """Sets of pawns and of dice are bit masks. `faces` holds three bits for each die."""

    def __init__(
        self,
        setting: Setting,
        carts: list[Cart],
        symptoms: Symptoms,
        hands: list[list[int]],
        remedies: Pile,
    ) -> None:
        self.setting = setting
        self.carts = carts
        self.symptoms = symptoms
        self.hands = hands
        self.remedies = remedies
        self.characters = setting.characters
        self.in_game: i64 = 0
        self.faces: i64 = 0
        self.locked: i64 = 0
        self.round: i64 = 0
        self.first: i64 = 0
        self.turn: i64 = 0
        self.phase: i64 = ACTION_PHASE
        self.rerolled: i64 = 0
        self.rerolls_left: i64 = 0
        self.move: i64 = 0
        self.asked: i64 = 0
        self.infected_rounds: i64 = 0
        self.last_round: i64 = 0
        self.ending = ""
        self.winners: i64 = 0
        # Who has mingled since a bot last cleared this. No rule reads it, and it is not stored.
        self.mingled: i64 = 0
        # None in a bot's playouts, which remember nothing.
        self.memory: list[wire.Memory] | None = None
        for cart in carts:
            self.in_game |= cart.aboard

    def copy(self) -> "BristolState":
        twin = BristolState(
            self.setting,
            [Cart(cart.colour, cart.space, cart.riders.copy()) for cart in self.carts],
            self.symptoms.copy(),
            [hand.copy() for hand in self.hands],
            self.remedies.copy(),
        )
        twin.characters = self.characters
        twin.faces = self.faces
        twin.locked = self.locked
        twin.round = self.round
        twin.first = self.first
        twin.turn = self.turn
        twin.phase = self.phase
        twin.rerolled = self.rerolled
        twin.rerolls_left = self.rerolls_left
        twin.move = self.move
        twin.asked = self.asked
        twin.infected_rounds = self.infected_rounds
        twin.last_round = self.last_round
        twin.ending = self.ending
        twin.winners = self.winners
        twin.memory = None if self.memory is None else self.memory.copy()
        return twin

    def copy_for_playout(self) -> "BristolState":
        twin = self.copy()
        twin.memory = None
        return twin

    def seats(self) -> int:
        return self.setting.players

    def to_act(self) -> int:
        if self.phase == OVER:
            return NOBODY
        return self.asked if self.phase == WHIP_PHASE else self.turn

    def outcome(self) -> Outcome | None:
        if self.phase != OVER:
            return None
        return Outcome(self.ending, tuple(bits.members(self.winners)))

    def is_ghost(self, pawn: i64) -> bool:
        return pawn >= self.setting.players

    def is_in_game(self, pawn: i64) -> bool:
        return bits.has(self.in_game, pawn)

    def rank_of(self, pawn: i64) -> i64:
        """The index of the pawn's cart, 0 being the lead."""
        rank: i64 = 0
        for cart in self.carts:
            if bits.has(cart.aboard, pawn):
                return rank
            rank += 1
        return NOWHERE

    def face(self, die: i64) -> i64:
        return self.faces >> 3 * die & 7

    def set_face(self, die: i64, face: i64) -> None:
        self.faces = self.faces & ~(7 << 3 * die) | face << 3 * die

    def showing(self, face: i64) -> i64:
        dice: i64 = 0
        die: i64 = 0
        while die < DICE:
            if self.face(die) == face:
                dice |= 1 << die
            die += 1
        return dice

    def unlocked(self) -> i64:
        return ALL_DICE & ~self.locked
