"""A game as PettingZoo and OpenSpiel both need it: numbered actions, and one seat at a time."""

import sys
import weakref
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from importlib.util import find_spec
from numbers import Integral
from operator import index
from threading import RLock
from types import ModuleType
from typing import Any, ClassVar, NamedTuple, SupportsIndex

import msgspec

from referee._game import load
from referee._position import Json
from referee.api import inputs, local
from referee.api.local import as_sent, plain
from referee.api.problems import InvalidRequest
from referee.engines import match
from referee.engines.core.chance import GameChance
from referee.engines.core.errors import InvalidOptions
from referee.engines.core.observation import Observation
from referee.engines.core.profile import STEP_LIMIT
from referee.engines.core.rules import NOBODY, State
from referee.engines.core.sentences import listing
from referee.engines.game import overrides
from referee.engines.words import position_text, worded_actions

_WAIT = "Wait"


class Decision(NamedTuple):
    """Who is asked next, or NOBODY at the end, and the numbers that it may choose, in order."""

    seat: int
    numbers: tuple[int, ...]


ENDED = Decision(NOBODY, ())


@dataclass(frozen=True)
class Choice:
    """All that fixes a numbering."""

    game: str
    players: int
    options: str  # as JSON
    version: int


def numbered(game: str, players: int | None, options: Json | None, version: int) -> "NumberedGame":
    """Raises what `setup` does, or NotImplementedError for a game that lacks an ability."""
    if players is None:
        players = local.find_game(game).at_version(load(game, version).version).facts.min_players
    sent = as_sent(players=players, options=options, version=version)
    body = local.check(game, "setup", sent).body
    as_json = msgspec.json.encode(sent["options"] or None, order="sorted").decode()
    return _shared(Choice(game, body["players"], as_json, body["version"] or 1))


class NumberedGame:
    """One version of a game, with its players and options.

    Where the rules let a seat act out of turn, it is asked before the seat to act, and may take
    the last number, `wait`, instead. After each action all such seats are asked again.
    """

    def __init__(self, choice: Choice) -> None:
        options = msgspec.json.decode(choice.options)
        sent = {"players": choice.players, "options": options, "version": choice.version}
        call = local.check(choice.game, "setup", sent)
        self.choice, self.players, self.options = choice, choice.players, call.body["options"]
        self.rules = rules = inputs.rules_for_setup(call.game, call.body)
        self._dealt = rules.setup(self.players, self.options, GameChance(""), None)
        self.cores = self._check_abilities()
        self.described = [rules.describe(core) for core in self.cores]
        self.wait = len(self.cores)
        self._numbers = {core: number for number, core in enumerate(self.cores)}
        self._has_owners = overrides(rules, "owner")
        first, profile = self.observe(self._dealt, 0), rules.profile()
        self.size, self.parts = first.size, first.parts()
        self.most_steps = (profile and profile.max_steps) or STEP_LIMIT

    def _check_abilities(self) -> list[int]:
        cores = self.rules.possible_actions(self.players, self.options)
        has = {
            "a list from `possible_actions`": cores is not None,
            "`observe`": overrides(self.rules, "observe"),
        }
        if cores is None or not all(has.values()):
            lacks = listing([name for name, present in has.items() if not present])
            raise NotImplementedError(
                f"PettingZoo and OpenSpiel need {lacks}, which {self.choice.game} does not have"
            )
        return cores

    def actions(self) -> list[Json | None]:
        return [*plain(self.described), None]

    def number_of(self, action: Json) -> int:
        dealt = match.Match(self.rules, self._dealt, GameChance("dealt"))
        if (read := local.read_action(dealt, action)) not in self.described:
            raise InvalidRequest(f"{as_text(read)} is never legal with these players and options")
        return self.described.index(read)

    def check_table(self, current: match.Match, name: str) -> None:
        """Another version, and other players or options, have other numbers."""
        if current.game.version != self.rules.version:
            detail = f"this {name} is of another version than the game"
            raise InvalidOptions(f"/{name}/version", detail)
        theirs, ours = (self.rules.dump(one, "").options for one in (current.state, self._dealt))
        if current.state.seats() != self.players or theirs != ours:
            detail = f"this {name} has other players or options than the game"
            raise InvalidOptions(f"/{name}", detail)

    def seed_text(self, seed: object) -> str | None:
        """As `setup` reads a seed, or None for none. Learners also draw integers past its limit."""
        if isinstance(seed, Integral) and not isinstance(seed, bool):
            return str(seed)
        if seed is None:
            return None
        sent = as_sent(players=self.players, version=self.choice.version, seed=seed)
        given = local.check(self.choice.game, "setup", sent).body["seed"]
        return None if given in (None, "") else str(given)

    def decision(self, state: State, after: int | None = None) -> Decision:
        """With `after`, that seat and all before it have waited."""
        active = state.to_act()
        if active == NOBODY:
            return ENDED
        if self._has_owners:
            seat = active if after is None else after
            while (seat := (seat + 1) % self.players) != active:
                if (asked := self.decision_of(state, seat)).numbers:
                    return asked
        return self.decision_of(state, active)

    def decision_of(self, state: State, seat: int) -> Decision:
        numbers = sorted(self._listed(state, seat))
        if numbers and seat != state.to_act():
            numbers.append(self.wait)
        return Decision(seat, tuple(numbers))

    def _listed(self, state: State, seat: int) -> list[int]:
        """In the order of the rules."""
        rules, numbers = self.rules, self._numbers
        listed = [numbers[core] for core in rules.legal(state)]
        if not self._has_owners:
            return listed if seat == state.to_act() else []
        return [number for number in listed if rules.owner(state, self.described[number]) == seat]

    def checked(self, state: State, decision: Decision, action: SupportsIndex) -> int:
        """The action as an int. Raises the refusal that the library would."""
        try:
            number = index(action)
        except TypeError:
            number = -1
        if number in decision.numbers:
            return number
        current = match.Match(self.rules, state, GameChance(""))
        current.check_live()
        if number == self.wait:
            raise InvalidRequest(f"seat {decision.seat} is to act, and cannot wait")
        if not 0 <= number < self.wait:
            raise InvalidRequest(f"an action is a number from 0 to {self.wait}, not {action!r}")
        current.find(self.described[number], decision.seat)
        raise AssertionError(f"action {number} is legal, but was not listed")

    def observe(self, state: State, seat: int) -> Observation:
        seen = self.rules.observe(self.rules.view(state, seat), seat)
        assert seen is not None
        return seen

    def returns(self, state: State) -> list[float]:
        outcome = state.outcome()
        if outcome is None:
            return [0.0] * self.players
        return [1.0 if seat in outcome.winners else -1.0 for seat in range(self.players)]

    def text(self, state: State, seat: int) -> str:
        numbers, view = self._listed(state, seat), self.rules.view(state, seat)
        text = position_text(self.rules.wording(), view, seat, numbers=numbers)
        return f"{text}{self.wait}. {_WAIT}.\n" if numbers and seat != state.to_act() else text

    def labels(self, state: State, seat: int) -> dict[int, str]:
        """Of a seat's legal actions, by number."""
        worded = worded_actions(self.rules.wording(), self.rules.view(state, seat), seat)
        return dict(zip(self._listed(state, seat), [it.label for it in worded], strict=True))

    def plain_label(self, number: int) -> str:
        """For an action out of its position."""
        if not 0 <= number <= self.wait:
            raise InvalidRequest(f"an action is a number from 0 to {self.wait}, not {number}")
        return _WAIT if number == self.wait else as_text(self.described[number])

    def resume(self, stored: str) -> match.Match:
        """From a dumped state's JSON, since core states do not pickle."""
        state = msgspec.json.decode(stored, type=self.rules.wire.state)
        return match.resume(self.rules, state, inputs.fresh_seed)

    def __reduce__(self) -> tuple[Any, ...]:
        choice = self.choice
        options = msgspec.json.decode(choice.options)
        return numbered, (choice.game, choice.players, options, choice.version)


def as_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


@lru_cache(maxsize=64)
def _shared(choice: Choice) -> NumberedGame:
    return NumberedGame(choice)


class Loan:
    """Stands for a game while a pickle of release 1.1.0 loads, and lends it old module names.

    Such a pickle names the classes of its actions, as `engines.…`, after it names their game. Only
    the unpickler holds the loan, so the names go when the load ends, even if it fails. They cannot
    go with the first `__setstate__`: one pickle may hold several environments of one game.
    """

    _lock = RLock()  # a collection may end one loan while its thread makes another
    _borrowers: ClassVar[Counter[str]] = Counter()

    def __init__(self, game: NumberedGame) -> None:
        self.game = game
        for name in {type(action).__module__ for action in game.described}:
            if name.startswith("referee.engines."):
                old_name = name.removeprefix("referee.").replace(".wire", ".format.wire")
                self._lend(old_name, sys.modules[name])
                self._lend("engines", ModuleType("engines"))  # pickle imports the top package too

    def _lend(self, name: str, module: ModuleType) -> None:
        with self._lock:
            lent = self._borrowers[name] > 0
            if not lent and (name in sys.modules or (name == "engines" and find_spec(name))):
                return  # the user's own will do as the top package, and must never be hidden
            self._borrowers[name] += 1
            sys.modules[name] = module
            weakref.finalize(self, self._take_back, name)

    @classmethod
    def _take_back(cls, name: str) -> None:
        with cls._lock:
            cls._borrowers[name] -= 1
            if not cls._borrowers[name]:
                sys.modules.pop(name, None)


def unpickled_game(kept: NumberedGame | Loan) -> NumberedGame:
    return kept.game if isinstance(kept, Loan) else kept


def _numbered(choice: Choice) -> Loan:
    """Pickles of release 1.1.0 call this by name, and name `Choice` and `Decision` too."""
    return Loan(_shared(choice))
