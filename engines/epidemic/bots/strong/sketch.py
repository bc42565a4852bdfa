"""A far smaller game, whose odds are never worse than the real ones.

A sketch is a position without its map: it knows how many spaces are infected, but not which. Every
cure there removes as many tokens as it could on any map, and tokens in hand count as supply. So a
sketch can copy any real play, and never has less supply or research for it.
"""

from itertools import permutations
from typing import Final

from mypy_extensions import i64

from referee.engines.core import bits
from referee.engines.epidemic.rules.actions import (
    CURE_NEARBY,
    CURE_REGION,
    EVENT,
    EXTRA_RESEARCH,
    HALVE,
    INFECTION,
    MUTATION,
    RESEARCH,
    SHUFFLE_LEFT,
    SHUFFLE_RIGHT,
    TREATMENT,
    choice_of,
)
from referee.engines.epidemic.rules.board import POSITIONS
from referee.engines.epidemic.rules.row import to_the_left
from referee.engines.epidemic.rules.setting import nibble, pack_nibbles
from referee.engines.epidemic.rules.state import ABSENT, EpidemicState

# A sketch is one int. From the top: cards, tokens, supply, research, mutation.
CARDS_SHIFT: Final = 34
TOKENS_SHIFT: Final = 14
SUPPLY_SHIFT: Final = 10
RESEARCH_SHIFT: Final = 5
ONE_SUPPLY: Final = 1 << 10
ONE_RESEARCH: Final = 1 << 5
MARKERS: Final = (1 << 10) - 1
ROW: Final = (1 << 20) - 1
_BELOW_CARDS: Final = (1 << 34) - 1
# Cards that are being shuffled lie face down.
FACE_DOWN: Final = 15
_ANY_FACE_DOWN: Final = 0x88888 << 34
_ONE: Final[i64] = 1


def is_shuffle(sketch: i64) -> bool:
    return sketch & _ANY_FACE_DOWN != 0


def face_down(start: i64, stop: i64) -> i64:
    """What turns the cards of these slots face down, when it is or-ed with a sketch."""
    return ((_ONE << 4 * stop) - (_ONE << 4 * start)) << CARDS_SHIFT


def shuffled_by(state: EpidemicState, action: i64) -> i64:
    """`face_down` for the cards of a real action that shuffles, where its slide leaves them."""
    if action == MUTATION:
        return face_down(0, state.setting.row_length)
    passed = state.slot_of(EVENT) + 1
    if choice_of(action) == SHUFFLE_LEFT:
        return face_down(1, passed)
    return face_down(passed, state.setting.row_length)


def _total(tokens: i64) -> i64:
    return tokens * 0x11111 >> 16 & 15


class Sketcher:
    """The moves of the sketches that can follow one position."""

    def __init__(self, start: EpidemicState) -> None:
        setting, board = start.setting, start.setting.board
        self._setting = setting
        self._board = board
        self._cards = sorted(start.row())
        self._orders: dict[int, list[int]] = {}
        stands = bits.members(board.everywhere)
        if start.slot_of(TREATMENT) == ABSENT:
            stands = [start.specialists]
        self._most_nearby: i64 = 1 + max([bits.count(board.neighbours[at]) for at in stands])
        self._most_in_region: i64 = max([bits.count(board.region_of(at)) for at in stands])
        self.ways: i64 = setting.row_length + 1  # to be a step better or worse, besides research

    def of(self, state: EpidemicState) -> i64:
        supply = self._setting.tokens - bits.count(state.infected) - _total(state.tokens)
        row = state.cards << CARDS_SHIFT | state.tokens << TOKENS_SHIFT
        return row | supply << SUPPLY_SHIFT | state.research << RESEARCH_SHIFT | state.mutation

    def on_map(self, sketch: i64) -> i64:
        on_cards = _total(sketch >> TOKENS_SHIFT & ROW)
        return self._setting.tokens - (sketch >> SUPPLY_SHIFT & 15) - on_cards

    def outcomes(self, shuffle: i64) -> list[int]:
        """Each way to turn the face-down cards up."""
        cards, rest = shuffle >> CARDS_SHIFT, shuffle & _BELOW_CARDS
        orders = self._orders.get(cards)
        if orders is None:
            row = [int(nibble(cards, slot)) for slot in range(self._setting.row_length)]
            hidden = [card for card in self._cards if card not in row]
            start = row.index(FACE_DOWN)
            left, right = row[:start], row[start + len(hidden) :]
            orders = [pack_nibbles([*left, *order, *right]) for order in permutations(hidden)]
            self._orders[cards] = orders
        return [i64(order) << CARDS_SHIFT | rest for order in orders]

    def better(self, sketch: i64, way: i64) -> i64:
        """The sketch with a token back from the map or a card, or with less mutation; or else 0.

        Level 1 brings a shuffle that may help, so less mutation is better only from there on.
        """
        if way == 0:
            return sketch + ONE_SUPPLY if self.on_map(sketch) else 0
        if way == self._setting.row_length:
            return sketch - 1 if sketch & 31 > self._board.level_1_step else 0
        shift = TOKENS_SHIFT + 4 * way
        return sketch + ONE_SUPPLY - (_ONE << shift) if sketch >> shift & 15 else 0

    def worse(self, sketch: i64, way: i64) -> i64:
        if way == self._setting.row_length:
            return sketch + 1 if sketch & 31 >= self._board.level_1_step else 0
        if sketch >> SUPPLY_SHIFT & 15 == 0:
            return 0
        return sketch - ONE_SUPPLY + (_ONE << TOKENS_SHIFT + 4 * way if way else 0)

    def add_moves(self, sketch: i64, found: list[int], every: bool) -> bool:
        """Append where each move leads, unless it loses. True as soon as one wins.

        With `every`, it goes on after a win, and also lists an event that does nothing.
        """
        setting, board = self._setting, self._board
        cards, tokens = sketch >> CARDS_SHIFT, sketch >> TOKENS_SHIFT & ROW
        supply, mutation = sketch >> SUPPLY_SHIFT & 15, sketch & 31
        research_left = board.track_length - (sketch >> RESEARCH_SHIFT & 31)
        on_map = self.on_map(sketch)
        for cost in range(min(setting.row_length, supply + 1)):
            slot = setting.row_length - 1 - cost
            card, bonus = nibble(cards, slot), nibble(setting.bonuses, slot)
            unloaded = nibble(tokens, slot)
            infected = on_map + unloaded
            if infected < board.size:
                passed = 4 * (slot + 1)
                paid = tokens + (setting.one_in_each_slot >> passed << passed)
                after = to_the_left(cards, slot) << CARDS_SHIFT | sketch & MARKERS
                after |= (to_the_left(paid, slot) - unloaded) << TOKENS_SHIFT
                after |= (supply - cost) << SUPPLY_SHIFT
                if card == RESEARCH:
                    if bonus >= research_left and not every:
                        return True
                    found.append(after + bonus * ONE_RESEARCH)
                elif card == TREATMENT:
                    found.append(after + ONE_SUPPLY if infected else after)
                elif card == INFECTION:
                    extra: i64 = bonus if mutation >= board.level_1_step else 0
                    self._add_spread(after, setting.infection_spread + extra, infected, found)
                elif card == MUTATION:
                    self._add_mutation(after, slot, infected, found)
                elif (
                    setting.extra_research >= research_left
                    and not every
                    and self._offers(EXTRA_RESEARCH, slot)
                ):
                    return True
                else:
                    self._add_events(after, slot, infected, found, every)
            if card == INFECTION and mutation >= board.level_2_step:
                break
        return False

    def _add_spread(self, after: i64, tokens: i64, infected: i64, found: list[int]) -> None:
        if tokens <= after >> SUPPLY_SHIFT & 15 and infected + tokens < self._board.size:
            found.append(after - tokens * ONE_SUPPLY)

    def _add_mutation(self, after: i64, slot: i64, infected: i64, found: list[int]) -> None:
        setting, board = self._setting, self._board
        steps = nibble(setting.bonuses, slot)
        mutation = (after & 31) + steps
        if mutation < board.track_length:
            if slot == setting.row_length - 1 and mutation >= board.level_1_step:
                after |= face_down(0, setting.row_length)
            tokens: i64 = setting.mutation_spread if mutation >= board.level_2_step else 0
            self._add_spread(after + steps, tokens, infected, found)

    def _offers(self, choice: i64, slot: i64) -> bool:
        position = slot + 1 + POSITIONS - self._setting.row_length
        return nibble(self._setting.choice_numbers, choice) <= position

    def _add_events(
        self, after: i64, slot: i64, infected: i64, found: list[int], every: bool
    ) -> None:
        setting = self._setting
        if self._offers(EXTRA_RESEARCH, slot):
            found.append(after + setting.extra_research * ONE_RESEARCH)
        if every or not self._offers(EXTRA_RESEARCH, slot):
            found.append(after)
        cured: i64 = 0
        if self._offers(CURE_NEARBY, slot):
            cured = min(nibble(setting.bonuses, slot), self._most_nearby)
        if self._offers(CURE_REGION, slot):
            cured = max(cured, self._most_in_region)
        if cured and infected:
            found.append(after + min(cured, infected) * ONE_SUPPLY)
        if self._offers(HALVE, slot):
            for halved in range(setting.row_length):
                shift = TOKENS_SHIFT + 4 * halved
                tokens = after >> shift & 15
                if tokens >= setting.fewest_tokens_to_halve:
                    found.append(after - (tokens >> 1 << shift) + (tokens >> 1) * ONE_SUPPLY)
        fewest = setting.fewest_cards_to_shuffle
        if self._offers(SHUFFLE_LEFT, slot) and slot >= fewest:
            found.append(after | face_down(1, slot + 1))
        if self._offers(SHUFFLE_RIGHT, slot) and setting.row_length - 1 - slot >= fewest:
            found.append(after | face_down(slot + 1, setting.row_length))
