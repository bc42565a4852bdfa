"""The rule switches and standard components of each version.

Stored games depend on every value of a released version. To correct one, add a version.
"""

from collections.abc import Mapping
from types import MappingProxyType

from referee.engines.bristol.rules.ruleset import Ruleset, Version
from referee.engines.bristol.wire import Pieces, RemedyCopies, Seating, Starts, SymptomCopies


def _ruleset(column: int) -> Ruleset:
    # fmt: off
    return Ruleset(
        #                               basic  published
        reroll_of_one_die            = (False, True)[column],
        dash_from_front_only         = (False, True)[column],
        dash_swaps_into_full_cart    = (False, True)[column],
        push_past_full_carts_is_out  = (False, True)[column],
        healthy_victim_takes_pusher  = (False, True)[column],
        plague_lasts                 = (False, True)[column],
        carts_run_past_gate          = (False, True)[column],
        player_counts_keeping_threes = ((),    (2, 3))[column],
        # The endings
        last_healthy_can_win         = (True,  False)[column],
        all_infected_ends_solo_only  = (False, True)[column],
        gates_close                  = (False, True)[column],
        plague_can_win               = (False, True)[column],
    )
    # fmt: on


_FIRST = Version(
    number=1,
    rulesets=MappingProxyType({"basic": _ruleset(0), "published": _ruleset(1)}),
    hand_limit=3,
    infected_at=6,
    chicken_rerolls=3,
    rounds_to_last_healthy=2,
    seatings=(
        Seating(players=1, ghosts=3, riders=(2, 1, 1), remedies=2),
        Seating(players=2, ghosts=2, riders=(2, 1, 1), remedies=2),
        Seating(players=3, ghosts=1, riders=(2, 1, 1), remedies=2),
        Seating(players=4, ghosts=0, riders=(2, 1, 1), remedies=1),
        Seating(players=5, ghosts=0, riders=(2, 2, 1), remedies=1),
        Seating(players=6, ghosts=0, riders=(2, 2, 2), remedies=0),
        Seating(players=7, ghosts=0, riders=(3, 2, 2), remedies=0),
        Seating(players=8, ghosts=0, riders=(3, 3, 2), remedies=0),
        Seating(players=9, ghosts=0, riders=(3, 3, 3), remedies=0),
    ),
    standard=Pieces(
        starts=Starts(1, 1, 1),
        gate=17,
        symptoms=SymptomCopies(7, 7, 6, 12),
        remedies=RemedyCopies(3, 3, 3, 3, 3, 3, 3, 3, 3),
    ),
)

VERSIONS: Mapping[int, Version] = MappingProxyType({1: _FIRST})
