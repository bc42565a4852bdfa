"""The whole `Game` interface, derived from a `Table`."""

from collections.abc import Callable
from copy import deepcopy
from functools import cache, reduce
from operator import or_
from typing import Any, ClassVar, TypeVar

import msgspec
from msgspec import json

from engines.chance import Chance, fast_chance
from engines.conformance import Profile
from engines.errors import ImpossibleState, Refusal
from engines.game import NOBODY, Game, Log, State
from engines.not_legal import listing_not_legal
from engines.rulebook import merged
from engines.seats import check_stored_seat
from engines.simple import hiding
from engines.simple.hiding import Fields
from engines.simple.shapes import Shapes, check_bounded
from engines.simple.table import Table, Tell
from engines.wire import Action, Event, Facts, GameEnded, Outcome, TurnStarted, WireTypes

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


class Position(State):
    """A table behind the `State` interface. `sent` says that it came from a client."""

    def __init__(self, table: Table, sent: bool) -> None:
        self.table = table
        self.sent = sent

    def seats(self) -> int:
        return self.table.players

    def to_act(self) -> int:
        return self.table.turn if self.table.outcome is None else NOBODY

    def outcome(self) -> Outcome | None:
        return self.table.outcome

    def copy(self) -> "Position":
        return Position(_checked_copy(self.table), self.sent)

    def estimate(self, seat: int) -> float | None:
        return self.table.estimate(seat)


class SimpleGame(Game[Position]):
    """A game in which one seat acts at a time. A subclass sets the four names in capitals."""

    FACTS: ClassVar[Facts]
    TABLE: ClassVar[type[Table]]
    ACTIONS: ClassVar[tuple[type[Action], ...]]
    EVENTS: ClassVar[tuple[type[Event], ...]] = ()

    def __init__(self, version: int = 1) -> None:
        own_class: Any = type(self)
        self._shapes, facts, wire = _derived(own_class)
        super().__init__(facts, wire, version)
        self._decode_action = json.Decoder(wire.action).decode

    def setup(self, players: int, options: Any, chance: Chance, log: Log) -> Position:
        table = self.TABLE(version=self.version, players=players)
        if options is not None:
            table.options = options
        tell = _teller(log)
        table.deal(chance, tell)
        _start_turn(table, table.turn, tell)
        return Position(_checked_copy(table), sent=False)

    def legal(self, state: Position) -> list[int]:
        # An action's int is its JSON text, so it needs no table and means the same everywhere.
        actions = state.table.actions() if state.table.outcome is None else ()
        return list(dict.fromkeys(map(int.from_bytes, map(json.encode, actions))))

    def describe(self, action: int) -> Action:
        described: Action = self._decode_action(action.to_bytes((action.bit_length() + 7) // 8))
        return described

    def play(self, state: Position, action: int, chance: Chance, log: Log) -> None:
        def step() -> Table:
            table, tell = state.table, _teller(log)
            following = table.apply(self.describe(action), chance, tell)
            if isinstance(following, Outcome):
                table.outcome = following
                tell(GameEnded(following.reason, following.winners))
            elif following is not None:
                _start_turn(table, following, tell)
            elif not _can_act(table):
                _start_turn(table, table.turn + 1, tell)
            return _checked_copy(table)

        state.table = _blaming_the_state(step) if state.sent else step()

    def load(self, stored: Any, chance: Chance) -> Position:
        fields = self._fields_of(stored)
        hiding.unseen_cards(self._shapes, fields)
        return self._position(fields)

    def dump(self, state: Position, rng: str) -> Any:
        return msgspec.convert(self._named(state) | {"rng": rng}, self.wire.state)

    def view(self, state: Position, seat: int | None) -> Any:
        fields = self._named(state)
        if self._shapes.secret:
            fields = hiding.hidden_from(self._shapes, fields, seat) | {"seat": seat}
        return msgspec.convert(fields, self.wire.view)

    def imagine(self, view: Any) -> Position:
        return self.sample(view, fast_chance("imagine"))

    def sample(self, view: Any, chance: Chance) -> Position:
        shown = self._fields_of(view)
        # The seat to act must be able to, and that or `flaw` may depend on what is hidden.
        for _ in range(_DRAWS if self._shapes.secret else 1):
            fields = hiding.redrawn(self._shapes, shown, chance)
            try:
                return self._position(fields)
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

    def _named(self, state: Position) -> Fields:
        return {"game": self.facts.id, **msgspec.to_builtins(state.table)}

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

    def _position(self, fields: Fields) -> Position:
        table = msgspec.convert(fields, self.TABLE)
        if flaw := _blaming_the_state(table.flaw):
            raise _UNPLAYABLE.impossible("/", "flaw", flaw=flaw)
        if table.outcome is None and not _blaming_the_state(lambda: list(table.actions())):
            raise _UNPLAYABLE.impossible("/turn", "stuck", seat=table.turn)
        return Position(table, sent=True)


@cache  # so that all versions of a game share their wire types
def _derived(game: type[SimpleGame]) -> tuple[Shapes, Facts, WireTypes]:
    shapes = Shapes(game.TABLE, game.FACTS)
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
    return shapes, facts, wire


def _checked_copy(table: Table) -> Table:
    """Raises ValidationError for a value out of bounds, which a client could not send back."""
    return json.decode(json.encode(table), type=type(table))


def _teller(log: Log) -> Tell:
    # A copy, or an event that holds a list of the table would show what is dealt into it later.
    return lambda event: None if log is None else log.append(deepcopy(event))


def _can_act(table: Table) -> bool:
    return any(True for _ in table.actions())


def _start_turn(table: Table, seat: int, tell: Tell) -> None:
    for passed in range(table.players):
        table.turn = (seat + passed) % table.players
        if _can_act(table):
            return tell(TurnStarted(table.turn))
    raise ValueError("no seat has an action, but `apply` gave no outcome")


def _blaming_the_state(rules: Callable[[], T]) -> T:
    """Run rules on a state that a client may have made up. The error's text may hold a secret."""
    try:
        return rules()
    except Refusal:
        raise
    except Exception as error:
        raise _UNPLAYABLE.impossible("/", "error", error=type(error).__name__) from error
