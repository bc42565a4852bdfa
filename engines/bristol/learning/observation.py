"""A view as numbers. Pawns keep the numbers that actions give them. Carts go by colour."""

from typing import Final, get_args

from referee.engines.bristol import wire
from referee.engines.bristol.format.load import CARD_NUMBERS, COLOURS
from referee.engines.bristol.rules.components import CARTS, DICE, FACES, SEATS_PER_CART, apple, rat
from referee.engines.bristol.rules.setting import Setting
from referee.engines.bristol.rules.state import PHASES
from referee.engines.core.observation import Observation

_MOVES: Final[tuple[str, ...]] = get_args(wire.MoveName)
_HAPPENINGS: Final[tuple[str, ...]] = get_args(wire.Happening)
_SYMPTOMS: Final = 4
# Counts that the rules do not bound stop at these.
_MOST_ROUNDS: Final = 30
_MOST_TIMES: Final = 5
_RECALLED: Final = 24
_NOTHING_PENDING: Final = wire.Pending()
_NOTHING_SEEN: Final = wire.Seen(0)


def observe(setting: Setting, view: wire.View, seat: int) -> Observation:
    out, pawns = Observation(), len(view.pawns)
    out.part("seat")
    out.one_of(seat, view.players)
    _add_turn(out, setting, view, pawns)
    _add_carts(out, setting, view, pawns)
    _add_cards(out, setting, view, seat)
    memory = view.memory or ()
    _add_totals(out, memory, pawns)
    _add_latest(out, memory, view.round, pawns)
    out.part("winners")
    out.some_of(None if view.outcome is None else view.outcome.winners, view.players)
    return out


def _add_turn(out: Observation, setting: Setting, view: wire.View, pawns: int) -> None:
    pending = view.pending or _NOTHING_PENDING
    out.part("turn")
    out.one_of(view.turn, pawns)
    out.one_of(view.first, pawns)
    out.one_of(PHASES.index(view.phase), len(PHASES))
    out.number(min(view.round, _MOST_ROUNDS), _MOST_ROUNDS)
    out.one_of(None if view.last_round is None else view.last_round - view.round, 2)
    out.part("pending")
    out.some_of(pending.rerolled, DICE)
    out.number(pending.rerolls_left or 0, setting.version.chicken_rerolls)
    out.one_of(None if pending.move is None else _MOVES.index(pending.move), len(_MOVES))
    out.one_of(pending.pushed, pawns)
    out.one_of(pending.asked, pawns)
    _add_pair(out, pending.drawn)
    out.part("dice")
    for die in view.dice:
        colour = COLOURS[die.cart]
        out.one_of(rat(colour) if die.face == "rat" else apple(colour), FACES)
        out.flag(bool(die.locked))


def _add_pair(out: Observation, symptoms: tuple[int, ...] | None) -> None:
    if symptoms is None:
        out.skip(2 * _SYMPTOMS)
    else:
        out.one_of(min(symptoms[0], symptoms[1]) - 1, _SYMPTOMS)
        out.one_of(max(symptoms[0], symptoms[1]) - 1, _SYMPTOMS)


def _add_carts(out: Observation, setting: Setting, view: wire.View, pawns: int) -> None:
    ranks = {COLOURS[cart.name]: rank for rank, cart in enumerate(view.carts)}
    gate: int = setting.gate
    out.part("carts")
    for colour in range(int(CARTS)):
        rank = ranks.get(colour)
        out.one_of(rank, CARTS)
        if rank is None:
            out.skip(2 + DICE)
            continue
        cart = view.carts[rank]
        out.number(min(cart.space, gate), gate)
        out.number(min(cart.leeched_count, _MOST_TIMES), _MOST_TIMES)
        # How many dice would take it to the gate this round.
        out.one_of(gate - cart.space - 1 if 0 < gate - cart.space <= DICE else None, DICE)
    out.part("riders")
    riding = {pawn: cart for cart in view.carts for pawn in cart.riders}
    for pawn in range(pawns):
        ridden = riding.get(pawn)
        out.flag(ridden is None)
        if ridden is None:
            out.skip(2 * CARTS + SEATS_PER_CART)
        else:
            out.one_of(COLOURS[ridden.name], CARTS)
            out.one_of(ranks[COLOURS[ridden.name]], CARTS)
            out.one_of(ridden.riders.index(pawn), SEATS_PER_CART)


def _add_cards(out: Observation, setting: Setting, view: wire.View, seat: int) -> None:
    limit, own = setting.version.hand_limit, view.pawns[seat]
    out.part("hand")
    _add_pair(out, own.symptoms)
    out.flag(bool(own.plagued))
    _add_remedies(out, setting, own.remedies, limit)
    out.part("pawns")
    for pawn in view.pawns:
        _add_pair(out, pawn.symptoms)
        out.one_of(None if pawn.plagued is None else int(pawn.plagued), 2)
        out.number(pawn.remedy_count, limit)
    out.part("decks")
    out.number(view.symptom_deck_count, len(setting.symptom_cards))
    out.number(view.symptom_discard_count, len(setting.symptom_cards))
    out.number(view.remedy_deck_count, len(setting.remedy_cards))
    _add_remedies(out, setting, view.remedy_discard, max(setting.remedy_copies))


def _add_remedies(
    out: Observation, setting: Setting, cards: tuple[str, ...] | None, most: int
) -> None:
    counts = [0] * len(setting.remedy_copies)
    for card in cards or ():
        counts[CARD_NUMBERS[card]] += 1
    for count in counts:
        out.number(count, most)


def _add_totals(out: Observation, memory: tuple[wire.Memory, ...], pawns: int) -> None:
    """What the whole memory comes to, however long it is."""
    contacts, pomanders, leeches = [0] * (pawns * pawns), [0] * pawns, [0] * pawns
    peeked: list[int | None] = [None] * (2 * pawns)
    groups: tuple[tuple[int, ...], ...] = ()
    for entry in memory:
        happening: str = entry.type
        involved: tuple[int, ...] = entry.pawns or ()
        if happening == "round_end":
            groups = entry.groups or ()
        elif happening == "mingle":
            for pawn in involved:
                peeked[2 * pawn] = peeked[2 * pawn + 1] = None
                for other in involved:
                    contacts[pawn * pawns + other] += 1
        elif happening == "pomander":
            pomanders[involved[0]] += 1
        elif happening == "leech":
            leeches[involved[0]] += 1
        elif happening == "peek" and entry.seen:
            peeked[2 * involved[1] + (entry.card or 0)] = (entry.seen[0].symptom or 1) - 1
    for name, counts in (("contacts", contacts), ("pomanders", pomanders), ("leeches", leeches)):
        out.part(name)
        for count in counts:
            out.number(min(count, _MOST_TIMES), _MOST_TIMES)
    out.part("peeked")
    for symptom in peeked:
        out.one_of(symptom, _SYMPTOMS)
    out.part("last_round_riders")
    for rank in range(int(CARTS)):
        out.some_of(groups[rank] if rank < len(groups) else None, pawns)


def _add_latest(out: Observation, memory: tuple[wire.Memory, ...], now: int, pawns: int) -> None:
    """The latest entries that move or show a card, newest first."""
    out.part("memory")
    latest = [entry for entry in memory if entry.type != "round_end"][::-1][:_RECALLED]
    for entry in latest:
        seen = entry.seen[0] if entry.seen else _NOTHING_SEEN
        out.one_of(_HAPPENINGS.index(entry.type), len(_HAPPENINGS))
        out.number(min(now - entry.round, _MOST_ROUNDS), _MOST_ROUNDS)
        out.some_of(entry.pawns, pawns)
        out.one_of(None if entry.cart is None else COLOURS[entry.cart], CARTS)
        out.one_of(entry.card, 2)
        out.one_of(None if seen.symptom is None else seen.symptom - 1, _SYMPTOMS)
        _add_pair(out, seen.before)
        _add_pair(out, seen.after)
        _add_pair(out, seen.drawn)
    entry_size = len(_HAPPENINGS) + 1 + pawns + CARTS + 2 + 7 * _SYMPTOMS
    out.skip((_RECALLED - len(latest)) * entry_size)
