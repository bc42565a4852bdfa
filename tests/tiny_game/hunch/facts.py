"""Hunch as the games listing describes it."""

from engines.wire import Facts, GameEnded, TurnStarted, WireTypes

from . import wire

CARDS = (1, 2, 3, 4, 5, 6)
FACTS = Facts(
    id="hunch",
    name="Hunch",
    summary="Roll your own secret card with a die, or guess somebody else's.",
    designer="Referee",
    min_players=2,
    max_players=6,
    hidden_information=True,
    decisions_per_seat=2,
    rules={
        "not_a_rival": "A guess is about another seat at the table.",
        "no_such_card": "The cards are 1 to 6.",
    },
    state_rules={
        "wrong_cards": "Each card exists once, and a seat holds exactly one.",
        "wrong_seat": "A view is for a seat at the table, or for a spectator.",
        "wrong_turn": "No turn comes after the last round.",
        "wrong_outcome": "The seat that acted last wins, or time runs out for all.",
    },
    endings={
        "lucky_roll": "A seat rolled its own card.",
        "good_guess": "A seat named another's card.",
        "time_up": "The last round ended. Nobody wins.",
    },
    components=wire.Components(CARDS),
)
WIRE = WireTypes(
    options=wire.Options,
    state=wire.State,
    view=wire.View,
    action=wire.RollAction | wire.GuessAction,
    events=(wire.CardDealt, wire.DieRolled, wire.CardGuessed, TurnStarted, GameEnded),
    components=wire.Components,
)
