"""One seeded game under test, and the questions that several checks ask of it."""

import math
import re
from collections.abc import Callable
from random import Random
from typing import Any

import msgspec

from referee.engines import match
from referee.engines.core.errors import GameOver, IllegalAction, Refusal
from referee.engines.core.profile import STEP_LIMIT, JsonObject, Profile
from referee.engines.core.rulebook import Rulebook
from referee.engines.core.rules import Log, State
from referee.engines.core.wire import Action
from referee.engines.game import Game
from referee.engines.match import Match
from referee.testing.findings import FAULTS, Check, Failure, Findings, reason_for, require
from referee.testing.inventing import JSON, invent, shape_of
from referee.testing.mutations import as_json, mutated

_ATTEMPTS = 8
_NUMBER = re.compile(r"\d+(?:\.\d+)?")


def case_count(game: Game[Any], profile: Profile) -> int:
    """How many combinations there are of a player count and the sample options."""
    player_counts = game.facts.max_players - game.facts.min_players + 1
    return player_counts * math.prod(map(len, profile.option_axes))


def case_for(game: Game[Any], profile: Profile, seed: int) -> tuple[int, JsonObject | None]:
    """The player count and the options. Consecutive seeds go through all the cases."""
    rest, samples = seed % case_count(game, profile), []
    for axis in reversed(profile.option_axes):
        rest, index = divmod(rest, len(axis))
        samples.append(axis[index])
    players, random = game.facts.min_players + rest, Random(f"options {seed}")
    options: JsonObject = {}
    for sample in reversed(samples):
        options |= sample(players, random) if callable(sample) else sample
    return players, options or None


def table_for(game: Game[Any], profile: Profile, seed: int) -> tuple[int, Any]:
    """As `case_for`, with the options in their wire type."""
    players, options = case_for(game, profile, seed)
    return players, options and received(options, game.wire.options)


def deal(game: Game[Any], profile: Profile, seed: int, log: Log = None) -> Match:
    return match.start(game, *table_for(game, profile, seed), str(seed), log)


def received(value: object, wire_type: Any) -> Any:
    """A value as the API would read it from a request."""
    return msgspec.convert(as_json(value), wire_type, str_keys=True)


def load(game: Game[Any], state: object) -> Match:
    return match.resume(game, received(state, game.wire.state), lambda: "fresh")


def viewers(current: Match) -> list[int | None]:
    return [*range(current.state.seats()), None]


def some_viewers(current: Match, random: Random) -> list[int | None]:
    return list(dict.fromkeys([current.to_act(), random.choice(viewers(current))]))


def attempts(current: Match, random: Random) -> list[Action]:
    """Listed actions, their neighbours one edit away, and actions made up from the schema."""
    wire_type, listed = current.game.wire.action, current.all_actions()
    sample = random.sample(listed, min(len(listed), _ATTEMPTS))
    values: list[JSON] = [mutated(wire_type, action, random) for action in sample]
    values += [invent(shape_of(wire_type), random) for _ in range(_ATTEMPTS)]
    found = sample[:2]
    for value in values:
        try:
            found.append(received(value, wire_type))
        except msgspec.ValidationError:
            continue
    return found


def verdict(current: Match, action: Action, seat: int | None) -> Refusal | None:
    """None for an action that is accepted."""
    try:
        current.find(action, seat)
    except (IllegalAction, GameOver) as refusal:
        return refusal
    return None


def answers(current: Match, seat: int | None, actions: list[Action]) -> list[object]:
    """All that a seat can ask. A spectator cannot try an action."""
    verdicts = [] if seat is None else [verdict(current, it, seat) for it in actions]
    told = [it and (it.rule, it.detail, it.params) for it in verdicts]
    return [current.view(seat), current.to_act(), current.actions_of(seat), told]


class Trial:
    """Runs checks, and notes each failure with the seed and the step that it came at."""

    def __init__(self, game: Game[Any], profile: Profile, seed: int) -> None:
        self.game, self.profile, self.seed = game, profile, seed
        self.step = self.checks_begun = 0
        self.step_limit = profile.max_steps or STEP_LIMIT
        self.findings = Findings()

    def run(self, check: Check, function: Callable[..., object], *arguments: object) -> bool:
        """Whether it passed. A check that has failed in this game is not tried again."""
        if self.findings.failures and check in self.findings.failures:
            return False
        self.checks_begun += 1
        try:
            function(*arguments)
        except FAULTS as error:
            self.fail(check, reason_for(error))
            return False
        self.findings.samples[check] += 1
        return True

    def fail(self, check: Check, reason: str) -> None:
        self.findings.fail(check, Failure(self.seed, self.step, reason))

    def saw(self, name: str) -> None:
        self.findings.seen[name] += 1

    def census(self, state: State) -> object:
        return self.profile.census(state) if self.profile.census else None

    def check_params(self, refusal: Refusal, declared_in: object) -> None:
        if isinstance(declared_in, Rulebook) and refusal.rule in declared_in.declared:
            self.run(Check.PARAMS, _check_params, refusal)


def _check_params(refusal: Refusal) -> None:
    given = _NUMBER.findall(str(list(as_json(refusal.params).values())))
    for number in _NUMBER.findall(refusal.detail):
        reason = '{} says "{}", but {} is not among its params, {}'
        require(number in given, reason, refusal.rule, refusal.detail, number, refusal.params)
