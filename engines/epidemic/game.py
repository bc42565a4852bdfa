"""Epidemic behind the common interface."""

from typing import Any

from engines.chance import Chance, FastChance
from engines.conformance import Profile
from engines.epidemic.bots import easy
from engines.epidemic.bots.strong import answer
from engines.epidemic.bots.strong.review import review
from engines.epidemic.facts import WIRE, facts_of
from engines.epidemic.format import wire
from engines.epidemic.format.dump import dump
from engines.epidemic.format.load import load
from engines.epidemic.format.options import setting_for
from engines.epidemic.format.view import view_of
from engines.epidemic.learning import numbering, observation
from engines.epidemic.picture.svg import draw
from engines.epidemic.picture.wording import EpidemicWording
from engines.epidemic.rules import turns
from engines.epidemic.rules.setup import set_up
from engines.epidemic.rules.state import EpidemicState
from engines.epidemic.versions import VERSIONS
from engines.errors import IllegalAction
from engines.game import Game, Log
from engines.observation import Observation
from engines.picture import Wording
from engines.search.advice import Advice
from engines.search.budget import Budget
from engines.search.comparison import Comparison
from engines.wire import Action, Level


class Epidemic(Game[EpidemicState]):
    def __init__(self, version: int = 1) -> None:
        self.rules = VERSIONS[version]
        super().__init__(facts_of(self.rules), WIRE, version)

    def setup(self, players: int, options: Any, chance: Chance, log: Log) -> EpidemicState:
        return set_up(setting_for(self.rules, players, options), chance, log)

    def legal(self, state: EpidemicState) -> list[int]:
        return turns.legal_actions(state)

    def play(self, state: EpidemicState, action: int, chance: Chance, log: Log) -> None:
        turns.play(state, action, chance, log)

    def describe(self, action: int) -> Action:
        return turns.describe(action)

    def owner(self, state: EpidemicState, action: Action) -> int:
        return action.seat if isinstance(action, wire.AdviseAction) else state.to_act()

    def explain(self, state: EpidemicState, action: Any) -> IllegalAction:
        return turns.explain(state, action)

    def load(self, stored: Any, chance: Chance) -> EpidemicState:
        return load(self.rules, stored)

    def dump(self, state: EpidemicState, rng: str) -> Any:
        return dump(state, rng)

    def view(self, state: EpidemicState, seat: int | None) -> Any:
        return view_of(state)

    def imagine(self, view: Any) -> EpidemicState:
        return load(self.rules, view)

    def possible_actions(self, players: int, options: Any) -> list[int]:
        return numbering.possible_actions(setting_for(self.rules, players, options))

    def observe(self, view: Any, seat: int) -> Observation:
        return observation.observe(setting_for(self.rules, view.players, view.options), view, seat)

    def render(self, view: Any) -> str:
        return draw(self.rules, view)

    def wording(self) -> Wording:
        return EpidemicWording(self)

    def advise(self, view: Any, level: Level, chance: FastChance, budget: Budget) -> Advice:
        state = load(self.rules, view)
        if level == "random":
            choices = easy.bot_actions(state)
            return Advice(choices[chance.below(len(choices))])
        if level == "easy":
            return Advice(easy.choose(state, chance))
        return answer.advise(state, budget)

    def review(self, view: Any, played: int, chance: FastChance, budget: Budget) -> Comparison:
        return review(load(self.rules, view), played, budget)

    def profile(self) -> Profile:
        from engines.epidemic.profile import profile_for

        return profile_for(self.facts)
