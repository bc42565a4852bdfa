"""The turns that the engine plays for ghosts."""

from mypy_extensions import i64

from engines import bits
from engines.bristol import moves
from engines.bristol.actions import DASH, ELBOW, PUSH, encode
from engines.bristol.components import apple, is_rat, rat
from engines.bristol.dice import roll
from engines.bristol.state import NOWHERE, TURN_DONE, BristolState
from engines.chance import Chance
from engines.game import Log


def take_turn(state: BristolState, chance: Chance, log: Log) -> None:
    state.phase = TURN_DONE
    rank = state.rank_of(state.turn)
    die = _die_to_roll(state, rank)
    if die == NOWHERE:
        return
    roll(state, 1 << die, chance, log)
    if is_rat(state.face(die)):
        return
    move = intended_move(state)
    if move != NOWHERE and move in moves.legal_moves(state):
        moves.announce(state, move, log)


def _die_to_roll(state: BristolState, own_rank: i64) -> i64:
    for rank, cart in enumerate(state.carts):
        if rank != own_rank:
            apples = state.showing(apple(cart.colour)) & state.unlocked()
            dice = apples or state.showing(rat(cart.colour)) & state.unlocked()
            if dice:
                return bits.lowest(dice)
    return NOWHERE


def intended_move(state: BristolState) -> i64:
    rank = state.rank_of(state.turn)
    riders = state.carts[rank].riders
    if riders[0] != state.turn:
        return ELBOW
    if rank > 0:
        return DASH
    return NOWHERE if riders[-1] == state.turn else encode(PUSH, riders[-1], 0)
