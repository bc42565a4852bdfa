"""Bristol 1350 behind the common interface."""

from typing import Any

from engines.bristol import (
    actions,
    dumping,
    easy,
    imagining,
    legal,
    loading,
    picture,
    refusals,
    turns,
)
from engines.bristol.facts import FACTS, WIRE
from engines.bristol.options import setting_for
from engines.bristol.setup import set_up
from engines.bristol.state import BristolState
from engines.bristol.strong import search
from engines.chance import Chance, FastChance
from engines.errors import IllegalAction
from engines.game import Game, Log
from engines.search.advice import Advice
from engines.search.budget import Budget
from engines.wire import Action, Level


class Bristol(Game[BristolState]):
    def __init__(self) -> None:
        super().__init__(FACTS, WIRE)

    def setup(self, players: int, options: Any, chance: Chance, log: Log) -> BristolState:
        return set_up(setting_for(players, options), chance, log)

    def legal(self, state: BristolState) -> list[int]:
        return legal.legal_actions(state)

    def play(self, state: BristolState, action: int, chance: Chance, log: Log) -> None:
        turns.play(state, action, chance, log)

    def describe(self, action: int) -> Action:
        return actions.describe(action)

    def explain(self, state: BristolState, action: Any) -> IllegalAction:
        return refusals.explain(state, action)

    def load(self, stored: Any, chance: Chance) -> BristolState:
        return loading.load(stored, chance)

    def dump(self, state: BristolState, rng: str) -> Any:
        return dumping.dump(state, rng)

    def view(self, state: BristolState, seat: int | None) -> Any:
        return dumping.view(state, seat)

    def imagine(self, view: Any) -> BristolState:
        return imagining.imagine(view)

    def render(self, view: Any) -> str:
        return picture.draw(view)

    def advise(self, view: Any, level: Level, chance: FastChance, budget: Budget) -> Advice:
        state = imagining.imagine(view)
        if level == "random":
            choices = legal.legal_actions(state)
            return Advice(choices[chance.below(len(choices))])
        if level == "easy":
            return Advice(easy.choose(state, easy.have_mingled(state.memory or []), chance))
        return search.advise(state, chance, budget)
