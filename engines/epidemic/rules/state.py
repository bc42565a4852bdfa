"""A game of Epidemic as a handful of integers, so that a search can copy it freely."""

from typing import Final

from mypy_extensions import i64

from referee.engines.core import bits
from referee.engines.core.rules import NOBODY, State
from referee.engines.core.wire import Outcome
from referee.engines.epidemic import wire
from referee.engines.epidemic.rules.actions import CARDS
from referee.engines.epidemic.rules.board import POSITIONS
from referee.engines.epidemic.rules.setting import Setting, nibble, pack_nibbles

LIVE: Final = 0
CURE_FOUND: Final = 1
MAP_OVERRUN: Final = 2
SUPPLY_EMPTY: Final = 3
MUTATION_COMPLETE: Final = 4
REASONS: Final = ("", "cure_found", "map_overrun", "supply_empty", "mutation_complete")

ACTION_PHASE: Final = 0  # a card is to be picked
TOKEN_PHASE: Final = 1  # advice variant: a card was played, and a token may be taken
PHASES: Final[tuple[wire.Phase, ...]] = ("action", "token")

TOP_LEVEL: Final = 2  # of mutation
ABSENT: Final = -1  # the slot of a card that left the game


class EpidemicState(State):
    """`cards` and `tokens` hold four bits for each slot of the row, from the left; `held` by seat.

    A slot is an index into the row. It is not the position: a row of four starts at position 2.
    """

    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.cards: i64 = 0
        self.tokens: i64 = 0
        self.infected: i64 = 0
        self.supply: i64 = setting.tokens
        self.specialists: i64 = 0
        self.research: i64 = 0
        self.mutation: i64 = 0
        self.turn: i64 = 0
        self.ending: i64 = LIVE
        self.phase: i64 = ACTION_PHASE
        self.held: i64 = 0
        self.advisers: i64 = 0

    def copy(self) -> "EpidemicState":
        twin = EpidemicState(self.setting)
        twin.cards = self.cards
        twin.tokens = self.tokens
        twin.infected = self.infected
        twin.supply = self.supply
        twin.specialists = self.specialists
        twin.research = self.research
        twin.mutation = self.mutation
        twin.turn = self.turn
        twin.ending = self.ending
        twin.phase = self.phase
        twin.held = self.held
        twin.advisers = self.advisers
        return twin

    def seats(self) -> int:
        return self.setting.players

    def to_act(self) -> int:
        return self.turn if self.ending == LIVE else NOBODY

    def outcome(self) -> Outcome | None:
        if self.ending == LIVE:
            return None
        winners = tuple(range(self.setting.players)) if self.ending == CURE_FOUND else ()
        return Outcome(REASONS[self.ending], winners)

    def card_at(self, slot: i64) -> i64:
        return nibble(self.cards, slot)

    def tokens_at(self, slot: i64) -> i64:
        return nibble(self.tokens, slot)

    def add_tokens(self, slot: i64, number: i64) -> None:
        self.tokens += number * (1 << 4 * slot)

    def slot_of(self, card: i64) -> i64:
        # No loop, since every turn asks this several times. `found` has one bit, in that slot.
        ones = self.setting.one_in_each_slot
        differs = self.cards ^ card * ones
        found = ones & ~(differs | differs >> 1 | differs >> 2)
        # Multiplying by that bit shifts the slot's own digit of 01234 into the fifth nibble.
        return nibble(found * 0x01234, 4) if found else ABSENT

    def row(self) -> list[int]:
        return [self.card_at(slot) for slot in range(self.setting.row_length)]

    def row_names(self) -> list[str]:
        return [CARDS[card] for card in self.row()]

    def lay_row(self, row: list[int]) -> None:
        self.cards = pack_nibbles(row)

    def position(self, slot: i64) -> i64:
        return slot + 1 + POSITIONS - self.setting.row_length

    def bonus(self, slot: i64) -> i64:
        return nibble(self.setting.bonuses, slot)

    def cost(self, slot: i64) -> i64:
        return self.setting.row_length - 1 - slot

    def level(self) -> i64:
        board = self.setting.board
        if self.mutation >= board.level_2_step:
            return TOP_LEVEL
        return 1 if self.mutation >= board.level_1_step else 0

    def has_advised(self, seat: i64) -> bool:
        return bits.has(self.advisers, seat)
