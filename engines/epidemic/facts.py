"""Epidemic as the games listing describes it."""

from referee.engines.core.wire import Facts, WireTypes
from referee.engines.epidemic import events, wire
from referee.engines.epidemic.format.leniency import LENIENCY
from referee.engines.epidemic.format.options import BOARD_LIMITS
from referee.engines.epidemic.rules.actions import CARDS
from referee.engines.epidemic.rules.codes import RULES, STATE_RULES
from referee.engines.epidemic.versions import VERSIONS, Version


def facts_of(version: Version) -> Facts:
    return Facts(
        id="epidemic",
        name="Epidemic",
        summary="Find the cure together before the disease overruns the world.",
        designer="Marek J. Kolcun",
        min_players=1,
        max_players=5,
        hidden_information=False,
        cooperative=True,
        decisions_per_seat=8,
        rules=RULES,
        state_rules=STATE_RULES,
        endings={
            "cure_found": "Research reached the end of the track. Every seat wins.",
            "map_overrun": "Every space is infected.",
            "supply_empty": "A token had to be spread from an empty supply.",
            "mutation_complete": "Mutation reached the end of the track.",
        },
        components=wire.Components(
            CARDS, version.tokens, version.board, BOARD_LIMITS, stand_ins=("board",)
        ),
        versions=tuple(VERSIONS),
    )


WIRE = WireTypes(
    options=wire.Options,
    state=wire.State,
    view=wire.View,
    action=wire.AnyAction,
    events=events.ALL,
    components=wire.Components,
    advice_fields={"line": wire.Line, "bounds": wire.MoveBounds},
    leniency=LENIENCY,
    chance=wire.Chance,
)
