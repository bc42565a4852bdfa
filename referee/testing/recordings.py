"""Recorded games, which pin what a released version's seeds, actions and states mean."""

import json
from hashlib import sha256
from random import Random
from typing import Any

from msgspec import Struct

from referee.engines import match
from referee.engines.core.profile import STEP_LIMIT, Profile
from referee.engines.game import Game
from referee.engines.match import Match
from referee.testing.findings import Check, require
from referee.testing.inventing import JSON
from referee.testing.mutations import as_json
from referee.testing.suite import Result
from referee.testing.trial import Trial, case_count, case_for, deal, received
from referee.testing.watchdog import watched

_FEWEST_GAMES = 30


class Recording(Struct, forbid_unknown_fields=True):
    """`digests` has one for the state and its legal actions after the deal and each action."""

    game: str
    version: int
    players: int
    options: JSON
    seed: int
    actions: list[JSON]
    digests: list[str]


def digest(value: object) -> str:
    return sha256(json.dumps(as_json(value), sort_keys=True).encode()).hexdigest()[:10]


def _digest_of(current: Match) -> str:
    return digest([current.dump(), current.all_actions()])


def record(game: Game[Any], profile: Profile) -> list[Recording]:
    """Random games, at least one for each player count and combination of sample options."""
    recordings = []
    for seed in range(max(_FEWEST_GAMES, case_count(game, profile))):
        trial = Trial(game, profile, seed)
        with watched(f"recording version {game.version}", trial):
            recordings.append(_record(trial))
    return recordings


def _record(trial: Trial) -> Recording:
    game, profile, seed = trial.game, trial.profile, trial.seed
    current, moves = deal(game, profile, seed), Random(seed)
    actions: list[JSON] = []
    digests = [_digest_of(current)]
    while (listed := current.all_actions()) and trial.step < STEP_LIMIT:
        index = moves.randrange(len(listed))
        current.play(index, None)
        trial.step += 1
        actions.append(as_json(listed[index]))
        digests.append(_digest_of(current))
    case = case_for(game, profile, seed)
    return Recording(game.facts.id, game.version, *case, seed, actions, digests)


def check_replays(game: Game[Any], recordings: list[Recording]) -> Result:
    check, own = Check.RECORDINGS, [one for one in recordings if one.version == game.version]
    for recording in own:
        trial = Trial(game, Profile(), recording.seed)
        with watched(f"replaying version {game.version}", trial):
            same = trial.run(check, _replay, trial, recording)
        if not same:
            remark = "Stored games would change too. Make the change in a new version."
            return Result(check, "failed", 0, trial.findings.failures[check], remark)
    if not own:
        return Result(check, "warning", 0, remark="The file has no game of this version.")
    return Result(check, "passed", len(own))


def _replay(trial: Trial, recording: Recording) -> None:
    game = trial.game
    options = recording.options and received(recording.options, game.wire.options)
    current = match.start(game, recording.players, options, str(recording.seed), None)
    for action, expected in zip([None, *recording.actions], recording.digests, strict=True):
        if action is not None:
            trial.step += 1
            current.play(current.find(received(action, game.wire.action), None), None)
        require(_digest_of(current) == expected, "the state or the legal actions have changed")
