"""The core state, and the checks on the way in from JSON."""

from typing import Any, Final

from referee.kit import NOBODY, InvalidOptions, Outcome, State, check_stored_seat

from . import wire
from .refusals import WRONG_CARDS, WRONG_OUTCOME, WRONG_SEAT, WRONG_TURN
from .versions import Version

DEFAULT_ROUNDS: Final = 5
MAX_ROUNDS: Final = 20


class HunchState(State):
    def __init__(self, version: Version, players: int, rounds: int, cards: list[int]) -> None:
        self.version = version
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
        twin = HunchState(self.version, self.players, self.rounds, self.cards.copy())
        twin.turn, twin.ending = self.turn, self.ending
        return twin

    def rivals(self) -> list[int]:
        """The seats whose cards the seat to act may guess."""
        if self.version.guess_next_seat_only:
            return [(self.to_act() + 1) % self.players]
        return [seat for seat in range(self.players) if seat != self.to_act()]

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
        "version": state.version.number,
        "players": state.players,
        "options": wire.Options(state.rounds),
        "turn": state.turn,
        "outcome": state.ending,
    }


def checked(version: Version, table: wire.Table, cards: list[int]) -> HunchState:
    if tuple(sorted(cards)) != version.cards:
        raise WRONG_CARDS.impossible("/cards", "deal", cards=version.cards)
    state = HunchState(version, table.players, rounds_of(table.options), cards)
    state.turn, state.ending = table.turn, table.outcome
    if state.turns_left() < 0:
        raise WRONG_TURN.impossible("/turn", rounds=state.rounds)
    possible: list[Outcome | None] = [Outcome("time_up", ())]
    if state.turns_left():
        winners = (state.turn % state.players,)
        possible = [None, Outcome("lucky_roll", winners), Outcome("good_guess", winners)]
    if state.ending not in possible:
        raise WRONG_OUTCOME.impossible("/outcome", turn=state.turn)
    return state


def cards_behind(version: Version, view: wire.View) -> list[int]:
    """Some deal in which the viewer holds the card that it sees."""
    check_stored_seat(view.seat, view.players, "/seat", WRONG_SEAT)
    if view.card not in ((None,) if view.seat is None else version.cards):
        raise WRONG_CARDS.impossible("/card", "view", cards=version.cards)
    cards = [card for card in version.cards if card != view.card]
    if view.seat is not None and view.card is not None:
        cards.insert(view.seat, view.card)
    return cards
