"""Plays a guessed world on, to its end or to a round whose value is then estimated."""

from typing import Final

from mypy_extensions import i64

from referee.engines.bristol.bots.strong.memory_replay import Guess
from referee.engines.bristol.bots.strong.table import Table
from referee.engines.bristol.bots.strong.value import value, wins_by_plague
from referee.engines.bristol.rules.state import EFFECT_DONE, OVER, TURN_DONE, BristolState
from referee.engines.core import bits
from referee.engines.core.chance import Chance, FastChance

# Longer than nearly any game on the longest road. One that is cut off counts as lost.
_MOST_STEPS: Final = 1500
TO_THE_END: Final = _MOST_STEPS
# To a seat that is still healthy, beside an escape. It seeks the plague only as a last resort.
PLAGUE_WORTH: Final = 0.1
_VALUE_COST: Final = 5
_BETWEEN_TURNS: Final = 15
_SALT_SOURCE: Final = FastChance(0x1350_1350_1350)
_SALTS: Final[list[int]] = [_SALT_SOURCE.fork().value for _ in range(1024)]


def stream_seed(seed: i64, round_number: i64, turn: i64) -> i64:
    salt: i64 = _SALTS[(round_number << 4 | turn) & 1023]
    return seed ^ salt | 1


class AlignedChance(Chance):
    """Gives each turn, and each round's roll, a stream of its own.

    Rollouts with one seed then meet the same luck, however much each has drawn before.
    """

    def __init__(self, state: BristolState, seed: i64) -> None:
        self._state = state
        self._seed = seed
        self._round = state.round
        self._turn: i64 = -1
        self._in_turn = FastChance(1)
        self._between_turns = FastChance(stream_seed(seed, state.round, _BETWEEN_TURNS))

    def below(self, bound: i64) -> i64:
        state = self._state
        if state.round != self._round:
            self._round, self._turn = state.round, -1
            self._between_turns.value = stream_seed(self._seed, state.round, _BETWEEN_TURNS)
        if state.phase in (EFFECT_DONE, TURN_DONE):
            return self._between_turns.below(bound)
        if state.turn != self._turn:
            self._turn = state.turn
            self._in_turn.value = stream_seed(self._seed, state.round, state.turn)
        return self._in_turn.below(bound)


def make_world(known: BristolState, seat: int, guess: Guess, chance: FastChance) -> BristolState:
    """A state with the guessed symptoms, and fresh luck in both decks and the others' hands."""
    world = known.copy()
    world.symptoms = guess.symptoms.copy()
    world.infected_rounds = guess.infected_rounds
    chance.shuffle(world.symptoms.pile.deck)
    deck = world.remedies.deck
    hidden = [hand for pawn, hand in enumerate(world.hands) if pawn != seat]
    for hand in hidden:
        deck.extend(hand)
    chance.shuffle(deck)
    for hand in hidden:
        for place in range(len(hand)):
            hand[place] = deck.pop()
    return world


def play_out(
    state: BristolState, seat: i64, action: i64, table: Table, seed: i64, rounds: i64
) -> tuple[float, float, i64]:
    """Play the action and so many ends of rounds in place.

    Gives the seat's odds of winning, what that is worth to it, and the cost.
    """
    plague_worth = 1.0 if wins_by_plague(state, seat) else PLAGUE_WORTH
    luck = AlignedChance(state, seed)
    whims = FastChance(1)
    horizon = state.round + rounds
    table.play(state, action, luck)
    steps: i64 = 1
    while state.phase != OVER and steps < _MOST_STEPS and can_still_win(state, seat):
        if state.round >= horizon:
            odds, healthy = value(state, seat, table)
            return odds, healthy + plague_worth * (odds - healthy), steps + _VALUE_COST
        whims.value = stream_seed(seed >> 1, state.round, state.turn) + state.phase
        table.play(state, table.choose(state, whims), luck)
        steps += 1
    won = 1.0 if bits.has(state.winners, seat) else 0.0
    return won, won * (plague_worth if wins_by_plague(state, seat) else 1.0), steps


def can_still_win(state: BristolState, seat: i64) -> bool:
    return wins_by_plague(state, seat) or state.is_in_game(seat)
