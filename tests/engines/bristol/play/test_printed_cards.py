"""An owner's deck may pair any two different remedies."""

from itertools import combinations
from typing import get_args

import msgspec
import pytest

from referee.engines.bristol import wire
from referee.engines.search.budget import Budget
from tests.engines.driving import as_json, start

REMEDIES = ("arsenic", "chicken", "emeralds", "leeches", "pomander", "whip")
PAIRS = ["/".join(pair) for pair in combinations(REMEDIES, 2)]


def only(card):
    return {"components": {"remedies": dict.fromkeys(PAIRS, 0) | {card: 10}}}


def test_the_cards_are_the_15_pairs_in_one_order():
    fields = [field.encode_name for field in msgspec.structs.fields(wire.RemedyCopies)]
    assert fields == list(get_args(wire.RemedyCard))
    assert sorted(fields) == PAIRS


def test_a_new_pair_joins_the_standard_deck():
    state = start("bristol-1350", 6, {"components": {"remedies": {"arsenic/chicken": 3}}}).dump()
    assert (len(state.remedy_deck), state.remedy_deck.count("arsenic/chicken")) == (30, 3)


def test_no_copies_of_the_new_pairs_deal_the_same_game():
    none = {"components": {"remedies": dict.fromkeys(get_args(wire.RemedyCard)[9:], 0)}}
    plain, spelt = (as_json(start("bristol-1350", 4, each).dump()) for each in (None, none))
    assert spelt | {"options": None} == plain | {"options": None}


@pytest.mark.parametrize("card", PAIRS)
def test_bots_use_a_card_for_its_two_remedies_and_no_other(card):
    used = set()
    for seed in range(40):
        current, log = start("bristol-1350", 4, only(card), str(seed)), []
        while current.to_act() is not None:
            level = ("strong", "easy", "random", "random")[current.to_act()] if seed else "easy"
            current.play_bot(level, f"{seed} {len(log)}", Budget(1), log)
        used |= {event["remedy"] for event in as_json(log) if event["type"] == "remedy_used"}
        if len(used) >= 2:
            break
    assert used == set(card.split("/"))


@pytest.mark.parametrize("card", PAIRS)
def test_a_card_is_drawn_with_both_remedies(card):
    current = start("bristol-1350", 4, only(card))
    picture = current.game.render(current.view(0))
    drawn = {remedy for remedy in REMEDIES if f">{remedy.title()}<" in picture}
    assert drawn == set(card.split("/"))
