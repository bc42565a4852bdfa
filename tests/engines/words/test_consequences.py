"""What an action is said to do is what then happens."""

from collections import Counter

import pytest

from referee.engines import words
from referee.engines.bristol import events, wire
from referee.engines.words.foresight import foretold, result_for
from referee.engines.words.text import scene_of
from referee.testing.trial import load
from tests.engines.driving import start
from tests.engines.words.reading import BRISTOL, EPIDEMIC, steps


def allow_the_move(current, log):
    """Up to the next turn, in which a ghost may open a window of its own."""
    while current.view(None).phase == "whip" and not any(hasattr(it, "turn") for it in log):
        current.play(current.find(wire.AllowAction(), None), log)


def check_step(wording, current, index, met):
    action = current.all_actions()[index]
    seat = current.game.owner(current.state, action)
    view = current.view(seat)
    said = words.worded_actions(wording, view, seat)[current.actions_of(seat).index(action)]
    after, log, scene = load(current.game, current.dump()), [], scene_of(wording, view, seat)
    after.play(index, log)
    certain = [it for it in said.consequences if not it.startswith("If ")]
    assert foretold(wording, scene, log)[: len(certain)] == certain
    came = result_for(seat, after.state.outcome())
    # Epidemic hides nothing, and never ends after a shuffle, so each ending is foreseen.
    assert said.result == came or (said.result is None and wording is BRISTOL)
    met.update({"certain": bool(certain), said.result: 1})
    for sentence in said.consequences[len(certain) :]:
        allow_the_move(after, log)
        if sentence.startswith("If nobody uses a whip: "):
            happened = " ".join(foretold(wording, scene, log)[len(certain) :])
            assert happened.startswith(sentence.partition(": ")[2])
            met["whip"] += 1
        else:
            victim, *others = [it for it in log if isinstance(it, events.PawnOut)]
            assert victim.plagued or others[0].pawn == seat
            met["pusher"] += 1


@pytest.mark.parametrize(
    ("wording", "seeds", "kinds"),
    [
        (BRISTOL, range(0, 108, 5), ["certain", "whip", "pusher", "loss"]),
        (EPIDEMIC, range(0, 80, 3), ["certain", "win", "loss"]),
    ],
    ids=["bristol", "epidemic"],
)
def test_consequences_come_true(wording, seeds, kinds):
    met = Counter()
    for seed in seeds:
        for current, index in steps(wording, seed):
            check_step(wording, current, index, met)
    assert all(met[kind] for kind in kinds), met


def test_a_push_that_puts_both_pawns_out_says_so():
    current = start("bristol-1350", 9, {"ruleset": "published"}, "2")
    seat, push, log = current.to_act(), wire.PushAction(8), []
    said = words.worded_actions(BRISTOL, current.view(seat))[current.find(push, seat)]
    assert said.label == "Push seat 8 (Cooper)"
    assert said.consequences == (
        "Seat 8 (Cooper) will be out of the game.",
        "If seat 8 (Cooper) goes out healthy, you will be out of the game too.",
    )
    current.play(current.find(push, seat), log)
    told = list(words.worded_events(BRISTOL, current.view(seat), log))
    assert told[1].startswith("Seat 8 (Cooper) went out of the game after a push")
    assert told[2].startswith("You went out of the game for pushing out a healthy pawn")
