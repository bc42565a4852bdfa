"""Chooses a move by successive halving: the worse half of the choices drops out at each stage."""

from typing import Final

from mypy_extensions import i64

from engines.bristol.bots import easy
from engines.bristol.bots.strong.choices import choice_key
from engines.bristol.bots.strong.deduction import beliefs, deduce
from engines.bristol.bots.strong.effort import Effort
from engines.bristol.bots.strong.rollout import make_world, play_out, succeeded
from engines.bristol.bots.strong.story import Guess
from engines.bristol.rules.state import BristolState
from engines.bristol.rules.turns import legal_actions
from engines.chance import FastChance
from engines.search.advice import Advice
from engines.search.budget import Budget
from engines.search.comparison import CHOOSING_SHARE, Comparison, Pairs

# A forced move needs only an estimate.
_FORCED_MOVE_ROLLOUTS: Final = 200
_COPY_COST: Final = 3
_DIGITS: Final = 4


class Choice:
    """Actions that come to the same. `head_start` is the prior, counted in rollouts won."""

    def __init__(self) -> None:
        self.actions: list[int] = []
        self.head_start = 0.0
        self.wins = 0
        self.rollouts = 0

    def merit(self) -> float:
        return self.wins + self.head_start

    def win_rate(self) -> float:
        return round(self.wins / self.rollouts, _DIGITS)


def advise(known: BristolState, chance: FastChance, budget: Budget) -> Advice:
    """`known` is imagined from the view of the seat to act: its hidden cards mean nothing."""
    effort = Effort(budget)
    guesses = deduce(known, chance, effort)
    risks = beliefs(known, guesses)
    search = Search(known, guesses, chance, effort)
    best = search.run()
    advice = Advice(best.actions[0], best.win_rate())
    # A choice that dropped out early has a rough figure, which must not outrank the verdict.
    others = [
        (action, min(choice.win_rate(), best.win_rate()))
        for choice in search.choices
        if choice.rollouts
        for action in choice.actions
        if action != advice.action
    ]
    advice.alternatives = sorted(others, key=lambda other: -other[1])
    advice.extras["beliefs"] = [round(risk, _DIGITS) for risk in risks]
    return advice


def review(known: BristolState, played: int, chance: FastChance, budget: Budget) -> Comparison:
    rival = advise(known, chance, budget.part(CHOOSING_SHARE)).action
    pairs = Pairs(
        played, played if choice_key(known, rival) == choice_key(known, played) else rival
    )
    effort = Effort(budget.part(1))
    Search(known, deduce(known, chance, effort), chance, effort).compare(pairs)
    return pairs.comparison()


class Search:
    def __init__(
        self, known: BristolState, guesses: list[Guess], chance: FastChance, effort: Effort
    ) -> None:
        self.suspects = easy.have_mingled(known.memory or [])
        self.known = known.copy_for_playout()
        self.guesses = guesses
        self.chance = chance
        self.effort = effort
        self.seat: i64 = known.to_act()
        self.plagued = known.symptoms.is_plagued(self.seat)
        self.choices = self._choices()

    def _choices(self) -> list[Choice]:
        """The most promising first."""
        by_key: dict[int, Choice] = {}
        for action in legal_actions(self.known):
            by_key.setdefault(choice_key(self.known, action), Choice()).actions.append(action)
        favourite = easy.choose(self.known, self.suspects, self.chance)
        by_key[choice_key(self.known, favourite)].head_start = 3.0
        return _best_first(list(by_key.values()))

    def run(self) -> Choice:
        running = self.choices
        if len(running) == 1:
            self._try_all(running)
            while self.effort.used < 1 and running[0].rollouts < _FORCED_MOVE_ROLLOUTS:
                self._try_all(running)
            return running[0]
        self._try_all(running)
        while len(running) > 1:
            stages_left = (len(running) - 1).bit_length()
            stage_end = 1 - (1 - self.effort.used) * (stages_left - 1) / stages_left
            while self.effort.used < min(stage_end, 1.0):
                self._try_all(running)
            running = _best_first(running)[: (len(running) + 1) // 2]
        return running[0]

    def compare(self, pairs: Pairs) -> None:
        while self.effort.used < 1 or not pairs.count:
            world, seed = self._draw_world(), self.chance.fork().value
            won = self._wins(world, pairs.played, seed)
            is_same = pairs.rival == pairs.played
            pairs.add(float(won), float(won if is_same else self._wins(world, pairs.rival, seed)))

    def _draw_world(self) -> BristolState:
        guess = self.guesses[self.chance.below(len(self.guesses))]
        self.effort.charge(_COPY_COST)
        return make_world(self.known, self.seat, guess, self.chance)

    def _wins(self, world: BristolState, action: int, seed: int) -> bool:
        state = world.copy()
        self.effort.charge(_COPY_COST + play_out(state, action, self.suspects, seed))
        return succeeded(state, self.seat, self.plagued)

    def _try_all(self, running: list[Choice]) -> None:
        """One rollout of each choice, all in the same world and with the same luck."""
        world, seed = self._draw_world(), self.chance.fork().value
        results: list[bool] = []
        for choice in running:
            if results and self.effort.used >= 1:
                break
            results.append(self._wins(world, choice.actions[0], seed))
        # A world that the budget cut short would favour the choices that got to try it.
        if len(results) == len(running) or not running[0].rollouts:
            for choice, won in zip(running, results, strict=False):
                choice.rollouts += 1
                choice.wins += won


def _best_first(choices: list[Choice]) -> list[Choice]:
    return sorted(choices, key=lambda choice: -choice.merit())
