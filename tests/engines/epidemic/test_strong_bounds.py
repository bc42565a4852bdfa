"""The `bounds` of `strong`, against brute force on small boards, and the sketch behind them."""

import random
from contextlib import suppress
from functools import cache

import pytest

from referee.engines.core.chance import fast_chance
from referee.engines.epidemic.bots.strong import bounds_table
from referee.engines.epidemic.bots.strong.evaluation import WEIGHTS, Evaluation
from referee.engines.epidemic.bots.strong.prover import Prover
from referee.engines.epidemic.bots.strong.sketch import CARDS_SHIFT, Sketcher, is_shuffle
from referee.engines.epidemic.bots.strong.turn_player import TurnPlayer
from referee.engines.epidemic.rules.state import CURE_FOUND, LIVE
from referee.engines.epidemic.rules.turns import card_actions
from referee.engines.search.budget import Budget
from tests.engines import driving
from tests.engines.epidemic import positions as p
from tests.engines.epidemic.brute_force import TooLarge, true_odds

SLACK = 1e-9


def small_game(dice, advice):
    size, track = dice.choice([10, 12]), dice.randint(4, 7)
    bonuses = [dice.choice([0, 1, 1, 2]) for _ in range(5)]
    board = p.ring_board(size, bonuses, track_length=track, mutation_steps=[1, dice.randint(2, 3)])
    no_time = dice.random() < 0.6
    cards = dice.sample("RMTIE", 4 if no_time else 5)
    tokens = [dice.choice([0, 0, 1, 2]) for _ in cards]
    infected = dice.sample(p.up_to(size), min(size - dice.randint(2, 5), 14 - sum(tokens)))
    return p.position(
        " ".join(f"{card}{count}" for card, count in zip(cards, tokens, strict=True)),
        options={"board": board, "no_time": no_time, "advice": advice},
        infected=sorted(infected),
        specialists=dice.randint(1, size),
        research=track - dice.randint(2, 4),
        mutation=dice.randint(1, track - 1),
        **({"held": [0, dice.randint(0, 1)]} if advice else {}),
    )


@cache
def solved(advice, games=90, most_positions=700):
    found, dice = [], random.Random(16)
    for _ in range(games):
        state = small_game(dice, advice)
        with suppress(TooLarge):
            found.append((driving.resume(state), true_odds(state, most_positions)))
    return found


def odds_of(game, odds, action):
    described = driving.as_json(game.game.describe(action))
    return next(chance for each, chance in odds if each == described)


@pytest.mark.parametrize("advice", [False, True])
def test_the_bounds_hold_the_truth_at_every_budget(advice):
    kinds = set()
    for game, odds in solved(advice):
        truth = max(chance for _, chance in odds)
        for iterations in (1, 5, 25, 3000):
            answer = game.game.advise(
                game.view(None), "strong", fast_chance(""), Budget(iterations)
            )
            bounds = answer.extras["bounds"]
            assert bounds.low - SLACK <= odds_of(game, odds, answer.action)
            assert truth <= bounds.high + SLACK
        assert answer.exact or advice
        if answer.exact:
            kinds.add("gamble" if 0 < truth < 1 else truth)
    assert kinds >= ({0, 1} if advice else {0, 1, "gamble"})


def test_the_prover_alone_finds_the_truth_however_often_it_is_paused():
    for game, odds in solved(False):
        state, truth = game.state, max(chance for _, chance in odds)
        prover = Prover(TurnPlayer(Budget(None)), Evaluation(state.setting, WEIGHTS), state)
        for turns in (30, 60, 120, 250, 500, 1000, 10**7):
            prover.tighten(state, 0.0, turns)
            for action in card_actions(state):
                low, high = prover.action_bounds(state, action)
                assert low - SLACK <= odds_of(game, odds, action) <= high + SLACK
        assert prover.bounds(state) == pytest.approx((truth, truth), abs=1e-6)


@pytest.mark.parametrize("holds", [True, False])
def test_what_rests_on_an_assumption_stands_only_if_it_holds(holds):
    book, outer, inner = bounds_table.BoundsTable(), 1, 2
    page = book.own_page(outer, None)
    mark = book.assume(page, outer, bounds_table.LOST)
    assert book.read(outer, None) == bounds_table.UNKNOWN
    book.write(book.own_page(inner, None), inner, bounds_table.UNKNOWN, book.assumed(page, outer))
    book.close(
        page, outer, mark, bounds_table.UNKNOWN, bounds_table.LOST if holds else bounds_table.WON
    )
    assert book.read(inner, None) == (bounds_table.LOST if holds else bounds_table.UNKNOWN)


def test_the_sketch_can_copy_every_real_move():
    def copies(sketch, real, shuffled):
        cards, real_cards = sketch >> CARDS_SHIFT, real >> CARDS_SHIFT
        same_row = cards | real_cards == cards and is_shuffle(sketch) == shuffled
        same_row &= shuffled or cards == real_cards
        # Apart from the cards, it may differ in supply alone, which lies in bits 10 to 13.
        surplus = (sketch - real) % (1 << CARDS_SHIFT)
        return same_row and surplus % 1024 == 0 and surplus < 16 * 1024

    dice, player, checked = random.Random(1), TurnPlayer(Budget(None)), 0
    boards = [
        {},
        {"flipped": p.BOARD_CARDS},
        {"board": p.ring_board()},
        {"board": p.largest_board()},
    ]
    for seed in range(80):
        options = dice.choice(boards) | {"no_time": dice.random() < 0.5}
        state = driving.start("epidemic", 2, options, seed=str(seed)).state
        sketcher = Sketcher(state)
        while state.ending == LIVE:
            moves, live = [], []
            sketcher.add_moves(sketcher.of(state), moves, True)
            for action in card_actions(state):
                after = player.after(state, action)
                if after.ending == CURE_FOUND:
                    assert sketcher.add_moves(sketcher.of(state), [], False)
                elif after.ending == LIVE:
                    assert any(copies(it, sketcher.of(after), player.shuffled()) for it in moves)
                    live.append(after)
            checked += len(live)
            state = dice.choice(live) if live else after
    assert checked > 3000
