"""The suite must fail a game that is broken. Each case plants one fault in Bristol 1350."""

import dataclasses

import pytest
from msgspec.structs import replace

from engines.errors import IllegalAction, ImpossibleState
from engines.game import Game
from engines.wire import Event
from tests.conformance import checks
from tests.conformance.playing import play_checked
from tests.conformance.profiles.bristol import PROFILE

REAL = PROFILE.game
METHODS = [
    name for name in vars(Game) if not name.startswith("_") and callable(getattr(REAL, name))
]


class Undeclared(Event, frozen=True):
    pass


def broken(**faults):
    def forward(function):
        return lambda self, *arguments: function(*arguments)

    methods = {name: forward(faults.get(name, getattr(REAL, name))) for name in METHODS}
    game = type("Broken", (Game,), methods)(REAL.facts, REAL.wire)
    return dataclasses.replace(PROFILE, game=game, max_steps=500)


def play_then(fault):
    def play(state, action, chance, log):
        REAL.play(state, action, chance, log)
        fault(state, [] if log is None else log)

    return play


def leaky_view(state, seat):
    return replace(REAL.view(state, seat), gate=state.symptoms.total(3))


def leaky_refusal(state, action):
    return IllegalAction(REAL.explain(state, action).rule, f"no: {state.symptoms.cards}")


def leaky_list(state):
    return REAL.legal(state)[:: 1 if state.symptoms.total(3) % 2 else -1]


def load_with(error):
    def load(stored, chance):
        try:
            return REAL.load(stored, chance)
        except ImpossibleState:
            raise error from None

    return load


def forgetful_load(stored, chance):
    return REAL.load(replace(stored, memory=stored.memory[:1]), chance)


SECRETS, MUTANTS = checks.check_secrets_do_not_show, checks.check_mutants_never_crash
FAULTS = {
    "stuck": ({"legal": lambda state: []}, None, "has no action"),
    "endless": ({"play": lambda *arguments: None}, None, "does not end"),
    "extra card": (
        {"play": play_then(lambda state, log: state.remedies.deck.append(0))},
        None,
        "made or lost",
    ),
    "stray event": (
        {"play": play_then(lambda state, log: log.append(Undeclared()))},
        None,
        "undeclared event",
    ),
    "forgetful load": ({"load": forgetful_load}, None, "loading a state changed it"),
    "leaky view": ({"view": leaky_view}, SECRETS, "cannot see"),
    "leaky refusal": ({"explain": leaky_refusal}, SECRETS, "cannot see"),
    "leaky list": ({"legal": leaky_list}, SECRETS, "cannot see"),
    "refusal that a view cannot give": (
        {"explain": leaky_refusal},
        checks.check_views_answer_as_states,
        "answers otherwise",
    ),
    "stray rule": (
        {"explain": lambda state, action: IllegalAction("made_up", "no")},
        checks.check_near_misses_are_refused,
        "undeclared rule",
    ),
    "stray state rule": (
        {"load": load_with(ImpossibleState("made_up", "/pawns", "no"))},
        MUTANTS,
        "undeclared state rule",
    ),
    "crashing load": ({"load": load_with(IndexError("planted"))}, MUTANTS, "planted"),
}


def play_some(profile, check):
    for seed in range(60, 66):
        play_checked(
            profile, seed, reload=False, dear_one_in=5, dear_checks=[check] if check else []
        )


@pytest.mark.parametrize(("faults", "check", "message"), FAULTS.values(), ids=FAULTS)
def test_a_planted_fault_is_found(faults, check, message):
    with pytest.raises((AssertionError, IndexError), match=message):
        play_some(broken(**faults), check)
