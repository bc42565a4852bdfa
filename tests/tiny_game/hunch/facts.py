"""Hunch as the games listing describes it."""

from referee.kit import Facts, GameEnded, TurnStarted, WireTypes

from . import wire
from .refusals import RULES, STATE_RULES
from .versions import VERSIONS, Version


def facts_of(version: Version) -> Facts:
    return Facts(
        id="hunch",
        name="Hunch",
        summary="Roll your own secret card with a die, or guess somebody else's.",
        designer="Referee",
        min_players=2,
        max_players=6,
        hidden_information=True,
        decisions_per_seat=2,
        rules=RULES,
        state_rules=STATE_RULES,
        endings={
            "lucky_roll": "A seat rolled its own card.",
            "good_guess": "A seat named another's card.",
            "time_up": "The last round ended. Nobody wins.",
        },
        components=wire.Components(version.cards),
        versions=tuple(VERSIONS),
    )


WIRE = WireTypes(
    options=wire.Options,
    state=wire.State,
    view=wire.View,
    action=wire.RollAction | wire.GuessAction,
    events=(wire.CardDealt, wire.DieRolled, wire.CardGuessed, TurnStarted, GameEnded),
    components=wire.Components,
)
