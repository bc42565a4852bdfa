"""Each claim of a hint's `reason`, checked on the model, which shares no code with the engine."""

import re
from collections import Counter
from random import Random

import pytest

import referee
from tests.engines import driving
from tests.engines.epidemic import positions as p
from tests.engines.epidemic.brute_force import true_odds
from tests.engines.epidemic.model import Model
from tests.engines.epidemic.test_strong import VARIANTS
from tests.engines.epidemic.test_strong_bounds import small_game, solved

GAME = referee.load("epidemic")
DANGERS = {"overrun": "map_overrun", "supply": "supply_empty", "mutation": "mutation_complete"}


def turn(model, action):
    after = model.copy()
    after.shuffled = slice(0, 0)
    after.play(action)
    if after.phase == "token" and not after.reason:
        after.play(p.END_TURN)
    return after


def shuffles(model):
    return model.shuffled != slice(0, 0)


def survives(model, card):
    ways = [it for it in model.legal() if it["type"] == card]
    return any(turn(model, it).reason in (None, "cure_found") for it in ways)


class Claims:
    """A claim about odds is checked against brute force, where `truth` has them."""

    def __init__(self, at, answer, truth):
        start, self.answer, self.truth = Model(at.state), answer, truth
        self.cards = [it for it in answer["line"] if it != p.END_TURN]
        self.plan = [turn(start, p.END_TURN) if start.phase == "token" else start]
        for action in self.cards:
            self.plan.append(turn(self.plan[-1], action))
        self.start, self.ours, self.end = start, self.plan[1], self.plan[-1]
        self.other = None
        if answer["alternatives"]:
            self.other = answer["alternatives"][0]["action"]
            self.theirs = turn(start, self.other)
            index = at.legal_actions.index(self.other)
            self.label = at.describe(at.to_act)["actions"][index]["label"]

    def odds(self, action, low, high):
        if self.truth is None:
            return True
        return low - 1e-5 <= next(it for each, it in self.truth if each == action) <= high + 1e-5

    def table(self):
        ours, end, action = self.ours, self.end, self.answer["action"]
        theirs, turns = getattr(self, "theirs", None), len(self.cards)
        unless = "(, if nobody uses advice tokens)?"

        def research(model):
            return model.markers["research"]

        def theirs_wins(low, high, hedged):
            advice = self.start.advice
            return bool(hedged) == advice and self.odds(self.other, low, 1 if advice else high)

        return {
            "There is no other move": lambda: (
                sum(it["type"] != "advise" for it in self.start.legal()) == 1
            ),
            "It wins the game at once": lambda: ours.reason == "cure_found",
            "The game is lost: .*|There is no other move, and the game is lost": lambda: (
                self.answer["bounds"]["high"] == 0
                and all(self.odds(it, 0, 0) for it in self.start.legal())
            ),
            "It leaves the token in the supply, .*": lambda: (
                turn(self.start, action).supply() > turn(self.start, p.TAKE_TOKEN).supply()
            ),
            "The next best, X, loses at once: .*(overrun|supply|mutation).*": lambda why: (
                theirs.reason == DANGERS[why] and not ours.reason
            ),
            f"After the next best, X, the game could not be won{unless}": lambda hedged: (
                theirs_wins(0, 0, hedged)
            ),
            "X is a certain win too|that wins too": lambda: (
                self.odds(self.other, 1, 1) and self.answer["bounds"]["low"] == 1
            ),
            rf"The next best, X, wins about (\d+)% of the time{unless}": lambda share, hedged: (
                theirs_wins(share / 100 - 0.03, share / 100 + 0.03, hedged)
            ),
            "No better plan was found after X": lambda: (
                (self.answer["alternatives"][0]["win_probability"] or 0)
                <= self.answer["win_probability"]
            ),
            r"It sets up (\w+), which would be barred or lose at once after X": lambda card: (
                self.cards[1]["type"] == card
                and survives(ours, card)
                and not (survives(theirs, card) or shuffles(theirs))
            ),
            r"It sets up research with a bonus of (\d), against (\d) after X": lambda one, two: (
                self.cards[1] == p.RESEARCH
                and ours.place("research")[2] == one > two == theirs.place("research")[2]
                and not shuffles(theirs)
            ),
            r"It puts research (\d) steps? ahead of X": lambda steps: (
                research(ours) - research(theirs) == steps > 0
            ),
            r"It holds mutation at step (\d+), against (\d+) after X": lambda one, two: (
                ours.markers["mutation"] == one < two == theirs.markers["mutation"]
            ),
            r"It leaves (\d+) spaces? fewer infected than X": lambda fewer: (
                len(theirs.infected) - len(ours.infected) == fewer > 0
            ),
            r"It leaves (\d+) more tokens? in the supply than X": lambda more: (
                ours.supply() - theirs.supply() == more > 0
            ),
            r"The plan finds the cure in (\d+) turns?, and needs no luck": lambda said: (
                (end.reason, turns) == ("cure_found", said) and not any(map(shuffles, self.plan))
            ),
            r"The plan comes to a shuffle in (\d+) turns?, and wins "
            r"(?:however the cards fall|at least (\d+)% of the time)": lambda said, share: (
                (shuffles(end), turns) == (True, said)
                and self.odds(action, (share or 100) / 100, 1)
            ),
            "No sure win was found": lambda: self.answer["bounds"]["low"] < 1,
            r"the plan takes research to step (\d+) in (\d+) turns?": lambda step, said: (
                research(self.plan[said - 1]) < step == research(self.plan[said])
            ),
        }

    def check(self):
        """Gives the kinds of claim that were made. Every sentence must be of a known kind."""
        text, kinds = self.answer["reason"], []
        if self.other:
            text = text.replace(f"“{self.label}”", "X")
        assert text.endswith(".")
        assert text.count(".") <= 2
        for claim in re.split("[.;] |, though ", text[:-1]):
            ((kind, holds, found),) = [
                (kind, holds, found)
                for kind, holds in self.table().items()
                if (found := re.fullmatch(kind, claim))
            ]
            said = [int(it) if it and it.isdigit() else it for it in found.groups()]
            assert holds(*said), self.answer["reason"]
            kinds.append(kind)
        if self.answer["bounds"]["high"] == 0:
            assert "the game is lost" in text.lower()
        return kinds


def claims(at, iterations, truth=None):
    return Claims(at, GAME.advise(at.view(at.to_act), iterations=iterations), truth)


def test_every_claim_is_true_in_every_variant():
    dice, made = Random(23), Counter()
    for options in VARIANTS * 6:
        at = GAME.setup(2, seed=dice.randrange(10**6), options=options)
        while at.outcome is None:
            found = claims(at, dice.choice([1, 5, 40]))
            made.update(found.check())
            action = dice.choice([found.answer["action"], dice.choice(at.legal_actions)])
            at = at.apply(action)
    for advice in (False, True):
        for game, truth in solved(advice):
            at = GAME.resume(driving.as_json(game.dump()))
            for iterations in (1, 300):
                made.update(claims(at, iterations, truth).check())
    gamble = small_game(Random(188), False)  # its two best moves have different odds
    made.update(claims(GAME.resume(gamble), 100, true_odds(gamble, 3000)).check())
    assert set(made) == set(found.table())


def hint(seed, number):
    at = GAME.setup(2, seed=seed)
    for _ in range(number):
        before, answer = at, GAME.advise(at.view(at.to_act), iterations=5000)
        at = at.apply(answer["action"])
    return before, {str(it["action"]): it["win_probability"] for it in answer["alternatives"]}


def test_a_certain_win_that_got_a_glance_has_no_lesser_figure():
    at, listed = hint("banana", 4)
    after = at.apply(p.treatment(5))
    assert GAME.advise(after.view(0), iterations=5000)["bounds"]["low"] == 1
    assert listed[str(p.treatment(5))] in (None, 1)


def test_an_alternative_that_loses_is_at_zero():
    assert min(it for it in hint(3, 5)[1].values() if it is not None) == 0
    at, listed = hint(3, 8)
    losing = [it for it in at.legal_actions if (at.apply(it).outcome or {}).get("winners") == []]
    assert {listed[str(it)] for it in losing} == {0}


@pytest.mark.parametrize("iterations", [1, 5, 300])
def test_an_alternative_has_a_true_figure_or_none(iterations):
    quoted = 0
    for game, truth in solved(False):
        answer = GAME.advise(driving.as_json(game.view(0)), iterations=iterations)
        for action, odds in (it.values() for it in answer["alternatives"]):
            if odds is not None:
                quoted += 1
                true = next(it for each, it in truth if each == action)
                assert odds == pytest.approx(true, abs=0 if odds in (0, 1) else 0.02)
    assert quoted > 20
