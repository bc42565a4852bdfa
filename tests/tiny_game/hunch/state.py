"""The core state, and the checks on the way in from JSON."""

from typing import Any, Final

from engines.errors import ImpossibleState, InvalidOptions
from engines.game import NOBODY, State
from engines.wire import Outcome

from . import wire
from .facts import CARDS

DEFAULT_ROUNDS: Final = 5
MAX_ROUNDS: Final = 20


class HunchState(State):
    def __init__(self, players: int, rounds: int, cards: list[int]) -> None:
        self.players = players
        self.rounds = rounds
        self.cards = cards
        self.turn = 0
        self.ending: Outcome | None = None

    def seats(self) -> int:
        return self.players

    def to_act(self) -> int:
        return self.turn % self.players if self.ending is None else NOBODY

    def outcome(self) -> Outcome | None:
        return self.ending

    def copy(self) -> "HunchState":
        twin = HunchState(self.players, self.rounds, self.cards.copy())
        twin.turn, twin.ending = self.turn, self.ending
        return twin

    def turns_left(self) -> int:
        return self.rounds * self.players - self.turn


def rounds_of(options: wire.Options | None) -> int:
    if options is None or options.rounds is None:
        return DEFAULT_ROUNDS
    if not 1 <= options.rounds <= MAX_ROUNDS:
        raise InvalidOptions("/options/rounds", f"a game has 1 to {MAX_ROUNDS} rounds")
    return options.rounds


def public_fields(state: HunchState) -> dict[str, Any]:
    return {
        "game": "hunch",
        "version": 1,
        "players": state.players,
        "options": wire.Options(state.rounds),
        "turn": state.turn,
        "outcome": state.ending,
    }


def checked(table: wire.Table, cards: list[int]) -> HunchState:
    if tuple(sorted(cards)) != CARDS:
        raise ImpossibleState("wrong_cards", "/cards", "the cards are 1 to 6, once each")
    state = HunchState(table.players, rounds_of(table.options), cards)
    state.turn, state.ending = table.turn, table.outcome
    if state.turns_left() < 0:
        raise ImpossibleState("wrong_turn", "/turn", f"the game has {state.rounds} rounds")
    possible: list[Outcome | None] = [Outcome("time_up", ())]
    if state.turns_left():
        winners = (state.turn % state.players,)
        possible = [None, Outcome("lucky_roll", winners), Outcome("good_guess", winners)]
    if state.ending not in possible:
        raise ImpossibleState("wrong_outcome", "/outcome", f"it does not fit turn {state.turn}")
    return state


def cards_behind(view: wire.View) -> list[int]:
    """Some deal in which the viewer holds the card that it sees."""
    if view.seat is not None and view.seat >= view.players:
        raise ImpossibleState("wrong_seat", "/seat", f"there is no seat {view.seat}")
    if view.card not in ((None,) if view.seat is None else CARDS):
        raise ImpossibleState("wrong_cards", "/card", "a seat holds 1 to 6, a spectator nothing")
    cards = [card for card in CARDS if card != view.card]
    if view.seat is not None and view.card is not None:
        cards.insert(view.seat, view.card)
    return cards
