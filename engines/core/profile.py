"""What a game may tell the conformance suite, so that more checks can run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

STEP_LIMIT = 5000  # where a profile gives no `max_steps`
JsonObject = dict[str, Any]
OptionSample = JsonObject | Callable[[int, Random], JsonObject]


@dataclass(frozen=True, kw_only=True)
class Profile:
    """What `Game.profile` returns. Every field is optional."""

    # census(core_state) counts the pieces. Its value may never change during a game.
    census: Callable[[Any], object] | None = None
    # scramble(json_state, seat, random) changes, in place, what that seat cannot see.
    scramble: Callable[[JsonObject, int | None, Random], None] | None = None
    # The fields that `scramble` must be seen to change, as in "/pawns/*/symptoms".
    secrets: Sequence[str] = ()
    # One sample is taken from each axis, in every combination and at every player count.
    # A sample is a dict of options, or a function of (players, random) that returns one.
    option_axes: Sequence[Sequence[OptionSample]] = ()
    # whose_turn(core_state), where that is not always the seat to act as a turn starts.
    whose_turn: Callable[[Any], int] | None = None
    # No game takes more actions than this.
    max_steps: int | None = None
