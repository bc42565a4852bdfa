"""A scenario for each way to refuse an action or a state."""

import re

import pytest

from referee.engines.core.errors import IllegalAction, ImpossibleState
from referee.engines.registry import GAMES
from tests.engines import driving
from tests.engines.epidemic.positions import (
    ADVICE,
    END_TURN,
    NO_TIME,
    RESEARCH,
    TAKE_TOKEN,
    advise,
    event,
    position,
    ring_board,
    seen,
    treatment,
    up_to,
)

FACTS = GAMES["epidemic"].facts


def advised(cards="T I R E M", **changes):
    return position(cards, **{"options": ADVICE, "players": 3, "held": [1, 1, 0]} | changes)


def ended(reason, winners=(), **changes):
    return position(outcome={"reason": reason, "winners": list(winners)}, **changes)


def cure(*spaces):
    return event("cure_nearby", spaces=list(spaces))


ILLEGAL = [
    ("cannot_pay", position("T8 R I E M"), RESEARCH,
     "research is in position 2 and costs 3 tokens; the supply has 1"),
    ("cannot_pay", position("T I R9 E M"), RESEARCH, "the supply has 0"),
    ("cannot_pay", position("R T8 E M", options=NO_TIME), RESEARCH, "position 2 and costs 3"),
    ("blocked_by_infection", position(mutation=6), treatment(14), "left of infection"),
    ("card_not_in_row", position("T I E M", options=NO_TIME), RESEARCH, "research left"),
    ("card_not_in_row", position("T I E M", options=NO_TIME), event("halve", card="research"),
     "research left"),
    ("unreachable_space", position(), treatment(2), "1, 6 or 14, but not on 2"),
    ("unreachable_space", position("I T R E M"), treatment(14), "exactly 2 links"),
    ("unreachable_space", position(), treatment(999), "not on 999"),
    ("wrong_arguments", position(), event("none", spaces=[14]), "takes no spaces"),
    ("wrong_arguments", position(), cure(14) | {"card": "event"}, "takes no card"),
    ("wrong_arguments", position(), event("halve"), "needs the card"),
    ("choice_out_of_reach", position("E T I R M"), event("research"), "choice 2"),
    ("choice_out_of_reach", position("T E I R M"), cure(14), "choice 3"),
    ("choice_out_of_reach", position("T2 I E R M"), event("halve", card="treatment"), "choice 4"),
    ("choice_out_of_reach", position(), event("cure_region"), "only in position 4"),
    ("too_few_to_shuffle", position(), event("shuffle_right"), "1 card on its right"),
    ("too_few_to_shuffle", position("T E I R M"), event("shuffle_left"), "1 card on its left"),
    ("too_few_to_shuffle", position("T E I R", options=NO_TIME), event("shuffle_left"), "1 card"),
    ("nothing_to_cure", position(infected=[15]), cure(), "no token is at or next to"),
    ("nothing_to_cure", position(options={"board": ring_board(15, [0] * 5)}, specialists=14),
     cure(14), "bonus is 0"),
    ("nothing_to_cure", position("T I R M E", infected=[15]), event("cure_region"), "no token"),
    ("space_not_curable", position(), cure(13), "space 13"),
    ("space_not_curable", position(), cure(1, 14), "space 1 "),
    ("space_not_curable", position(), cure(999), "space 999"),
    ("wrong_cure_count", position(), cure(), "exactly 1 space"),
    ("wrong_cure_count", position(specialists=12), cure(9), "exactly 2 spaces"),
    ("wrong_cure_count", position(specialists=12), cure(9, 9), "each once"),
    ("wrong_cure_count", position(specialists=12), cure(9, 12, 15), "exactly 2 spaces"),
    ("too_few_to_halve", position(), event("halve", card="mutation"), "has 1 token"),
    ("too_few_to_halve", position("T1 I R E M"), event("halve", card="treatment"), "has 1 token"),
    ("too_few_to_halve", position("T I R E4 M"), event("halve", card="event"), "has 0 tokens"),
    ("advice_not_in_play", position(), TAKE_TOKEN, "options.advice"),
    ("advice_not_in_play", position(), END_TURN, "options.advice"),
    ("advice_not_in_play", position(), advise(1), "options.advice"),
    ("wrong_phase", advised(), TAKE_TOKEN, "choose a card first"),
    ("wrong_phase", advised(), END_TURN, "choose a card first"),
    ("wrong_phase", advised(phase="token"), RESEARCH, "take_token or end_turn"),
    ("wrong_phase", advised(phase="token"), advise(1), "take_token or end_turn"),
    ("no_such_seat", advised(), advise(3), "seats are 0 to 2"),
    ("own_turn", advised(), advise(0), "active player"),
    ("already_advised", advised(advisers=[1]), advise(1), "already advised"),
    ("no_token_held", advised(), advise(2), "holds no token"),
]  # fmt: skip

IMPOSSIBLE = [
    ("row_cards", "/row", position("T I R E")),
    ("row_cards", "/row", position(options=NO_TIME)),
    ("row_cards", "/row/3/card", position("T I R I M")),
    ("token_count", "/row", position("T5 I5 R E M")),
    ("token_count", "/row", position("T16 I R E M", infected=[])),
    ("token_count", "/held", advised(held=[5, 5, 0])),
    ("token_count", "/infected", position(infected=up_to(16), options={"board": ring_board(18)})),
    ("no_such_space", "/infected/1", position(infected=[3, 16])),
    ("no_such_space", "/infected/0", position(infected=[0])),
    ("no_such_space", "/infected/3", position(options={"board": ring_board(12)})),
    ("no_such_space", "/specialists", position(specialists=0)),
    ("no_such_space", "/specialists", position(specialists=16)),
    ("one_token_per_space", "/infected/2", position(infected=[3, 4, 3])),
    ("off_the_track", "/research", position(research=10)),
    ("off_the_track", "/mutation", position(mutation=10)),
    ("no_such_seat", "/turn", position(turn=2)),
    ("no_such_seat", "/advisers/1", advised(advisers=[1, 3])),
    ("advice_fields", "/phase", position(phase="token")),
    ("advice_fields", "/held", position(held=[0, 1])),
    ("advice_fields", "/advisers", position(advisers=[1])),
    ("advice_fields", "/held", advised(held=[0, 1])),
    ("advice_fields", "/phase", advised("T7 I R E M", phase="token")),
    ("advice_fields", "/phase", advised(phase="token", research=9)),
    ("advice_fields", "/phase", advised(phase="token", mutation=9)),
    ("advice_fields", "/advisers/0", advised(advisers=[0])),
    ("advice_fields", "/advisers/1", advised(advisers=[1, 1])),
    ("outcome_mismatch", "/outcome", position(research=9, mutation=9)),
    ("outcome_mismatch", "/outcome", position(research=9, infected=up_to(15))),
    ("outcome_mismatch", "/outcome", ended("cure_found", [0, 1])),
    ("outcome_mismatch", "/outcome", ended("cure_found", [0], research=9)),
    ("outcome_mismatch", "/outcome", ended("map_overrun", mutation=9)),
    ("outcome_mismatch", "/outcome", ended("supply_empty")),
    ("outcome_mismatch", "/outcome", ended("supply_empty", infected=up_to(15))),
    ("outcome_mismatch", "/outcome", ended("boredom")),
]


def assert_numbers_are_params(refusal):
    assert set(re.findall(r"\d+", refusal.detail)) == set(re.findall(r"\d+", str(refusal.params)))


@pytest.mark.parametrize(("rule", "state", "action", "words"), ILLEGAL)
def test_illegal_action(rule, state, action, words):
    with pytest.raises(IllegalAction) as refusal:
        driving.play(state, action)
    assert refusal.value.rule == rule
    assert words in refusal.value.detail
    assert_numbers_are_params(refusal.value)


@pytest.mark.parametrize(("rule", "pointer", "state"), IMPOSSIBLE)
def test_impossible_state(rule, pointer, state):
    with pytest.raises(ImpossibleState) as refusal:
        driving.resume(state)
    assert (refusal.value.rule, refusal.value.pointer) == (rule, pointer)
    assert_numbers_are_params(refusal.value)


def test_params_hold_the_names_and_numbers_of_the_detail():
    with pytest.raises(IllegalAction) as refusal:
        driving.play(position(), event("shuffle_right"))
    expected = {"case": "shuffle_right", "card": "event", "cards": 1, "needed": 2}
    assert refusal.value.params == expected


def test_no_sentence_has_a_number_of_its_own():
    for rule in (*FACTS.rules.declared.values(), *FACTS.state_rules.declared.values()):
        assert not re.search(r"\d", "".join(rule.sentences.values())), rule.code


def test_every_code_has_a_scenario():
    assert {rule for rule, *_ in ILLEGAL} == set(FACTS.rules)
    assert {rule for rule, *_ in IMPOSSIBLE} == set(FACTS.state_rules)


@pytest.mark.parametrize(("action", "seat"), [(RESEARCH, 1), (advise(1), 0), (advise(1), 2)])
def test_a_seat_cannot_act_for_another(action, seat):
    with pytest.raises(IllegalAction) as refusal:
        driving.play(advised(), action, seat=seat)
    assert refusal.value.rule == "not_your_turn"


def test_an_omitted_outcome_is_read_from_the_position():
    assert seen(position(research=9))["outcome"] == {"reason": "cure_found", "winners": [0, 1]}
    assert seen(position("T9 I R E M"))["outcome"] is None


def test_null_means_omitted():
    nulls = dict.fromkeys(["version", "options", "phase", "held", "advisers", "outcome", "rng"])
    assert seen(position(**nulls)) == seen(position())
