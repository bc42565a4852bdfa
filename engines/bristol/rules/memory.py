"""Records what bears on the symptoms, since deduction needs a past and the service keeps none."""

from referee.engines.bristol import wire
from referee.engines.bristol.rules.components import CART_NAMES
from referee.engines.bristol.rules.state import BristolState


def remember(
    state: BristolState,
    happening: wire.Happening,
    pawns: list[int],
    cart: int | None = None,
    seen: list[wire.Seen] | None = None,
    card: int | None = None,
    groups: tuple[tuple[int, ...], ...] | None = None,
) -> None:
    if state.memory is None:
        return
    name = None if cart is None else CART_NAMES[cart]
    state.memory.append(
        wire.Memory(
            happening,
            state.round,
            tuple(pawns) or None,
            name,
            card,
            groups,
            tuple(seen) if seen else None,
        )
    )
    if len(state.memory) > wire.MAX_MEMORY:
        del state.memory[0]


def recalled_by(seat: int | None, memory: list[wire.Memory]) -> tuple[wire.Memory, ...]:
    return tuple(
        [
            wire.Memory(
                entry.type,
                entry.round,
                entry.pawns,
                entry.cart,
                entry.card,
                entry.groups,
                tuple([seen for seen in entry.seen or () if seen.seat == seat]) or None,
            )
            for entry in memory
        ]
    )
