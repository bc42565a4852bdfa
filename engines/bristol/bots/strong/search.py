"""Chooses a move by successive halving: the worse half of the choices drops out at each stage.

A choice that cannot catch up drops out at once, so a plain decision leaves most of its budget.
"""

from typing import Final

from mypy_extensions import i64

from referee.engines.bristol.bots import easy
from referee.engines.bristol.bots.strong.choices import (
    FEWEST_WORLDS,
    Choice,
    best_first,
    choice_key,
    hedged,
)
from referee.engines.bristol.bots.strong.deduction import beliefs, deduce
from referee.engines.bristol.bots.strong.effort import Effort
from referee.engines.bristol.bots.strong.gains import Reasoned, facts_of, shares_of
from referee.engines.bristol.bots.strong.intents import Intents
from referee.engines.bristol.bots.strong.network import total, weights_for
from referee.engines.bristol.bots.strong.policy import first_row, situation
from referee.engines.bristol.bots.strong.reading import Reading
from referee.engines.bristol.bots.strong.rollout import TO_THE_END, make_world, play_out
from referee.engines.bristol.bots.strong.styles import ROUGH
from referee.engines.bristol.bots.strong.table import MINGLE_RISK, Table
from referee.engines.bristol.rules.state import BristolState
from referee.engines.bristol.rules.turns import legal_actions
from referee.engines.core import bits
from referee.engines.core.chance import FastChance
from referee.engines.search.advice import Advice
from referee.engines.search.budget import Budget
from referee.engines.search.comparison import CHOOSING_SHARE, Comparison, Pairs

# So many rollouts give a figure that may be quoted.
ENOUGH_ROLLOUTS: Final = 24
_ROLLOUTS_PER_TEST: Final = 4
# After these, a choice is played on for a round more: with more noise, but less of the estimate.
_SHORT_ROLLOUTS: Final = 100
# The policy's favourite starts this many wins ahead, and one that scores so much less starts level.
_HEAD_START: Final = 0.3
_FAVOUR_RANGE: Final = 3.0
# The estimate is for the policy alone. A seat that searches has about this many times its odds.
_EDGE: Final = 1.3
_COPY_COST: Final = 3
_WORLD_COST: Final = 6
_DIGITS: Final = 4


class World:
    """A guess at the cards, at the players and, by `seed`, at the luck to come."""

    def __init__(self, state: BristolState, table: Table, seed: i64) -> None:
        self.state = state
        self.table = table
        self.seed = seed


def advise(known: BristolState, chance: FastChance, budget: Budget) -> Advice:
    """`known` is imagined from the view of the seat to act: its hidden cards mean nothing."""
    search = Search(known, chance, Effort(budget))
    best = search.run()
    advice = Reasoned(best.actions[0], round(best.win_rate(), _DIGITS))
    advice.alternatives = [(action, advice.win_probability) for action in best.actions[1:]]
    # Those that lasted longest come first.
    others = [it for it in best_first(search.choices) if it is not best and it.rollouts()]
    others.sort(key=lambda choice: -choice.rollouts())
    for choice in others:
        is_glance = choice.rollouts() < ENOUGH_ROLLOUTS
        odds = None if is_glance else round(choice.win_rate_beside(best), _DIGITS)
        advice.alternatives += [(action, odds) for action in choice.actions]
    if others:
        advice.rival = others[0].actions[0]
        if others[0].rollouts() >= FEWEST_WORLDS:
            advice.shares = shares_of(best.facts, others[0].facts)
    advice.extras["beliefs"] = [round(risk, _DIGITS) for risk in search.beliefs]
    return advice


def review(known: BristolState, played: int, chance: FastChance, budget: Budget) -> Comparison:
    rival = advise(known, chance, budget.part(CHOOSING_SHARE)).action
    pairs = Pairs(
        played, played if choice_key(known, rival) == choice_key(known, played) else rival
    )
    played_odds, rival_odds = Search(known, chance, Effort(budget.part(1))).compare(pairs)
    found, count = pairs.comparison(), pairs.count
    found.loss = hedged(found.best_odds, count) - hedged(found.played_odds, count)
    found.played_odds = hedged(played_odds, count)
    found.best_odds = hedged(played_odds if found.best == played else rival_odds, count)
    return found


class Search:
    def __init__(self, known: BristolState, chance: FastChance, effort: Effort) -> None:
        self.seat: i64 = known.to_act()
        self.weights = weights_for(known.setting)
        self.reading = Reading(known, self.seat)
        self.guesses = deduce(known, self.reading, chance, effort)
        self.beliefs = beliefs(known, self.reading, self.guesses)
        self.suspects = easy.have_mingled(known.memory or [])
        self.known = known.copy_for_playout()
        self.chance = chance
        self.effort = effort
        self.risks = [int(100 * belief) for belief in self.beliefs]
        # The others do not know what the seat knows of itself.
        self.risks[self.seat] = MINGLE_RISK if bits.has(self.suspects, self.seat) else 0
        rough = [it for it in range(known.seats()) if self.reading.chance_of_any(it, ROUGH) > 0.5]
        self.pushers = bits.mask_of(rough)
        self.choices = self._choices()

    def _choices(self) -> list[Choice]:
        """The most promising first."""
        known = self.known
        by_key: dict[int, Choice] = {}
        for action in legal_actions(known):
            by_key.setdefault(choice_key(known, action), Choice()).actions.append(action)
        intents = Intents(known, self.risks)
        active, row = situation(intents, self.risks, self.pushers).active, first_row(intents)
        offered = bits.members(intents.offered)
        scores = [total(self.weights.policy[row + intent], active) for intent in offered]
        for intent, score in zip(offered, scores, strict=True):
            choice = by_key[choice_key(known, intents.actions[intent])]
            favour = max(1 + (score - max(scores)) / _FAVOUR_RANGE, 0.0)
            choice.head_start = max(choice.head_start, _HEAD_START * favour)
        return best_first(list(by_key.values()))

    def run(self) -> Choice:
        running = self.choices
        self._try_all(running)
        while len(running) > 1:
            stages_left, half = (len(running) - 1).bit_length(), (len(running) + 1) // 2
            stage_end = 1 - (1 - self.effort.used) * (stages_left - 1) / stages_left
            while self.effort.used < min(stage_end, 1.0) and len(running) > half:
                self._try_all(running)
                running = _contenders(running)
            running = best_first(running)[:half]
        while self.effort.used < 1 and running[0].rollouts() < ENOUGH_ROLLOUTS:
            self._try_all(running)
        return running[0]

    def compare(self, pairs: Pairs) -> tuple[float, float]:
        """Pairs what the two moves are worth, and gives how often each wins.

        These playouts go to the end, so that an error of the estimate cannot pass for proof.
        """
        played_wins = rival_wins = 0.0
        while self.effort.used < 1 or not pairs.count:
            world = self._draw_world()
            played = self._roll_out(world, pairs.played, TO_THE_END)
            is_same = pairs.rival == pairs.played
            rival = played if is_same else self._roll_out(world, pairs.rival, TO_THE_END)
            pairs.add(played[1], rival[1])
            played_wins, rival_wins = played_wins + played[0], rival_wins + rival[0]
        return played_wins / pairs.count, rival_wins / pairs.count

    def _draw_world(self) -> World:
        chance = self.chance
        guess = self.guesses[chance.below(len(self.guesses))]
        self.effort.charge(_WORLD_COST)
        table = Table(self.weights, self.reading.draw_styles(chance), self.suspects, self.risks)
        table.pushers = self.pushers
        return World(make_world(self.known, self.seat, guess, chance), table, chance.fork().value)

    def _roll_out(self, world: World, action: int, rounds: i64) -> tuple[float, float, i64]:
        """The odds of winning, their worth, and the facts at the end."""
        state, table = world.state.copy(), world.table.copy()
        odds, worth, steps = play_out(state, self.seat, action, table, world.seed, rounds)
        self.effort.charge(_COPY_COST + steps * 4 // 3)
        edge = _EDGE / (_EDGE * odds + 1 - odds)
        return edge * odds, edge * worth, facts_of(world.state, state, self.seat, table)

    def _try_all(self, running: list[Choice]) -> None:
        """One rollout of each choice, all in the same world and with the same luck."""
        world, tried = self._draw_world(), running[0].rollouts()
        rounds = 1 if tried < _SHORT_ROLLOUTS else 2
        results: list[tuple[float, float, i64]] = []
        for choice in running:
            if results and self.effort.used >= 1:
                break
            results.append(self._roll_out(world, choice.actions[0], rounds))
        # A world that the budget cut short would favour the choices that got to try it.
        if len(results) == len(running) or not tried:
            for choice, (odds, worth, facts) in zip(running, results, strict=False):
                choice.wins.append(odds)
                choice.worths.append(worth)
                choice.total += worth
                if rounds == 1:
                    choice.facts.append(facts)


def _contenders(running: list[Choice]) -> list[Choice]:
    tried = running[-1].rollouts()
    # A test takes longer as the worlds add up, so it comes more seldom.
    if tried < FEWEST_WORLDS or tried % (_ROLLOUTS_PER_TEST * (1 + tried // 64)):
        return running
    ranked = best_first(running)
    return [ranked[0], *[it for it in ranked[1:] if it.could_beat(ranked[0])]]
