"""Every way in which the two rulesets differ. No other code asks which one is in play."""

from typing import Final

BASIC: Final = 0
PUBLISHED: Final = 1


class Ruleset:
    def __init__(self, column: int) -> None:
        # fmt: off
        #                                  basic  published
        self.reroll_of_one_die           = (False, True)[column]
        self.dash_from_front_only        = (False, True)[column]
        self.dash_swaps_into_full_cart   = (False, True)[column]
        self.push_past_full_carts_is_out = (False, True)[column]
        self.healthy_victim_takes_pusher = (False, True)[column]
        self.plague_lasts                = (False, True)[column]
        self.carts_run_past_gate         = (False, True)[column]
        self.player_counts_keeping_threes = (range(0), range(2, 4))[column]
        # The endings
        self.last_healthy_can_win        = (True,  False)[column]
        self.all_infected_ends_solo_only = (False, True)[column]
        self.gates_close                 = (False, True)[column]
        self.plague_can_win              = (False, True)[column]
        # fmt: on


RULESETS: Final = {"basic": Ruleset(BASIC), "published": Ruleset(PUBLISHED)}
