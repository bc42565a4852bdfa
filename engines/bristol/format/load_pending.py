"""Checks and loads what a stored turn has left open."""

from typing import Final

from referee.engines.bristol import wire
from referee.engines.bristol.format.load_progress import check_pawn
from referee.engines.bristol.rules import ghosts, movement
from referee.engines.bristol.rules.actions import encode
from referee.engines.bristol.rules.codes import STATE_RULES
from referee.engines.bristol.rules.components import DICE
from referee.engines.bristol.rules.state import (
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
from referee.engines.core import bits

MISFIT: Final = STATE_RULES.add(
    "pending_choice",
    "`pending` fits the phase, and the phase fits the position.",
    {
        "stray_field": "phase {phase} has no pending {field}",
        "nothing_drawn": "phase {phase} needs the two symptoms drawn",
        "no_remedy": "pawn {pawn} holds no remedy, so its turn would have ended",
        "no_move_possible": "phase emeralds needs a legal elbow, dash or push",
        "wrong_dice": "rerolled is two dice from {first_die} to {last_die}",
        "nothing_rerolled": "phase chicken needs a rerolled die that is unlocked",
        "rerolls_left": "a chicken has {least} to {most} rerolls left",
        "no_move": "phase whip needs the move that may be cancelled",
        "victim": "a push names its victim here, and no other move does",
        "illegal_move": "pawn {pawn} cannot make this {move}",
        "not_asked": "only a player whom the move affects, and who holds a card, is asked",
    },
    first_die=0,
    last_die=DICE - 1,
    least=1,
)
_MOVE_KINDS: Final[dict[str, int]] = {move.name: move.kind for move in movement.MOVES}


def load_pending(state: BristolState, pending: wire.Pending) -> None:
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
            raise MISFIT.impossible(
                f"/pending/{field}", "stray_field", phase=PHASES[phase], field=field
            )
    _load_rerolls(state, pending)
    if drawing and pending.drawn is None:
        raise MISFIT.impossible("/pending/drawn", "nothing_drawn", phase=PHASES[phase])
    if phase == REMEDY_PHASE and not state.hands[state.turn]:
        raise MISFIT.impossible("/phase", "no_remedy", pawn=state.turn)
    if phase == EMERALDS_PHASE and not movement.legal_moves(state):
        raise MISFIT.impossible("/phase", "no_move_possible")
    if phase == WHIP_PHASE:
        _load_whip_window(state, pending)


def _load_rerolls(state: BristolState, pending: wire.Pending) -> None:
    dice = pending.rerolled
    if dice:
        if len(dice) != 2 or dice[0] == dice[1] or max(dice) >= DICE:
            raise MISFIT.impossible("/pending/rerolled", "wrong_dice")
        state.rerolled = bits.mask_of(dice)
    if state.phase != CHICKEN_PHASE:
        return
    if not state.rerolled & state.unlocked():
        raise MISFIT.impossible("/pending/rerolled", "nothing_rerolled")
    most = state.setting.version.chicken_rerolls
    state.rerolls_left = most if pending.rerolls_left is None else pending.rerolls_left
    if not 1 <= state.rerolls_left <= most:
        raise MISFIT.impossible("/pending/rerolls_left", "rerolls_left", most=most)


def _load_whip_window(state: BristolState, pending: wire.Pending) -> None:
    if pending.move is None:
        raise MISFIT.impossible("/pending/move", "no_move")
    if (pending.move == "push") != (pending.pushed is not None):
        raise MISFIT.impossible("/pending/pushed", "victim")
    victim = check_pawn(state.setting, pending.pushed or 0, "/pending/pushed")
    state.move = encode(_MOVE_KINDS[pending.move], victim, 0)
    off_script = state.is_ghost(state.turn) and state.move != ghosts.intended_move(state)
    if off_script or state.move not in movement.legal_moves(state):
        raise MISFIT.impossible("/pending/move", "illegal_move", pawn=state.turn, move=pending.move)
    if pending.asked is None:
        state.asked = movement.next_asked(state, 0)
    else:
        state.asked = check_pawn(state.setting, pending.asked, "/pending/asked")
    if state.asked == NOWHERE or not bits.has(movement.to_be_asked(state), state.asked):
        raise MISFIT.impossible("/pending/asked", "not_asked")
