"""What `strong` calls proved, against brute force that shares none of its code."""

import random
from contextlib import suppress
from fractions import Fraction
from functools import cache
from itertools import permutations

import pytest

from referee.engines.core.chance import GameChance, fast_chance
from referee.engines.epidemic.bots.strong.turn_bound import TurnBound
from referee.engines.epidemic.bots.strong.turn_player import TurnPlayer
from referee.engines.epidemic.format.view import view_of
from referee.engines.epidemic.rules.state import CURE_FOUND, LIVE
from referee.engines.epidemic.rules.turns import legal_actions, play
from referee.engines.registry import GAMES
from referee.engines.search.budget import Budget
from tests.engines import driving
from tests.engines.epidemic import positions as p

MAX_POSITIONS = 400


class TooLarge(Exception):
    pass


def outcomes(state, action):
    """Plays once to see which cards are shuffled, and lays them out in every order."""
    after, log = state.copy(), []
    play(after, action, GameChance("oracle"), log)
    if "row_shuffled" not in [event["type"] for event in driving.as_json(log)]:
        return [after]
    choice = driving.as_json(GAMES["epidemic"].describe(action)).get("choice")
    row, passed = after.row(), state.slot_of(after.card_at(0)) + 1
    start, stop = {"shuffle_left": (1, passed), "shuffle_right": (passed, 5), None: (0, 5)}[choice]
    found = []
    for order in permutations(row[start:stop]):
        found.append(after.copy())
        found[-1].lay_row([*row[:start], *order, *row[stop:]])
    return found


def name_of(state):
    markers = state.research, state.mutation
    return state.cards, state.tokens, state.infected, state.specialists, markers


def value_of(state, action, known):
    found = outcomes(state, action)
    return sum(value(after, known) for after in found) / len(found)


def value(state, known):
    if state.ending != LIVE:
        return Fraction(state.ending == CURE_FOUND)
    if len(known) > MAX_POSITIONS:
        raise TooLarge
    if name_of(state) not in known:
        best = Fraction(0)
        for action in legal_actions(state):
            if best < 1:
                best = max(best, value_of(state, action, known))
        known[name_of(state)] = best
    return known[name_of(state)]


def shortest_win(state):
    layer, turns = [state], 0
    while layer:
        turns += 1
        steps = [outcomes(each, action) for each in layer for action in legal_actions(each)]
        reached = [found[0] for found in steps if len(found) == 1]
        if any(after.ending == CURE_FOUND for after in reached):
            return turns
        layer = list({name_of(after): after for after in reached if after.ending == LIVE}.values())
    return None


@cache
def endgames():
    """Random late positions that brute force can finish, with each action's true odds."""
    solved = []
    dice = random.Random(5)
    for _ in range(200):
        no_time = dice.random() < 0.2
        cards = dice.sample("RMTIE", 4 if no_time else 5)
        position = p.position(
            " ".join(card + dice.choice("001") for card in cards),
            options={"flipped": dice.sample(p.BOARD_CARDS, dice.randint(0, 4)), "no_time": no_time},
            infected=sorted(dice.sample(p.up_to(15), dice.randint(8, 10))),
            specialists=dice.randint(1, 15),
            research=dice.randint(4, 7),
            mutation=dice.randint(5, 8),
        )
        state, known = driving.resume(position).state, {}
        with suppress(TooLarge):
            solved.append(
                (state, {each: value_of(state, each, known) for each in legal_actions(state)})
            )
    return solved


def ask(state, iterations):
    view = view_of(state)
    return GAMES["epidemic"].advise(view, "strong", fast_chance(""), Budget(iterations))


def test_an_exact_probability_is_the_true_one_and_its_action_attains_it():
    kinds = set()
    for state, odds in endgames():
        truth = max(odds.values())
        for iterations in (1, 4, 3000):
            advice = ask(state, iterations)
            bounds = advice.extras["bounds"]
            assert bounds.low - 1e-9 <= odds[advice.action] <= truth <= bounds.high + 1e-9
            if advice.exact:
                assert advice.win_probability == pytest.approx(truth)
                assert odds[advice.action] == truth
            for action, probability in advice.alternatives:
                if probability in (0, 1):
                    assert odds[action] == probability
        assert advice.exact
        kinds.add("gamble" if 0 < truth < 1 else truth)
    assert kinds == {0, 1, "gamble"}


def test_the_line_is_a_shortest_win_and_the_bound_never_exceeds_it():
    wins = tight = 0
    for state, odds in endgames():
        if max(odds.values()) == 1 and (turns := shortest_win(state)):
            assert len(ask(state, 3000).extras["line"]) == turns
            bound = TurnBound(state.setting).fewest_turns(state)
            assert bound <= turns
            wins, tight = wins + 1, tight + (bound == turns)
    assert wins >= 20
    assert tight >= wins / 4


@pytest.mark.parametrize(
    ("cards", "action", "ways"),
    [
        ("T I E R M", p.event("shuffle_left"), 2),
        ("T E I R M", p.event("shuffle_right"), 6),
        ("T I R M E", p.event("shuffle_left"), 24),
        ("T I R E M", p.MUTATION, 120),
        ("T I R E M", p.RESEARCH, 1),
    ],
)
def test_every_outcome_of_a_shuffle_is_counted_once(cards, action, ways):
    game = driving.resume(p.position(cards, mutation=1))
    chosen = legal_actions(game.state)[driving.find(game, action)]
    found = TurnPlayer(Budget(None)).outcomes(game.state, chosen)
    assert len(found) == ways
    assert sorted(map(name_of, found)) == sorted(map(name_of, outcomes(game.state, chosen)))
