"""Games of 1 to 3 players: ghost turns, peeking and solo play."""

import pytest

from tests.engines import driving
from tests.engines.bristol.play.table import (
    ALLOW,
    DRAW,
    ELBOW,
    END_TURN,
    INFECTED,
    WHIP,
    WHIP_CARD,
    both_rulesets,
    finish_round,
    futures,
    legal,
    peek,
    play,
    push,
    table,
)


def before_ghost(riders, **layout):
    """Player 2 is about to act. Ghost 3 follows, and then player 0 in the same round."""
    return table(riders, players=3, turn=2, first=2, **layout)


def ghost_turns(riders, **layout):
    return [play(future, DRAW, END_TURN) for future in futures(before_ghost(riders, **layout))]


def rolled(face, results):
    matching = [
        after for after in results if after.each("dice_rolled", "faces")[0][0]["face"] == face
    ]
    assert matching
    return matching


@pytest.mark.parametrize(
    ("riders", "dice", "locked", "rolls"),
    [
        ([[0], [1, 2], [3]], "CObBBc", (), [[3]]),
        ([[0], [1, 2], [3]], "CObBBc", (3,), [[4]]),
        ([[0], [1, 2], [3]], "CObBBb", (3, 4), [[2]]),
        ([[0], [1, 2], [3]], "OcbBBC", (2, 3, 4), [[5]]),
        ([[3], [1, 2], [0]], "BBOOcc", (), [[4]]),
        ([[0], [3], [1, 2]], "CCCCoO", (), [[5]]),
        ([[], [1, 2], [0, 3]], "CCCCCb", (), [[5]]),
        ([None, [1, 2], [0, 3]], "BBBBBc", (), [[5]]),
        ([[0], [1, 2], [3]], "OOOOoo", (), []),
        ([[0], [1, 2], [3]], "BCOOoo", (0, 1), []),
    ],
    ids=[
        "lowest apple of the foremost cart",
        "not a locked one",
        "else the lowest rat",
        "else the next cart",
        "not its own cart",
        "a cart behind",
        "an empty cart",
        "not a cart that left",
        "only its own dice",
        "only locked dice",
    ],
)
def test_the_die_that_a_ghost_rolls(riders, dice, locked, rolls):
    after = play(before_ghost(riders, dice=dice, locked=locked), DRAW, END_TURN)
    assert after.each("dice_rolled", "dice") == rolls
    assert (after.each("turn_started", "turn"), after.to_act) == ([3, 0], 0)


def test_a_ghost_with_no_die_to_roll_does_not_move():
    riders = [[0], [1], [2, 3]]
    assert all(after.riders == riders for after in ghost_turns(riders, dice="OOOOOO"))


@pytest.mark.parametrize(
    ("ruleset", "before", "moved"),
    [
        ("basic", [[0], [1, 3], [2]], [[0], [3, 1], [2]]),
        ("basic", [[0], [3, 1], [2]], [[0, 3], [1], [2]]),
        ("basic", [[3, 0, 1], [2], []], [[3, 0], [2], [1]]),
        ("basic", [[3], [0, 1], [2]], [[3], [0, 1], [2]]),
        ("basic", [[0, 1, 2], [3], []], [[0, 1, 2], [3], []]),
        ("published", [[0, 1, 2], [3], []], [[0, 1, 3], [2], []]),
        ("basic", [[], [3, 0, 1], [2]], [[3], [0, 1], [2]]),
    ],
    ids=["elbow", "dash", "push", "not itself", "no legal dash", "swap", "behind an empty cart"],
)
def test_a_ghost_moves_on_any_apple_and_never_on_a_rat(ruleset, before, moved):
    results = ghost_turns(before, ruleset=ruleset)
    for face, riders in (("apple", moved), ("rat", before)):
        for after in rolled(face, results):
            settled = play(after, ALLOW) if after["phase"] == "whip" else after
            assert (settled.riders, settled.to_act) == (riders, 0)


def test_a_ghosts_move_can_be_whipped():
    asked = rolled("apple", ghost_turns([[1, 3], [0], [2]], remedies={1: [WHIP_CARD]}))[0]
    assert (asked["phase"], asked["turn"], asked.to_act) == ("whip", 3, 1)
    whipped, allowed = play(asked, WHIP), play(asked, ALLOW)
    assert (whipped.riders[0], whipped.to_act, whipped["phase"]) == ([1, 3], 0, "action")
    assert (allowed.riders[0], allowed.to_act, allowed["phase"]) == ([3, 1], 0, "action")


def test_a_ghost_is_never_asked_to_whip():
    after = play(table([[3, 0], [1], [2]], players=3), ELBOW)
    assert (after.riders[0], after.to_act) == ([0, 3], 1)


@pytest.mark.parametrize(("ruleset", "left"), [("basic", [0, 1]), ("published", [1])])
def test_a_healthy_ghost_is_put_out_like_any_pawn(ruleset, left):
    after = play(table([[2], [], [0, 1, 3]], players=3, ruleset=ruleset), push(3))
    assert after.riders[2] == left


def test_a_ghost_that_is_out_takes_no_turn():
    after = play(before_ghost([[0], [1], [2]]), DRAW, END_TURN)
    assert after.each("turn_started", "turn") == [0]


def test_a_ghost_in_front_opens_the_next_round():
    after = finish_round(table([[3], [0, 1], [2]], players=3))
    assert (after["first"], after.each("turn_started", "turn"), after.to_act) == (3, [3, 0], 0)


def test_three_ghosts_play_between_the_turns_of_a_solo_player():
    after = play(
        table([[0], [1], [2, 3]], players=1, dice="BBBBBB", locked=range(6)), DRAW, END_TURN
    )
    assert (after.each("turn_started", "turn"), after["round"]) == ([1, 2, 3, 0], 2)
    assert after.remedies[1:] == [[], [], []]


@pytest.mark.parametrize(("card", "symptom"), [(0, 4), (1, 1)])
def test_peek_shows_one_card_to_the_player_and_is_the_turns_action(card, symptom):
    after = play(table(players=2, symptoms={3: [4, 1]}), peek(3, card))
    assert after.each("symptoms_seen", "symptoms") == [[symptom]]
    assert after.each("symptoms_seen", "seen_by") == [0]
    assert (after.each("peeked", "card"), after.symptoms[3], after.to_act) == ([card], [4, 1], 1)


@pytest.mark.parametrize(("players", "ghosts"), [(1, [1, 3]), (2, [3]), (3, [3]), (4, [])])
def test_any_ghost_still_in_the_game_may_be_peeked_at(players, ghosts):
    state = table([[0, 1], [], [3]], players=players)
    assert legal(state, "peek") == [peek(ghost, card) for ghost in ghosts for card in (0, 1)]


def mingled_ghosts(**layout):
    state = table([[0], [1, 2], [3]], players=3, dice="BBCCoo", **layout)
    return [finish_round(future) for future in futures(state)]


def test_a_mingle_does_not_sort_a_ghosts_cards():
    hands = {tuple(after.symptoms[3]) for after in mingled_ghosts(symptoms={3: [1, 1]}, deck=[2])}
    assert hands == {(1, 1), (1, 2), (2, 1)}


@both_rulesets
def test_a_ghosts_health_is_that_of_its_present_cards(ruleset):
    results = mingled_ghosts(ruleset=ruleset, symptoms={3: INFECTED}, deck=[1])
    assert {(sum(after.symptoms[3]), 3 in after.plagued) for after in results} == {
        (8, True),
        (5, False),
    }


@both_rulesets
@pytest.mark.parametrize(
    ("riders", "symptoms", "ending"),
    [
        ([[2, 3], [0], [1]], {}, ("escaped", [])),
        ([[2, 0], [3], [1]], {}, ("escaped", [0])),
        ([[2, 0], [3], [1]], {2: INFECTED}, ("all_eliminated", [])),
    ],
    ids=["ghosts alone", "with the player", "an infected ghost"],
)
def test_ghosts_at_the_gate(ruleset, riders, symptoms, ending):
    state = table(riders, players=1, ruleset=ruleset, spaces=(16, 16, 3), symptoms=symptoms)
    assert finish_round(state).ending == ending


def test_a_healthy_ghost_does_not_keep_infected_players_in_the_game():
    state = table([[2], [3], [0, 1]], players=2, symptoms={0: INFECTED})
    assert play(state, push(1)).ending == ("all_infected", [])


def test_infected_ghosts_count_toward_last_healthy_and_healthy_ones_do_not_win():
    symptoms = {1: INFECTED, 2: INFECTED}
    state = table([[0, 1], [2, 3], []], players=1, symptoms=symptoms, infected_rounds=1)
    assert finish_round(state).ending == ("last_healthy", [0])


@pytest.mark.parametrize(("players", "winners"), [(1, []), (2, [1])])
def test_a_plagued_ghost_does_not_win_when_the_gates_close(players, winners):
    symptoms = {1: INFECTED, 2: INFECTED}
    state = table(players=players, ruleset="published", symptoms=symptoms, last_round=1)
    assert finish_round(state).ending == ("gates_closed", winners)


@pytest.mark.parametrize(("players", "winners"), [(1, []), (2, [0])])
def test_a_solo_player_never_wins_by_the_plague(players, winners):
    state = table([[2], [3], [0]], players=players, ruleset="published", symptoms={0: INFECTED})
    assert play(state, push(0)).ending == ("all_eliminated", winners)


@both_rulesets
def test_a_solo_player_loses_on_being_infected_in_a_mingle(ruleset):
    state = table(players=1, ruleset=ruleset, dice="bbCCOO", symptoms={0: [2, 3], 1: INFECTED})
    results = [finish_round(future) for future in futures(state)]
    endings = {(sum(after.symptoms[0]) >= 6, str(after.ending)) for after in results}
    assert endings == {(True, str(("all_infected", []))), (False, "None")}


def test_set_up_plays_the_opening_ghost_turns_and_may_stop_in_a_whip_window():
    openings = set()
    for seed in range(60):
        state = driving.as_json(driving.start("bristol-1350", 1, seed=str(seed)).dump())
        assert (state["round"], driving.resume(state).to_act()) == (1, 0)
        openings.add((state["first"] == 0, state["phase"]))
    assert openings == {(True, "action"), (False, "action"), (False, "whip")}
