"""Recorded games, which pin what a released version's seeds, actions and states mean."""

import json
from hashlib import sha256
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from referee.api import inputs, local, rules
from referee.api.local import as_sent
from referee.engines.core.errors import Refusal
from referee.engines.core.profile import STEP_LIMIT, Profile
from referee.engines.game import Game
from referee.engines.match import Match
from referee.testing.findings import Broken, Check, require
from referee.testing.inventing import JSON
from referee.testing.mutations import as_json
from referee.testing.suite import Result
from referee.testing.trial import Trial, case_count, case_for, deal
from referee.testing.watchdog import watched

_FEWEST_GAMES = 30


class Recording(Struct):
    """`digests` has one for the state and its legal actions after the deal and each action."""

    game: str
    version: int
    players: int
    options: JSON
    seed: int
    actions: list[JSON]
    digests: list[str]


class Expected(Struct):
    """A game of any file, with what the file says of it. It is small, as there may be many."""

    line: int
    version: int
    digests: list[str] | None
    steps: list[str] | None  # a digest of each of those from `simulate --record-steps`
    replay: bytes  # as JSON
    ending: bytes  # its `outcome` or its last `state`, or neither


class _Told(Struct):
    version: int
    digests: list[str] | None = None
    steps: list[dict[str, Any]] | None = None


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


def expected_of(line: int, found: dict[str, Any], replay: dict[str, Any]) -> Expected:
    """Raises ValueError or a Refusal if the file's own fields are of the wrong shape."""
    replay = as_sent(**replay)
    named = {"version": replay.get("state", replay).get("version") or 1}
    given = {name: found[name] for name in ("digests", "steps") if name in found}
    told = msgspec.convert(named | given, _Told)
    steps = None if told.steps is None else [_digest_as_sent(step) for step in told.steps]
    # In a bare body for `replay`, `state` is the start.
    last = ("outcome", "state") if "replay" in found or "history" in found else ()
    ending = {name: found[name] for name in last if name in found}
    texts = map(msgspec.json.encode, (replay, as_sent(**ending)))
    return Expected(line, told.version, told.digests, steps, *texts)


def _digest_as_sent(value: object) -> str:
    return digest(as_sent(value=value))


def check_replays(game: Game[Any], games: list[Expected]) -> Result:
    check, own = Check.RECORDINGS, [one for one in games if one.version == game.version]
    for expected in own:
        replay = msgspec.json.decode(expected.replay)
        trial = Trial(game, Profile(), replay.get("seed", "none"))
        with watched(f"replaying version {game.version}", trial):
            same = trial.run(check, _replay, trial, replay, expected)
        if not same:
            remark = (
                f"That game is at line {expected.line}. If the rules have changed, so would stored "
                "games: make the change in a new version."
            )
            return Result(check, "failed", 0, trial.findings.failures[check], remark)
    if not own:
        return Result(check, "warning", 0, remark="The file has no game of this version.")
    return Result(check, "passed", len(own))


def _replay(trial: Trial, replay: dict[str, Any], expected: Expected) -> None:
    digests, steps = expected.digests, expected.steps

    def check_digest(current: Match) -> None:
        same = digests is None or _digest_of(current) == digests[trial.step]
        require(same, "the state or the legal actions have changed")

    def before_each(current: Match, found: int) -> None:
        check_digest(current)
        if steps is not None:
            seat = current.to_act()
            shown = {"view": current.view(seat), "legal_actions": current.actions_of(seat)}
            same = _digest_as_sent({"seat": seat, **shown}) == steps[trial.step]
            require(same, "the view or the legal actions have changed")
        trial.step += 1

    try:
        call = local.check(trial.game.facts.id, "replay", replay)
        count = len(call.body["actions"])
        require(digests is None or len(digests) == count + 1, "the digests do not fit the actions")
        require(steps is None or len(steps) == count, "the steps do not fit the actions")
        current = rules.story_start(call, [], rules.replay_seed(call.body))
        rules.take_all(current, call.body, None, before_each)
        check_digest(current)
        _check_ending(current, msgspec.json.decode(expected.ending))
    except Refusal as refusal:
        raise Broken(f"it is refused: {refusal}") from None


def _check_ending(current: Match, ending: dict[str, Any]) -> None:
    outcome = as_json(current.state.outcome())
    require(ending.get("outcome", outcome) == outcome, "the outcome has changed to {}", outcome)
    if "state" in ending:
        call = local.check(current.game.facts.id, "view", {"state": ending["state"]})
        same = inputs.open_match(call.game, call.body).dump() == current.dump()
        require(same, "the last state has changed")
