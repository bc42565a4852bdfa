"""What a version of the game decides. The values are in versions.py."""

from collections.abc import Mapping
from dataclasses import dataclass

from referee.engines.bristol import wire


@dataclass(frozen=True)
class Ruleset:
    """Every way in which two rulesets can differ. No other code asks which one is in play."""

    reroll_of_one_die: bool
    dash_from_front_only: bool
    dash_swaps_into_full_cart: bool
    push_past_full_carts_is_out: bool
    healthy_victim_takes_pusher: bool
    plague_lasts: bool
    carts_run_past_gate: bool
    player_counts_keeping_threes: tuple[int, ...]
    last_healthy_can_win: bool
    all_infected_ends_solo_only: bool
    gates_close: bool
    plague_can_win: bool


@dataclass(frozen=True, eq=False)
class Version:
    number: int
    rulesets: Mapping[str, Ruleset]
    hand_limit: int
    infected_at: int
    chicken_rerolls: int
    rounds_to_last_healthy: int
    seatings: tuple[wire.Seating, ...]  # by number of players, from 1
    standard: wire.Pieces
