"""What a legal action does, and who decides next."""

from typing import Final

from mypy_extensions import i64

from engines import bits
from engines.bristol import events, ghosts, moves, remedies, wire
from engines.bristol.actions import (
    ALLOW,
    DASH,
    DRAW_REMEDY,
    ELBOW,
    END_TURN,
    KEEP,
    LEECH,
    PASS,
    PEEK,
    PUSH,
    REROLL,
    STOP,
    USE_REMEDY,
    dice_of,
    first_of,
    kind_of,
    second_of,
)
from engines.bristol.dice import roll
from engines.bristol.memory import remember
from engines.bristol.rounds import finish_round, start_round
from engines.bristol.state import (
    ACTION_PHASE,
    CHICKEN_PHASE,
    EFFECT_DONE,
    OVER,
    REMEDY_PHASE,
    TURN_DONE,
    BristolState,
)
from engines.chance import Chance
from engines.game import Log
from engines.wire import TurnStarted

_DECLINING: Final = {PASS: "pass", STOP: "stop", ALLOW: "allow", END_TURN: "end_turn"}


def play(state: BristolState, action: i64, chance: Chance, log: Log) -> None:
    kind = kind_of(action)
    if kind == REROLL:
        _reroll(state, dice_of(action), chance, log)
    elif kind == USE_REMEDY:
        remedies.use(state, action, chance, log)
    elif kind in (ELBOW, DASH, PUSH):
        moves.announce(state, action, log)
    elif kind == DRAW_REMEDY:
        remedies.draw(state, state.turn, chance, log)
        state.phase = EFFECT_DONE
    elif kind == LEECH:
        remedies.leech(state, first_of(action), second_of(action), log)
    elif kind == KEEP:
        remedies.keep(state, first_of(action), second_of(action), log)
    elif kind == PEEK:
        _peek(state, first_of(action), second_of(action), log)
    else:
        _decline(state, kind, log)
    _run_to_next_decision(state, chance, log)


def open_game(state: BristolState, chance: Chance, log: Log) -> None:
    start_round(state, chance, log)
    _start_turn(state, state.first, chance, log)
    _run_to_next_decision(state, chance, log)


def _reroll(state: BristolState, dice: i64, chance: Chance, log: Log) -> None:
    roll(state, dice, chance, log)
    if state.phase == CHICKEN_PHASE:
        state.rerolls_left -= 1
        if state.rerolls_left:
            return
    elif bits.count(dice) == 2:
        state.rerolled = dice
    state.phase = EFFECT_DONE


def _peek(state: BristolState, ghost: int, card: int, log: Log) -> None:
    symptom = state.symptoms.hand(ghost)[card]
    if state.memory is not None:
        seen = [wire.Seen(state.turn, symptom=symptom)]
        remember(state, "peek", [state.turn, ghost], None, seen, card)
    if log is not None:
        log.append(events.Peeked(state.turn, ghost, card))
        log.append(events.SymptomsSeen(state.turn, [symptom]))
    state.phase = EFFECT_DONE


def _decline(state: BristolState, kind: i64, log: Log) -> None:
    if log is not None:
        log.append(events.Declined(state.to_act(), _DECLINING[kind]))
    if kind == ALLOW:
        moves.allow(state, log)
    else:
        state.phase = TURN_DONE if kind == END_TURN else EFFECT_DONE


def _run_to_next_decision(state: BristolState, chance: Chance, log: Log) -> None:
    while state.phase in (EFFECT_DONE, TURN_DONE):
        # Ghosts and pawns that are out hold no cards, so their turns end here too.
        if state.phase == EFFECT_DONE and state.hands[state.turn]:
            state.phase = REMEDY_PHASE
        else:
            _pass_turn(state, chance, log)


def _pass_turn(state: BristolState, chance: Chance, log: Log) -> None:
    state.rerolled = 0
    pawn = (state.turn + 1) % state.setting.pawns
    while pawn != state.first and not state.is_in_game(pawn):
        pawn = (pawn + 1) % state.setting.pawns
    if pawn == state.first:
        finish_round(state, chance, log)
        if state.phase == OVER:
            return
        start_round(state, chance, log)
        pawn = state.first
    _start_turn(state, pawn, chance, log)


def _start_turn(state: BristolState, pawn: i64, chance: Chance, log: Log) -> None:
    state.turn = pawn
    state.phase = ACTION_PHASE
    if log is not None:
        log.append(TurnStarted(pawn))
    if state.is_ghost(pawn):
        ghosts.take_turn(state, chance, log)
