"""Plays one seeded game under the checks. The seed alone decides the game and all its checks."""

from collections import Counter
from random import Random

import msgspec

from engines import match
from engines.search.budget import Budget
from tests.conformance import checks

# Random play rarely wins, so the easy bot plays some games. A prime, to meet every case in turn.
BOT_PLAYS_ONE_GAME_IN = 7


def deal(profile, seed, log=None):
    game = profile.game
    players, options = profile.case(seed, Random(f"options {seed}"))
    chosen = options and msgspec.convert(options, game.wire.options)
    return match.start(game, players, chosen, str(seed), log)


def play_checked(profile, seed, *, reload, dear_one_in, dear_checks=checks.DEAR_CHECKS):
    """Run the cheap checks in every position, and the dear ones in a sample. Gives a tally.

    With `reload`, a twin that goes through JSON before every step must stay equal.
    """
    game, tally, log = profile.game, Counter(), []
    moves, sampling = Random(f"moves {seed}"), Random(f"sample {seed}")
    current = deal(profile, seed, log)
    state, pieces = current.state, profile.census(current.state)
    twin, twin_log = checks.reloaded(current), log.copy()
    for step in range(profile.max_steps):
        try:
            legal = checks.check_turn(game, state)
            assert profile.census(state) == pieces, "a piece was made or lost"
            if reload:
                assert twin.dump() == current.dump(), "the reloaded game has another state"
                assert twin_log == log, "the reloaded game has other events"
                twin = checks.reloaded(twin)
                tally["reloads"] += 1
            if sampling.random() * dear_one_in < 1:
                for check in dear_checks:
                    check(profile, current, Random(f"{check.__name__} {seed} {step}"), tally)
                tally["positions checked in depth"] += 1
            if not legal:
                break
            if seed % BOT_PLAYS_ONE_GAME_IN == 0:
                index = current.play_bot("easy", f"{seed} {step}", Budget(1), log)
            else:
                index = int(moves.random() * len(legal))
                current.play(index, log)
            if reload:
                twin.play(index, twin_log)
        except Exception as error:
            error.add_note(f"in {game.facts.id}, seed {seed}, step {step}")
            raise
    else:
        raise AssertionError(f"seed {seed} does not end within {profile.max_steps} steps")
    checks.reloaded(current)
    emitted = set(map(type, log))
    assert emitted <= set(game.wire.events), f"undeclared event among {emitted}"
    if reload:
        checks.check_events(current, log)
    tally.update(f"event {event.__name__}" for event in emitted)
    tally.update({"games": 1, "steps": step, f"ending {state.outcome().reason}": 1})
    return tally
