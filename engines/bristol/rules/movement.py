"""Elbow, dash and push, and the whip window before them. The mover is the pawn on turn."""

from abc import abstractmethod
from typing import Any, Final

from mypy_extensions import i64

from referee.engines.bristol import events, wire
from referee.engines.bristol.rules.actions import (
    ALLOW,
    DASH,
    ELBOW,
    PUSH,
    encode,
    first_of,
    kind_of,
)
from referee.engines.bristol.rules.codes import RULES
from referee.engines.bristol.rules.components import CART_NAMES
from referee.engines.bristol.rules.endings import check_sudden_ending, put_out
from referee.engines.bristol.rules.state import EFFECT_DONE, NOWHERE, WHIP_PHASE, BristolState, Cart
from referee.engines.core import bits
from referee.engines.core.action_type import ActionType
from referee.engines.core.chance import Chance
from referee.engines.core.errors import IllegalAction
from referee.engines.core.rulebook import Rule
from referee.engines.core.rules import Log
from referee.engines.core.wire import Action


class Move(ActionType[BristolState]):
    """An action that changes seats. Playing it announces it, and it happens unless whipped."""

    @abstractmethod
    def affected(self, state: BristolState, rank: i64) -> list[int]:
        """The pawns that may whip the announced move. `rank` is that of the mover's cart."""

    @abstractmethod
    def happen(self, state: BristolState, rank: i64, log: Log) -> None:
        """Carry out the announced move."""

    def play(self, state: BristolState, action: i64, chance: Chance, log: Log) -> None:
        announce(state, action, log)


ALREADY_IN_FRONT: Final = RULES.add(
    "already_in_front", "The front rider cannot elbow.", "you are already at the front of your cart"
)


class Elbow(Move):
    def __init__(self) -> None:
        super().__init__(ELBOW, wire.ElbowAction)

    def add_legal(self, state: BristolState, actions: list[int]) -> None:
        if not _in_front(state, state.rank_of(state.turn)):
            actions.append(ELBOW)

    def refuse(self, state: BristolState, action: Any) -> IllegalAction:
        return ALREADY_IN_FRONT.illegal()

    def affected(self, state: BristolState, rank: i64) -> list[int]:
        cart = state.carts[rank]
        return cart.riders[: cart.place_of(state.turn)]

    def happen(self, state: BristolState, rank: i64, log: Log) -> None:
        _reseat(state.turn, state.carts[rank], state.carts[rank], True, log)


NO_CART_AHEAD: Final = RULES.add(
    "no_cart_ahead",
    "Nobody dashes from the lead cart.",
    "you are in the lead cart, so there is no cart to dash to",
)
NOT_IN_FRONT: Final = RULES.add(
    "not_in_front",
    "In published, only the front rider dashes.",
    "only the front rider may dash: elbow to the front first",
)
CART_FULL: Final = RULES.add(
    "cart_full",
    "In basic, a dash needs room in the cart ahead.",
    "the next cart ahead has no free seat",
)


class Dash(Move):
    def __init__(self) -> None:
        super().__init__(DASH, wire.DashAction)

    def _obstacle(self, state: BristolState) -> Rule | None:
        rules, rank = state.setting.rules, state.rank_of(state.turn)
        if rank == 0:
            return NO_CART_AHEAD
        if rules.dash_from_front_only and not _in_front(state, rank):
            return NOT_IN_FRONT
        if not rules.dash_swaps_into_full_cart and not state.carts[rank - 1].has_room():
            return CART_FULL
        return None

    def add_legal(self, state: BristolState, actions: list[int]) -> None:
        if self._obstacle(state) is None:
            actions.append(DASH)

    def refuse(self, state: BristolState, action: Any) -> IllegalAction:
        rule = self._obstacle(state)
        assert rule is not None
        return rule.illegal()

    def affected(self, state: BristolState, rank: i64) -> list[int]:
        return state.carts[rank - 1].riders

    def happen(self, state: BristolState, rank: i64, log: Log) -> None:
        own, ahead = state.carts[rank], state.carts[rank - 1]
        if not ahead.has_room():
            _reseat(ahead.riders[-1], ahead, own, True, log)
        _reseat(state.turn, own, ahead, False, log)


_WHOM_TO_PUSH: Final = "you can push yourself or a rider behind you in your cart"
NOT_BEHIND_YOU: Final = RULES.add(
    "not_behind_you",
    "A push is for yourself or a rider behind you in your cart.",
    {
        "ahead": _WHOM_TO_PUSH + "; pawn {pawn} is ahead of you",
        "elsewhere": _WHOM_TO_PUSH + "; pawn {pawn} is not in {cart}",
    },
)
NO_ROOM_BEHIND: Final = RULES.add(
    "no_room_behind",
    "In basic, a push needs room in a cart behind, unless there is no such cart.",
    "every cart behind yours is full, so a push has nowhere to go",
)


class Push(Move):
    def __init__(self) -> None:
        super().__init__(PUSH, wire.PushAction)

    def add_legal(self, state: BristolState, actions: list[int]) -> None:
        rank = state.rank_of(state.turn)
        may_go_out = rank == len(state.carts) - 1 or state.setting.rules.push_past_full_carts_is_out
        if may_go_out or landing_rank(state, rank) != NOWHERE:
            cart = state.carts[rank]
            for place in range(cart.place_of(state.turn), len(cart.riders)):
                actions.append(encode(PUSH, cart.riders[place], 0))

    def refuse(self, state: BristolState, action: Any) -> IllegalAction:
        cart = state.carts[state.rank_of(state.turn)]
        place = cart.place_of(action.pawn)
        if place == NOWHERE:
            name = CART_NAMES[cart.colour]
            return NOT_BEHIND_YOU.illegal("elsewhere", pawn=action.pawn, cart=name)
        if place < cart.place_of(state.turn):
            return NOT_BEHIND_YOU.illegal("ahead", pawn=action.pawn)
        return NO_ROOM_BEHIND.illegal()

    def affected(self, state: BristolState, rank: i64) -> list[int]:
        return [first_of(state.move)]

    def happen(self, state: BristolState, rank: i64, log: Log) -> None:
        victim, landing = first_of(state.move), landing_rank(state, rank)
        if landing != NOWHERE:
            _reseat(victim, state.carts[rank], state.carts[landing], False, log)
            return
        put_out(state, victim, log)
        punished = state.setting.rules.healthy_victim_takes_pusher and victim != state.turn
        if punished and not state.symptoms.is_plagued(victim):
            put_out(state, state.turn, log)
        check_sudden_ending(state, log)

    def describe(self, action: i64) -> Action:
        return wire.PushAction(first_of(action))


MOVES: Final[list[Move]] = [Elbow(), Dash(), Push()]


def move_type(move: i64) -> Move:
    for candidate in MOVES:
        if candidate.kind == kind_of(move):
            return candidate
    raise ValueError(f"action {move} is not a move")


def legal_moves(state: BristolState) -> list[int]:
    moves: list[int] = []
    for move in MOVES:
        move.add_legal(state, moves)
    return moves


def victim_of(move: i64) -> int | None:
    return first_of(move) if kind_of(move) == PUSH else None


def landing_rank(state: BristolState, rank: i64) -> i64:
    """Where a pawn pushed from this cart lands: the rearmost cart behind it that has room."""
    behind: i64 = len(state.carts) - 1
    while behind > rank:
        if state.carts[behind].has_room():
            return behind
        behind -= 1
    return NOWHERE


def _in_front(state: BristolState, rank: i64) -> bool:
    return state.carts[rank].riders[0] == state.turn


def _reseat(pawn: i64, source: Cart, target: Cart, in_front: bool, log: Log) -> None:
    source.unseat(pawn)
    place = 0 if in_front else len(target.riders)
    target.seat(pawn, place)
    if log is not None:
        log.append(events.PawnMoved(pawn, CART_NAMES[target.colour], place))


# The whip window


class Allow(ActionType[BristolState]):
    def __init__(self) -> None:
        super().__init__(ALLOW, wire.AllowAction)

    def add_legal(self, state: BristolState, actions: list[int]) -> None:
        actions.append(ALLOW)

    def play(self, state: BristolState, action: i64, chance: Chance, log: Log) -> None:
        if log is not None:
            log.append(events.Declined(state.asked, self.name))
        _ask_or_move(state, (state.asked - state.first) % state.setting.pawns + 1, log)


def announce(state: BristolState, move: i64, log: Log) -> None:
    state.move = move
    if log is not None:
        log.append(events.MoveAnnounced(state.turn, move_type(move).name, victim_of(move)))
    _ask_or_move(state, 0, log)


def to_be_asked(state: BristolState) -> i64:
    """Who may cancel the announced move. Any card counts, or being skipped would show a hand."""
    asked: i64 = 0
    for pawn in move_type(state.move).affected(state, state.rank_of(state.turn)):
        if pawn != state.turn and state.hands[pawn]:
            asked |= 1 << pawn
    return asked


def next_asked(state: BristolState, already_passed: i64) -> i64:
    """The next one to answer, after that many pawns in turn order."""
    asked = to_be_asked(state)
    pawns = state.setting.pawns
    if asked:
        for offset in range(already_passed, pawns):
            pawn = (state.first + offset) % pawns
            if bits.has(asked, pawn):
                return pawn
    return NOWHERE


def _ask_or_move(state: BristolState, already_passed: i64, log: Log) -> None:
    state.asked = next_asked(state, already_passed)
    if state.asked != NOWHERE:
        state.phase = WHIP_PHASE
        return
    state.phase = EFFECT_DONE
    move_type(state.move).happen(state, state.rank_of(state.turn), log)
