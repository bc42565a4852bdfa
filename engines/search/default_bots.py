"""Bots for any game. They try moves in worlds sampled from the view, and play on at random."""

import math
from typing import Any, Final

from referee.engines.core.chance import FastChance
from referee.engines.core.errors import ImpossibleState
from referee.engines.core.rules import Rules, State
from referee.engines.core.wire import Level
from referee.engines.search.advice import Advice
from referee.engines.search.budget import Budget
from referee.engines.search.comparison import Comparison, Pairs

EASY_ITERATIONS: Final = 30
EASY_HORIZON: Final = 30
STRONG_HORIZON: Final = 500
STEPS_PER_ITERATION: Final = 3
PLAYOUTS_WITHOUT_CHOICE: Final = 50
MOST_ALTERNATIVES: Final = 8
ENOUGH_PLAYOUTS: Final = 10  # for a figure that may be quoted
# Against 1 for a win, so that a seat that cannot win still tries not to lose.
DRAW_WORTH: Final = 0.25
EXPLORATION: Final = 0.7


class _Move:
    def __init__(self, action: int) -> None:
        self.action = action
        self.playouts = 0
        self.wins = 0.0
        self.worth = 0.0

    def win_probability(self) -> float:
        return self.wins / self.playouts


def advise(game: Rules[Any], view: Any, level: Level, chance: FastChance, budget: Budget) -> Advice:
    state: State = game.imagine(view)
    seat = state.to_act()
    own = [one for one in game.legal(state) if game.owner(state, game.describe(one)) == seat]
    if level == "random" or (level == "easy" and len(own) == 1):
        return Advice(own[chance.below(len(own))])
    chance.shuffle(own)
    moves = [_Move(action) for action in _types_in_turn(game, own)]
    if level == "easy":
        _Search(game, view, seat, chance, Budget(EASY_ITERATIONS), EASY_HORIZON).run(moves)
        return Advice(_ranked(moves)[0].action)
    _Search(game, view, seat, chance, budget, STRONG_HORIZON).run(moves)
    best, *others = _ranked(moves)
    advice = Advice(best.action, best.win_probability() if best.playouts else None)
    weighed = [move for move in others[:MOST_ALTERNATIVES] if move.playouts]
    weighed.sort(key=lambda move: (move.playouts < ENOUGH_PLAYOUTS, -move.win_probability()))
    for move in weighed:
        is_glance = move.playouts < ENOUGH_PLAYOUTS
        advice.alternatives.append((move.action, None if is_glance else move.win_probability()))
    return advice


def compare(
    game: Rules[Any], view: Any, pairs: Pairs, chance: FastChance, budget: Budget
) -> Comparison:
    search = _Search(game, view, game.imagine(view).to_act(), chance, budget, STRONG_HORIZON)
    while budget.used() < 1:
        seed, played, rival = chance.fork().value, _Move(pairs.played), _Move(pairs.rival)
        for move in (played, rival):
            search.chance = FastChance(seed)
            search.play_out(move)
        if played.playouts and rival.playouts:
            pairs.add(played.wins, rival.wins)
    return pairs.comparison()


def _by_type(game: Rules[Any], actions: list[int]) -> list[list[int]]:
    groups: dict[object, list[int]] = {}
    for action in actions:
        groups.setdefault(type(game.describe(action)), []).append(action)
    return list(groups.values())


def _types_in_turn(game: Rules[Any], actions: list[int]) -> list[int]:
    """One action of each type, then a second of each, so that a short search misses no type."""
    groups = _by_type(game, actions)
    return [group[rank] for rank in range(len(actions)) for group in groups if rank < len(group)]


def _ranked(moves: list[_Move]) -> list[_Move]:
    """The search returns to what does well, so a total is safer than a mean of few playouts."""
    return sorted(moves, key=lambda move: (-move.worth, move.playouts))


class _Search:
    """UCB1 over the seat's moves. It takes in more of them as the playouts add up."""

    def __init__(
        self,
        game: Rules[Any],
        view: Any,
        seat: int,
        chance: FastChance,
        budget: Budget,
        horizon: int,
    ) -> None:
        self.game = game
        self.view = view
        self.seat = seat
        self.chance = chance
        self.budget = budget
        self.horizon = horizon
        self.steps = 0
        self.lowest = 1.0
        self.highest = 0.0

    def run(self, moves: list[_Move]) -> None:
        playouts = 0
        while self.budget.used() < 1 and (len(moves) > 1 or playouts < PLAYOUTS_WITHOUT_CHOICE):
            playouts += 1
            width = 2 + int(1.5 * math.sqrt(playouts))
            self.play_out(self._most_promising(moves[:width], playouts))

    def _most_promising(self, moves: list[_Move], playouts: int) -> _Move:
        # A game's estimates may lie close together, so exploration follows their spread.
        spread = self.highest - self.lowest if self.highest > self.lowest else 1.0
        doubt = EXPLORATION * spread * math.sqrt(math.log(playouts))
        best, best_bound = moves[0], -1.0
        for move in moves:
            if move.playouts == 0:
                return move
            bound = move.worth / move.playouts + doubt / math.sqrt(move.playouts)
            if bound > best_bound:
                best, best_bound = move, bound
        return best

    def play_out(self, move: _Move) -> None:
        """Add one result to a move, unless the budget ends first."""
        game, chance, action = self.game, self.chance, move.action
        self._count_step()
        world: State = game.sample(self.view, chance).copy_for_playout()
        for _ in range(self.horizon):
            self._count_step()
            try:
                game.play(world, action, chance, None)
            except ImpossibleState:  # a view that a client wrote led nowhere
                break
            outcome = world.outcome()
            if outcome is not None:
                won = float(self.seat in outcome.winners)
                self._record(move, won, won if outcome.winners else DRAW_WORTH)
                return
            estimate = world.estimate(self.seat)
            if estimate is not None:
                self._record(move, estimate, estimate)
                return
            if self.budget.used() >= 1:
                return
            # By type first: one way to stop should not drown among fifty ways to go on.
            groups = _by_type(game, game.legal(world))
            group = groups[chance.below(len(groups))]
            action = group[chance.below(len(group))]
        even = 1 / max(world.seats(), 2)
        self._record(move, even, even)

    def _count_step(self) -> None:
        if self.steps % STEPS_PER_ITERATION == 0:
            self.budget.spend()
        self.steps += 1

    def _record(self, move: _Move, won: float, worth: float) -> None:
        move.playouts += 1
        move.wins += won
        move.worth += worth
        self.lowest, self.highest = min(self.lowest, worth), max(self.highest, worth)
