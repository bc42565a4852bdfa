"""Bristol 1350 as the games listing describes it."""

from referee.engines.bristol import events, wire
from referee.engines.bristol.format.leniency import LENIENCY
from referee.engines.bristol.format.options import COMPONENT_LIMITS
from referee.engines.bristol.rules import components
from referee.engines.bristol.rules.codes import RULES, STATE_RULES
from referee.engines.bristol.rules.ruleset import Version
from referee.engines.bristol.versions import VERSIONS
from referee.engines.core.wire import Facts, WireTypes


def facts_of(version: Version) -> Facts:
    return Facts(
        id="bristol-1350",
        name="Bristol 1350",
        summary="Race out of the city in an apple cart, "
        "and hope that nobody aboard has the plague.",
        designer="Travis Hancock (Facade Games)",
        min_players=1,
        max_players=9,
        hidden_information=True,
        decisions_per_seat=20,
        rules=RULES,
        state_rules=STATE_RULES,
        endings={
            "escaped": "A cart of healthy riders left the city. The players aboard win.",
            "all_infected": "Every player is infected (in published, only a solo player). "
            "Nobody wins.",
            "last_healthy": "In basic: for two rounds every occupied cart carried an infected "
            "rider. The healthy players win.",
            "gates_closed": "In published: the last round ended with no escape. The plagued win.",
            "all_eliminated": "No player is left. In published the plagued win.",
        },
        components=wire.Components(
            carts=components.CART_NAMES,
            seats_per_cart=components.SEATS_PER_CART,
            dice=components.DICE,
            characters=components.CHARACTERS,
            remedy_hand_limit=version.hand_limit,
            infected_at=version.infected_at,
            seatings=version.seatings,
            standard=version.standard,
            component_limits=COMPONENT_LIMITS,
            stand_ins=("standard", "characters/8"),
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
    advice_fields={"beliefs": wire.Beliefs},
    leniency=LENIENCY,
    chance=wire.Chance,
)
