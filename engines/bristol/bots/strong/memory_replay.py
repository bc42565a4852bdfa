"""A seat's memory as steps that can be replayed on a guess at the symptom cards.

A memory may have been edited, so nothing here trusts it to be complete or possible.
"""

from typing import Final

from mypy_extensions import i64

from referee.engines.bristol import wire
from referee.engines.bristol.bots.strong import styles
from referee.engines.bristol.bots.strong.reading import KEEPS_SICK, Reading, next_riders
from referee.engines.bristol.rules.components import CART_NAMES, POMANDER, offers
from referee.engines.bristol.rules.endings import (
    count_infected_rounds,
    is_last_healthy,
    sudden_ending,
)
from referee.engines.bristol.rules.state import BristolState
from referee.engines.bristol.rules.symptoms import Symptoms, deal
from referee.engines.core import bits
from referee.engines.core.chance import FastChance
from referee.engines.core.rules import NOBODY

# One leech in so many places the card that does not suit its player.
_ODD_LEECH: Final = 6
# How often a careful player takes a pomander that it does not need, beside one that it does.
_POMANDER_WITHOUT_NEED: Final = 0.15
# How often such a player, when infected, finds no pomander: on its first turn, and on later ones.
_UNTREATED_AT_FIRST: Final = 0.4
_UNTREATED_LATER: Final = 0.7
# What is assumed of rounds that the memory does not reach.
_FORGOTTEN_MINGLE_ONE_IN: Final = 5
_MOST_FORGOTTEN_ROUNDS: Final = 8


class Guess:
    """One way in which the hidden part of the game may stand."""

    def __init__(self, symptoms: Symptoms, infected_rounds: i64) -> None:
        self.symptoms = symptoms
        self.infected_rounds = infected_rounds
        # Who has already sat through a turn infected.
        self.untreated: i64 = 0
        # Who keeps the highest cards of a pomander.
        self.keep_high: i64 = 0

    def copy(self) -> "Guess":
        twin = Guess(self.symptoms.copy(), self.infected_rounds)
        twin.untreated = self.untreated
        twin.keep_high = self.keep_high
        return twin


def _happens(probability: float, chance: FastChance) -> bool:
    return float(chance.below(1000)) < 1000 * probability


def _same_pair(one: int, other: int, pair: list[int]) -> bool:
    return (one == pair[0] and other == pair[1]) or (one == pair[1] and other == pair[0])


def _stir(symptoms: Symptoms, chance: FastChance) -> None:
    """Randomise the next two draws, which copies of one guess would otherwise share."""
    deck = symptoms.pile.deck
    top: i64 = len(deck) - 1
    while top > 0 and top >= len(deck) - 2:
        other = chance.below(top + 1)
        deck[top], deck[other] = deck[other], deck[top]
        top -= 1


class Step:
    """Something that happened, and the hands that it is known to have left."""

    def __init__(self) -> None:
        self.known_hands: list[tuple[int, list[int]]] = []

    def happen(self, guess: Guess, chance: FastChance) -> bool:
        """Change the guess, and say whether that agrees with what the seat saw."""
        raise NotImplementedError

    def fits(self, guess: Guess, chance: FastChance) -> bool:
        if not self.happen(guess, chance):
            return False
        cards = guess.symptoms.cards
        for pawn, hand in self.known_hands:
            if not _same_pair(cards[2 * pawn], cards[2 * pawn + 1], hand):
                return False
        return True

    def force(self, guess: Guess, chance: FastChance) -> None:
        """Impose the known hands. The count of cards is put right when a world is made."""
        symptoms = guess.symptoms
        plagued = symptoms.plagued
        self.happen(guess, chance)
        for pawn, hand in self.known_hands:
            symptoms = guess.symptoms
            symptoms.cards[2 * pawn], symptoms.cards[2 * pawn + 1] = hand[0], hand[1]
            symptoms.plagued &= plagued | ~(1 << pawn)
            symptoms.diagnose(pawn, None)


class Deal(Step):
    def __init__(self, known: BristolState, reading: Reading, forgotten_rounds: i64) -> None:
        super().__init__()
        self.reading = reading
        self.known = known
        self.forgotten_rounds = forgotten_rounds

    def happen(self, guess: Guess, chance: FastChance) -> bool:
        setting = self.known.setting
        symptoms = deal(setting, chance, None)
        if symptoms is None:
            return False
        guess.symptoms = symptoms
        guess.keep_high = self.reading.draw_pawns(KEEPS_SICK, chance)
        for _ in range(self.forgotten_rounds):
            for cart in self.known.carts:
                if chance.below(_FORGOTTEN_MINGLE_ONE_IN) == 0:
                    symptoms.mingle(cart.colour, cart.riders, chance, None)
        return not sudden_ending(setting, setting.player_mask, symptoms.plagued)


class Mingle(Step):
    def __init__(self, cart: i64, riders: list[int]) -> None:
        super().__init__()
        self.cart = cart
        self.riders = riders

    def happen(self, guess: Guess, chance: FastChance) -> bool:
        _stir(guess.symptoms, chance)
        guess.symptoms.mingle(self.cart, self.riders, chance, None)
        return True


class Draw(Step):
    """A remedy that draws two symptoms. `seen` is empty unless they were the seat's own."""

    def __init__(self, pawn: i64, seen: list[int]) -> None:
        super().__init__()
        self.pawn = pawn
        self.seen = seen

    def happen(self, guess: Guess, chance: FastChance) -> bool:
        symptoms = guess.symptoms
        if symptoms.pile.size() < 2:
            return False
        _stir(symptoms, chance)
        symptoms.draw_two(self.pawn, chance, None)
        as_seen = not self.seen or _same_pair(symptoms.drawn[0], symptoms.drawn[1], self.seen)
        if not as_seen:
            symptoms.drawn = self.seen.copy()
        return self.choose(guess, chance) and as_seen

    def choose(self, guess: Guess, chance: FastChance) -> bool:
        raise NotImplementedError


def _wants_plague(guess: Guess, pawn: i64) -> bool:
    spreading = guess.symptoms.is_plagued(pawn) and guess.symptoms.setting.rules.plague_can_win
    return spreading or bits.has(guess.keep_high, pawn)


class Leech(Draw):
    def __init__(self, pawn: i64, seen: list[int], cart: i64, placed: int, aboard: bool) -> None:
        super().__init__(pawn, seen)
        self.aboard = aboard
        self.cart = cart
        self.placed = placed

    def choose(self, guess: Guess, chance: FastChance) -> bool:
        symptoms = guess.symptoms
        drawn, placed = symptoms.drawn, self.placed
        if placed not in drawn:
            harmful = not self.aboard or _wants_plague(guess, self.pawn)
            placed = min(drawn) if harmful == (chance.below(_ODD_LEECH) == 0) else max(drawn)
        symptoms.leech(self.pawn, placed, self.cart, None)
        return True


class Pomander(Draw):
    def __init__(self, pawn: i64, seen: list[int], kept: list[int], reading: Reading) -> None:
        super().__init__(pawn, seen)
        whimsical = reading.chance_of_any(pawn, styles.RANDOM | styles.SLOPPY | styles.HOARDING)
        self.without_need = max(whimsical, _POMANDER_WITHOUT_NEED)
        self.kept = kept

    def choose(self, guess: Guess, chance: FastChance) -> bool:
        pawn, symptoms = self.pawn, guess.symptoms
        cards = sorted(symptoms.hand(pawn) + symptoms.drawn)
        kept = self.kept or (self.known_hands[0][1] if self.known_hands else [])
        if kept:
            lower, higher = min(kept), max(kept)
            if lower in cards and cards.count(higher) > (lower == higher):
                symptoms.keep(pawn, lower, higher, None)
                return True
        # Where the plague lasts, a pomander cures nobody, so taking one tells nothing of health.
        needed = symptoms.is_plagued(pawn) or symptoms.setting.rules.plague_lasts
        lowest = 2 if _wants_plague(guess, pawn) else 0
        symptoms.keep(pawn, cards[lowest], cards[lowest + 1], None)
        return needed or _happens(self.without_need, chance)


class Peek(Step):
    def __init__(self, place: i64, symptom: int) -> None:
        super().__init__()
        self.place = place
        self.symptom = symptom

    def happen(self, guess: Guess, chance: FastChance) -> bool:
        symptoms = guess.symptoms
        if symptoms.cards[self.place] == self.symptom:
            return True
        symptoms.cards[self.place] = self.symptom
        symptoms.diagnose(self.place >> 1, None)
        return False


class CartLeft(Step):
    def __init__(self, cart: i64) -> None:
        super().__init__()
        self.cart = cart

    def happen(self, guess: Guess, chance: FastChance) -> bool:
        guess.symptoms.discard_leeched(self.cart, None)
        return True


class NoPomander(Step):
    """These players let a turn go by without a cure, which speaks for their health."""

    def __init__(self, players: i64, reading: Reading) -> None:
        super().__init__()
        self.reading = reading
        self.players = players

    def happen(self, guess: Guess, chance: FastChance) -> bool:
        before = guess.untreated
        guess.untreated = guess.symptoms.plagued & self.players
        for pawn in bits.members(guess.untreated):
            likelihood = _UNTREATED_LATER if bits.has(before, pawn) else _UNTREATED_AT_FIRST
            careless = self.reading.chance_of_any(pawn, styles.HEEDLESS | styles.RANDOM)
            if not _happens(careless + (1 - careless) * likelihood, chance):
                return False
        return True


class WentOn(Step):
    """The game did not end here, and pawns that were out had the health that they showed.

    `carts` holds the sets of riders if this was the end of a round.
    """

    def __init__(self, known: BristolState, in_game: i64, carts: list[int]) -> None:
        super().__init__()
        self.in_game = in_game
        self.shown_plagued = known.symptoms.plagued & ~in_game
        self.carts = carts

    def happen(self, guess: Guess, chance: FastChance) -> bool:
        plagued = guess.symptoms.plagued
        if self.carts:
            rounds = count_infected_rounds(guess.infected_rounds, self.carts, plagued)
            if is_last_healthy(guess.symptoms.setting, rounds):
                return False
            guess.infected_rounds = rounds
        if plagued & ~self.in_game != self.shown_plagued:
            return False
        return not sudden_ending(guess.symptoms.setting, self.in_game, plagued)


def _only(seat: i64) -> i64:
    return 0 if seat == NOBODY else 1 << seat


def visible_pawns(known: BristolState, seat: i64) -> i64:
    """Those whose symptoms a seat can see. NOBODY is a spectator."""
    return ((1 << known.setting.pawns) - 1) & ~known.in_game | _only(seat)


def steps_of(known: BristolState, seat: int, reading: Reading) -> list[Step]:
    """The story of a seat, oldest step first.

    It is read backward, so that a hand seen later is tested at the step that made it.
    """
    memory = known.memory or []
    hands = {pawn: known.symptoms.hand(pawn) for pawn in bits.members(visible_pawns(known, seat))}
    in_game = known.in_game
    steps: list[Step] = [WentOn(known, in_game, [])]
    curable, idle = _could_be_cured(known, seat), _have_had_their_turn(known)
    for place in range(len(memory) - 1, -1, -1):
        entry = memory[place]
        pawns = list(dict.fromkeys(entry.pawns or ()))
        seen = next((item for item in entry.seen or () if item.seat == seat), wire.Seen(seat))
        if entry.type == "out":
            steps.append(WentOn(known, in_game, []))
            in_game |= bits.mask_of(pawns)
        elif entry.type == "pomander":
            idle &= ~bits.mask_of(pawns)
        elif entry.type == "round_end" and known.setting.rules.last_healthy_can_win:
            steps.append(NoPomander(idle & curable, reading))
            idle = in_game
            carts: list[int] = [bits.mask_of(group) for group in entry.groups or ()]
            steps.append(WentOn(known, in_game, carts))
        riders = next_riders(known, memory, place) if entry.type == "leech" else []
        step = _card_step(entry, pawns, seen, riders, reading)
        if step is None:
            continue
        if entry.type in ("mingle", "pomander"):
            step.known_hands = [(pawn, hands.pop(pawn)) for pawn in pawns if pawn in hands]
            if seat in pawns and seen.before:
                hands[seat] = list(seen.before)
        steps.append(step)
    steps.append(Deal(known, reading, _forgotten_rounds(known, memory)))
    steps[-1].known_hands = list(hands.items())
    steps.reverse()
    return steps


def _could_be_cured(known: BristolState, seat: i64) -> i64:
    """The other players, unless this game has no pomanders."""
    if any(offers(card, POMANDER) for card in known.setting.remedy_cards):
        return known.setting.player_mask & ~_only(seat)
    return 0


def _have_had_their_turn(known: BristolState) -> i64:
    done: i64 = 0
    pawn = known.first
    while pawn != known.turn:
        done |= 1 << pawn
        pawn = (pawn + 1) % known.setting.pawns
    return done & known.in_game


def _forgotten_rounds(known: BristolState, memory: list[wire.Memory]) -> i64:
    earliest: i64 = memory[0].round if memory else known.round
    return min(earliest - 1, _MOST_FORGOTTEN_ROUNDS)


def _card_step(
    entry: wire.Memory, pawns: list[int], seen: wire.Seen, riders: list[int], reading: Reading
) -> Step | None:
    """None if the entry moves and shows no card, or lacks what it would take to replay it."""
    drawn = list(seen.drawn or ())
    if entry.type == "pomander" and pawns:
        return Pomander(pawns[0], drawn, list(seen.after or ()), reading)
    if entry.type == "peek" and len(pawns) == 2 and seen.symptom and entry.card in (0, 1):
        return Peek(2 * pawns[1] + (entry.card or 0), seen.symptom)
    if entry.cart is None:
        return None
    cart = CART_NAMES.index(entry.cart)
    if entry.type == "mingle":
        return Mingle(cart, pawns)
    if entry.type == "leech" and pawns:
        return Leech(pawns[0], drawn, cart, seen.symptom or 0, pawns[0] in riders)
    return CartLeft(cart) if entry.type == "cart_left" else None
