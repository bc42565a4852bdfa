"""Why an action or a state is refused."""

from referee.kit import NO_SUCH_SEAT, Rulebook

RULES = Rulebook()
NOT_A_RIVAL = RULES.add(
    "not_a_rival",
    "A guess is about another seat at the table; in version 2, about the next one.",
    "you may guess the card of seat {rivals:or}, not of seat {target}",
)
NO_SUCH_CARD = RULES.add(
    "no_such_card", "A guess names one of the game's cards.", "there is no card {card}"
)

STATE_RULES = Rulebook()
WRONG_CARDS = STATE_RULES.add(
    "wrong_cards",
    "Each card exists once, and a seat holds exactly one.",
    {
        "deal": "the cards are {cards}, once each",
        "view": "a seat holds {cards:or}, and a spectator nothing",
    },
)
WRONG_SEAT = STATE_RULES.add(
    "wrong_seat", "A view is for a seat at the table, or for a spectator.", NO_SUCH_SEAT
)
WRONG_TURN = STATE_RULES.add(
    "wrong_turn", "No turn comes after the last round.", "the game has {rounds:round}"
)
WRONG_OUTCOME = STATE_RULES.add(
    "wrong_outcome",
    "The seat that acted last wins, or time runs out for all.",
    "it does not fit turn {turn}",
)
