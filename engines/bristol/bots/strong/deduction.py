"""A particle filter: guesses at the hidden cards that agree with all that the seat knows."""

from typing import Final

from mypy_extensions import i64

from referee.engines.bristol.bots.strong.effort import Effort
from referee.engines.bristol.bots.strong.memory_replay import Guess, Step, steps_of, visible_pawns
from referee.engines.bristol.bots.strong.reading import SICK, Reading
from referee.engines.bristol.rules.endings import sudden_ending
from referee.engines.bristol.rules.state import BristolState
from referee.engines.bristol.rules.symptoms import Symptoms
from referee.engines.core import bits
from referee.engines.core.cards import Pile, cards_of
from referee.engines.core.chance import FastChance
from referee.engines.search.budget import Budget

# What is left of an estimate that is not proved.
LEAST_DOUBT: Final = 0.001
# How much the reading counts in a belief: this share, or as much as so many guesses.
_READING_SHARE: Final = 0.4
_READING_GUESSES: Final = 2
_PILOT_GUESSES: Final = 3
_GUESSES_PER_SAMPLE: Final = 16
_MOST_GUESSES: Final = 250
_ATTEMPTS_PER_GUESS: Final = 30
_REDEALS: Final = 20
# Shares of the budget: what deduction aims to use, and where it stops trying to fit.
_SHARE: Final = 0.2
_LAST_SHARE: Final = 0.6
_ATTEMPT_COST: Final = 1
_WORLD_COST: Final = 4
_UNKNOWN: Final = 0


def deduce(
    known: BristolState, reading: Reading, chance: FastChance, effort: Effort
) -> list[Guess]:
    """At least one guess, each with exactly the cards and counts that the seat to act sees."""
    seat = known.to_act()
    steps = steps_of(known, seat, reading)
    # A budget tells only what share has gone, so a small run finds what a guess costs.
    before = effort.used
    guesses = _filter(known, seat, steps, _PILOT_GUESSES, chance, effort)
    effort.charge(_WORLD_COST * _PILOT_GUESSES)
    effort.round_up()
    cost = max((effort.used - before) / _PILOT_GUESSES, _SHARE / _MOST_GUESSES)
    affordable = int(_SHARE / cost)
    if affordable > _PILOT_GUESSES:
        guesses = _filter(known, seat, steps, affordable, chance, effort)
    for guess in guesses:
        guess.symptoms = _fit(known, seat, guess.symptoms, chance)
        effort.charge(_WORLD_COST)
    return guesses


def guess_once(known: BristolState, seat: i64, chance: FastChance) -> Guess:
    """One guess at a live game, for any seat or for NOBODY, independent of every other."""
    steps, effort = steps_of(known, seat, Reading(known, seat)), Effort(Budget(None))
    guesses = _filter(known, seat, steps, _GUESSES_PER_SAMPLE, chance, effort)
    guess = guesses[chance.below(len(guesses))]
    guess.symptoms = _fit(known, seat, guess.symptoms, chance)
    return guess


def beliefs(known: BristolState, reading: Reading, guesses: list[Guess]) -> list[float]:
    """Each pawn's chance of being infected: 0 or 1 only where the rules leave no doubt.

    The guesses know the cards, and the reading knows conduct. The fewer the guesses, the more the
    reading counts.
    """
    seen, untouched = visible_pawns(known, known.to_act()), _healthy_as_dealt(known)
    found: list[float] = []
    for pawn in range(known.setting.pawns):
        if bits.has(seen, pawn):
            found.append(1.0 if known.symptoms.is_plagued(pawn) else 0.0)
        elif bits.has(untouched, pawn):
            found.append(0.0)
        else:
            infected = len([guess for guess in guesses if guess.symptoms.is_plagued(pawn)])
            share = infected / len(guesses)
            # Guesses that all agree have usually met proof, which conduct cannot outweigh.
            doubt = 0.0 if known.is_ghost(pawn) else min(20 * share * (1 - share), 1.0)
            trust = max(
                _READING_SHARE * doubt, _READING_GUESSES / (len(guesses) + _READING_GUESSES)
            )
            share += trust * (reading.odds[pawn][SICK] - share)
            found.append(min(max(share, LEAST_DOUBT), 1 - LEAST_DOUBT))
    return found


def _healthy_as_dealt(known: BristolState) -> i64:
    """Those who still hold the cards of a deal that infects nobody."""
    memory = known.memory or []
    if not memory or memory[0].type != "deal" or not known.setting.redraws_threes:
        return 0
    pawns = known.in_game
    for entry in memory:
        if entry.type in ("mingle", "pomander"):
            pawns &= ~bits.mask_of(entry.pawns or ())
    return pawns


def _filter(
    known: BristolState, seat: i64, steps: list[Step], size: i64, chance: FastChance, effort: Effort
) -> list[Guess]:
    blank = known.symptoms.copy()
    blank.plagued &= visible_pawns(known, seat)
    guesses = [Guess(blank, 0)]
    for step in steps:
        guesses = _advance(guesses, step, size, chance, effort)
    return guesses


def _advance(
    parents: list[Guess], step: Step, size: i64, chance: FastChance, effort: Effort
) -> list[Guess]:
    """Try the step on each guess in turn until enough fit. If none does, force it."""
    survivors: list[Guess] = []
    attempt: i64 = 0
    first = chance.below(len(parents))
    while len(survivors) < size and attempt < size * _ATTEMPTS_PER_GUESS:
        if effort.used >= _LAST_SHARE and attempt:
            break
        guess = parents[(first + attempt) % len(parents)].copy()
        if step.fits(guess, chance):
            survivors.append(guess)
        attempt += 1
        effort.charge(_ATTEMPT_COST)
    if survivors:
        return survivors
    forced = parents if effort.used < _LAST_SHARE else parents[:1]
    for guess in forced:
        step.force(guess, chance)
        effort.charge(_ATTEMPT_COST)
    return forced


def _fit(known: BristolState, seat: i64, guessed: Symptoms, chance: FastChance) -> Symptoms:
    """The nearest thing to a guess that has the seat's view, and if possible a live game."""
    symptoms = _place_cards(known, seat, guessed, chance)
    for _ in range(_REDEALS):
        if not sudden_ending(known.setting, known.in_game, symptoms.plagued):
            break
        unknown = Symptoms(
            known.setting, [_UNKNOWN] * len(guessed.cards), Pile("", [], []), [[], [], []]
        )
        symptoms = _place_cards(known, seat, unknown, chance)
    return symptoms


def _place_cards(known: BristolState, seat: i64, guessed: Symptoms, chance: FastChance) -> Symptoms:
    setting, shown, visible = known.setting, known.symptoms, visible_pawns(known, seat)
    left = setting.symptom_copies.copy()
    drawn = _claim(left, shown.drawn if seat == known.turn else [], len(shown.drawn))
    hands: list[list[int]] = [[] for _ in range(setting.pawns)]
    for pawn in bits.members(visible):
        hands[pawn] = _claim(left, shown.hand(pawn), 2)
    hidden = bits.members(known.in_game & ~visible)
    for pawn in hidden:
        hands[pawn] = _claim(left, guessed.hand(pawn), 2)
    leeched = [
        _claim(left, guessed.leeched[cart], len(cards)) for cart, cards in enumerate(shown.leeched)
    ]
    discards = _claim(left, guessed.pile.discards, len(shown.pile.discards))

    deck = cards_of(left)
    chance.shuffle(deck)
    for cards in [*hands, *leeched, discards, drawn]:
        for place, card in enumerate(cards):
            if card == _UNKNOWN:
                cards[place] = deck.pop()
    held = [card for hand in hands for card in hand]
    symptoms = Symptoms(setting, held, Pile(shown.pile.name, deck, discards), leeched)
    symptoms.drawn = drawn
    symptoms.plagued = shown.plagued & visible | guessed.plagued & ~visible
    for pawn in hidden:
        symptoms.diagnose(pawn, None)
    return symptoms


def _claim(left: list[int], wanted: list[int], number: int) -> list[int]:
    """Exactly that many cards: the wanted ones while copies are left, otherwise _UNKNOWN."""
    cards = [_UNKNOWN] * number
    for place in range(min(number, len(wanted))):
        card = wanted[place]
        if left[card]:
            left[card] -= 1
            cards[place] = card
    return cards
