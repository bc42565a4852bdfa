"""Weighs a move that was played against the solver's, with equal effort for both."""

from contextlib import suppress

from engines.epidemic.bots.strong.expectimax import Verdict
from engines.epidemic.bots.strong.solver import MAX_EFFORT, Solver
from engines.epidemic.bots.strong.turn_player import OutOfBudget, TurnPlayer
from engines.epidemic.rules.actions import END_TURN
from engines.epidemic.rules.state import LIVE, TOKEN_PHASE, EpidemicState
from engines.search.budget import Budget
from engines.search.comparison import CHOOSING_SHARE, Comparison


def review(state: EpidemicState, played: int, budget: Budget) -> Comparison:
    player = TurnPlayer(budget.part(CHOOSING_SHARE))
    choosing_card = state.phase != TOKEN_PHASE
    solver = Solver(player, state if choosing_card else player.after(state, END_TURN))
    with suppress(OutOfBudget):
        solver.find_best()
    top = solver.ranking()[0]
    rival = top.line[0] if choosing_card else END_TURN
    proved = {one.line[0]: one for one in solver.ranking()} if choosing_card else {END_TURN: top}
    # The search leaves out taking tokens and advising, so with them it can prove only a win.
    is_whole = not state.setting.advice
    ceiling = max(one.high for one in solver.ranking()) if is_whole else 1.0

    player.budget = budget.part(1)
    mine, other = _weighed(solver, state, [played, rival], proved)
    if solver.odds(mine) >= solver.odds(other):
        rival, other = played, mine
    if is_whole and choosing_card:
        rest = [one.high for action, one in proved.items() if action not in (played, rival)]
        ceiling = min(ceiling, max([mine.high, other.high, *rest]))
    found = Comparison(rival, solver.odds(other), solver.odds(mine))
    ends_game = all(after.ending != LIVE for after in player.outcomes(state, played))
    most_played = mine.high if is_whole or ends_game else 1.0
    found.least_loss = max(other.low - most_played, 0.0)
    found.most_loss = max(ceiling - mine.low, 0.0)
    found.exact = mine.low >= most_played and other.low >= ceiling
    return found


def _weighed(
    solver: Solver, state: EpidemicState, actions: list[int], proved: dict[int, Verdict]
) -> list[Verdict]:
    """The verdicts at the greatest effort that all the actions were given, or at their proof."""

    def weigh(action: int, effort: int) -> Verdict:
        known = proved.get(action)
        if known is not None and known.exact():
            return known
        verdict = solver.expectimax.of_action(state, action, effort)
        if known is not None:
            verdict.keep_within(known)
        if verdict.exact():
            proved[action] = verdict
        return verdict

    verdicts, effort = [weigh(action, 0) for action in actions], 1
    with suppress(OutOfBudget):
        while effort < MAX_EFFORT and not all(one.exact() for one in verdicts):
            verdicts = [weigh(action, effort) for action in actions]
            effort *= 2
    return [
        proved[action] if action in proved and proved[action].exact() else verdict
        for action, verdict in zip(actions, verdicts, strict=True)
    ]
