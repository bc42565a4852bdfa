"""The bare rules of a game, which is all that words, pictures and searches need of it.

Inside the core an action is an int whose meaning is the game's own business. Wire types, named in
`Rules.wire`, appear only at the edge.
"""

from abc import abstractmethod
from typing import Any, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from referee.engines.core.chance import Chance
from referee.engines.core.errors import IllegalAction
from referee.engines.core.not_legal import listing_not_legal, not_legal
from referee.engines.core.wire import Action, Event, Facts, Outcome, WireTypes

NOBODY: Final = -1
Log = list[Event] | None  # None when nobody listens, and then no event is built


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    @abstractmethod
    def seats(self) -> int:
        """How many players there are."""

    @abstractmethod
    def to_act(self) -> int:
        """The seat that must move, or NOBODY once the game is over."""

    @abstractmethod
    def outcome(self) -> Outcome | None: ...

    @abstractmethod
    def copy(self) -> "State": ...

    def copy_for_playout(self) -> "State":
        """A copy that will never be dumped or viewed, so it may stop keeping records."""
        return self.copy()

    def estimate(self, seat: int) -> float | None:
        """A quick guess at a seat's chance to win. The default bots play on until there is one."""
        return None


S = TypeVar("S", bound=State)


@mypyc_attr(allow_interpreted_subclasses=True)
class Rules(Generic[S]):
    def __init__(self, facts: Facts, wire: WireTypes, version: int) -> None:
        own_class: Any = type(self)
        self.facts = listing_not_legal(facts) if own_class.explain is Rules.explain else facts
        self.wire = wire
        self.version = version

    @abstractmethod
    def setup(self, players: int, options: Any, chance: Chance, log: Log) -> S:
        """Deal a game. `options` may be None. Raises InvalidOptions."""

    @abstractmethod
    def legal(self, state: S) -> list[int]:
        """Every legal action of every seat. Stored sealed games depend on the order."""

    @abstractmethod
    def play(self, state: S, action: int, chance: Chance, log: Log) -> None:
        """Apply one of the legal actions in place."""

    @abstractmethod
    def describe(self, action: int) -> Action:
        """The wire form of an action."""

    def owner(self, state: S, action: Action) -> int:
        """The seat that an action belongs to, whether it is legal or not."""
        return state.to_act()

    def explain(self, state: S, action: Any) -> IllegalAction:
        """Why an action is not among the legal ones, from what its owner sees."""
        seat = self.owner(state, action)
        listed = [self.describe(legal) for legal in self.legal(state)]
        return not_legal(action, seat, [one for one in listed if self.owner(state, one) == seat])

    @abstractmethod
    def load(self, stored: Any, chance: Chance) -> S:
        """Check a wire state and fill in its defaults. Raises ImpossibleState."""

    @abstractmethod
    def dump(self, state: S, rng: str) -> Any: ...

    @abstractmethod
    def view(self, state: S, seat: int | None) -> Any:
        """What a seat, or a spectator, sees. With hidden information it has a `seat` field."""

    @abstractmethod
    def imagine(self, view: Any) -> S:
        """Some state that has this view. Raises ImpossibleState."""

    def sample(self, view: Any, chance: Chance) -> S:
        """A random state that has this view. Raises ImpossibleState."""
        return self.imagine(view)
