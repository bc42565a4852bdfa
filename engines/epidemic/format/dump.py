"""Turns the core state into a state to store."""

from typing import Any

from referee.engines.core import bits
from referee.engines.epidemic import wire
from referee.engines.epidemic.rules.actions import CARDS
from referee.engines.epidemic.rules.setting import nibble
from referee.engines.epidemic.rules.state import PHASES, EpidemicState


def shared_fields(state: EpidemicState) -> dict[str, Any]:
    """The fields that a state and a view both have."""
    setting = state.setting
    fields: dict[str, Any] = {
        "game": "epidemic",
        "version": setting.version.number,
        "players": setting.players,
        "options": setting.options,
        "row": tuple(
            [wire.Slot(CARDS[card], state.tokens_at(slot)) for slot, card in enumerate(state.row())]
        ),
        "infected": tuple(bits.members(state.infected)),
        "specialists": state.specialists,
        "research": state.research,
        "mutation": state.mutation,
        "turn": state.turn,
        "outcome": state.outcome(),
    }
    if setting.advice:
        fields["phase"] = PHASES[state.phase]
        fields["held"] = tuple([nibble(state.held, seat) for seat in range(setting.players)])
        fields["advisers"] = tuple(bits.members(state.advisers))
    return fields


def dump(state: EpidemicState, rng: str) -> wire.State:
    return wire.State(**shared_fields(state), rng=rng)
