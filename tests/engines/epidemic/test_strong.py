"""The `strong` bot, as a caller meets it."""

import pytest

from referee.engines.core.chance import fast_chance
from referee.engines.search.budget import Budget
from tests.engines import driving
from tests.engines.epidemic import positions as p

FLIPPED = {"flipped": p.BOARD_CARDS}
VARIANTS = [
    {},
    FLIPPED,
    p.NO_TIME,
    p.ADVICE,
    FLIPPED | p.NO_TIME | p.ADVICE,
    {"board": p.ring_board()},
    {"board": p.largest_board()},
]


def ask(game, budget, seed="bot"):
    return game.game.advise(game.view(None), "strong", fast_chance(seed), budget)


def line_of(advice):
    return driving.as_json(advice.extras["line"])


def whole(advice):
    return advice.action, advice.win_probability, advice.exact, advice.alternatives, line_of(advice)


def play(game, action):
    log = []
    game.play(driving.find(game, action), log)
    return [event["type"] for event in driving.as_json(log)]


@pytest.mark.parametrize("options", VARIANTS)
@pytest.mark.parametrize("iterations", [1, 6])
def test_every_answer_of_a_game_is_well_formed(options, iterations):
    game = driving.start("epidemic", 2, options, seed=str(iterations))
    while game.to_act() is not None:
        budget = Budget(iterations)
        advice = ask(game, budget)
        assert budget.spent <= iterations
        ranked = [(advice.action, advice.win_probability), *advice.alternatives]
        listed = driving.as_json([game.game.describe(action) for action, _ in ranked])
        legal = [each for each in driving.as_json(game.all_actions()) if each != p.TAKE_TOKEN]
        assert sorted(listed, key=str) == sorted(legal, key=str)
        odds = [probability for _, probability in ranked if probability is not None]
        assert [1, *odds, 0] == sorted([1, *odds, 0], reverse=True)
        assert advice.exact or odds[0] < 1
        bounds = advice.extras["bounds"]
        assert 0 <= bounds.low <= odds[0] <= bounds.high <= 1
        assert advice.exact == (bounds.high - bounds.low < 1e-6)

        line, rehearsal = line_of(advice), driving.resume(driving.as_json(game.dump()))
        assert line[0] == listed[0]
        shuffles = ["row_shuffled" in play(rehearsal, action) for action in line]
        assert not any(shuffles[:-1])
        if odds[0] == 1 and not shuffles[-1]:
            assert rehearsal.state.outcome().reason == "cure_found"
        play(game, line[0])


@pytest.mark.parametrize(
    ("options", "seed"),
    [
        ({}, "a"),
        (FLIPPED, "b"),
        (p.ADVICE, "c"),
        (p.NO_TIME, "b"),
        ({"board": p.ring_board()}, "a"),
    ],
)
def test_asked_afresh_it_wins_by_ever_shorter_lines(options, seed):
    game = driving.start("epidemic", 2, options, seed=seed)
    longest = 100
    while game.to_act() is not None:
        advice = ask(game, Budget(40))
        assert (advice.win_probability, advice.exact) == (1, True)
        line = line_of(advice)
        assert len(line) < longest
        longest = len(line)
        play(game, line[0])
    assert game.state.outcome().reason == "cure_found"


def test_near_twins_do_not_hide_a_slow_win_on_a_large_map():
    board = p.ring_board(24, (0, 3, 4, 4, 3), (1, 2, 3, 4), track_length=5, mutation_steps=[1, 3])
    state = p.position(
        "E T M I",
        options={"board": board} | p.NO_TIME,
        infected=[12, 13, 14, 15, 16, 21, 22, 23, 24],
    )
    advice = ask(driving.resume(state | {"specialists": 1}), Budget(150))
    assert (advice.win_probability, advice.exact) == (1, True)
    assert len(line_of(advice)) <= 35


@pytest.mark.parametrize("options", [{}, FLIPPED, p.ADVICE])
def test_rng_never_changes_the_answer(options):
    state = p.position("M I E T R", options=options, research=3, mutation=4)
    answers = [
        whole(ask(driving.resume(state | {"rng": rng}), Budget(25))) for rng in ("a", "b", "c")
    ]
    assert answers[0] == answers[1] == answers[2]


def test_the_advice_variant_has_end_turn_between_the_cards():
    state = p.position("T I M E R", options=p.ADVICE, research=6, held=[0, 1], phase="token")
    advice = ask(driving.resume(state), Budget(20))
    assert line_of(advice)[::2] == [p.END_TURN, p.END_TURN]
    assert sorted(line_of(advice)[1::2], key=len) == [p.RESEARCH, p.event("research")]
    assert advice.alternatives == []


def test_a_loss_is_proved_even_for_players_who_could_use_tokens():
    lost = p.position("R T I E M", infected=p.up_to(14), mutation=8)
    advice = ask(driving.resume(lost), Budget(50))
    assert (advice.win_probability, advice.exact) == (0, True)
    advice = ask(driving.resume(lost | {"options": p.ADVICE}), Budget(50))
    assert (advice.win_probability, advice.exact) == (0, True)


def test_a_game_in_which_no_card_can_research_is_proved_lost_at_once():
    budget = Budget(1000)
    advice = ask(
        driving.resume(
            p.position(
                "T I M R",
                options={"board": p.ring_board(bonuses=(0,) * 5)} | p.NO_TIME,
                infected=[1],
            )
        ),
        budget,
    )
    assert (advice.win_probability, advice.exact, budget.spent) == (0, True, 0)


def test_it_stops_once_it_is_sure():
    budget = Budget(200_000)
    advice = ask(driving.resume(p.position("T I M E R", research=5)), budget)
    assert (advice.win_probability, advice.exact) == (1, True)
    assert budget.spent < 100


def test_it_reads_the_clock_at_every_iteration_and_stops_when_time_is_up():
    readings = []

    def time_used():
        readings.append(budget.spent)
        return len(readings) / 30

    budget = Budget(None, time_used)
    ask(driving.start("epidemic", 2, {"board": p.largest_board()}, seed="a"), budget)
    assert readings == list(range(1, 31))


def test_the_clock_can_abandon_the_search():
    def cancelled():
        raise InterruptedError

    with pytest.raises(InterruptedError):
        ask(driving.resume(p.position()), Budget(None, cancelled))


def test_it_is_not_hopeful_when_every_line_ends_far_from_the_cure():
    state = p.position("M I E T", options=p.NO_TIME, infected=[8, 9, 11, 12, 14, 15])
    advice = ask(driving.resume(state | {"specialists": 1}), Budget(30))
    assert not advice.exact
    assert 0 < advice.win_probability < 0.3


def test_the_bounds_meet_on_an_opening_that_needs_luck():
    state = p.position("R T I M", options=p.NO_TIME, infected=[10, 11, 13, 14], specialists=3)
    advice = ask(driving.resume(state), Budget(2000))
    assert advice.exact
    assert advice.win_probability == advice.extras["bounds"].low == 37 / 64
