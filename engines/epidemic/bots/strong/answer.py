"""The bot's answer: the solver's best action that cannot make it circle, with its odds."""

import math
from contextlib import suppress
from typing import Final

from referee.engines.epidemic.bots.strong.expectimax import Verdict, meet
from referee.engines.epidemic.bots.strong.forecast import forecast, logit
from referee.engines.epidemic.bots.strong.progress import is_past, may_circle, unshuffled
from referee.engines.epidemic.bots.strong.solver import Solver
from referee.engines.epidemic.bots.strong.turn_player import (
    OutOfBudget,
    TurnPlayer,
    key_of,
    line_as_actions,
)
from referee.engines.epidemic.rules.actions import END_TURN, EVENT, RESEARCH
from referee.engines.epidemic.rules.state import ABSENT, TOKEN_PHASE, EpidemicState
from referee.engines.epidemic.wire import Bounds
from referee.engines.search.advice import Advice
from referee.engines.search.budget import Budget

_QUOTABLE: Final = 0.02  # an alternative has a figure only if its bounds are this close


class Answer:
    """Searches when it is made."""

    def __init__(self, state: EpidemicState, budget: Budget) -> None:
        self._state = state
        player = TurnPlayer(budget)
        self._start = player.after(state, END_TURN) if state.phase == TOKEN_PHASE else state
        self._solver = solver = Solver(player, self._start)
        cleared = circles = False
        with suppress(OutOfBudget):
            solver.search()
            top = solver.ranking()[0]
            if top.line[0] in solver.risky:
                cleared = _rehearse(player, self._start, top.line[0])
                circles = not cleared
                if circles:
                    solver.seek_safe_win()
            # Elsewhere more search could change a choice that a rehearsal has counted on.
            elif top.low == 1 and not may_circle(self._start):
                solver.weigh_alternatives()
        ranking = solver.ranking()
        safe = next(it for it in ranking if it.line[0] not in solver.risky)
        # A certain win is not given up for a circle that there was no budget to look for.
        only_win = ranking[0].low == 1 > safe.low
        self.best = ranking[0] if cleared or (only_win and not circles) else safe

    def advice(self) -> Advice:
        best, solver, choosing_card = self.best, self._solver, self._state.phase != TOKEN_PHASE
        line = best.line if choosing_card else [END_TURN, *best.line]
        odds = self._odds(best)
        advice = Advice(line[0], odds)
        ceiling = solver.ceiling()
        advice.exact = meet(best.low, ceiling)
        if choosing_card:
            others = [it for it in solver.ranking() if it is not best]
            # What the search did not prefer is not forecast to do better, unless that is proved.
            weighed = [(it, max(min(self._odds(it), odds), it.low)) for it in others]
            advice.alternatives = [
                (it.line[0], figure if it.high - it.low <= _QUOTABLE else None)
                for it, figure in sorted(weighed, key=lambda other: -other[1])
            ]
        advice.extras["line"] = line_as_actions(self._state, line)
        advice.extras["bounds"] = Bounds(best.low, ceiling)
        return advice

    def signs(self, verdict: Verdict) -> dict[str, float]:
        """What the search shows about an action whose bounds are apart."""
        start, solver = self._start, self._solver
        track, research = int(start.setting.board.track_length), int(start.research)
        lacking = max(track - max(solver.reach, research), 1)
        return {
            "base": 1.0,
            "guess": logit((verdict.estimate - verdict.low) / (verdict.high - verdict.low)),
            "lacking": math.log(lacking),
            "lacking_share": lacking / (track - research),
            "low": verdict.low / verdict.high,
            "no_research": float(start.slot_of(RESEARCH) == ABSENT),
            "no_event": float(start.slot_of(EVENT) == ABSENT),
            "no_time": float(bool(start.setting.options.no_time)),
            "shuffles": float(verdict.shuffles),
            "mutation": int(start.mutation) / track,
        }

    def _odds(self, verdict: Verdict) -> float:
        if verdict.exact():
            return verdict.low
        return forecast(verdict.low, verdict.high, self.signs(verdict))


def advise(state: EpidemicState, budget: Budget) -> Advice:
    return Answer(state, budget).advice()


def _rehearse(player: TurnPlayer, state: EpidemicState, action: int) -> bool:
    """Whether the bot's own next answers lead on for good after this risky action.

    Asked at those positions with the same budget, it repeats a part of this work, and so it gives
    those very answers.
    """
    seen = {key_of(state)}
    while True:
        after = unshuffled(player, state, action)
        if is_past(state, after):
            return True
        if key_of(after) in seen:
            return False
        seen.add(key_of(after))
        solver = Solver(player, after)
        solver.search()
        state, action = after, solver.ranking()[0].line[0]
