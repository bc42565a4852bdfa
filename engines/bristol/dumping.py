"""From the core to the wire: the whole state, and what one seat may see of it."""

from engines import bits
from engines.bristol import wire
from engines.bristol.actions import MOVE_NAMES, PUSH, first_of, kind_of
from engines.bristol.components import CART_NAMES, DICE, REMEDY_CARDS, WIRE_DICE
from engines.bristol.memory import recalled_by
from engines.bristol.state import CHICKEN_PHASE, OVER, PHASES, WHIP_PHASE, BristolState


def card_names(cards: list[int]) -> tuple[wire.RemedyCard, ...]:
    return tuple([REMEDY_CARDS[card] for card in cards])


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
        game="bristol-1350",
        version=1,
        players=state.setting.players,
        options=state.setting.options,
        round=state.round,
        first=state.first,
        turn=state.turn,
        phase=PHASES[state.phase],
        pending=_pending(state, True),
        dice=_dice(state),
        remedy_discard=card_names(state.remedies.discards),
        last_round=state.last_round or None,
        outcome=state.outcome(),
        memory=tuple(state.memory or ()),
        pawns=tuple(pawns),
        carts=tuple(carts),
        symptom_deck=tuple(symptoms.pile.deck[::-1]),
        symptom_discard=tuple(symptoms.pile.discards),
        remedy_deck=card_names(state.remedies.deck[::-1]),
        infected_rounds=state.infected_rounds,
        rng=rng,
    )


def view(state: BristolState, seat: int | None) -> wire.View:
    symptoms = state.symptoms
    carts = [
        wire.CartView(
            CART_NAMES[cart.colour],
            cart.space,
            tuple(cart.riders),
            len(symptoms.leeched[cart.colour]),
        )
        for cart in state.carts
    ]
    return wire.View(
        game="bristol-1350",
        version=1,
        players=state.setting.players,
        options=state.setting.options,
        round=state.round,
        first=state.first,
        turn=state.turn,
        phase=PHASES[state.phase],
        pending=_pending(state, seat == state.turn),
        dice=_dice(state),
        remedy_discard=card_names(state.remedies.discards),
        last_round=state.last_round or None,
        outcome=state.outcome(),
        memory=recalled_by(seat, state.memory or []),
        seat=seat,
        gate=state.setting.gate,
        pawns=tuple([_pawn_view(state, pawn, seat) for pawn in range(len(state.hands))]),
        carts=tuple(carts),
        symptom_deck_count=len(symptoms.pile.deck),
        symptom_discard_count=len(symptoms.pile.discards),
        remedy_deck_count=len(state.remedies.deck),
    )


def _pawn_view(state: BristolState, pawn: int, seat: int | None) -> wire.PawnView:
    own = pawn == seat
    escaped = state.ending == "escaped" and state.rank_of(pawn) == 0
    examined = own or escaped or not state.is_in_game(pawn)
    return wire.PawnView(
        character=state.characters[pawn],
        ghost=state.is_ghost(pawn),
        symptoms=tuple(state.symptoms.hand(pawn)) if examined or state.phase == OVER else None,
        plagued=state.symptoms.is_plagued(pawn) if examined else None,
        remedies=card_names(state.hands[pawn]) if own else None,
        remedy_count=len(state.hands[pawn]),
    )


def _dice(state: BristolState) -> tuple[wire.Die, ...]:
    return tuple([WIRE_DICE[state.locked >> die & 1][state.face(die)] for die in range(DICE)])


def _pending(state: BristolState, with_drawn: bool) -> wire.Pending:
    rerolled = tuple(bits.members(state.rerolled)) or None
    if state.phase == WHIP_PHASE:
        kind = kind_of(state.move)
        pushed = first_of(state.move) if kind == PUSH else None
        return wire.Pending(rerolled, move=MOVE_NAMES[kind], pushed=pushed, asked=state.asked)
    if state.phase == CHICKEN_PHASE:
        return wire.Pending(rerolled, state.rerolls_left)
    drawn = state.symptoms.drawn
    return wire.Pending(rerolled, drawn=tuple(drawn) if drawn and with_drawn else None)
