"""Play tells what happened, in order. A secret has an event of its own, for one seat."""

import pytest

from tests.engines.bristol.play.table import (
    ALLOW,
    DASH,
    DRAW,
    END_TURN,
    INFECTED,
    OTHER_CARD,
    WHIP,
    WHIP_CARD,
    holding,
    keep,
    leech,
    only_remedies,
    play,
    push,
    table,
    use,
)


def told(after):
    """Each event as its type and then its values, up to the start of the next turn or round."""
    story = []
    for event in after.events:
        if event["type"] in ("turn_started", "round_started"):
            break
        story.append(tuple(value for name, value in event.items() if name != "secret"))
    return story


def test_drawing_and_using_arsenic():
    state = table(components=only_remedies(*[WHIP_CARD] * 4))
    assert told(play(state, DRAW, use(WHIP_CARD, "arsenic", 4, 2))) == [
        ("remedy_drawn", 0),
        ("remedy_received", 0, WHIP_CARD),
        ("remedy_used", 0, WHIP_CARD, "arsenic"),
        ("dice_locked", [2, 4]),
    ]


@pytest.mark.parametrize(
    ("answer", "events"),
    [
        (ALLOW, [("declined", 1, "allow"), ("pawn_moved", 1, "oak", 1)]),
        (WHIP, [("remedy_used", 1, WHIP_CARD, "whip"), ("move_cancelled", 0, 1)]),
    ],
)
def test_a_move_is_announced_before_it_is_answered(answer, events):
    after = play(table(remedies={1: [WHIP_CARD]}), push(1), answer)
    assert told(after) == [("move_announced", 0, "push", 1), *events]


def test_a_swap_moves_both_pawns():
    assert told(play(table([[1, 2, 3], [0, 4], []], ruleset="published"), DASH)) == [
        ("move_announced", 0, "dash", None),
        ("pawn_moved", 3, "cedar", 0),
        ("pawn_moved", 0, "birch", 2),
    ]


def test_leeches():
    state = holding(OTHER_CARD, deck=[4], discards=[1])
    assert told(play(state, use(OTHER_CARD, "leeches"), leech(4, "oak"))) == [
        ("remedy_used", 0, OTHER_CARD, "leeches"),
        ("deck_remade", "symptoms"),
        ("symptoms_drawn", 0),
        ("symptoms_seen", 0, [4, 1]),
        ("cart_leeched", 0, "oak"),
        ("symptoms_seen", 0, [4]),
        ("symptoms_discarded", 0, [1]),
    ]


def test_a_pomander():
    state = holding("arsenic/pomander", symptoms={0: [1, 2]}, deck=[4, 1])
    assert told(play(play(state, use("arsenic/pomander", "pomander")), keep(2, 4))) == [
        ("symptoms_kept", 0),
        ("hand_changed", 0, 0, [2, 4], True),
        ("symptoms_discarded", 0, [1, 1]),
    ]


def round_end(**layout):
    return told(play(holding(WHIP_CARD, first=1, **layout), END_TURN))[1:]


def test_mingles_and_an_overtaking():
    assert round_end(
        riders=[[0], [1, 2, 3], []],
        dice="bboooO",
        symptoms={0: [1, 1]},
        deck=[1],
        leeched={"oak": [4]},
        spaces=(4, 4, 3),
    ) == [
        ("mingled", "birch", [0], "deck"),
        ("hand_changed", 0, 0, [1, 1], False),
        ("symptoms_discarded", None, [1]),
        ("mingled", "oak", [], "none"),
        ("symptoms_discarded", None, [4]),
        ("cart_moved", "birch", 6),
        ("cart_moved", "oak", 7),
        ("carts_reordered", ["oak", "birch", "cedar"]),
    ]


def test_a_ghosts_new_hand_is_for_nobody():
    story = round_end(players=3, dice="BBCCoo", symptoms={3: [1, 1]}, discards=[])
    assert story == [
        ("mingled", "oak", [3], "none"),
        ("hand_changed", None, 3, [1, 1], False),
        ("cart_moved", "birch", 7),
        ("cart_moved", "cedar", 6),
        ("cart_moved", "oak", 5),
    ]


def test_a_game_that_ends_at_the_gate_announces_no_last_round():
    layout = {"riders": [[0], [], []], "spaces": (16, 4, 3), "symptoms": {0: INFECTED}}
    assert round_end(ruleset="published", dice="BBBBBB", **layout) == [
        ("cart_moved", "birch", 22),
        ("gate_reached", "birch", [0]),
        ("symptoms_shown", 0, INFECTED),
        ("pawn_out", 0, INFECTED, True, [WHIP_CARD]),
        ("cart_left", "birch"),
        ("game_ended", "all_eliminated", [0]),
    ]
