"""What the conformance suite is told about Hunch."""

from engines.registry import GAMES
from tests.conformance.profile import Profile


def scramble(state, seat, random):
    cards = state["cards"]
    unseen = [place for place in range(len(cards)) if place != seat]
    shuffled = random.sample([cards[place] for place in unseen], len(unseen))
    for place, card in zip(unseen, shuffled, strict=True):
        cards[place] = card


PROFILE = Profile(
    GAMES["hunch"],
    census=lambda state: sorted(state.cards),
    scramble=scramble,
    secrets=("/cards/*",),
    # The suite plays one game for each case, and short games need many to fill its quotas.
    option_axes=(({}, *({"rounds": rounds} for rounds in range(1, 21))),),
)
