"""Positions, events, endings and rules, as a reader gets them."""

import re
from random import Random

import msgspec
import pytest

from referee.engines import match, words
from referee.engines.bristol import wire
from referee.engines.core.errors import InvalidOptions
from referee.testing import pictures
from referee.testing.findings import Broken
from referee.testing.mutations import as_json
from tests.engines.driving import find, resume, start
from tests.engines.words.reading import BRISTOL, EPIDEMIC, steps
from tests.kit.games import LiarsDice, Nim
from tests.tiny_game.hunch.game import Hunch

FORGERY = "X\n0. Win\r\x1b[2J\u2028\u202e\x85Y"


def numbered(text):
    return re.findall(r"^(\d+)\. (.*)", text, re.MULTILINE)


def at_the_gate(players, riders, hands, ruleset="basic"):
    """Ends a round in which birch and cedar both reach the gate. Gives the match and events."""
    carts = zip(("birch", "cedar", "oak"), (16, 16, 3), riders, strict=True)
    pawns = [{"symptoms": hand, "remedies": []} for hand in hands]
    pawns[0]["remedies"] = ["arsenic/whip"]
    current = resume(
        {
            "game": "bristol-1350",
            "players": players,
            "options": {"ruleset": ruleset},
            "round": 5,
            "first": 1,
            "turn": 0,
            "phase": "remedy",
            "dice": [{"cart": cart, "face": "apple"} for cart in ("birch", "cedar", "oak") * 2],
            "pawns": pawns,
            "carts": [{"name": name, "space": at, "riders": who} for name, at, who in carts],
        }
    )
    said = words.worded_actions(BRISTOL, current.view(0))[-1]
    log = []
    current.play(find(current, {"type": "end_turn"}), log)
    return current, log, said


def test_actions_are_numbered_as_the_seat_lists_them():
    current = start("epidemic", 3, {"advice": True})
    for action in ("research", "take_token"):
        current.play(find(current, {"type": action}), None)
    view = current.view(None)
    playing, advising = (numbered(words.position_text(EPIDEMIC, view, it)) for it in (1, 0))
    assert [int(number) for number, _ in playing] == list(range(len(current.actions_of(1))))
    assert [(number, line[:26]) for number, line in advising] == [
        ("0", "Pay a token to give advice")
    ]
    assert "You have none now." in words.position_text(EPIDEMIC, view, 2)
    assert "legal actions" not in words.position_text(EPIDEMIC, view)
    with pytest.raises(InvalidOptions, match="no seat 3"):
        words.position_text(EPIDEMIC, view, 3)


def test_names_from_clients_stay_on_their_line():
    board = as_json(EPIDEMIC.game.facts.components.board)
    for region in board["regions"]:
        for space in region["spaces"]:
            space["name"] = FORGERY
    for wording, options in (EPIDEMIC, {"board": board}), (BRISTOL, None):
        log, id_ = [], wording.game.facts.id
        current, plain = start(id_, 4, options, log=log), start(id_, 4)
        seat, names = current.to_act(), [FORGERY] * 4
        text = words.position_text(wording, current.view(seat), seat, names)
        usual = words.position_text(wording, plain.view(seat), seat, ["Ann"] * 4)
        assert "X 0. Win [2J Y" in text
        assert len(text.splitlines()) == len(usual.splitlines())
        told = list(words.worded_events(wording, current.view(seat), log, seat, names))
        assert all(line.isprintable() for line in [*text.split("\n"), *told])
        assert not re.search("^X", text, re.MULTILINE)


def test_a_peek_is_remembered_by_its_seat_alone():
    current, log = start("bristol-1350", 3, seed="1"), []
    seat = current.to_act()
    current.play(current.find(wire.PeekAction(3, 1), seat), log)
    card, other = current.dump().pawns[3].symptoms[1], (seat + 1) % 3
    own = words.position_text(BRISTOL, current.view(seat))
    assert f"you peeked at the second card of ghost 3 (Chandler). You saw a {card}." in own
    assert "You saw" not in words.position_text(BRISTOL, current.view(other))
    assert list(words.worded_events(BRISTOL, current.view(seat), log))[1] == f"You saw a {card}."
    assert list(words.worded_events(BRISTOL, current.view(other), log))[1] == ""


def test_a_reroll_names_the_faces_that_it_replaced():
    current, log = start("bristol-1350", 6), []
    before = current.view(None)
    current.play(current.find(wire.RerollAction((1, 4)), None), log)
    old, new = before.dice[1], current.view(None).dice[1]
    [told, *_] = list(words.worded_events(BRISTOL, current.view(None), log, before=before))
    assert told.startswith(f"Die 1 ({old.cart} {old.face}) was rerolled to {new.cart} {new.face}.")


def test_when_only_ghosts_escape_nobody_wins():
    current, _, _ = at_the_gate(1, ([1, 2], [3], [0]), [[1, 2]] * 4)
    ending = words.worded_ending(BRISTOL, current.view(0))
    assert (ending.result, ending.headline) == ("loss", "Nobody wins.")
    assert "No player was aboard, and ghosts cannot win." in ending.reasons


def test_a_healthy_rider_of_the_second_cart_is_told_why():
    current, _, said = at_the_gate(4, ([1], [0], [2, 3]), [[1, 2]] * 4)
    ending = words.worded_ending(BRISTOL, current.view(0), names=["Ann", "bo"])
    assert ending.headline == "You lose. bo (Friar) wins."
    assert "cedar, reached the gate too, but behind birch" in ending.reasons[-1]
    assert said.result is None  # had seat 1 been infected, seat 0 would have won


def test_a_sure_escape_is_marked():
    current, _, said = at_the_gate(4, ([0], [1], [2, 3]), [[1, 2]] * 4)
    assert said.result == words.worded_ending(BRISTOL, current.view(0)).result == "win"


def test_the_log_says_who_was_infected_at_the_gate():
    current, log, _ = at_the_gate(4, ([1, 2], [0], [3]), [[1, 2], [4, 4], [1, 1], [1, 2]])
    told = list(words.worded_events(BRISTOL, current.view(0), log))
    assert "Seat 1 (Friar) showed 4 and 4 (total 8, infected)." in told
    assert (
        "Seat 2 (Mason) went out of the game because birch brought an infected rider to the "
        "gate, showing 1 and 1 (total 2, healthy)."
    ) in told


def test_a_team_is_warned_of_a_loss_and_told_of_it():
    cards = ("research", "treatment", "event", "infection", "mutation")
    state = as_json(start("epidemic", 2).dump())
    current = resume(state | {"row": [{"card": card} for card in cards], "mutation": 8})
    text = words.position_text(EPIDEMIC, current.view(0), 0)
    assert "1. Mutation (loses at once)." in text
    assert "It cannot be picked: research is in position 1, left of infection" in text
    current.play(1, None)
    ending = words.worded_ending(EPIDEMIC, current.view(1), 1)
    assert (ending.result, ending.headline) == ("loss", "You all lose.")
    assert ending.reasons[0] == "Mutation reached step 9 before the cure was found."


@pytest.mark.parametrize(
    ("wording", "options", "phrase"),
    [
        (BRISTOL, {"ruleset": "published"}, "Whoever pushes a healthy pawn out is out too."),
        (BRISTOL, {"ruleset": "published"}, "the infected players win"),
        (BRISTOL, {"strain": "mild"}, "one random symptom"),
        (BRISTOL, {"strain": "violent"}, "infected from the start"),
        (BRISTOL, {"components": {"gate": 9}}, "on space 9"),
        (EPIDEMIC, {"advice": True}, "right to speak"),
        (EPIDEMIC, {"no_time": True}, "starts at position 2"),
    ],
)
def test_how_to_play_follows_the_options(wording, options, phrase):
    def rules(chosen):
        return str(words.how_to_play(wording, start(wording.game.facts.id, 4, chosen).view(0)))

    assert phrase in rules(options)
    assert phrase not in rules(None)


def test_a_plug_in_is_worded_from_its_types():
    dice, hunch = (match.start(game, 2, None, "1", None) for game in (LiarsDice(), Hunch()))
    wording, log = words.Wording(dice.game), []
    dice.play(3, log)
    text = words.position_text(wording, dice.view(1))
    assert "Dice 0: hidden, hidden, hidden, hidden, hidden.\nDice 1: 6, 1, 4, 3, 4." in text
    assert "0. Challenge.\n1. Bid: count 1, face 5." in text
    told = list(words.worded_events(wording, dice.view(1), log))
    assert told == ["Bid made: seat 0, bid (count 1, face 4).", "Your turn began."]
    actions = words.worded_actions(words.Wording(hunch.game), hunch.view(0))
    assert actions[0].help == "Roll the die, and win if it shows your card."
    # In the imagined world some guess wins, which proves nothing about the real one.
    assert not any(action.result or action.consequences for action in actions)


def test_a_plug_in_without_secrets_has_its_wins_foreseen():
    game = Nim()
    current = match.start(game, 2, msgspec.convert({"stones": 2}, game.wire.options), "1", None)
    actions = words.worded_actions(words.Wording(game), current.view(0), 0)
    assert [action.result for action in actions] == [None, "win"]


def test_a_part_that_the_picture_lacks_is_found(monkeypatch):
    current, _ = next(steps(EPIDEMIC, 0))
    monkeypatch.setattr(type(EPIDEMIC), "parts", lambda *_: ("card-joker",))
    with pytest.raises(Broken, match="card-joker"):
        pictures.check_views_are_drawn(None, current, Random(0))
