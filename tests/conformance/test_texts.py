"""The check of a game's words passes sound wordings, and fails each planted fault."""

from random import Random

import pytest

from referee.engines.bristol.words.wording import BristolWording
from referee.engines.words import Label, Wording
from referee.testing.findings import Broken
from referee.testing.suite import profile_of
from referee.testing.texts import check_wording
from referee.testing.trial import Trial
from tests.engines.words.reading import BRISTOL, EPIDEMIC, steps
from tests.kit.games import LiarsDice
from tests.tiny_game.hunch.game import Hunch


def check(wording, seeds, share):
    for seed in seeds:
        trial, random = Trial(wording.game, profile_of(wording.game), seed), Random(seed)
        for current, _ in steps(wording, seed):
            if random.random() < share:
                check_wording(trial, current, random, wording)
        check_wording(trial, current, random, wording)


@pytest.mark.parametrize(
    "wording",
    [BRISTOL, EPIDEMIC, Wording(Hunch()), Wording(Hunch(2)), Wording(LiarsDice())],
    ids=lambda it: it.game.facts.id,
)
def test_sound_words_pass(wording):
    check(wording, range(0, 60, 10), 1 / 15)


def test_words_that_read_a_secret_fail():
    class Peeping(Hunch):
        def view(self, state, seat):
            if state.cards != self.imagine(shown := super().view(state, seat)).cards:
                self.cards = state.cards
            return shown

    class Telling(Wording):
        def prompt(self, scene):
            return f"The cards are {self.game.cards}."

    with pytest.raises(Broken, match="cannot see changes its text"):
        check(Telling(Peeping()), range(0, 8, 2), 1)


def test_words_that_trust_an_imagined_world_fail():
    class Trusting(Wording):
        def worlds(self, scene):
            return [scene.state]

    with pytest.raises(Broken, match="was said to lead to"):
        check(Trusting(Hunch()), range(0, 20, 2), 1)


def test_labels_that_cannot_be_told_apart_fail():
    class Vague(BristolWording):
        def label(self, scene, action):
            return Label(type(action).__name__)

    with pytest.raises(Broken, match="a label of their own"):
        check(Vague(BRISTOL.game), [0], 1)


def test_an_event_without_words_fails():
    class Silent(BristolWording):
        def event(self, scene, event, earlier):
            return ""

    with pytest.raises(Broken, match="has no words"):
        check(Silent(BRISTOL.game), [0], 1)
