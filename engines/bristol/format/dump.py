"""Turns a core state into a stored one."""

from typing import Any

from referee.engines.bristol import wire
from referee.engines.bristol.rules.components import CART_NAMES, DICE, REMEDY_CARDS, WIRE_DICE
from referee.engines.bristol.rules.movement import move_type, victim_of
from referee.engines.bristol.rules.state import CHICKEN_PHASE, PHASES, WHIP_PHASE, BristolState
from referee.engines.core import bits


def card_names(cards: list[int]) -> tuple[wire.RemedyCard, ...]:
    return tuple([REMEDY_CARDS[card] for card in cards])


def public_fields(state: BristolState) -> dict[str, Any]:
    """What is the same in a state and in every view of it."""
    dice = [WIRE_DICE[state.locked >> die & 1][state.face(die)] for die in range(DICE)]
    return {
        "game": "bristol-1350",
        "version": state.setting.version.number,
        "players": state.setting.players,
        "options": state.setting.options,
        "round": state.round,
        "first": state.first,
        "turn": state.turn,
        "phase": PHASES[state.phase],
        "dice": tuple(dice),
        "remedy_discard": card_names(state.remedies.discards),
        "last_round": state.last_round or None,
        "outcome": state.outcome(),
    }


def pending(state: BristolState, with_drawn: bool) -> wire.Pending:
    rerolled = tuple(bits.members(state.rerolled)) or None
    if state.phase == WHIP_PHASE:
        name: Any = move_type(state.move).name
        return wire.Pending(rerolled, move=name, pushed=victim_of(state.move), asked=state.asked)
    if state.phase == CHICKEN_PHASE:
        return wire.Pending(rerolled, state.rerolls_left)
    drawn = state.symptoms.drawn
    return wire.Pending(rerolled, drawn=tuple(drawn) if drawn and with_drawn else None)


def dump(state: BristolState, rng: str) -> wire.State:
    symptoms = state.symptoms
    pawns = [
        wire.Pawn(
            character=state.characters[pawn],
            symptoms=tuple(symptoms.hand(pawn)),
            remedies=card_names(hand),
            plagued=symptoms.is_plagued(pawn),
        )
        for pawn, hand in enumerate(state.hands)
    ]
    carts = [
        wire.Cart(
            CART_NAMES[cart.colour],
            cart.space,
            tuple(cart.riders),
            tuple(symptoms.leeched[cart.colour]),
        )
        for cart in state.carts
    ]
    return wire.State(
        **public_fields(state),
        pending=pending(state, True),
        memory=tuple(state.memory or ()),
        pawns=tuple(pawns),
        carts=tuple(carts),
        symptom_deck=tuple(symptoms.pile.deck[::-1]),
        symptom_discard=tuple(symptoms.pile.discards),
        remedy_deck=card_names(state.remedies.deck[::-1]),
        infected_rounds=state.infected_rounds,
        rng=rng,
    )
