"""The suite must fail a game that is broken, and only such a game. Each case plants one fault."""

import dataclasses
import itertools

import pytest
from msgspec.structs import replace

from referee.engines.bristol.game import Bristol
from referee.engines.core.errors import IllegalAction, ImpossibleState
from referee.engines.core.profile import Profile
from referee.engines.core.wire import Event, TurnStarted
from referee.engines.game import Game
from referee.engines.search.advice import Advice
from referee.testing import suite, trial
from referee.testing.findings import Check
from referee.testing.playing import play_checked
from referee.testing.suite import check_game
from tests.tiny_game.hunch.game import Hunch

REAL, TINY, SECOND = Bristol(), Hunch(), Hunch(2)
CALLS = itertools.count(1)
METHODS = [name for name in vars(Hunch) if not name.startswith("_")]


class Undeclared(Event, frozen=True):
    pass


def broken(real, facts=None, **faults):
    def forward(function):
        return lambda self, *arguments: function(*arguments)

    methods = {name: forward(faults.get(name, getattr(real, name))) for name in METHODS}
    methods["at_version"] = lambda self, v: self if (v or 1) == real.version else real.at_version(v)
    return type("Broken", (Game,), methods)(facts or real.facts, real.wire, real.version)


def play_then(real, fault):
    def play(state, action, chance, log):
        real.play(state, action, chance, log)
        fault(state, [] if log is None else log)

    return broken(real, play=play)


def leaky_view(state, seat):
    return replace(REAL.view(state, seat), gate=state.symptoms.total(3))


def leaky_refusal(state, action):
    return IllegalAction(REAL.explain(state, action).rule, f"no: {state.symptoms.cards}")


def leaky_params(state, action):
    return IllegalAction("not_a_rival", "no", {"cards": state.cards})


def leaky_list(state):
    return REAL.legal(state)[:: 1 if state.symptoms.total(3) % 2 else -1]


def load_with(error):
    def load(stored, chance):
        try:
            return REAL.load(stored, chance)
        except ImpossibleState:
            raise error from None

    return broken(REAL, load=load)


def forgetful_load(stored, chance):
    return REAL.load(replace(stored, memory=stored.memory[:1]), chance)


def crashing_setup(players, options, chance, log):
    if options and options.rounds not in (1, 20):
        raise KeyError("planted")
    return TINY.setup(players, options, chance, log)


def count_turns(state, log):
    if log and isinstance(log[-1], TurnStarted):
        log[-1] = TurnStarted(state.turn)


def peeking():
    """Its bot reads the last state that was loaded."""
    last = [None]

    def load(stored, chance):
        last[0] = stored
        return TINY.load(stored, chance)

    def advise(view, level, chance, budget):
        advice = TINY.advise(view, level, chance, budget)
        advice.win_probability = last[0].cards[-1] / 6
        return advice

    return broken(TINY, load=load, advise=advise)


def telling_rng():
    """Keeps the `rng` of a loaded state, and puts it in refusals."""

    def load(stored, chance):
        state = TINY.load(stored, chance)
        state.rng = stored.rng
        return state

    def explain(state, action):
        return IllegalAction("not_a_rival", f"no: {getattr(state, 'rng', '')}")

    return broken(TINY, load=load, explain=explain)


def drawing(old, new):
    return broken(TINY, render=lambda view: TINY.render(view).replace(old, new))


def refusing(rule, detail, params=None):
    return broken(TINY, explain=lambda state, action: IllegalAction(rule, detail, params))


FAULTS = {
    "stuck": (broken(REAL, legal=lambda state: []), Check.PLAY, "has no action"),
    "endless": (broken(TINY, play=lambda *arguments: None), Check.END, "does not end"),
    "extra card": (
        play_then(REAL, lambda state, log: state.remedies.deck.append(0)),
        Check.PIECES,
        "made or lost",
    ),
    "stray event": (
        play_then(REAL, lambda state, log: log.append(Undeclared())),
        Check.EVENTS,
        "undeclared event",
    ),
    "forgetful load": (broken(REAL, load=forgetful_load), Check.STORAGE, "loading a state changed"),
    "leaky view": (broken(REAL, view=leaky_view), Check.SECRETS, "cannot see changes its view"),
    "leaky refusal": (broken(REAL, explain=leaky_refusal), Check.SECRETS, "its refusals"),
    "leaky params": (broken(TINY, explain=leaky_params), Check.SECRETS, "its refusals"),
    "leaky list": (broken(REAL, legal=leaky_list), Check.SECRETS, "its legal actions"),
    "leaky chance": (telling_rng(), Check.CHANCE, "its refusals"),
    "refusal that a view cannot give": (
        broken(REAL, explain=leaky_refusal),
        Check.VIEWS,
        "answers otherwise",
    ),
    "two actions with one form": (
        broken(TINY, describe=lambda action: TINY.describe(action & ~1)),
        Check.LISTED,
        "taken for another",
    ),
    "stray rule": (refusing("made_up", "no"), Check.NEAR_MISSES, "undeclared rule"),
    "number without a param": (
        refusing("not_a_rival", "seat 1 of 12", {"seats": 12}),
        Check.PARAMS,
        "but 1 is not among",
    ),
    "number without a param, in a state": (
        load_with(ImpossibleState(next(iter(REAL.facts.state_rules)), "/pawns", "only 9")),
        Check.PARAMS,
        "but 9 is not among",
    ),
    "stray state rule": (
        load_with(ImpossibleState("made_up", "/pawns", "no")),
        Check.DAMAGE,
        "undeclared state rule",
    ),
    "crashing load": (load_with(IndexError("planted")), Check.DAMAGE, "IndexError: planted"),
    "options that crash": (broken(TINY, setup=crashing_setup), Check.DAMAGE, "with the options"),
    "count of turns": (play_then(TINY, count_turns), Check.TURN_STARTED, "log the seat"),
    "another pawn's turn": (
        play_then(REAL, lambda state, log: log.append(TurnStarted(state.turn + 1))),
        Check.TURN_STARTED,
        "log the seat",
    ),
    "view without a version": (
        broken(SECOND, view=lambda *it: replace(SECOND.view(*it), version=None)),
        Check.VERSION,
        "a view of version 2 says None",
    ),
    "state of another version": (
        broken(SECOND, dump=lambda *it: replace(SECOND.dump(*it), version=1)),
        Check.VERSION,
        "a state of version 2 says 1",
    ),
    "illegal bot": (broken(TINY, advise=lambda *it: Advice(15)), Check.BOTS, "chose illegally"),
    "bot with chance of its own": (
        broken(TINY, advise=lambda *it: Advice(0, 1 / next(CALLS))),
        Check.NO_CHEATING,
        "chance that it was not given",
    ),
    "peeking bot": (peeking(), Check.NO_CHEATING, "reads a secret"),
    "malformed picture": (drawing("</svg>", ""), Check.PICTURES, "ParseError"),
    "script in a picture": (drawing("</svg>", "<script/></svg>"), Check.PICTURES, "<script>"),
    "handler in a picture": (drawing("<text", '<text onclick=""'), Check.PICTURES, "onclick"),
}


@pytest.mark.parametrize(("game", "check", "message"), FAULTS.values(), ids=FAULTS)
def test_a_planted_fault_is_found(game, check, message):
    played = (play_checked(game, game.profile(), seed, thorough=True) for seed in range(60, 160))
    failures = (findings.failures.get(check) for findings in played)
    assert any(failure and message in failure.reason for failure in failures)


@pytest.fixture
def short_runs(monkeypatch):
    monkeypatch.setattr(suite, "_MOST_POSITIONS", 1500)
    monkeypatch.setattr(suite, "_QUICK_POSITIONS", 500)
    monkeypatch.setattr(trial, "STEP_LIMIT", 60)


def statuses(report):
    return {result.check: result.status for result in report.results if result.status != "passed"}


def test_what_play_does_not_reach_is_only_noted(short_runs):
    facts = replace(TINY.facts, endings={**TINY.facts.endings, "eclipse": "Very rare."})
    profile = dataclasses.replace(TINY.profile(), secrets=[*TINY.profile().secrets, "/turn"])
    report = check_game(broken(TINY, facts, profile=lambda: profile))
    assert statuses(report) == {}
    assert "did not reach: eclipse" in report.notes[0]
    assert "/turn" in report.notes[1]


def test_a_scramble_that_changes_nothing_is_a_warning():
    profile = dataclasses.replace(TINY.profile(), scramble=lambda *it: None)
    report = check_game(broken(TINY, profile=lambda: profile), games=30)
    assert statuses(report)[Check.SECRETS] == "warning"


def test_without_a_bound_a_game_that_never_ends_is_a_warning(short_runs):
    report = check_game(broken(TINY, play=lambda *it: None, profile=Profile))
    assert statuses(report)[Check.END] == "warning"
    assert "failed" not in statuses(report).values()


def test_one_failure_does_not_hide_the_other_checks():
    report = check_game(drawing("</svg>", ""), games=30)
    assert [check for check, it in statuses(report).items() if it == "failed"] == [Check.PICTURES]
    assert report.findings.samples[Check.DAMAGE]
