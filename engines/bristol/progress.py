"""From the wire to the core: how far the game has come, refusing what cannot exist."""

from typing import Final

from engines import bits
from engines.bristol import ghosts, moves, wire
from engines.bristol.actions import DASH, ELBOW, PUSH, encode
from engines.bristol.components import CHICKEN_REROLLS, DICE
from engines.bristol.endings import (
    ROUNDS_TO_LAST_HEALTHY,
    every_cart_infected,
    sudden_ending,
    winners_of,
)
from engines.bristol.setting import Setting
from engines.bristol.state import (
    ACTION_PHASE,
    CHICKEN_PHASE,
    EMERALDS_PHASE,
    LEECHES_PHASE,
    NOWHERE,
    OVER,
    PHASES,
    POMANDER_PHASE,
    REMEDY_PHASE,
    WHIP_PHASE,
    BristolState,
)
from engines.errors import ImpossibleState
from engines.wire import Outcome

_NOTHING_PENDING: Final = wire.Pending()


def check_pawn(setting: Setting, pawn: int, pointer: str) -> int:
    if pawn >= setting.pawns:
        raise ImpossibleState(
            "no_such_pawn", pointer, f"there is no pawn {pawn}: pawns are 0 to {setting.pawns - 1}"
        )
    return pawn


def load_progress(state: BristolState, stored: wire.State) -> None:
    outcome = stored.outcome
    state.round = stored.round
    state.first = check_pawn(state.setting, stored.first, "/first")
    state.turn = check_pawn(state.setting, stored.turn, "/turn")
    state.phase = PHASES.index(stored.phase or ("action" if outcome is None else "over"))
    if (state.phase == OVER) != (outcome is not None):
        raise ImpossibleState(
            "outcome_mismatch", "/outcome", "a game has an outcome exactly when its phase is over"
        )
    _load_countdowns(state, stored)
    if outcome is None:
        _check_live(state)
    else:
        _load_outcome(state, outcome)
    _load_pending(state, stored.pending or _NOTHING_PENDING)
    _load_memory(state, stored.memory or ())


def _load_countdowns(state: BristolState, stored: wire.State) -> None:
    rules = state.setting.rules
    state.infected_rounds = stored.infected_rounds or 0
    state.last_round = stored.last_round or 0
    most = ROUNDS_TO_LAST_HEALTHY - (state.phase != OVER) if rules.last_healthy_can_win else 0
    if state.infected_rounds > most:
        raise ImpossibleState(
            "countdown", "/infected_rounds", f"infected_rounds can be at most {most} in this game"
        )
    if state.last_round and not rules.gates_close:
        raise ImpossibleState("countdown", "/last_round", "the gates never close in this ruleset")
    if state.last_round and not state.round <= state.last_round <= state.round + 1:
        raise ImpossibleState(
            "countdown", "/last_round", f"last_round is this round, {state.round}, or the next"
        )


def _check_live(state: BristolState) -> None:
    turn = state.turn
    if not state.is_in_game(turn):
        raise ImpossibleState("wrong_turn", "/turn", f"pawn {turn} is out, and takes no turn")
    if state.is_ghost(turn) and state.phase != WHIP_PHASE:
        raise ImpossibleState(
            "wrong_turn", "/turn", f"pawn {turn} is a ghost, whose turn pauses only for a whip"
        )
    if state.carts[0].space >= state.setting.gate:
        raise ImpossibleState(
            "off_the_road",
            "/carts/0/space",
            f"a cart that reaches the gate at {state.setting.gate} leaves or ends the game",
        )


def _load_outcome(state: BristolState, outcome: Outcome) -> None:
    if not _shows_ending(state, outcome.reason):
        raise ImpossibleState(
            "outcome_mismatch", "/outcome/reason", "the position does not show this ending"
        )
    state.ending = outcome.reason
    state.winners = winners_of(state, outcome.reason)
    if sorted(outcome.winners) != bits.members(state.winners):
        raise ImpossibleState(
            "outcome_mismatch",
            "/outcome/winners",
            f"in this position the winners are {bits.members(state.winners)}",
        )


def _shows_ending(state: BristolState, reason: str) -> bool:
    plagued = state.symptoms.plagued
    if reason == "escaped":
        if not state.carts or state.carts[0].space < state.setting.gate:
            return False
        riders = state.carts[0].aboard()
        return riders != 0 and not riders & plagued
    if reason == "gates_closed":
        return state.last_round == state.round
    if reason == "last_healthy":
        occupied: list[int] = [cart.aboard() for cart in state.carts if cart.riders]
        return (
            state.setting.rules.last_healthy_can_win
            and every_cart_infected(occupied, plagued)
            and winners_of(state, reason) != 0
        )
    return reason != "" and reason == sudden_ending(state.setting, state.in_game, plagued)


def _misfit(field: str, detail: str) -> ImpossibleState:
    return ImpossibleState("pending_choice", field, detail)


def _load_pending(state: BristolState, pending: wire.Pending) -> None:
    phase = state.phase
    drawing = phase in (LEECHES_PHASE, POMANDER_PHASE)
    for field, given, fits in (
        ("rerolled", bool(pending.rerolled), phase not in (ACTION_PHASE, OVER)),
        ("rerolls_left", pending.rerolls_left is not None, phase == CHICKEN_PHASE),
        ("move", pending.move is not None, phase == WHIP_PHASE),
        ("pushed", pending.pushed is not None, phase == WHIP_PHASE),
        ("asked", pending.asked is not None, phase == WHIP_PHASE),
        ("drawn", pending.drawn is not None, drawing),
    ):
        if given and not fits:
            raise _misfit(f"/pending/{field}", f"phase {PHASES[phase]} has no pending {field}")
    _load_rerolls(state, pending)
    if drawing and pending.drawn is None:
        raise _misfit("/pending/drawn", f"phase {PHASES[phase]} needs the two symptoms drawn")
    if phase == REMEDY_PHASE and not state.hands[state.turn]:
        raise _misfit("/phase", f"pawn {state.turn} holds no remedy, so its turn would have ended")
    if phase == EMERALDS_PHASE and not moves.legal_moves(state):
        raise _misfit("/phase", "phase emeralds needs a legal elbow, dash or push")
    if phase == WHIP_PHASE:
        _load_whip_window(state, pending)


def _load_rerolls(state: BristolState, pending: wire.Pending) -> None:
    dice = pending.rerolled
    if dice:
        if len(dice) != 2 or dice[0] == dice[1] or max(dice) >= DICE:
            raise _misfit("/pending/rerolled", f"rerolled is two dice from 0 to {DICE - 1}")
        state.rerolled = bits.mask_of(dice)
    if state.phase != CHICKEN_PHASE:
        return
    if not state.rerolled & state.unlocked():
        raise _misfit("/pending/rerolled", "phase chicken needs a rerolled die that is unlocked")
    state.rerolls_left = CHICKEN_REROLLS if pending.rerolls_left is None else pending.rerolls_left
    if not 1 <= state.rerolls_left <= CHICKEN_REROLLS:
        raise _misfit("/pending/rerolls_left", f"a chicken has 1 to {CHICKEN_REROLLS} rerolls left")


def _load_whip_window(state: BristolState, pending: wire.Pending) -> None:
    pushed = pending.pushed
    if pending.move is None:
        raise _misfit("/pending/move", "phase whip needs the move that may be cancelled")
    if (pending.move == "push") != (pushed is not None):
        raise _misfit("/pending/pushed", "a push names its victim here, and no other move does")
    if pushed is None:
        state.move = ELBOW if pending.move == "elbow" else DASH
    else:
        state.move = encode(PUSH, check_pawn(state.setting, pushed, "/pending/pushed"), 0)
    off_script = state.is_ghost(state.turn) and state.move != ghosts.intended_move(state)
    if off_script or state.move not in moves.legal_moves(state):
        raise _misfit("/pending/move", f"pawn {state.turn} cannot make this {pending.move}")
    if pending.asked is None:
        state.asked = moves.next_asked(state, 0)
    else:
        state.asked = check_pawn(state.setting, pending.asked, "/pending/asked")
    if state.asked == NOWHERE or not bits.has(moves.to_be_asked(state), state.asked):
        raise _misfit(
            "/pending/asked", "only a player whom the move affects, and who holds a card, is asked"
        )


def _load_memory(state: BristolState, memory: tuple[wire.Memory, ...]) -> None:
    """Only the pawn numbers are checked: an edited memory may tell a story that fits no deal."""
    for index, entry in enumerate(memory):
        highest = 0
        for pawn in entry.pawns or ():
            highest = max(highest, pawn)
        for group in entry.groups or ():
            for pawn in group:
                highest = max(highest, pawn)
        for seen in entry.seen or ():
            highest = max(highest, seen.seat)
        if highest >= state.setting.pawns:
            check_pawn(state.setting, highest, f"/memory/{index}")
    state.memory = list(memory)
