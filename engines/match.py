"""One game in progress, in wire terms. Every caller's checks run here, in one order."""

from collections.abc import Callable, Collection
from typing import Any, Final

from referee.engines.core.chance import FastChance, GameChance, fast_chance
from referee.engines.core.errors import GameOver
from referee.engines.core.given import GivenChance
from referee.engines.core.rules import NOBODY, Log, State
from referee.engines.core.seats import check_owner, check_seat_option
from referee.engines.core.wire import Action, Level
from referee.engines.game import Game
from referee.engines.search.advice import Advice
from referee.engines.search.budget import Budget

MEDIUM_ITERATIONS: Final = 50
MEDIUM_HASTY_PERCENT: Final = 55


class Match:
    def __init__(self, game: Game[Any], state: State, chance: GameChance) -> None:
        self.game = game
        self.state = state
        self._chance = chance
        chance.settle()

    def copy(self) -> "Match":
        return Match(self.game, self.state.copy(), GameChance(self._chance.rng))

    def to_act(self) -> int | None:
        seat = self.state.to_act()
        return None if seat == NOBODY else seat

    def check_seat(self, seat: int | None) -> None:
        check_seat_option(seat, self.state.seats(), "/seat")

    def check_live(self) -> int:
        """The seat to act. Raises GameOver."""
        outcome = self.state.outcome()
        if outcome is not None:
            raise GameOver(outcome.reason)
        return self.state.to_act()

    def check_turn(self, seat: int | None) -> int:
        """The seat to act, which must be this one unless that is None."""
        check_owner(self.check_live(), seat)
        return self.state.to_act()

    def all_actions(self) -> list[Action]:
        return [self.game.describe(action) for action in self.game.legal(self.state)]

    def actions_of(self, seat: int | None) -> list[Action]:
        """What one seat may do. A spectator (None) may do nothing."""
        game = self.game
        return [action for action in self.all_actions() if game.owner(self.state, action) == seat]

    def find(self, action: Action, seat: int | None) -> int:
        """The action's index among `all_actions`, so listing and accepting cannot disagree."""
        self.check_live()
        check_owner(self.game.owner(self.state, action), seat)
        for index, legal in enumerate(self.game.legal(self.state)):
            if self.game.describe(legal) == action:
                return index
        raise self.game.explain(self.state, action)

    def play(self, index: int, log: Log) -> None:
        """Apply the action that has this index among `all_actions`."""
        self.play_action(self.game.legal(self.state)[index], log)

    def play_action(self, action: int, log: Log) -> None:
        """Apply a legal core action."""
        self.game.play(self.state, action, self._chance, log)
        self._chance.settle()

    def play_given(
        self, index: int, log: Log, lists: Any, asked: Collection[str], pointer: str
    ) -> GivenChance:
        """As `play`, with the caller's chance. After a refusal this match is of no further use."""
        chance = GivenChance(lists or self.game.wire.chance(), asked, self._chance, pointer)
        self.game.play(self.state, self.game.legal(self.state)[index], chance, log)
        self._chance.settle()
        return chance

    def play_while_legal(self, actions: list[int]) -> int:
        """Apply core actions up to the first that is not legal, and say how many that was."""
        played = 0
        for action in actions:
            if action not in self.game.legal(self.state):
                break
            self.play_action(action, None)
            played += 1
        return played

    def dump(self) -> Any:
        return self.game.dump(self.state, self._chance.rng)

    def view(self, seat: int | None) -> Any:
        return self.game.view(self.state, seat)

    def ask_bot(self, level: Level, seed: str, budget: Budget) -> int:
        """The index of the action that a bot chooses from the view of the seat to act."""
        advice = advise(self.game, self.view(self.check_live()), level, fast_chance(seed), budget)
        return self.game.legal(self.state).index(advice.action)

    def play_bot(self, level: Level, seed: str, budget: Budget, log: Log) -> int:
        """Let a bot move, and give its action's index."""
        index = self.ask_bot(level, seed, budget)
        self.play(index, log)
        return index


def advise(game: Game[Any], view: Any, level: Level, chance: FastChance, budget: Budget) -> Advice:
    """As `Game.advise`, which is never asked for `medium`.

    Like a casual player, that level thinks briefly at some moves, and follows a rule of thumb at
    the others. It gives no figures, since they would be of better play than its own.
    """
    if level != "medium":
        return game.advise(view, level, chance, budget)
    if chance.below(100) < MEDIUM_HASTY_PERCENT:
        return Advice(game.advise(view, "easy", chance, budget).action)
    return Advice(game.advise(view, "strong", chance, Budget(MEDIUM_ITERATIONS)).action)


def rules_for(game: Game[Any], stored: Any) -> Game[Any]:
    """The version of a game that a wire state or view names."""
    return game.at_version(getattr(stored, "version", None))


def start(game: Game[Any], players: int, options: Any, seed: str, log: Log) -> Match:
    """Deal by the rules of `game.version`."""
    chance = GameChance(seed)
    return Match(game, game.setup(players, options, chance, log), chance)


def resume(game: Game[Any], stored: Any, fresh_seed: Callable[[], str]) -> Match:
    game = rules_for(game, stored)
    chance = GameChance(fresh_seed() if stored.rng is None else stored.rng)
    return Match(game, game.load(stored, chance), chance)


def imagine(game: Game[Any], view: Any) -> Match:
    """A stand-in for the game behind a view. It answers only for the seat whose view that is."""
    game = rules_for(game, view)
    return Match(game, game.imagine(view), GameChance(""))
