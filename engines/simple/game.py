"""The whole `Game` interface, derived from a `SimpleState`."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import cache, reduce
from operator import or_
from typing import Any, ClassVar, TypeVar

import msgspec
from msgspec import json

from referee.engines.core.chance import Chance, fast_chance
from referee.engines.core.errors import ImpossibleState, Refusal
from referee.engines.core.not_legal import listing_not_legal
from referee.engines.core.observation import Observation
from referee.engines.core.profile import Profile
from referee.engines.core.rulebook import merged
from referee.engines.core.rules import NOBODY, Log, State
from referee.engines.core.seats import check_stored_seat
from referee.engines.core.wire import (
    Action,
    Draws,
    Event,
    Facts,
    GameEnded,
    Outcome,
    TurnStarted,
    WireTypes,
)
from referee.engines.game import Game
from referee.engines.simple import hiding, learning
from referee.engines.simple.hiding import Fields
from referee.engines.simple.shapes import Shapes, check_bounded
from referee.engines.simple.state import SimpleState, Tell

T = TypeVar("T")
_DRAWS = 200  # of hidden values, before a view counts as impossible
_RULES = merged(hiding.RULES)
_UNPLAYABLE = _RULES.add(
    "unplayable",
    "Play could not have led to this state, or cannot go on from it.",
    {
        "flaw": "{flaw}",
        "ending": "the game cannot end by {reason}",
        "stuck": "seat {seat} is to act, but has no action",
        "error": "the rules cannot go on from here ({error})",
    },
)


class CoreState(State):
    """A simple state behind the `State` interface. `sent` says that it came from a client."""

    def __init__(self, state: SimpleState, sent: bool) -> None:
        self.state = state
        self.sent = sent

    def seats(self) -> int:
        return self.state.players

    def to_act(self) -> int:
        return self.state.turn if self.state.outcome is None else NOBODY

    def outcome(self) -> Outcome | None:
        return self.state.outcome

    def copy(self) -> "CoreState":
        return CoreState(_checked_copy(self.state), self.sent)

    def estimate(self, seat: int) -> float | None:
        return self.state.estimate(seat)


class SimpleGame(Game[CoreState]):
    """A game in which one seat acts at a time. A subclass sets the four names in capitals."""

    FACTS: ClassVar[Facts]
    STATE: ClassVar[type[SimpleState]]
    ACTIONS: ClassVar[tuple[type[Action], ...]]
    EVENTS: ClassVar[tuple[type[Event], ...]] = ()
    CHANCE: ClassVar[type[Draws]] = Draws

    def __init__(self, version: int = 1) -> None:
        own_class: Any = type(self)
        self._shapes, facts, wire = _derived(own_class)
        super().__init__(facts, wire, version)
        self._decode_action = json.Decoder(wire.action).decode

    def setup(self, players: int, options: Any, chance: Chance, log: Log) -> CoreState:
        state = self.STATE(version=self.version, players=players)
        if options is not None:
            state.options = options
        tell = _teller(log)
        state.deal(chance, tell)
        _start_turn(state, state.turn, tell)
        return CoreState(_checked_copy(state), sent=False)

    def legal(self, core: CoreState) -> list[int]:
        return _as_ints(core.state.actions() if core.state.outcome is None else ())

    def possible_actions(self, players: int, options: Any) -> list[int] | None:
        actions = learning.every_action(tuple(self.ACTIONS))
        return None if actions is None else _as_ints(actions)

    def observe(self, view: Any, seat: int) -> Observation:
        return learning.observe(self._shapes, view, seat)

    def describe(self, action: int) -> Action:
        described: Action = self._decode_action(action.to_bytes((action.bit_length() + 7) // 8))
        return described

    def play(self, core: CoreState, action: int, chance: Chance, log: Log) -> None:
        def step() -> SimpleState:
            state, tell = core.state, _teller(log)
            following = state.apply(self.describe(action), chance, tell)
            if isinstance(following, Outcome):
                state.outcome = following
                tell(GameEnded(following.reason, following.winners))
            elif following is not None:
                _start_turn(state, following, tell)
            elif not _can_act(state):
                _start_turn(state, state.turn + 1, tell)
            return _checked_copy(state)

        core.state = _blaming_the_state(step) if core.sent else step()

    def load(self, stored: Any, chance: Chance) -> CoreState:
        fields = self._fields_of(stored)
        hiding.unseen_cards(self._shapes, fields)
        return self._checked(fields)

    def dump(self, core: CoreState, rng: str) -> Any:
        return msgspec.convert(self._named(core) | {"rng": rng}, self.wire.state)

    def view(self, core: CoreState, seat: int | None) -> Any:
        fields = self._named(core)
        if self._shapes.secret:
            fields = hiding.hidden_from(self._shapes, fields, seat) | {"seat": seat}
        return msgspec.convert(fields, self.wire.view)

    def imagine(self, view: Any) -> CoreState:
        return self.sample(view, fast_chance("imagine"))

    def sample(self, view: Any, chance: Chance) -> CoreState:
        shown = self._fields_of(view)
        # The seat to act must be able to, and that or `flaw` may depend on what is hidden.
        for _ in range(_DRAWS if self._shapes.secret else 1):
            fields = hiding.redrawn(self._shapes, shown, chance)
            try:
                return self._checked(fields)
            except ImpossibleState as error:
                refusal = error
        raise refusal

    def profile(self) -> Profile:
        """Lets `referee check` test secrecy, by redrawing what the marks hide."""

        def scramble(state: Fields, seat: int | None, random: Any) -> None:
            shown = hiding.hidden_from(self._shapes, state, seat) | {"seat": seat}
            del shown["rng"]
            view = msgspec.convert(shown, self.wire.view)
            state.update(self._named(self.sample(view, fast_chance(str(random.random())))))

        secrets = [f"/{name}" for name, mark in self._shapes.marks.items() if mark.secret]
        return Profile(scramble=scramble if secrets else None, secrets=secrets)

    def _named(self, core: CoreState) -> Fields:
        return {"game": self.facts.id, **msgspec.to_builtins(core.state)}

    def _fields_of(self, sent: Any) -> Fields:
        """A wire state or view as plain values, after the checks that need no secret."""
        fields: Fields = msgspec.to_builtins(sent)
        hiding.check_seats(self._shapes, fields)
        if (outcome := sent.outcome) is not None:
            if outcome.reason not in self.facts.endings:
                raise _UNPLAYABLE.impossible("/outcome/reason", "ending", reason=outcome.reason)
            last = max(outcome.winners, default=None)
            check_stored_seat(last, sent.players, "/outcome/winners", hiding.WRONG_SEAT, "seat")
        if sent.options is None:
            del fields["options"]
        return fields | {"version": self.version}

    def _checked(self, fields: Fields) -> CoreState:
        state = msgspec.convert(fields, self.STATE)
        if flaw := _blaming_the_state(state.flaw):
            raise _UNPLAYABLE.impossible("/", "flaw", flaw=flaw)
        if state.outcome is None and not _blaming_the_state(lambda: list(state.actions())):
            raise _UNPLAYABLE.impossible("/turn", "stuck", seat=state.turn)
        return CoreState(state, sent=True)


@cache  # so that all versions of a game share their wire types
def _derived(game: type[SimpleGame]) -> tuple[Shapes, Facts, WireTypes]:
    shapes = Shapes(game.STATE, game.FACTS)
    for action in game.ACTIONS:
        check_bounded(msgspec.inspect.type_info(action), action.__name__)
    facts = msgspec.structs.replace(
        listing_not_legal(game.FACTS),
        hidden_information=shapes.secret,
        state_rules=merged(_RULES, game.FACTS.state_rules),
    )
    events: Any = (*game.EVENTS, TurnStarted, GameEnded)
    actions, components = reduce(or_, game.ACTIONS), type(facts.components)
    wire = WireTypes(shapes.options, shapes.state, shapes.view, actions, events, components)
    return shapes, facts, msgspec.structs.replace(wire, chance=game.CHANCE)


def _as_ints(actions: Iterable[Action]) -> list[int]:
    # An action's int is its JSON text, so it needs no lookup and means the same everywhere.
    return list(dict.fromkeys(map(int.from_bytes, map(json.encode, actions))))


def _checked_copy(state: SimpleState) -> SimpleState:
    """Raises ValidationError for a value out of bounds, which a client could not send back."""
    return json.decode(json.encode(state), type=type(state))


def _teller(log: Log) -> Tell:
    # A copy, or an event that holds a list of the state would show what is dealt into it later.
    return lambda event: None if log is None else log.append(deepcopy(event))


def _can_act(state: SimpleState) -> bool:
    return any(True for _ in state.actions())


def _start_turn(state: SimpleState, seat: int, tell: Tell) -> None:
    for passed in range(state.players):
        state.turn = (seat + passed) % state.players
        if _can_act(state):
            return tell(TurnStarted(state.turn))
    raise ValueError(
        "no seat has an action, but `apply` gave no outcome. If play cannot lead to the state "
        "before, have `flaw` refuse it"
    )


def _blaming_the_state(rules: Callable[[], T]) -> T:
    """Run rules on a state that a client may have made up. The error's text may hold a secret."""
    try:
        return rules()
    except Refusal:
        raise
    except Exception as error:
        raise _UNPLAYABLE.impossible("/", "error", error=type(error).__name__) from error
