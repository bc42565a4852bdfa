"""When and whether a bot's step shows depends on nothing hidden."""

import random
import time
from types import SimpleNamespace

import pytest

from referee.api.bots import start_timer
from referee.engines.core.chance import GameChance
from referee.engines.core.wire import TurnStarted
from referee.engines.match import Match
from referee.engines.registry import GAMES
from referee.engines.search.budget import Budget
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


def shown_after(current, level, waited=0.0, timer=start_timer):
    """The seconds from the start of a bot's thought to the time at which its step shows."""
    sealed = SimpleNamespace(
        match=current,
        contents=SimpleNamespace(bots=[level] * 5),
        check_live=current.check_live,
        play=lambda index, by_stand_in: None,
    )
    started = bot_step.time.monotonic()
    return bot_step.choose_step(sealed, level, timer, started, waited) - started


@pytest.mark.parametrize(
    ("level", "waited", "seconds"),
    [("easy", 0, 0.025), ("strong", 0, 0.6), ("strong", 0.3, 0.3), ("strong", 9, 0.2)],
)
def test_a_step_shows_at_one_time_in_every_phase_forced_or_not(
    positions, level, waited, seconds, monkeypatch
):
    clock, thoughts = SimpleNamespace(now=0.0), {}
    monkeypatch.setattr(bot_step, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(bot_step, "_LONGEST_THOUGHT_SECONDS", 0.2)

    def tick():
        """Time passes only as a bot thinks, so that the machine's load is not in it."""
        clock.now += 1e-5
        return 0.0

    for kind, current in positions.items():
        clock.now = 0.0
        shown = shown_after(current, level, waited, lambda count, _: Budget(count, tick))
        assert shown == pytest.approx(seconds)
        thoughts[kind] = clock.now
    if level == "strong":
        assert thoughts["whip", True] > thoughts["whip", False]


def test_a_step_that_overruns_waits_for_the_next_beat(positions):
    def slow(count, _):
        time.sleep(0.65)
        return Budget(1)

    assert round(shown_after(positions["whip", True], "strong", timer=slow), 6) in (1.2, 1.8)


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
