from math import sqrt
from random import Random

import pytest

from referee.engines.search.budget import Budget
from tests.engines.bristol.samples import GAME, PUBLISHED, edited
from tests.engines.driving import as_json, resume, start

GAMES_EACH = 150
INFECTED = {"/pawns/2/symptoms": [3, 4]}


def win_rate(level, players, ruleset, games=GAMES_EACH):
    """How often one seat at this level wins among seats that play at random."""
    wins = 0
    for seed in range(games):
        current = start("bristol-1350", players, {"ruleset": ruleset}, str(seed))
        seat, picker = seed % players, Random(seed)
        while current.to_act() is not None:
            if level != "random" and current.to_act() == seat:
                current.play_bot(level, str(picker.random()), Budget(1), None)
            else:
                current.play(picker.randrange(len(GAME.legal(current.state))), None)
        wins += seat in current.state.outcome().winners
    return wins / games


def margin(rate):
    return 1.96 * sqrt(rate * (1 - rate) / GAMES_EACH)


@pytest.mark.parametrize("ruleset", ["basic", "published"])
@pytest.mark.parametrize("players", [1, 4, 6])
def test_easy_beats_random_with_95_percent_intervals_apart(players, ruleset):
    easy, random = win_rate("easy", players, ruleset), win_rate("random", players, ruleset)
    assert easy - margin(easy) > random + margin(random)


def choice(changes, seed):
    current = resume(edited(changes))
    actions = as_json(current.all_actions())
    return actions[current.play_bot("easy", str(seed), Budget(1), None)]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"/turn": 3}, {"type": "dash"}),
        (
            {**INFECTED, "/phase": "remedy", "/pawns/2/remedies": ["arsenic/pomander"]},
            {"type": "use_remedy", "card": "arsenic/pomander", "remedy": "pomander"},
        ),
        (
            {**INFECTED, "/phase": "pomander", "/pending": {"drawn": [4, 1]}},
            {"type": "keep", "symptoms": [1, 3]},
        ),
        (
            {**INFECTED, **PUBLISHED, "/phase": "pomander", "/pending": {"drawn": [4, 1]}},
            {"type": "keep", "symptoms": [4, 4]},
        ),
        (
            {"/phase": "whip", "/pending": {"move": "push", "pushed": 0}},
            {"type": "use_remedy", "card": "arsenic/whip", "remedy": "whip"},
        ),
    ],
    ids=["dashes", "takes_cure", "keeps_low", "spreads_plague", "whips_push"],
)
def test_rules_of_thumb(changes, expected):
    assert [choice(changes, seed) for seed in range(5)] == [expected] * 5


def test_a_healthy_rider_rerolls_a_rat_to_avoid_a_mingle():
    for seed in range(10):
        assert {0, 1} & set(choice({"/dice/1/face": "rat"}, seed)["dice"])


def test_hidden_cards_do_not_change_its_choice():
    hidden = {"/rng": "other", "/pawns/0/symptoms": [4, 4], "/pawns/0/remedies": ["chicken/whip"]}
    for seed in range(10):
        assert choice(hidden, seed) == choice({}, seed)
