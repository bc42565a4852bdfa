"""Ways in which people might play Bristol 1350. Each is an entry for `referee simulate`:

    referee simulate bristol-1350 --levels strong:200,benchmarks.league.styles:bully,easy,easy

They share no code with the bots.
"""

from itertools import pairwise
from random import Random

from benchmarks.league.seat import INFECTED_AT, Json, Seat


def bully(view: Json, legal_actions: list[Json], rng: Random) -> Json:
    """Elbows forward, and pushes cart-mates off the last cart."""
    seat = Seat(view, legal_actions, rng)
    return _shove(seat, seat.in_last_cart)


def brute(view: Json, legal_actions: list[Json], rng: Random) -> Json:
    """A bully that pushes from every cart, unless it would go out with its victim."""
    seat = Seat(view, legal_actions, rng)
    return _shove(seat, not (seat.published and seat.in_last_cart))


def _shove(seat: Seat, would_push: bool) -> Json:
    victims = seat.mates if would_push else []
    return (
        seat.push(victims)
        or seat.use("whip")
        or seat.do("elbow")
        or seat.cure()
        or (seat.use("emeralds") if victims else None)
        or seat.chase_rats()
        or seat.do("dash")
        or seat.anything()
    )


def plague_seeker(view: Json, legal_actions: list[Json], rng: Random) -> Json:
    """Keeps high cards to catch the plague, and then rides with others to spoil their cart.

    In `basic`, where the plague wins nothing, it is a spoiler.
    """
    seat = Seat(view, legal_actions, rng)
    if seat.sick:
        return (
            seat.do("dash")
            or (seat.do("elbow") if seat.ahead else None)
            or seat.whip_a_push()
            or seat.use("leeches")
            or seat.leech(seat.cart, high=True)
            or seat.keep(high=True)
            or seat.anything()
        )
    return (
        seat.keep(high=True)
        or seat.use("pomander")
        or seat.use("leeches")
        or seat.leech(seat.cart, high=True)
        or seat.lock(seat.dice(seat.cart, "rat"))
        or seat.do("draw_remedy")
        or seat.anything()
    )


def racing(view: Json, legal_actions: list[Json], rng: Random) -> Json:
    """Makes for the lead cart, and spends every card on speed."""
    seat = Seat(view, legal_actions, rng)
    return (
        seat.do("dash")
        or (seat.do("elbow") if seat.ahead and seat.published else None)
        or seat.cure()
        or seat.whip_a_push()
        or (seat.use("emeralds") if seat.ahead else None)
        or (seat.use("chicken") if len(seat.dice(seat.cart)) < 3 else None)
        or seat.lock(seat.dice(seat.cart, "apple"))
        or seat.speed_up()
        or seat.anything()
    )


def cautious(view: Json, legal_actions: list[Json], rng: Random) -> Json:
    """Shuns rats and anyone who has mingled, and keeps cards in hand."""
    seat = Seat(view, legal_actions, rng)
    suspects, ahead = seat.suspects(), seat.ahead
    inviting = ahead and not seat.will_mingle(ahead) and not suspects & set(ahead["riders"])
    unwelcome = seat.phase == "whip" and view["turn"] in suspects
    tainted = suspects & set(seat.mates) and seat.to_gate <= 5 and not seat.in_last_cart
    return (
        (seat.use("pomander") if seat.total >= INFECTED_AT - 1 else None)
        or seat.cure()
        or seat.whip_a_push()
        or (seat.use("whip") if unwelcome else None)
        or (seat.use("chicken") if seat.will_mingle(seat.cart) else None)
        or seat.chase_rats()
        or (seat.push([pawn for pawn in seat.mates if pawn in suspects]) if tainted else None)
        or (seat.do("draw_remedy") if len(seat.pawn["remedies"]) < 2 else None)
        or (seat.do("dash") if inviting else None)
        or seat.anything()
    )


def careless(view: Json, legal_actions: list[Json], rng: Random) -> Json:
    """Plays cards as they come, forgets the rats, and often moves on a whim, short of suicide."""
    seat = Seat(view, legal_actions, rng)
    harmless = [it for it in legal_actions if it != {"type": "push", "pawn": seat.me}]
    kind = rng.choice(sorted({action["type"] for action in harmless}))
    if rng.random() < 0.4:
        return rng.choice([action for action in harmless if action["type"] == kind])
    return seat.do("use_remedy") or seat.do("dash") or seat.anything()


def vengeful(view: Json, legal_actions: list[Json], rng: Random) -> Json:
    """Plays fair until it is wronged, and then goes after whoever did it."""
    seat = Seat(view, legal_actions, rng)
    foes = _foes(seat)
    beside = [pawn for pawn in seat.mates if pawn in foes]
    theirs = next((cart for cart in seat.others if foes & set(cart["riders"])), None)
    return (
        seat.use("whip")
        or seat.push(beside)
        or (seat.do("elbow") or seat.use("emeralds") if beside else None)
        or seat.cure()
        or (seat.use("leeches") or seat.leech(theirs, high=True) if theirs else None)
        or seat.chase_rats()
        or seat.do("dash")
        or (seat.reroll(seat.dice(theirs, "apple"), seat.dice(seat.cart)) if theirs else None)
        or seat.anything()
    )


def _foes(seat: Seat) -> set[int]:
    """Those who gave it worse cards, leeched its cart, or got past it in one."""
    foes: set[int] = set()
    for entry in seat.remembered("mingle"):
        if any(sum(seen["after"]) > sum(seen["before"]) for seen in entry.get("seen") or ()):
            foes.update(entry["pawns"])
    foes.update(
        it["pawns"][0] for it in seat.remembered("leech") if it["cart"] == seat.cart["name"]
    )
    groups = [group for entry in seat.remembered("round_end") for group in entry["groups"]]
    own = [group for group in [*groups, seat.cart["riders"]] if seat.me in group]
    for before, after in pairwise(own):
        foes.update(set(before[before.index(seat.me) :]) & set(after[: after.index(seat.me)]))
    return foes - {seat.me}
