"""What one seat may see of a core state."""

from referee.engines.bristol import wire
from referee.engines.bristol.format.dump import card_names, pending, public_fields
from referee.engines.bristol.rules.components import CART_NAMES
from referee.engines.bristol.rules.memory import recalled_by
from referee.engines.bristol.rules.state import OVER, BristolState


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
        **public_fields(state),
        pending=pending(state, seat == state.turn),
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
