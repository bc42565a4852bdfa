"""Puts into words why an action is not legal. `legal` alone decides that it is not."""

from engines import bits
from engines.epidemic import legal, wire
from engines.epidemic.actions import CARDS, CHOICES
from engines.epidemic.state import ABSENT, EpidemicState
from engines.errors import IllegalAction
from engines.words import listing, plural

RULES = {
    "wrong_phase": "The action does not fit this part of the turn.",
    "card_not_in_row": "The card left the game at set-up (There Is No Time).",
    "cannot_pay": "The supply cannot put a token on every card to the right.",
    "blocked_by_infection": "At mutation level 2, no card left of infection can be chosen.",
    "unreachable_space": "No walk of exactly bonus + 1 links ends on that space.",
    "wrong_arguments": "Only cure_nearby takes spaces, and only halve takes a card.",
    "choice_out_of_reach": "The choice's number is higher than the event card's position.",
    "too_few_to_shuffle": "A shuffle needs 2 or more cards on that side.",
    "nothing_to_cure": "The choice would remove no token.",
    "space_not_curable": "The space is clean, or is not at or next to the specialists.",
    "wrong_cure_count": "cure_nearby removes exactly as many tokens as the bonus allows.",
    "too_few_to_halve": "Only a card with 2 or more tokens can be halved.",
    "advice_not_in_play": "The action belongs to the advice variant.",
    "no_such_seat": "The game has no such seat.",
    "own_turn": "The active player cannot advise.",
    "already_advised": "A seat advises at most once a turn.",
    "no_token_held": "Advice costs a held token.",
}


def explain(state: EpidemicState, action: wire.AnyAction) -> IllegalAction:
    name = str(action.__struct_config__.tag)
    if name not in CARDS and not state.setting.advice:
        return IllegalAction("advice_not_in_play", f"{name} needs a game with options.advice")
    if state.choosing_token:
        return IllegalAction(
            "wrong_phase", f"seat {state.turn} has played a card, and must take_token or end_turn"
        )
    if isinstance(action, wire.AdviseAction):
        return _explain_advice(state, action.seat)
    if name not in CARDS:
        return IllegalAction("wrong_phase", f"{name} comes after a card: choose a card first")
    slot = state.slot_of(CARDS.index(name))
    if slot == ABSENT:
        return _not_in_row(name)
    if rule := legal.card_obstacle(state, slot):
        cost = plural(state.cost(slot), "token")
        reason = {
            "cannot_pay": f" and costs {cost}; the supply has {state.supply}",
            "blocked_by_infection": ", left of infection, which mutation level 2 forbids",
        }[rule]
        return IllegalAction(rule, f"{name} is in position {state.position(slot)}{reason}")
    if isinstance(action, wire.TreatmentAction):
        ends = listing(bits.members(legal.treatment_ends(state, slot)), "or")
        return IllegalAction(
            "unreachable_space",
            f"the specialists walk exactly {plural(state.bonus(slot) + 1, 'link')} from space "
            f"{state.specialists}, so they can end on {ends}, but not on {action.to}",
        )
    assert isinstance(action, wire.EventAction)
    return _explain_event(state, slot, action)


def _not_in_row(card: str) -> IllegalAction:
    return IllegalAction("card_not_in_row", f"{card} left this game at set-up")


def _explain_advice(state: EpidemicState, seat: int) -> IllegalAction:
    if seat >= state.seats():
        return IllegalAction(
            "no_such_seat", f"there is no seat {seat}: seats are 0 to {state.seats() - 1}"
        )
    rule = legal.advice_obstacle(state, seat)
    reason = {
        "own_turn": "is the active player, and only the others advise",
        "already_advised": "has already advised this turn",
        "no_token_held": "holds no token to pay for advice",
    }[rule]
    return IllegalAction(rule, f"seat {seat} {reason}")


def _explain_event(state: EpidemicState, slot: int, action: wire.EventAction) -> IllegalAction:
    name, choice = action.choice, CHOICES.index(action.choice)
    if not legal.choice_in_reach(state, slot, choice):
        return IllegalAction(
            "choice_out_of_reach",
            f"{name} is choice {legal.CHOICE_NUMBERS[choice]}, "
            f"and event is only in position {state.position(slot)}",
        )
    if action.spaces and name != "cure_nearby":
        return IllegalAction("wrong_arguments", f"{name} takes no spaces")
    if action.card and name != "halve":
        return IllegalAction("wrong_arguments", f"{name} takes no card")
    if name == "cure_nearby":
        return _explain_cure(state, slot, action.spaces or ())
    if name == "halve":
        return _explain_halving(state, slot, action.card)
    if name == "cure_region":
        return IllegalAction(
            "nothing_to_cure", f"the region of space {state.specialists} holds no token"
        )
    cards = plural(legal.cards_beside(state, slot, choice), "card")
    return IllegalAction(
        "too_few_to_shuffle",
        f"event has {cards} on its {name.removeprefix('shuffle_')}, and a shuffle needs 2",
    )


def _explain_halving(state: EpidemicState, slot: int, card: wire.Card | None) -> IllegalAction:
    if card is None:
        return IllegalAction("wrong_arguments", "halve needs the card to take tokens from")
    halved = state.slot_of(CARDS.index(card))
    if halved == ABSENT:
        return _not_in_row(card)
    tokens = plural(legal.tokens_once_paid(state, slot, halved), "token")
    return IllegalAction(
        "too_few_to_halve", f"after paying and unloading, {card} has {tokens}; halving needs 2"
    )


def _explain_cure(state: EpidemicState, slot: int, spaces: tuple[int, ...]) -> IllegalAction:
    curable = legal.curable_nearby(state, legal.infected_once_unloaded(state, slot))
    due = legal.cures_due(state, slot, curable)
    if not due:
        cause = "event's bonus is 0" if curable else "no token is at or next to the specialists"
        return IllegalAction("nothing_to_cure", f"cure_nearby would cure nothing: {cause}")
    candidates = bits.members(curable)
    for space in spaces:
        if space not in candidates:
            return IllegalAction(
                "space_not_curable",
                f"space {space} cannot be cured: at or next to the specialists, "
                f"the disease is on {listing(candidates)}",
            )
    return IllegalAction(
        "wrong_cure_count",
        f"cure_nearby must name exactly {plural(due, 'space')} out of {listing(candidates)}, "
        "each once",
    )
