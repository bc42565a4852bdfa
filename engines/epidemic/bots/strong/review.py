"""Weighs a move that was played against the solver's, with equal effort for both."""

from contextlib import suppress
from typing import Final

from referee.engines.epidemic.bots.strong.expectimax import Verdict, meet
from referee.engines.epidemic.bots.strong.prover import NO_PAUSE
from referee.engines.epidemic.bots.strong.solver import MAX_EFFORT, Solver
from referee.engines.epidemic.bots.strong.turn_player import OutOfBudget, TurnPlayer
from referee.engines.epidemic.rules.actions import END_TURN
from referee.engines.epidemic.rules.state import TOKEN_PHASE, EpidemicState
from referee.engines.search.budget import Budget
from referee.engines.search.comparison import CHOOSING_SHARE, Comparison

_PROVING_EFFORT: Final = 8
_PROVER_SHARE: Final = 4


def review(state: EpidemicState, played: int, budget: Budget) -> Comparison:
    player = TurnPlayer(budget.part(CHOOSING_SHARE))
    choosing_card = state.phase != TOKEN_PHASE
    solver = Solver(player, state if choosing_card else player.after(state, END_TURN))
    with suppress(OutOfBudget):
        solver.find_best()
    top = solver.ranking()[0]
    rival = top.line[0] if choosing_card else END_TURN
    proved = {one.line[0]: one for one in solver.ranking()} if choosing_card else {END_TURN: top}
    ceiling = solver.ceiling()

    player.budget = budget.part(1)
    mine, other = _weighed(player, solver, state, [played, rival], proved)
    if solver.odds(mine) >= solver.odds(other):
        rival, other = played, mine
    most_played = mine.high
    if state.setting.advice:
        # The search leaves out taking tokens and advising, and only the sketch allows for them.
        most_played = max(solver.prover.action_sketch_bounds(state, played)[1], mine.low)
    else:
        rest = [one.high for action, one in proved.items() if action not in (played, rival)]
        ceiling = min(ceiling, max([mine.high, other.high, *rest]))
    found = Comparison(rival, solver.odds(other), solver.odds(mine))
    found.least_loss = max(other.low - most_played, 0.0)
    found.most_loss = max(ceiling - mine.low, 0.0)
    found.exact = meet(mine.low, most_played) and meet(other.low, ceiling)
    return found


def _weighed(
    player: TurnPlayer,
    solver: Solver,
    state: EpidemicState,
    actions: list[int],
    proved: dict[int, Verdict],
) -> list[Verdict]:
    """The verdicts at the greatest effort that all the actions were given, with all proofs."""

    def weigh(action: int, effort: int) -> Verdict:
        known = proved.get(action)
        if known is not None and known.exact():
            return known
        began = player.turns
        verdict = solver.expectimax.of_action(state, action, effort)
        if known is not None:
            verdict.keep_within(known.low, known.high)
        proved[action] = verdict
        if effort >= _PROVING_EFFORT and not verdict.exact():
            turns = _PROVER_SHARE * (player.turns - began)
            solver.prover.tighten_action(state, action, verdict.low, turns)
            verdict.keep_within(*solver.prover.action_bounds(state, action))
        return verdict

    verdicts, effort = [weigh(action, 0) for action in actions], 1
    with suppress(OutOfBudget):
        while effort < MAX_EFFORT and not all(one.exact() for one in verdicts):
            verdicts = [weigh(action, effort) for action in actions]
            effort *= 2
        if state.setting.advice and verdicts[0].low < 1:
            solver.prover.tighten_action(state, actions[0], verdicts[0].low, NO_PAUSE)
    for action, verdict in zip(actions, verdicts, strict=True):
        verdict.keep_within(proved[action].low, proved[action].high)
        verdict.keep_within(*solver.prover.action_bounds(state, action))
    return verdicts
