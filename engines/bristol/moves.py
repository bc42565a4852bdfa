"""Elbow, dash and push, and the whip window before them.

A `*_obstacle` gives the code of the rule in the way of the pawn whose turn it is, or "".
"""

from mypy_extensions import i64

from engines import bits
from engines.bristol import events
from engines.bristol.actions import DASH, ELBOW, MOVE_NAMES, PUSH, encode, first_of, kind_of
from engines.bristol.components import CART_NAMES
from engines.bristol.endings import check_sudden_ending, put_out
from engines.bristol.state import EFFECT_DONE, NOWHERE, WHIP_PHASE, BristolState, Cart
from engines.game import Log


def legal_moves(state: BristolState) -> list[int]:
    moves: list[int] = []
    add_legal_moves(state, moves)
    return moves


def add_legal_moves(state: BristolState, moves: list[int]) -> None:
    rank = state.rank_of(state.turn)
    if not elbow_obstacle(state, rank):
        moves.append(ELBOW)
    if not dash_obstacle(state, rank):
        moves.append(DASH)
    for rider in state.carts[rank].riders:
        if not push_obstacle(state, rank, rider):
            moves.append(encode(PUSH, rider, 0))


def elbow_obstacle(state: BristolState, rank: i64) -> str:
    return "already_in_front" if state.carts[rank].riders[0] == state.turn else ""


def dash_obstacle(state: BristolState, rank: i64) -> str:
    rules = state.setting.rules
    if rank == 0:
        return "no_cart_ahead"
    if rules.dash_from_front_only and state.carts[rank].riders[0] != state.turn:
        return "not_in_front"
    if not rules.dash_swaps_into_full_cart and not state.carts[rank - 1].has_room():
        return "cart_full"
    return ""


def push_obstacle(state: BristolState, rank: i64, victim: i64) -> str:
    cart = state.carts[rank]
    if victim != state.turn and cart.place_of(victim) < cart.place_of(state.turn):
        return "not_behind_you"
    if rank == len(state.carts) - 1 or state.setting.rules.push_past_full_carts_is_out:
        return ""
    return "no_room_behind" if landing_rank(state, rank) == NOWHERE else ""


def landing_rank(state: BristolState, rank: i64) -> i64:
    """Where a pawn pushed from this cart lands: the rearmost cart behind it that has room."""
    behind: i64 = len(state.carts) - 1
    while behind > rank:
        if state.carts[behind].has_room():
            return behind
        behind -= 1
    return NOWHERE


def to_be_asked(state: BristolState) -> i64:
    """Who may cancel the announced move. Any card counts, or being skipped would show a hand."""
    rank = state.rank_of(state.turn)
    kind = kind_of(state.move)
    if kind == ELBOW:
        cart = state.carts[rank]
        affected = cart.riders[: cart.place_of(state.turn)]
    elif kind == DASH:
        affected = state.carts[rank - 1].riders
    else:
        affected = [first_of(state.move)]
    asked: i64 = 0
    for pawn in affected:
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


def announce(state: BristolState, move: i64, log: Log) -> None:
    state.move = move
    if log is not None:
        pushed = first_of(move) if kind_of(move) == PUSH else None
        log.append(events.MoveAnnounced(state.turn, MOVE_NAMES[kind_of(move)], pushed))
    _ask_or_move(state, 0, log)


def allow(state: BristolState, log: Log) -> None:
    _ask_or_move(state, (state.asked - state.first) % state.setting.pawns + 1, log)


def _ask_or_move(state: BristolState, already_passed: i64, log: Log) -> None:
    state.asked = next_asked(state, already_passed)
    if state.asked != NOWHERE:
        state.phase = WHIP_PHASE
        return
    state.phase = EFFECT_DONE
    rank = state.rank_of(state.turn)
    kind = kind_of(state.move)
    if kind == ELBOW:
        _reseat(state.turn, state.carts[rank], state.carts[rank], True, log)
    elif kind == DASH:
        _dash(state, rank, log)
    else:
        _push(state, rank, first_of(state.move), log)


def _dash(state: BristolState, rank: i64, log: Log) -> None:
    own, ahead = state.carts[rank], state.carts[rank - 1]
    if not ahead.has_room():
        _reseat(ahead.riders[-1], ahead, own, True, log)
    _reseat(state.turn, own, ahead, False, log)


def _push(state: BristolState, rank: i64, victim: i64, log: Log) -> None:
    landing = landing_rank(state, rank)
    if landing != NOWHERE:
        _reseat(victim, state.carts[rank], state.carts[landing], False, log)
        return
    put_out(state, victim, log)
    punished = state.setting.rules.healthy_victim_takes_pusher and victim != state.turn
    if punished and not state.symptoms.is_plagued(victim):
        put_out(state, state.turn, log)
    check_sudden_ending(state, log)


def _reseat(pawn: i64, source: Cart, target: Cart, in_front: bool, log: Log) -> None:
    source.riders.pop(source.place_of(pawn))
    place = 0 if in_front else len(target.riders)
    target.riders.insert(place, pawn)
    if log is not None:
        log.append(events.PawnMoved(pawn, CART_NAMES[target.colour], place))
