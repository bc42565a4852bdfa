"""The interface behind which every game stands.

Inside the core an action is an int whose meaning is the game's own business. Wire types, named in
`Game.wire`, appear only at the edge.
"""

from abc import abstractmethod
from typing import TYPE_CHECKING, Any, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from engines.chance import Chance, FastChance
from engines.conformance import Profile
from engines.errors import IllegalAction, UnsupportedVersion
from engines.not_legal import listing_not_legal, not_legal
from engines.observation import Observation
from engines.search.advice import Advice
from engines.search.budget import Budget
from engines.search.comparison import CHOOSING_SHARE, Comparison, Pairs
from engines.view_picture import draw_view
from engines.wire import Action, Event, Facts, Level, Outcome, WireTypes

if TYPE_CHECKING:
    from engines.picture import Wording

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
class Game(Generic[S]):
    """One version of a game's rules. All versions of a game share their wire types."""

    def __init__(self, facts: Facts, wire: WireTypes, version: int = 1) -> None:
        own_class: Any = type(self)
        self.facts = listing_not_legal(facts) if own_class.explain is Game.explain else facts
        self.wire = wire
        self.version = version
        self._by_version: dict[int, Game[Any]] = {version: self}

    def at_version(self, version: int | None) -> "Game[Any]":
        """This game under another version's rules. None means 1. Raises UnsupportedVersion."""
        number = 1 if version is None else version
        if number not in self._by_version:
            if number not in self.facts.versions:
                raise UnsupportedVersion(number, self.facts.versions)
            construct: Any = type(self)
            self._by_version[number] = construct(number)
        return self._by_version[number]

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

    def possible_actions(self, players: int, options: Any) -> list[int] | None:
        """Each action that such a game can ever list, once. Its index is its number, for good."""
        return None

    def observe(self, view: Any, seat: int) -> Observation | None:
        """A seat's view, as `view` gives it, in numbers."""
        return None

    def render(self, view: Any) -> str:
        """An SVG picture of a view, as `view` gives it: with its derived fields filled in."""
        state = self.imagine(view)
        return draw_view(self.facts, view, state.seats(), state.to_act(), state.outcome())

    def wording(self) -> "Wording":
        """How positions, actions, events and endings are put into words."""
        from engines.picture import Wording  # it imports this module

        return Wording(self)

    def advise(self, view: Any, level: Level, chance: FastChance, budget: Budget) -> Advice:
        """Choose a move for the seat to act, given that seat's view of a live game."""
        from engines.search import default_bots  # it imports this module

        return default_bots.advise(self, view, level, chance, budget)

    def review(self, view: Any, played: int, chance: FastChance, budget: Budget) -> Comparison:
        """Weigh a legal action of the seat to act against the best, from that seat's view."""
        from engines.search import default_bots

        rival = self.advise(view, "strong", chance, budget.part(CHOOSING_SHARE)).action
        return default_bots.compare(self, view, Pairs(played, rival), chance, budget)

    def groups(self, state: S) -> dict[str, list[str]]:
        """For each way to group the seats of a new deal, every seat's group."""
        return {}

    def profile(self) -> Profile | None:
        """What `referee check` needs for the checks that it cannot run by itself."""
        return None
