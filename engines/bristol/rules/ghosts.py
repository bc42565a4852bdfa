"""Peeking at a ghost, and the turns that the engine plays for ghosts."""

from typing import Any, Final

from mypy_extensions import i64

from referee.engines.bristol import events, wire
from referee.engines.bristol.rules import movement
from referee.engines.bristol.rules.actions import (
    DASH,
    ELBOW,
    PEEK,
    PUSH,
    encode,
    first_of,
    second_of,
)
from referee.engines.bristol.rules.codes import RULES
from referee.engines.bristol.rules.components import apple, is_rat, rat
from referee.engines.bristol.rules.dice import roll
from referee.engines.bristol.rules.memory import remember
from referee.engines.bristol.rules.state import EFFECT_DONE, NOWHERE, TURN_DONE, BristolState
from referee.engines.core import bits
from referee.engines.core.action_type import ActionType
from referee.engines.core.chance import Chance
from referee.engines.core.errors import IllegalAction
from referee.engines.core.rules import Log
from referee.engines.core.wire import Action

NOT_A_GHOST: Final = RULES.add(
    "not_a_ghost",
    "A peek is at a ghost that is still in the game.",
    "pawn {pawn} is not a ghost in the game (ghosts: {ghosts})",
)
NO_SUCH_CARD: Final = RULES.add(
    "no_such_card",
    "A ghost's cards are numbered 0 and 1.",
    "a ghost has cards {cards}, and no card {card}",
    cards=(0, 1),
)


def _ghosts_in_game(state: BristolState) -> i64:
    return state.in_game & ~state.setting.player_mask


class Peek(ActionType[BristolState]):
    def __init__(self) -> None:
        super().__init__(PEEK, wire.PeekAction)

    def add_legal(self, state: BristolState, actions: list[int]) -> None:
        ghosts = _ghosts_in_game(state)
        while ghosts:
            actions.append(encode(PEEK, bits.lowest(ghosts), 0))
            actions.append(encode(PEEK, bits.lowest(ghosts), 1))
            ghosts &= ghosts - 1

    def refuse(self, state: BristolState, action: Any) -> IllegalAction:
        ghosts = bits.members(_ghosts_in_game(state))
        if action.pawn not in ghosts:
            return NOT_A_GHOST.illegal(pawn=action.pawn, ghosts=ghosts)
        return NO_SUCH_CARD.illegal(card=action.card)

    def play(self, state: BristolState, action: i64, chance: Chance, log: Log) -> None:
        ghost, card = first_of(action), second_of(action)
        symptom = state.symptoms.hand(ghost)[card]
        if state.memory is not None:
            seen = [wire.Seen(state.turn, symptom=symptom)]
            remember(state, "peek", [state.turn, ghost], None, seen, card)
        if log is not None:
            log.append(events.Peeked(state.turn, ghost, card))
            log.append(events.SymptomsSeen(state.turn, [symptom]))
        state.phase = EFFECT_DONE

    def describe(self, action: i64) -> Action:
        return wire.PeekAction(first_of(action), second_of(action))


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
    if move != NOWHERE and move in movement.legal_moves(state):
        movement.announce(state, move, log)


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
