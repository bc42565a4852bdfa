"""Epidemic behind the common interface."""

from typing import Any

from engines.chance import Chance, FastChance
from engines.epidemic import actions, codec, easy, legal, picture, refusals, rules, wire
from engines.epidemic.facts import FACTS, WIRE
from engines.epidemic.state import EpidemicState
from engines.epidemic.strong import solver
from engines.errors import IllegalAction
from engines.game import Game, Log
from engines.search.advice import Advice
from engines.search.budget import Budget
from engines.wire import Action, Level


class Epidemic(Game[EpidemicState]):
    def __init__(self) -> None:
        super().__init__(FACTS, WIRE)

    def setup(self, players: int, options: Any, chance: Chance, log: Log) -> EpidemicState:
        return rules.set_up(codec.setting_for(players, options), chance, log)

    def legal(self, state: EpidemicState) -> list[int]:
        return legal.legal_actions(state)

    def play(self, state: EpidemicState, action: int, chance: Chance, log: Log) -> None:
        rules.play(state, action, chance, log)

    def describe(self, action: int) -> Action:
        return actions.describe(action)

    def owner(self, state: EpidemicState, action: Action) -> int:
        return action.seat if isinstance(action, wire.AdviseAction) else state.to_act()

    def explain(self, state: EpidemicState, action: Any) -> IllegalAction:
        return refusals.explain(state, action)

    def load(self, stored: Any, chance: Chance) -> EpidemicState:
        return codec.load(stored)

    def dump(self, state: EpidemicState, rng: str) -> Any:
        return codec.dump(state, rng)

    def view(self, state: EpidemicState, seat: int | None) -> Any:
        return codec.view(state)

    def imagine(self, view: Any) -> EpidemicState:
        return codec.load(view)

    def render(self, view: Any) -> str:
        return picture.draw(view)

    def advise(self, view: Any, level: Level, chance: FastChance, budget: Budget) -> Advice:
        state = codec.load(view)
        if level == "random":
            choices = easy.bot_actions(state)
            return Advice(choices[chance.below(len(choices))])
        if level == "easy":
            return Advice(easy.choose(state, chance))
        return solver.advise(state, budget)
