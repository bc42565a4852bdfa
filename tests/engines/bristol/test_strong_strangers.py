"""The strong bot among players who are not `easy`, and what it claims to know."""

from random import Random
from statistics import fmean

import pytest

from benchmarks.league import styles
from benchmarks.league.playing import STYLES, Terms, measure
from referee.engines.bristol.bots.strong.intents import Intents
from referee.engines.bristol.bots.strong.network import weights_for
from referee.engines.bristol.bots.strong.policy import situation
from referee.engines.bristol.bots.strong.reading import Reading, evidence
from referee.engines.bristol.bots.strong.styles import ROUGH, SKILLED
from referee.engines.bristol.bots.strong.table import Table
from referee.engines.bristol.bots.strong.value import prospects
from referee.engines.core import bits
from referee.engines.core.chance import fast_chance
from referee.engines.registry import GAMES
from referee.engines.search.budget import Budget
from referee.testing.trial import deal
from tests.engines.bristol.test_strong import DEAL, advise, chosen, position
from tests.engines.driving import as_json, resume, start

GAME = GAMES["bristol-1350"]
CARTS = [(5, [0, 1]), (4, [2]), (3, [3])]


def random_positions(seeds, share):
    """From games with every number of players and all kinds of options."""
    for seed in seeds:
        current, random = deal(GAME, GAME.profile(), seed), Random(seed)
        while current.to_act() is not None:
            if random.random() < share:
                yield current
            current.play(random.randrange(len(GAME.legal(current.state))), None)


@pytest.mark.parametrize(
    "budget", [lambda: Budget(1), lambda: Budget(None, lambda: 7.0), lambda: Budget(30)]
)
@pytest.mark.parametrize("ruleset", ["basic", "published"])
def test_few_guesses_are_no_certainty(ruleset, budget):
    pomander = {"type": "pomander", "round": 1, "pawns": [1]}
    memory = [DEAL, {"type": "mingle", "round": 1, "pawns": [2], "cart": "cedar"}, pomander]
    current = resume(position([[1, 2]] * 4, CARTS, ruleset, round=2, memory=memory))
    for seed in "abcd":
        advice = advise(current, budget(), seed)
        own, treated, mingled, untouched = advice.extras["beliefs"]
        assert (own, untouched) == (0, 0)
        assert 0 < treated < 1
        assert 0.01 < mingled < 0.9
        for odds in [advice.win_probability, *dict(advice.alternatives).values()]:
            assert odds is None or 0.05 < odds < 0.98
        found = GAME.review(current.view(0), advice.action, fast_chance(seed), budget())
        assert 0 < found.played_odds <= found.best_odds < 1


def test_a_belief_of_0_or_1_is_never_wrong():
    for current in random_positions(range(0, 540, 11), 0.1):
        for pawn, belief in enumerate(advise(current, Budget(1)).extras["beliefs"]):
            assert belief != (not current.state.symptoms.is_plagued(pawn))


def test_it_tells_brutes_from_racers():
    def roughness(style):
        found = []
        for seed in range(12):
            current, random = start("bristol-1350", 4, seed=str(seed)), Random(seed)
            while (seat := current.to_act()) is not None and current.state.round < 4:
                legal = as_json(current.all_actions())
                current.play(legal.index(style(as_json(current.view(seat)), legal, random)), None)
            reading = Reading(current.state, 0)
            others = bits.members(current.state.in_game & ~1)
            found += [reading.chance_of_any(pawn, ROUGH) for pawn in others]
        return fmean(found)

    assert 2 * roughness(styles.racing) < roughness(styles.brute)


@pytest.mark.parametrize("seed", "abc")
def test_it_does_not_sit_behind_a_stranger_in_the_last_cart(seed):
    """Pawn 1 moves next, and could push it out of the game."""
    hands, carts = [[1, 2]] * 4, [(5, []), (4, [2, 3]), (3, [1, 0])]
    action, _ = chosen(position(hands, carts, first=2), 100, seed)
    assert action["type"] in ("elbow", "dash")


def test_beliefs_beat_the_base_rate_among_plague_seekers():
    beliefs = measure("strong", "plague_seeker", 24, Terms("basic", iterations=50)).beliefs
    base = fmean(truth for _, truth in beliefs)
    assert fmean((belief - truth) ** 2 for belief, truth in beliefs) < base * (1 - base)


def test_among_brutes_it_beats_easy_and_does_not_boast():
    terms = Terms("basic", iterations=20)
    strong, easy = (measure(level, "brute", 24, terms) for level in ("strong", "easy"))
    assert strong.rate() > easy.rate() + 0.15
    assert fmean(odds - won for odds, won in strong.forecasts) < 0.2


def test_intents_are_legal_and_features_fit_the_weights():
    for current in random_positions(range(0, 540, 11), 0.3):
        state, seat = current.state, current.to_act()
        weights, risks = weights_for(state.setting), [10] * state.setting.pawns
        intents = Intents(state, risks)
        offered = {intents.actions[intent] for intent in bits.members(intents.offered)}
        assert offered
        assert offered <= set(GAME.legal(state))
        table = Table(weights, [SKILLED] * state.seats(), 0, risks)
        for features, rows in [
            (situation(intents, risks, 1), weights.policy),
            (prospects(state, seat, table), weights.value.hidden),
            *[(features, weights.reading.hidden) for features in evidence(state, seat)],
        ]:
            assert 0 <= min(features.active) <= max(features.active) < features.size == len(rows[0])


def test_what_is_fitted_on_true_states_reads_only_the_view():
    for current in random_positions(range(0, 540, 23), 0.2):
        seat, risks = current.to_act(), [10] * current.state.setting.pawns
        true, imagined = (
            [
                it.active
                for it in [*evidence(state, seat), situation(Intents(state, risks), risks, 1)]
            ]
            for state in (current.state, GAME.imagine(current.view(seat)))
        )
        assert true == imagined


def test_the_styles_of_the_league_play_legal_moves():
    for current in random_positions(range(0, 540, 17), 0.3):
        view, legal = as_json(current.view(current.to_act())), as_json(current.all_actions())
        for name in STYLES:
            assert getattr(styles, name)(view, legal, Random(0)) in legal
