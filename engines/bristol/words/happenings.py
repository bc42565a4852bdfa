"""What happened, what will happen, and why the game ended."""

from collections.abc import Sequence
from functools import partial

from referee.engines.bristol import events
from referee.engines.bristol.rules.components import DICE
from referee.engines.bristol.words.labels import CARDS, attempt, die_name, face, hand
from referee.engines.core.sentences import capital, listing, plural
from referee.engines.core.wire import Event, GameEnded, Outcome
from referee.engines.words import Scene, Wording

_PLACES = ("the front of", "the second place in", "the third place in")
_DECLINED = {
    "pass": "passed",
    "stop": "stopped there",
    "allow": "allowed the move",
    "end_turn": "ended the turn",
}
_EXTRA = {"leeched": " with a leeched card", "deck": " with a card from the deck", "none": ""}


def told(words: Wording, scene: Scene, event: Event, earlier: Sequence[Event]) -> str:
    """Empty for an event that all games share."""
    name, who = partial(words.name, scene), partial(words.subject, scene)
    match event:
        case events.PawnsSeated(cart, riders):
            return f"{capital(cart)} set out. Riders, front first: {listing(map(name, riders))}."
        case events.ThreesShown(pawn):
            return f"{who(pawn)} showed two 3s and took a new pair."
        case events.HandChanged(symptoms=symptoms, plagued=plagued):
            return f"Your symptoms are now {hand(symptoms, plagued)}."
        case events.RoundStarted(number, first):
            return f"Round {number} began, with {name(first)} to go first."
        case events.DiceRolled(dice, faces) if len(dice) == DICE:
            return f"The dice were rolled: {listing(map(face, faces))}."
        case events.DiceRolled(dice, faces):
            return " ".join(
                f"{capital(_die(scene, die, earlier))} was rerolled to {face(new)}."
                for die, new in zip(dice, faces, strict=True)
            )
        case events.DiceLocked(dice):
            locked = listing(_die(scene, die, earlier) for die in dice)
            return f"{capital(locked)} were locked for the rest of the round."
        case events.Declined(pawn, action):
            return f"{who(pawn)} {_DECLINED[action]}."
        case events.RemedyDrawn(pawn):
            return f"{who(pawn)} drew a remedy card."
        case events.RemedyReceived(card=card):
            return f"Your new card is {card}."
        case events.RemedyUsed(pawn, card, remedy):
            return f"{who(pawn)} used {remedy}, discarding {card}."
        case events.MoveAnnounced(pawn, move, pushed):
            return f"{who(pawn)} tried to {attempt(move, pawn, pushed, name)}."
        case events.MoveCancelled(pawn, whipped_by):
            return f"{who(whipped_by)} stopped {name(pawn)} with the whip."
        case events.PawnMoved(pawn, cart, place):
            return f"{who(pawn)} moved to {_PLACES[place]} {cart}."
        case events.PawnOut(pawn, symptoms, plagued):
            shown = hand(symptoms, plagued)
            return f"{who(pawn)} went out of the game {_why_out(earlier)}, showing {shown}."
        case events.Peeked(pawn, ghost, card):
            return f"{who(pawn)} peeked at the {CARDS[card]} card of {name(ghost)}."
        case events.SymptomsSeen(symptoms=symptoms):
            placed = earlier and isinstance(earlier[-1], events.CartLeeched)
            return f"You {'placed' if placed else 'saw'} {listing(f'a {it}' for it in symptoms)}."
        case events.SymptomsDrawn(pawn):
            return f"{who(pawn)} drew two symptoms."
        case events.SymptomsKept(pawn):
            return f"{who(pawn)} kept two symptoms and discarded two."
        case events.SymptomsDiscarded(symptoms=symptoms):
            return f"You discarded {listing(f'a {it}' for it in symptoms)}."
        case events.CartLeeched(pawn, cart):
            return f"{who(pawn)} put a symptom face down on {cart}."
        case events.Mingled(cart, []):
            return f"Rats got into {cart}, which was empty. Its leeched symptoms were discarded."
        case events.Mingled(cart, riders, extra):
            return f"Rats got into {cart}: {listing(map(name, riders))} mingled{_EXTRA[extra]}."
        case events.CartMoved(cart, to):
            return f"{capital(cart)} moved to space {to}."
        case events.CartsReordered(carts):
            return f"The order of the carts became {listing(carts)}."
        case events.GateReached(cart, riders):
            aboard = listing([*map(name, riders)] or ["nobody"])
            return f"{capital(cart)} reached the gate with {aboard} aboard."
        case events.SymptomsShown(pawn, symptoms):
            # Where the plague lasts, a low total does not prove health.
            setting = scene.state.setting
            high = sum(symptoms) >= setting.version.infected_at
            known = high or not setting.lasting_plague >> pawn & 1
            return f"{who(pawn)} showed {hand(symptoms, high if known else None)}."
        case events.CartLeft(cart):
            return f"{capital(cart)} left the game."
        case events.GatesClosing(last_round):
            return f"The gates will close after round {last_round}."
    return ""


def _die(scene: Scene, die: int, earlier: Sequence[Event]) -> str:
    """With the face that it showed, if that is known."""
    name = die_name(scene, die)
    for event in reversed(earlier):
        if isinstance(event, events.DiceRolled) and die in event.dice:
            return f"{name} ({face(event.faces[event.dice.index(die)])})"
    return f"{name} ({face(scene.before.dice[die])})" if scene.before else name


def _why_out(earlier: Sequence[Event]) -> str:
    showing = (events.PawnOut, events.SymptomsShown)
    cause = next((it for it in reversed(earlier) if not isinstance(it, showing)), None)
    if isinstance(cause, events.GateReached):
        return f"because {cause.cart} brought an infected rider to the gate"
    if earlier and isinstance(earlier[-1], events.PawnOut):
        return "for pushing out a healthy pawn"
    return "after a push with no cart to land in"


def foretold(words: Wording, scene: Scene, event: Event) -> str | None:
    """None for the end of the game. No sentence may hold a card that the seat has yet to see."""
    who = partial(words.subject, scene)
    match event:
        case events.PawnMoved(pawn, cart, place):
            return f"{who(pawn)} will move to {_PLACES[place]} {cart}."
        case events.PawnOut(pawn):
            return f"{who(pawn)} will be out of the game."
        case events.MoveCancelled():
            return "The move will not happen."
        case events.HandChanged(plagued=plagued):
            return f"You will be {'infected' if plagued else 'healthy'}."
        case events.Mingled(cart, riders) if riders:
            return f"{capital(cart)} will mingle."
        case events.CartMoved(cart, to):
            return f"{capital(cart)} will move to space {to}."
        case events.GateReached(cart):
            return f"{capital(cart)} will reach the gate."
        case events.CartLeft(cart):
            return f"{capital(cart)} will leave the game."
        case events.GatesClosing(last_round):
            return f"The gates will close after round {last_round}."
    return None if isinstance(event, GameEnded) else ""


def reasons(words: Wording, scene: Scene, outcome: Outcome) -> list[str]:
    view, setting = scene.view, scene.state.setting
    if outcome.reason == "escaped":
        return _escape(words, scene, outcome)
    rounds = plural(setting.version.rounds_to_last_healthy, "round")
    causes = {
        "all_infected": "Every player still in the game was infected.",
        "last_healthy": f"{rounds} in a row ended with an infected rider in every occupied cart, "
        "so the healthy players still in the game win.",
        "gates_closed": f"The gates closed after round {view.round}, and no cart had escaped.",
        "all_eliminated": "No player was left in the game.",
    }
    lines = [causes[outcome.reason]]
    plague_wins = setting.rules.plague_can_win and view.players > 1
    if plague_wins:
        none = "That is a win for infected players, but there were none."
        lines.append("That is a win for the infected players." if outcome.winners else none)
    if scene.seat is not None:
        riding = any(scene.seat in cart.riders for cart in view.carts)
        health = "infected" if view.pawns[scene.seat].plagued else "healthy"
        lines.append(f"You were {health if riding or plague_wins else 'out of the game'}.")
    return lines


def _escape(words: Wording, scene: Scene, outcome: Outcome) -> list[str]:
    view, lead = scene.view, scene.view.carts[0]
    riders = listing(words.name(scene, pawn) for pawn in lead.riders)
    lines = [f"{capital(lead.name)} escaped through the gate with only healthy riders: {riders}."]
    if not outcome.winners:
        lines.append("No player was aboard, and ghosts cannot win.")
    if scene.seat is None or scene.seat in outcome.winners:
        return lines
    own = next((cart for cart in view.carts if scene.seat in cart.riders), None)
    if own is None:
        lines.append("You were already out of the game.")
    elif own.space >= view.gate:
        lines.append(
            f"Your cart, {own.name}, reached the gate too, but behind {lead.name}. "
            "Only the first healthy cart escapes, however healthy the next one is."
        )
    else:
        short = plural(view.gate - own.space, "space")
        lines.append(f"Your cart, {own.name}, was {short} short of the gate.")
    return lines
