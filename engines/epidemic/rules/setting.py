"""What never changes during a game: its version, players, options and board."""

from mypy_extensions import i64

from referee.engines.epidemic import wire
from referee.engines.epidemic.rules.board import POSITIONS, Board
from referee.engines.epidemic.versions import Version


def nibble(packed: i64, index: i64) -> i64:
    """One of several numbers that are packed in four bits each."""
    return packed >> 4 * index & 15


def pack_nibbles(numbers: list[int]) -> i64:
    packed: i64 = 0
    for number in reversed(numbers):
        packed = packed << 4 | number
    return packed


class Setting:
    """The version's numbers are copied here, where compiled code reads them fast."""

    def __init__(self, version: Version, players: int, options: wire.Options, board: Board) -> None:
        self.version = version
        self.players: i64 = players
        self.options = options
        self.board = board
        self.advice = bool(options.advice)
        self.row_length: i64 = POSITIONS - 1 if options.no_time else POSITIONS
        self.one_in_each_slot = pack_nibbles([1] * self.row_length)
        self.bonuses = pack_nibbles(board.bonuses[POSITIONS - self.row_length :])  # by slot
        self.tokens: i64 = version.tokens
        self.infection_spread: i64 = version.infection_spread
        self.mutation_spread: i64 = version.mutation_spread
        self.choice_numbers = pack_nibbles(list(version.choice_numbers))
        self.extra_research: i64 = version.extra_research
        self.fewest_cards_to_shuffle: i64 = version.fewest_cards_to_shuffle
        self.fewest_tokens_to_halve: i64 = version.fewest_tokens_to_halve
