"""What actions, dice and hands are called."""

from collections.abc import Callable, Sequence

from referee.engines.bristol import wire
from referee.engines.bristol.svg.picture import DIE_PLACES
from referee.engines.core.sentences import listing
from referee.engines.core.wire import Action
from referee.engines.words import Label, Scene

Namer = Callable[[int], str]
CARDS = {0: "first", 1: "second"}
_PLAIN: dict[type, str] = {
    wire.DrawRemedyAction: "Draw a remedy card",
    wire.PassAction: "Pass",
    wire.ElbowAction: "Elbow to the front",
    wire.DashAction: "Dash to the cart ahead",
    wire.AllowAction: "Allow the move",
    wire.StopAction: "Stop here",
    wire.EndTurnAction: "End your turn",
}


def face(die: wire.Die) -> str:
    return f"{die.cart} {die.face}"


def die_name(scene: Scene, die: int) -> str:
    """Words with names are for players, who count from 1. Others match the action's numbers."""
    return f"the {DIE_PLACES[die]} die" if any(scene.names) else f"die {die}"


def hand(symptoms: Sequence[int], plagued: bool | None) -> str:
    health = {True: ", infected", False: ", healthy", None: ""}[plagued]
    return f"{listing(symptoms)} (total {sum(symptoms)}{health})"


def attempt(move: str | None, mover: int, pushed: int | None, name: Namer) -> str:
    if pushed is None:
        return "elbow to the front" if move == "elbow" else "dash to the cart ahead"
    return "jump off the cart" if pushed == mover else f"push {name(pushed)}"


def label(scene: Scene, action: Action, name: Namer) -> Label:
    view = scene.view

    def dice_named(dice: tuple[int, ...]) -> tuple[str, ...]:
        return tuple(f"{die_name(scene, die)} ({face(view.dice[die])})" for die in dice)

    match action:
        case wire.RerollAction(dice):
            return Label(f"Reroll {listing(dice_named(dice))}", "Reroll", dice_named(dice))
        case wire.PushAction(pawn):
            whom = "yourself" if pawn == view.seat else name(pawn)
            return Label(f"Push {whom}", "Push", (whom,))
        case wire.PeekAction(pawn, card):
            which = f"the {CARDS[card]} card of {name(pawn)}"
            return Label(f"Peek at {which}", "Peek", (which,))
        case wire.UseRemedyAction(card, remedy, None):
            return Label(f"Use {remedy} from your {card} card")
        case wire.UseRemedyAction(card, _, tuple(dice)):
            group = f"Lock two dice with your {card} card"
            return Label(f"Lock {listing(dice_named(dice))} with {card}", group, dice_named(dice))
        case wire.LeechAction(symptom, cart):
            return Label(f"Put the {symptom} on {cart}", f"Put the {symptom} on a cart", (cart,))
        case wire.KeepAction(symptoms):
            return Label(f"Keep {listing(symptoms)}", "Keep two symptoms", (listing(symptoms),))
    return Label(_PLAIN[type(action)])


def parts(view: wire.View, action: Action) -> tuple[str, ...]:
    match action:
        case wire.RerollAction(dice):
            return tuple(f"die-{die}" for die in dice)
        case wire.PushAction(pawn) | wire.PeekAction(pawn):
            return (f"pawn-{pawn}",)
        case wire.ElbowAction() | wire.DashAction():
            return (f"pawn-{view.seat}",)
        case wire.DrawRemedyAction():
            return ("remedy-none",)
        case wire.UseRemedyAction(card, _, locked):
            return f"remedy-{card}", *(f"die-{die}" for die in locked or ())
        case wire.LeechAction(symptom, cart):
            return f"symptom-{symptom}", f"cart-{cart}"
        case wire.KeepAction(symptoms):
            return tuple(f"symptom-{symptom}" for symptom in symptoms)
    return ()
