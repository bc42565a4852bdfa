"""What `referee check` is told about Hunch."""

from random import Random
from typing import Any

from referee.kit import Profile


def scramble(state: dict[str, Any], seat: int | None, random: Random) -> None:
    cards = state["cards"]
    unseen = [place for place in range(len(cards)) if place != seat]
    shuffled = random.sample([cards[place] for place in unseen], len(unseen))
    for place, card in zip(unseen, shuffled, strict=True):
        cards[place] = card


PROFILE = Profile(
    census=lambda state: sorted(state.cards),
    scramble=scramble,
    secrets=("/cards/*",),
    option_axes=(({}, {"rounds": 1}, {"rounds": 20}),),
    max_steps=120,
)
