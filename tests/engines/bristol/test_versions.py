from dataclasses import FrozenInstanceError, replace

import msgspec
import pytest
from msgspec.structs import replace as replaced

from referee.engines import match
from referee.engines.bristol.game import Bristol
from referee.engines.bristol.versions import VERSIONS
from referee.engines.core.chance import fast_chance
from referee.engines.core.errors import ImpossibleState
from referee.engines.search.budget import Budget
from tests.engines.bristol.samples import GAME

PUBLISHED_ONLY = {
    "reroll_of_one_die",
    "dash_from_front_only",
    "dash_swaps_into_full_cart",
    "push_past_full_carts_is_out",
    "healthy_victim_takes_pusher",
    "plague_lasts",
    "carts_run_past_gate",
    "player_counts_keeping_threes",
    "all_infected_ends_solo_only",
    "gates_close",
    "plague_can_win",
}


def switches_on(ruleset):
    return {name for name in ruleset.__dataclass_fields__ if getattr(ruleset, name)}


def test_version_1_is_as_released():
    first = VERSIONS[1]
    assert switches_on(first.rulesets["basic"]) == {"last_healthy_can_win"}
    assert switches_on(first.rulesets["published"]) == PUBLISHED_ONLY
    assert first.rulesets["published"].player_counts_keeping_threes == (2, 3)
    assert (first.hand_limit, first.infected_at) == (3, 6)
    assert (first.chicken_rerolls, first.rounds_to_last_healthy) == (3, 2)
    assert [seating.remedies for seating in first.seatings] == [2, 2, 2, 1, 1, 0, 0, 0, 0]
    assert msgspec.to_builtins(first.standard) == {
        "starts": {"birch": 1, "cedar": 1, "oak": 1},
        "gate": 17,
        "symptoms": {"1": 7, "2": 7, "3": 6, "4": 12},
        "remedies": {
            f"{one}/{other}": 3
            for one in ("arsenic", "chicken", "emeralds")
            for other in ("leeches", "pomander", "whip")
        },
    }


def test_a_version_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        VERSIONS[1].hand_limit = 4
    with pytest.raises(FrozenInstanceError):
        VERSIONS[1].rulesets["basic"].plague_lasts = True


def test_a_corrected_card_reaches_set_up_loading_and_bots_and_leaves_version_1_alone():
    standard = VERSIONS[1].standard
    symptoms = replaced(standard.symptoms, ones=8)
    corrected = Bristol()
    corrected.rules = replace(VERSIONS[1], standard=replaced(standard, symptoms=symptoms))
    old, new = (match.start(game, 4, None, "seed", None) for game in (GAME, corrected))
    assert len(new.dump().symptom_deck) == len(old.dump().symptom_deck) + 1
    for game, own, other in ((GAME, old, new), (corrected, new, old)):
        assert match.resume(game, own.dump(), str).dump() == own.dump()
        advice = game.advise(own.view(own.to_act()), "strong", fast_chance("s"), Budget(2))
        assert advice.action in game.legal(own.state)
        with pytest.raises(ImpossibleState, match="symptom 1"):
            match.resume(game, other.dump(), str)
