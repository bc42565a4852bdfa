"""Every ending of both rulesets, and the positions just short of them."""

import pytest

from referee.engines.registry import GAMES
from tests.engines.bristol.play.table import (
    INFECTED,
    finish_round,
    futures,
    holding,
    keep,
    legal,
    play,
    push,
    reroll,
    table,
    use,
)

POMANDER_CARD = "arsenic/pomander"
POMANDER = use(POMANDER_CARD, "pomander")


def sick(*pawns):
    return dict.fromkeys(pawns, INFECTED)


def quiet_round(state):
    """Another round, in which each cart moves two spaces and none mingles."""
    return finish_round(state | {"dice": table()["dice"]})


def catch_the_plague(**layout):
    return play(holding(POMANDER_CARD, deck=[4, 4], **layout), POMANDER, keep(4, 4))


def two_rounds(**layout):
    return quiet_round(quiet_round(table(**layout)))


# By name: how the game ends, the reason, and the winners.
ENDINGS = {
    "basic: healthy riders win alone": (
        lambda: finish_round(table([[3, 0], [2], [1]], spaces=(16, 16, 3))),
        "escaped",
        [0, 3],
    ),
    "basic: a total of 5 is healthy": (
        lambda: finish_round(table(spaces=(16, 4, 3), symptoms={0: [4, 1], 1: [3, 2]})),
        "escaped",
        [0, 1],
    ),
    "basic: an escape comes before the count": (
        lambda: finish_round(table(spaces=(16, 4, 3), symptoms=sick(2, 3), infected_rounds=1)),
        "escaped",
        [0, 1],
    ),
    "basic: the last healthy player keeps a bad pair": (
        lambda: catch_the_plague(symptoms=sick(1, 2, 3)),
        "all_infected",
        [],
    ),
    "basic: the last healthy player is pushed out": (
        lambda: play(table([[2], [3], [0, 1]], symptoms=sick(0, 2, 3)), push(1)),
        "all_infected",
        [],
    ),
    "basic: the last healthy player is lost at the gate": (
        lambda: finish_round(table(spaces=(16, 4, 3), symptoms=sick(1, 2, 3))),
        "all_infected",
        [],
    ),
    "basic: endings are checked after each cart": (
        lambda: finish_round(table(spaces=(16, 16, 16), symptoms=sick(1, 2, 3))),
        "all_infected",
        [],
    ),
    "basic: one healthy player is left": (
        lambda: two_rounds(symptoms=sick(1, 2, 3)),
        "last_healthy",
        [0],
    ),
    "basic: healthy players share, but not one who is out, and empty carts do not count": (
        lambda: two_rounds(riders=[[0, 1], [], [2, 3]], players=5, symptoms=sick(1, 2)),
        "last_healthy",
        [0, 3],
    ),
    "basic: the count is taken after the gate": (
        lambda: finish_round(
            table([[0, 1], [2, 3], []], spaces=(16, 4, 3), symptoms=sick(1, 2), infected_rounds=1)
        ),
        "last_healthy",
        [3],
    ),
    "basic: the last player jumps": (
        lambda: play(table([[], [], [0]]), push(0)),
        "all_eliminated",
        [],
    ),
    "basic: nobody left comes before all infected and the count": (
        lambda: finish_round(
            table([[0, 1], [], []], spaces=(16, 4, 3), symptoms=sick(1), infected_rounds=1)
        ),
        "all_eliminated",
        [],
    ),
    "basic: the last cart leaves the city": (
        lambda: finish_round(table([[0, 1], None, None], spaces=(16, 4, 3), symptoms=sick(1))),
        "all_eliminated",
        [],
    ),
    "published: an escape beats the plague, also in the last round": (
        lambda: finish_round(
            table(ruleset="published", spaces=(16, 4, 3), symptoms=sick(2), last_round=1)
        ),
        "escaped",
        [0, 1],
    ),
    "published: the plagued win, in the game or out": (
        lambda: two_rounds(ruleset="published", spaces=(16, 4, 3), symptoms=sick(1, 3)),
        "gates_closed",
        [1, 3],
    ),
    "published: a second lost cart does not put off the closing": (
        lambda: two_rounds(ruleset="published", spaces=(16, 13, 3), symptoms=sick(1), plagued=[2]),
        "gates_closed",
        [1, 2],
    ),
    "published: nobody left comes before the closing": (
        lambda: two_rounds(
            riders=[[0, 1], [2, 3], []],
            ruleset="published",
            spaces=(16, 13, 3),
            symptoms=sick(1, 3),
        ),
        "all_eliminated",
        [1, 3],
    ),
    "published: a push takes the last two, and the plagued pusher wins": (
        lambda: play(table([[], [], [0, 1]], ruleset="published", symptoms=sick(0, 3)), push(1)),
        "all_eliminated",
        [0, 3],
    ),
    "published: nobody left and nobody plagued": (
        lambda: play(table([[], [], [0, 1]], ruleset="published"), push(1)),
        "all_eliminated",
        [],
    ),
    "published: a solo player is plagued": (
        lambda: catch_the_plague(ruleset="published", players=1),
        "all_infected",
        [],
    ),
}


@pytest.mark.parametrize("name", ENDINGS)
def test_ending(name):
    scenario, reason, winners = ENDINGS[name]
    after = scenario()
    assert after.ending == (reason, winners)
    assert after.events[-1] == {"type": "game_ended", "reason": reason, "winners": winners}
    assert (after["phase"], after.to_act, legal(after)) == ("over", None, [])
    shown = after.each("symptoms_shown", "pawn")
    assert all(shown.count(pawn) == 1 for cart in after.riders for pawn in cart)


def test_every_ending_has_a_scenario():
    assert {reason for _, reason, _ in ENDINGS.values()} == set(GAMES["bristol-1350"].facts.endings)


def test_all_infected_after_a_mingle_ends_the_game_before_the_carts_move():
    state = table([[0], [1], []], dice="bbCCOO", symptoms={0: [1, 4]} | sick(1), deck=[4])
    results = [finish_round(future) for future in futures(state)]
    assert {sum(after.symptoms[0]) for after in results} == {5, 8}
    for after in results:
        healthy = sum(after.symptoms[0]) == 5
        assert after.ending == (None if healthy else ("all_infected", []))
        assert after.road[0] == ("birch", 7 if healthy else 5)


def test_all_infected_waits_for_the_last_mingle_of_the_round():
    state = table([[0], [1], []], dice="bbccOO", symptoms={0: [1, 4], 1: [2, 4]}, deck=[4, 1])
    results = [finish_round(future) for future in futures(state)]
    saved = [after for after in results if after.plagued == [0]]
    assert saved
    assert all(after.ending is None for after in saved)


def test_one_round_of_infected_carts_is_not_enough():
    after = finish_round(table(symptoms=sick(1, 2, 3)))
    assert (after.ending, after["infected_rounds"]) == (None, 1)


def test_the_count_restarts_when_a_cart_turns_healthy():
    state = table([[0, 1], [2, 3], []], symptoms=sick(1, 2), infected_rounds=1)
    after = quiet_round(play(state, push(0)))
    assert (after.ending, after["infected_rounds"]) == (None, 0)


def test_the_gates_stay_open_for_one_round_after_an_occupied_cart_left():
    after = finish_round(table(ruleset="published", spaces=(16, 4, 3), symptoms=sick(1), round=6))
    assert (after.ending, after["round"], after["last_round"]) == (None, 7, 7)
    assert after.each("gates_closing", "last_round") == [7]


def test_a_game_that_ends_in_mid_turn_leaves_no_choice_pending():
    state = table(remedies={0: [POMANDER_CARD]}, symptoms=sick(1, 2, 3), deck=[4, 4])
    after = play(state, reroll(0, 1), POMANDER, keep(4, 4))
    assert after.ending == ("all_infected", [])
    assert not after["pending"]
