"""When and whether a bot's step shows depends on nothing hidden."""

import random
import time
from types import SimpleNamespace

import pytest

from referee.engines.core.chance import GameChance
from referee.engines.core.wire import TurnStarted
from referee.engines.match import Match
from referee.engines.registry import GAMES
from referee.worker.queue import control
from referee.worker.tasks import bot_step
from tests.engines.driving import as_json, start
from tests.service.invited.tables import BRISTOL

PHASES = {"action", "remedy", "whip", "chicken", "emeralds", "leeches", "pomander"}
GAME = GAMES[BRISTOL]


def decisions(games):
    """Each position of some games in which players like to draw and use remedies."""
    for seed in range(games):
        rng, current = random.Random(seed), start(BRISTOL, 5, seed=str(seed))
        while current.to_act() is not None:
            yield current
            actions = as_json(current.all_actions())
            weights = [20 if action["type"] == "draw_remedy" else 1 for action in actions]
            current.play(rng.choices(range(len(actions)), weights)[0], None)


def phase_of(current):
    return as_json(current.view(None))["phase"]


def copy_of(state):
    return Match(GAME, state.copy(), GameChance("same dice"))


@pytest.fixture(scope="module")
def positions():
    """One for each phase, with a choice and with a forced move."""
    found = {}
    for current in decisions(20):
        found.setdefault(
            (phase_of(current), len(current.all_actions()) > 1), copy_of(current.state)
        )
    assert {phase for phase, _ in found} == PHASES
    assert {("whip", True), ("whip", False), ("remedy", True), ("remedy", False)} <= set(found)
    return found


class Clock:
    """Time that passes only as a bot thinks or sleeps, so that the machine's load is not in it."""

    def __init__(self):
        self.now = 0.0

    def monotonic(self):
        self.now += 1e-6
        return self.now

    def sleep(self, seconds):
        self.now += seconds


def seconds_until_recorded(current, level, now, check=lambda: None):
    sealed = SimpleNamespace(
        match=current,
        contents=SimpleNamespace(bots=[level] * 5),
        check_room=lambda: None,
        play=lambda index, by_stand_in: None,
    )
    recorded, started = [], now()
    issuer = SimpleNamespace(record=lambda *_: recorded.append(now()))
    bot_step.take_bot_step(issuer, sealed, level, control.Control(check, float("inf")))
    return recorded[0] - started


@pytest.mark.parametrize("level", ["random", "easy", "strong"])
def test_a_step_takes_the_same_time_in_every_phase_forced_or_not(positions, level, monkeypatch):
    clock = Clock()
    monkeypatch.setattr(bot_step, "time", clock)
    monkeypatch.setattr(control, "time", clock)

    def times():
        return {
            kind: seconds_until_recorded(
                current, level, clock.monotonic, lambda: clock.sleep(0.002)
            )
            for kind, current in positions.items()
        }

    assert times() == pytest.approx(
        dict.fromkeys(positions, bot_step.step_ms(level) / 1000), abs=1e-3
    )
    if level == "strong":
        monkeypatch.setattr(bot_step, "_wait_out", lambda *_: None)
        unguarded = times()
        assert unguarded["whip", True] - unguarded["whip", False] > 0.1


def test_a_real_clock_cannot_tell_whether_a_strong_bot_holds_a_whip(positions):
    # Load only ever adds time, so the quickest of a few tries is the true one.
    quickest = {True: 60.0, False: 60.0}
    for _ in range(8):
        for holds in quickest:
            taken = seconds_until_recorded(positions["whip", holds], "strong", time.monotonic)
            quickest[holds] = min(quickest[holds], taken)
        if abs(quickest[True] - quickest[False]) < 0.02:
            return
    pytest.fail(f"by whether it holds a whip: {quickest}")


def test_who_is_asked_next_within_a_turn_depends_on_no_hidden_card():
    rng, compared = random.Random(0), set()
    for number, current in enumerate(decisions(12)):
        # A game that one seat cannot tell from the real one.
        other = GAME.sample(current.view(rng.randrange(5)), GameChance(str(number)))
        shared = sorted(set(GAME.legal(current.state)) & set(GAME.legal(other)))
        for action in rng.sample(shared, min(3, len(shared))):
            after, events = [copy_of(current.state), copy_of(other)], []
            for world in after:
                world.play_action(action, events)
            started = [event for event in events if isinstance(event, TurnStarted)]
            shown = [(world.to_act(), phase_of(world)) for world in after]
            # The end of a round, or of the game, shows cards by the rules.
            if len(started) < 2 and all(seat is not None for seat, _ in shown):
                assert shown[0] == shown[1]
            compared.add(phase_of(current))
    assert compared == PHASES
