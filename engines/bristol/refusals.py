"""Puts into words why an action is not legal, from what the seat to act can see."""

from engines import bits
from engines.bristol import moves, remedies, wire
from engines.bristol.components import CART_NAMES, DICE, HAND_LIMIT, REMEDIES, REMEDY_CARDS
from engines.bristol.state import CHICKEN_PHASE, PHASES, WHIP_PHASE, BristolState
from engines.errors import IllegalAction
from engines.words import listing, plural

RULES = {
    "wrong_phase": "The action does not fit this part of the turn.",
    "wrong_dice_count": "The action names too few or too many dice, or one die twice.",
    "no_such_die": "Dice are numbered 0 to 5.",
    "die_locked": "A locked die can be neither rerolled nor locked again.",
    "die_not_rerolled": "A chicken rerolls only the dice of this turn's action.",
    "hand_full": "A player holds at most 3 remedy cards.",
    "no_remedies_left": "The remedy deck and its discards are both empty.",
    "cannot_pass": "A player may pass only when unable to reroll or draw.",
    "already_in_front": "The front rider cannot elbow.",
    "no_cart_ahead": "Nobody dashes from the lead cart.",
    "not_in_front": "In published, only the front rider dashes.",
    "cart_full": "In basic, a dash needs room in the cart ahead.",
    "not_behind_you": "A push is for yourself or a rider behind you in your cart.",
    "no_room_behind": "In basic, a push needs room in a cart behind, unless there is no such cart.",
    "not_a_ghost": "A peek is at a ghost that is still in the game.",
    "no_such_card": "A ghost's cards are numbered 0 and 1.",
    "card_not_held": "The player does not hold that remedy card.",
    "remedy_not_on_card": "The card does not offer that remedy.",
    "wrong_arguments": "Only arsenic takes dice.",
    "only_whip_reacts": "In a whip window the only remedy is the whip.",
    "whip_on_own_turn": "The whip only cancels another pawn's move.",
    "too_few_unlocked": "Arsenic needs two unlocked dice.",
    "nothing_rerolled": "A chicken needs an action that rerolled two dice, one still unlocked.",
    "no_move_possible": "Emeralds need a legal elbow, dash or push.",
    "too_few_symptoms": "Leeches and a pomander need two symptoms in the deck and discards.",
    "symptom_not_drawn": "A leech places one of the two symptoms just drawn.",
    "cart_not_in_city": "The cart has left the city.",
    "symptoms_not_held": "A pomander keeps exactly two of the player's four symptoms.",
}
_ACTIONS_BY_PHASE = {
    "action": ("reroll", "draw_remedy", "elbow", "dash", "push", "peek", "pass"),
    "remedy": ("use_remedy", "end_turn"),
    "whip": ("use_remedy", "allow"),
    "chicken": ("reroll", "stop"),
    "emeralds": ("elbow", "dash", "push", "stop"),
    "leeches": ("leech",),
    "pomander": ("keep",),
}
_SITUATIONS = {
    "action": "the turn starts with an action",
    "remedy": "this turn's action is done",
    "whip": "a move is waiting for your answer",
    "chicken": "your chicken is in play",
    "emeralds": "your emeralds are in play",
    "leeches": "you have drawn for leeches",
    "pomander": "you have drawn for a pomander",
}
_SENTENCES = {
    "hand_full": f"you already hold {HAND_LIMIT} remedy cards, which is the limit",
    "no_remedies_left": "no remedy card is left, in the deck or in the discards",
    "cannot_pass": "you can still reroll or draw a remedy, so you may not pass",
    "already_in_front": "you are already at the front of your cart",
    "no_cart_ahead": "you are in the lead cart, so there is no cart to dash to",
    "not_in_front": "only the front rider may dash: elbow to the front first",
    "cart_full": "the next cart ahead has no free seat",
    "no_room_behind": "every cart behind yours is full, so a push has nowhere to go",
    "whip_on_own_turn": "a whip cancels another pawn's move, and is never used on your own turn",
    "too_few_unlocked": "arsenic locks two dice, and fewer than two are unlocked",
    "nothing_rerolled": "a chicken needs this turn's action to have rerolled two dice, "
    "with at least one of them still unlocked",
    "no_move_possible": "emeralds give an elbow, dash or push, and none is legal for you now",
    "too_few_symptoms": "this remedy draws two symptoms, and fewer are left in deck and discards",
}


def explain(state: BristolState, action: wire.AnyAction) -> IllegalAction:
    name, phase = action.__struct_config__.tag, PHASES[state.phase]
    if name not in _ACTIONS_BY_PHASE[phase]:
        choices = listing(_ACTIONS_BY_PHASE[phase], "or")
        return IllegalAction("wrong_phase", f"{_SITUATIONS[phase]}: choose {choices}, not {name}")
    rank = state.rank_of(state.turn)
    match action:
        case wire.RerollAction():
            return _explain_reroll(state, action.dice)
        case wire.DrawRemedyAction():
            return _broken(remedies.draw_obstacle(state))
        case wire.ElbowAction():
            return _broken(moves.elbow_obstacle(state, rank))
        case wire.DashAction():
            return _broken(moves.dash_obstacle(state, rank))
        case wire.PushAction():
            return _explain_push(state, rank, action.pawn)
        case wire.PeekAction():
            return _explain_peek(state, action)
        case wire.UseRemedyAction():
            return _explain_remedy(state, action)
        case wire.LeechAction():
            return _explain_leech(state, action)
        case wire.KeepAction():
            cards = sorted(state.symptoms.hand(state.turn) + state.symptoms.drawn)
            return IllegalAction(
                "symptoms_not_held", f"keep exactly two of your symptoms {listing(cards)}"
            )
    return _broken("cannot_pass")


def _broken(rule: str) -> IllegalAction:
    return IllegalAction(rule, _SENTENCES[rule])


def _explain_reroll(state: BristolState, dice: tuple[int, ...]) -> IllegalAction:
    chicken = state.phase == CHICKEN_PHASE
    may_roll_one = chicken or state.setting.rules.reroll_of_one_die
    if fault := _dice_fault(state, "a reroll", dice, (1, 2) if may_roll_one else (2,)):
        return fault
    return IllegalAction(
        "die_not_rerolled",
        f"a chicken rerolls only the dice of your action: {listing(bits.members(state.rerolled))}",
    )


def _dice_fault(
    state: BristolState, what: str, dice: tuple[int, ...], sizes: tuple[int, ...]
) -> IllegalAction | None:
    if len(dice) not in sizes or len(set(dice)) != len(dice):
        return IllegalAction(
            "wrong_dice_count",
            f"{what} takes {listing(sizes, 'or')} different dice; "
            f"this names {listing(dice[:DICE])}",
        )
    for die in dice:
        if die >= DICE:
            return IllegalAction("no_such_die", f"there is no die {die}: dice are 0 to {DICE - 1}")
        if bits.has(state.locked, die):
            return IllegalAction("die_locked", f"die {die} is locked until the round ends")
    return None


def _explain_push(state: BristolState, rank: int, victim: int) -> IllegalAction:
    rule = moves.push_obstacle(state, rank, victim)
    if rule != "not_behind_you":
        return _broken(rule)
    cart = state.carts[rank]
    where = "ahead of you" if victim in cart.riders else f"not in {CART_NAMES[cart.colour]}"
    return IllegalAction(
        rule, f"you can push yourself or a rider behind you in your cart; pawn {victim} is {where}"
    )


def _explain_peek(state: BristolState, action: wire.PeekAction) -> IllegalAction:
    ghosts = [pawn for pawn in bits.members(state.in_game) if state.is_ghost(pawn)]
    if action.pawn not in ghosts:
        return IllegalAction(
            "not_a_ghost",
            f"pawn {action.pawn} is not a ghost in the game (ghosts: {listing(ghosts)})",
        )
    return IllegalAction("no_such_card", f"a ghost has cards 0 and 1, and no card {action.card}")


def _explain_remedy(state: BristolState, action: wire.UseRemedyAction) -> IllegalAction:
    hand = [REMEDY_CARDS[card] for card in state.hands[state.to_act()]]
    if action.card not in hand:
        return IllegalAction(
            "card_not_held",
            f"you hold {plural(len(hand), 'card')}, {listing(hand)}, but not {action.card}",
        )
    if action.remedy not in action.card.split("/"):
        return IllegalAction("remedy_not_on_card", f"{action.card} does not offer {action.remedy}")
    if state.phase == WHIP_PHASE:
        if action.remedy != "whip":
            return IllegalAction(
                "only_whip_reacts",
                f"{action.remedy} is for your own turn; now you can only whip or allow the move",
            )
    elif rule := remedies.remedy_obstacle(state, REMEDIES.index(action.remedy)):
        return _broken(rule)
    if action.remedy == "arsenic":
        fault = _dice_fault(state, "arsenic", action.dice or (), (2,))
        assert fault is not None
        return fault
    return IllegalAction("wrong_arguments", f"{action.remedy} takes no dice; only arsenic does")


def _explain_leech(state: BristolState, action: wire.LeechAction) -> IllegalAction:
    drawn = state.symptoms.drawn
    if action.symptom not in drawn:
        return IllegalAction(
            "symptom_not_drawn", f"you drew {listing(drawn)}, so you cannot place {action.symptom}"
        )
    return IllegalAction("cart_not_in_city", f"{action.cart} has left the city")
