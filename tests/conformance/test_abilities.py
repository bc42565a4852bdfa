"""The checks of the optional abilities. Each case plants one fault in Hunch."""

import itertools

import pytest

from referee.engines.core.chance import FastChance
from referee.engines.game import Game
from referee.testing.findings import Check
from referee.testing.playing import play_checked
from referee.testing.suite import check_game
from tests.tiny_game.hunch.game import Hunch

REAL, CALLS = Hunch(), itertools.count(1)


def hunch(**methods):
    return type("Faulty", (Hunch,), methods)()


def numbered(change):
    return hunch(possible_actions=lambda self, *table: change(REAL.possible_actions(*table)))


def peeking(**methods):
    """Keeps the state behind the last view, as `truth`."""

    def view(self, state, seat):
        self.truth = state
        return REAL.view(state, seat)

    return hunch(view=view, **methods)


def observing(add):
    def observe(self, view, seat):
        out = REAL.observe(view, seat)
        add(out, view, self.truth)
        return out

    return peeking(observe=observe)


def sampling(change):
    def sample(self, view, chance):
        state = REAL.sample(view, chance)
        change(state)
        return state

    return hunch(sample=sample)


def own_chance():
    return FastChance(next(CALLS) * 0x9E3779B9)


FAULTS = {
    "an action left out": (numbered(lambda all: all[:-1]), Check.NUMBERING, "has no number"),
    "an action twice": (numbered(lambda all: all + all[:1]), Check.NUMBERING, "two numbers"),
    "a changing order": (
        numbered(lambda all: all[:: (-1) ** next(CALLS)]),
        Check.NUMBERING,
        "changes between calls",
    ),
    "a growing observation": (
        observing(lambda out, view, truth: out.skip(view.turn)),
        Check.OBSERVATIONS,
        "shape has changed",
    ),
    "a number out of bounds": (
        observing(lambda out, view, truth: out.number(view.turn, 1)),
        Check.OBSERVATIONS,
        "for a number from 0 to 1",
    ),
    "an index out of bounds": (
        observing(lambda out, view, truth: out.one_of(view.turn, 1)),
        Check.OBSERVATIONS,
        "for an index from 0 to 0",
    ),
    "a secret in an observation": (
        observing(lambda out, view, truth: out.number(truth.cards[-1], 6)),
        Check.OBSERVATIONS,
        "equal views give different",
    ),
    "dice of its own": (
        hunch(play=lambda self, state, action, _, log: REAL.play(state, 0, own_chance(), log)),
        Check.CHANCE_NODES,
        "another state",
    ),
    "a shuffle of its own": (
        hunch(setup=lambda self, n, options, _, log: REAL.setup(n, options, own_chance(), log)),
        Check.CHANCE_NODES,
        "another state",
    ),
    "a sample with another view": (
        sampling(lambda state: state.cards.reverse()),
        Check.SAMPLES,
        "another view",
    ),
    "an impossible sample": (sampling(lambda state: state.cards.pop()), Check.SAMPLES, "refused"),
    "a sampler with chance of its own": (
        hunch(sample=lambda self, view, chance: REAL.sample(view, own_chance())),
        Check.SAMPLES,
        "chance that it was not given",
    ),
}


@pytest.mark.parametrize(("game", "check", "message"), FAULTS.values(), ids=FAULTS)
def test_a_planted_fault_is_found(game, check, message):
    played = (play_checked(game, game.profile(), seed, thorough=True) for seed in range(300))
    failures = (findings.failures.get(check) for findings in played)
    assert any(failure and message in failure.reason for failure in failures)


@pytest.mark.parametrize(
    ("game", "message"),
    [
        (peeking(sample=lambda self, view, chance: self.truth.copy()), "the true state"),
        (hunch(sample=lambda self, view, chance: self.imagine(view)), "always the same"),
    ],
)
def test_a_sampler_that_does_not_vary_is_found(game, message):
    failures = check_game(game, games=150).findings.failures
    assert list(failures) == [Check.SAMPLES]
    assert message in failures[Check.SAMPLES].reason


def test_a_game_without_the_abilities_is_told_what_to_write():
    needs = {
        Check.NUMBERING: "possible_actions",
        Check.OBSERVATIONS: "observe",
        Check.SAMPLES: "sample",
    }
    report = check_game(hunch(**{name: getattr(Game, name) for name in needs.values()}), games=20)
    assert not report.findings.failures
    remarks = {it.check: it.remark for it in report.results if it.status == "not run"}
    assert all(f"`{name}`" in remarks[check] for check, name in needs.items())
