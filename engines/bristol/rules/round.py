"""The start of a round, and all that follows its last turn."""

from mypy_extensions import i64

from referee.engines.bristol import events, wire
from referee.engines.bristol.rules.components import ALL_DICE, CART_NAMES
from referee.engines.bristol.rules.dice import dice_of_cart, roll, will_mingle
from referee.engines.bristol.rules.endings import (
    check_sudden_ending,
    count_infected_rounds,
    end_game,
    is_last_healthy,
    put_out,
)
from referee.engines.bristol.rules.memory import remember
from referee.engines.bristol.rules.state import OVER, BristolState, Cart
from referee.engines.core import bits
from referee.engines.core.chance import Chance
from referee.engines.core.rules import Log


def start_round(state: BristolState, chance: Chance, log: Log) -> None:
    state.round = _round_after(state)
    state.first = next(cart.riders[0] for cart in state.carts if cart.riders)
    state.locked = 0
    if log is not None:
        log.append(events.RoundStarted(state.round, state.first))
    roll(state, ALL_DICE, chance, log)


def _round_after(state: BristolState) -> i64:
    return min(state.round + 1, wire.MAX_ROUND)


def finish_round(state: BristolState, chance: Chance, log: Log) -> None:
    for cart in state.carts:
        if will_mingle(state, cart):
            _mingle(state, cart, chance, log)
    check_sudden_ending(state, log)
    if state.phase == OVER:
        return
    _move_carts(state, log)
    while state.phase != OVER and state.carts[0].space >= state.setting.gate:
        _open_gate(state, log)
    if state.phase != OVER:
        _count_down(state, log)


def _mingle(state: BristolState, cart: Cart, chance: Chance, log: Log) -> None:
    symptoms = state.symptoms
    if not cart.riders and not symptoms.leeched[cart.colour]:
        return
    before = symptoms.cards if state.memory is None else symptoms.cards.copy()
    symptoms.mingle(cart.colour, cart.riders, chance, log)
    state.mingled |= cart.aboard
    if state.memory is not None:
        seen = [
            wire.Seen(pawn, tuple(before[2 * pawn : 2 * pawn + 2]), tuple(symptoms.hand(pawn)))
            for pawn in cart.riders
            if not state.is_ghost(pawn)
        ]
        remember(state, "mingle", cart.riders, cart.colour, seen)


def _move_carts(state: BristolState, log: Log) -> None:
    setting = state.setting
    ordered: list[Cart] = []
    for cart in state.carts:
        steps = bits.count(dice_of_cart(state, cart))
        cart.space += steps
        if not setting.rules.carts_run_past_gate:
            cart.space = min(cart.space, setting.gate)
        if log is not None and steps:
            log.append(events.CartMoved(CART_NAMES[cart.colour], cart.space))
        rank = len(ordered)
        while rank and ordered[rank - 1].space < cart.space:
            rank -= 1
        ordered.insert(rank, cart)
    if log is not None and ordered != state.carts:
        log.append(events.CartsReordered([CART_NAMES[cart.colour] for cart in ordered]))
    state.carts = ordered


def _open_gate(state: BristolState, log: Log) -> None:
    cart = state.carts[0]
    riders = cart.riders.copy()
    if log is not None:
        log.append(events.GateReached(CART_NAMES[cart.colour], riders))
        for pawn in riders:
            log.append(events.SymptomsShown(pawn, state.symptoms.hand(pawn)))
    if riders and not cart.aboard & state.symptoms.plagued:
        end_game(state, "escaped", log)
        return
    for pawn in riders:
        put_out(state, pawn, log)
    state.carts.pop(0)
    state.symptoms.discard_leeched(cart.colour, log)
    remember(state, "cart_left", [], cart.colour)
    if log is not None:
        log.append(events.CartLeft(CART_NAMES[cart.colour]))
    check_sudden_ending(state, log)
    if riders and state.setting.rules.gates_close and not state.last_round and state.phase != OVER:
        state.last_round = _round_after(state)
        if log is not None:
            log.append(events.GatesClosing(state.last_round))


def _count_down(state: BristolState, log: Log) -> None:
    if state.last_round == state.round:
        end_game(state, "gates_closed", log)
    elif state.setting.rules.last_healthy_can_win:
        occupied: list[int] = [cart.aboard for cart in state.carts if cart.aboard]
        state.infected_rounds = count_infected_rounds(
            state.infected_rounds, occupied, state.symptoms.plagued
        )
        if state.memory is not None:
            groups = tuple([tuple(cart.riders) for cart in state.carts if cart.riders])
            remember(state, "round_end", [], groups=groups)
        if is_last_healthy(state.setting, state.infected_rounds):
            end_game(state, "last_healthy", log)
