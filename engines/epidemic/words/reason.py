"""Why `strong` chose a move. Each claim is proved by its search, or played here by the rules."""

from collections.abc import Iterator
from typing import Any

from referee.engines.core import bits
from referee.engines.core.sentences import percent, plural
from referee.engines.epidemic.bots.strong.turn_player import TurnPlayer
from referee.engines.epidemic.rules.actions import CARDS, END_TURN, RESEARCH, kind_of
from referee.engines.epidemic.rules.state import CURE_FOUND, LIVE, REASONS, EpidemicState
from referee.engines.epidemic.rules.turns import card_actions, describe
from referee.engines.search.advice import Advice
from referee.engines.search.budget import Budget
from referee.engines.words import Scene, Wording

_DANGERS = {
    "map_overrun": "the disease would overrun the map",
    "supply_empty": "the supply would run out",
    "mutation_complete": "mutation would be complete",
}


class _Turn:
    """A card, played. A shuffle comes last, and leaves only the order of the cards in doubt."""

    def __init__(self, before: EpidemicState, action: int) -> None:
        player = TurnPlayer(Budget(None))
        self.card = kind_of(action)
        self.after = player.after(before, action)
        self.shuffles = player.shuffled()

    def bonus(self, card: int) -> int:
        return self.after.bonus(self.after.slot_of(card))

    def can_play(self, card: int) -> bool:
        """Whether the next turn could, without losing at once."""
        ways = [it for it in card_actions(self.after) if kind_of(it) == card]
        return any(_Turn(self.after, it).after.ending in (LIVE, CURE_FOUND) for it in ways)


def reason(wording: Wording, scene: Scene, advice: Advice) -> str:
    bounds: Any = advice.extras["bounds"]
    if bounds.high == 0:
        return "The game is lost: no move can lead to the cure any more."
    state = scene.state
    if advice.action == END_TURN:
        state = _Turn(state, END_TURN).after
    plan = _played(state, advice.extras["line"])
    if advice.action == END_TURN:
        gain = "It leaves the token in the supply, which pays for cards."
    else:
        gain = _gain(wording, scene, advice, plan)
    return f"{gain} {_outlook(state, plan, bounds.low)}".strip()


def _played(state: EpidemicState, line: Any) -> list[_Turn]:
    plan = []
    for step in line:
        if step != describe(END_TURN):
            plan.append(_Turn(state, next(a for a in card_actions(state) if describe(a) == step)))
            state = plan[-1].after
    return plan


def _gain(wording: Wording, scene: Scene, advice: Advice, plan: list[_Turn]) -> str:
    if not advice.alternatives:
        return ""
    action, odds = advice.alternatives[0]
    other, theirs = wording.quoted(scene, action), _Turn(scene.state, action)
    if plan[0].after.ending != LIVE:
        return ""
    if theirs.after.ending != LIVE:
        danger = _DANGERS[REASONS[theirs.after.ending]]
        return f"The next best, {other}, loses at once: {danger}."
    # The search's figures leave out taking tokens and advising.
    unless = ", if nobody uses advice tokens" if scene.state.setting.advice else ""
    if odds == 0:
        return f"After the next best, {other}, the game could not be won{unless}."
    edge = next(_edges(plan, theirs, other), "")
    if odds == 1:
        return f"{edge}, though that wins too." if edge else f"{other} is a certain win too."
    ours = advice.win_probability
    if odds is not None and ours is not None and odds < ours and percent(odds) != percent(ours):
        return f"The next best, {other}, wins about {percent(odds)} of the time{unless}."
    return f"{edge}." if edge else f"No better plan was found after {other}."


def _edges(plan: list[_Turn], theirs: _Turn, other: str) -> Iterator[str]:
    """How the move leaves the team better off than the other does, the weightiest first."""
    ours = plan[0]
    here, there = ours.after, theirs.after
    if len(plan) > 1 and plan[1].after.ending in (LIVE, CURE_FOUND) and not theirs.shuffles:
        card = plan[1].card
        if not theirs.can_play(card):
            yield f"It sets up {CARDS[card]}, which would be barred or lose at once after {other}"
        if card == RESEARCH and ours.bonus(card) > theirs.bonus(card):
            bonuses = f"a bonus of {ours.bonus(card)}, against {theirs.bonus(card)}"
            yield f"It sets up research with {bonuses} after {other}"
    if here.research > there.research:
        yield f"It puts research {plural(here.research - there.research, 'step')} ahead of {other}"
    if here.mutation < there.mutation:
        yield f"It holds mutation at step {here.mutation}, against {there.mutation} after {other}"
    if (fewer := bits.count(there.infected) - bits.count(here.infected)) > 0:
        yield f"It leaves {plural(fewer, 'space')} fewer infected than {other}"
    if here.supply > there.supply:
        more = plural(here.supply - there.supply, "more token")
        yield f"It leaves {more} in the supply than {other}"


def _outlook(start: EpidemicState, plan: list[_Turn], low: float) -> str:
    end, turns = plan[-1].after, plural(len(plan), "turn")
    if end.ending == CURE_FOUND:
        return f"The plan finds the cure in {turns}, and needs no luck."
    if plan[-1].shuffles and low >= 0.01:
        # Rounded down, after allowing for the rounding of the bound itself.
        share = min(int(100 * low + 1e-4), 99)
        odds = "however the cards fall" if low == 1 else f"at least {share}% of the time"
        return f"The plan comes to a shuffle in {turns}, and wins {odds}."
    opening = "No sure win was found" if low < 1 else "A win is certain"
    if end.research == start.research:
        return f"{opening}."
    needed = 1 + [it.after.research for it in plan].index(end.research)
    return f"{opening}; the plan takes research to step {end.research} in {plural(needed, 'turn')}."
