"""The interface behind which every game stands: its rules, and defaults for all the rest."""

from typing import Any

from mypy_extensions import mypyc_attr

from referee.engines.core.chance import FastChance
from referee.engines.core.errors import UnsupportedVersion
from referee.engines.core.observation import Observation
from referee.engines.core.profile import Profile
from referee.engines.core.rules import Rules, S
from referee.engines.core.wire import Facts, Level, WireTypes
from referee.engines.search import default_bots
from referee.engines.search.advice import Advice
from referee.engines.search.budget import Budget
from referee.engines.search.comparison import CHOOSING_SHARE, Comparison, Pairs
from referee.engines.svg.plain_view import draw_view
from referee.engines.words import Wording


@mypyc_attr(allow_interpreted_subclasses=True)
class Game(Rules[S]):
    """One version of a game's rules. All versions of a game share their wire types."""

    def __init__(self, facts: Facts, wire: WireTypes, version: int = 1) -> None:
        super().__init__(facts, wire, version)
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

    def wording(self) -> Wording:
        """How positions, actions, events and endings are put into words."""
        return Wording(self)

    def advise(self, view: Any, level: Level, chance: FastChance, budget: Budget) -> Advice:
        """Choose a move for the seat to act, given that seat's view of a live game."""
        return default_bots.advise(self, view, level, chance, budget)

    def review(self, view: Any, played: int, chance: FastChance, budget: Budget) -> Comparison:
        """Weigh a legal action of the seat to act against the best, from that seat's view."""
        rival = self.advise(view, "strong", chance, budget.part(CHOOSING_SHARE)).action
        return default_bots.compare(self, view, Pairs(played, rival), chance, budget)

    def review_line(
        self, view: Any, line: list[int], wanted: list[int], budget: Budget
    ) -> list[Comparison]:
        """As `review`, for the `wanted` indexes of a line in which only the last action may draw.

        Only for a team with no secrets: its odds after one action are those before the next.
        """
        raise NotImplementedError

    def groups(self, state: S) -> dict[str, list[str]]:
        """For each way to group the seats of a new deal, every seat's group."""
        return {}

    def profile(self) -> Profile | None:
        """What `referee check` needs for the checks that it cannot run by itself."""
        return None


def overrides(game: Game[Any], method: str) -> bool:
    return getattr(type(game), method) is not getattr(Game, method)


def can_sample(game: Game[Any]) -> bool:
    """A game without secrets has one world for each view, which `imagine` gives."""
    return overrides(game, "sample") or not game.facts.hidden_information
