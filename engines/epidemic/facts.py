"""Epidemic as the games listing describes it."""

from engines.epidemic import events, wire
from engines.epidemic.actions import CARDS
from engines.epidemic.board import TOKENS
from engines.epidemic.codec import STATE_RULES
from engines.epidemic.options import BOARD_LIMITS, STANDARD_BOARD
from engines.epidemic.refusals import RULES
from engines.wire import Facts, WireTypes

FACTS = Facts(
    id="epidemic",
    name="Epidemic",
    summary="Find the cure together before the disease overruns the world.",
    designer="Marek J. Kolcun",
    min_players=1,
    max_players=5,
    hidden_information=False,
    decisions_per_seat=8,
    rules=RULES,
    state_rules=STATE_RULES,
    endings={
        "cure_found": "Research reached the end of the track. Every seat wins.",
        "map_overrun": "Every space is infected.",
        "supply_empty": "A token had to be spread from an empty supply.",
        "mutation_complete": "Mutation reached the end of the track.",
    },
    components=wire.Components(CARDS, TOKENS, STANDARD_BOARD, BOARD_LIMITS, stand_ins=("board",)),
)
WIRE = WireTypes(
    options=wire.Options,
    state=wire.State,
    view=wire.View,
    action=wire.AnyAction,
    events=events.ALL,
    components=wire.Components,
    advice_fields={"line": wire.Line},
)
