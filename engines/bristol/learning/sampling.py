"""Random worlds that fit a view, and what its seat remembers."""

from referee.engines.bristol.bots.strong.deduction import guess_once
from referee.engines.bristol.bots.strong.memory_replay import Guess
from referee.engines.bristol.bots.strong.rollout import make_world
from referee.engines.bristol.rules.state import OVER, BristolState
from referee.engines.core.chance import Chance, FastChance
from referee.engines.core.rules import NOBODY


def sample(known: BristolState, seat: int | None, source: Chance) -> BristolState:
    """`known` is imagined from the view. What the other seats remember stays unknown."""
    seed = 0
    for _ in range(7):  # any Chance gives a byte at a time
        seed = seed << 8 | int(source.below(256))
    chance, viewer = FastChance(seed + 1), NOBODY if seat is None else seat
    guess = _at_the_end(known, chance) if known.phase == OVER else guess_once(known, viewer, chance)
    return make_world(known, viewer, guess, chance)


def _at_the_end(known: BristolState, chance: FastChance) -> Guess:
    """Every hand is shown, and only the cards that lie face down are in doubt."""
    symptoms = known.symptoms.copy()
    piles = [symptoms.pile.deck, symptoms.pile.discards, *symptoms.leeched]
    cards = [card for pile in piles for card in pile]
    chance.shuffle(cards)
    for pile in piles:
        for place in range(len(pile)):
            pile[place] = cards.pop()
    return Guess(symptoms, known.infected_rounds)
