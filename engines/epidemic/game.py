"""Epidemic behind the common interface."""

from typing import Any

from referee.engines.core.chance import Chance, FastChance
from referee.engines.core.errors import IllegalAction
from referee.engines.core.observation import Observation
from referee.engines.core.profile import Profile
from referee.engines.core.rules import Log
from referee.engines.core.wire import Action, Level
from referee.engines.epidemic import wire
from referee.engines.epidemic.bots import easy
from referee.engines.epidemic.bots.strong import answer
from referee.engines.epidemic.bots.strong.review import review
from referee.engines.epidemic.facts import WIRE, facts_of
from referee.engines.epidemic.format.dump import dump
from referee.engines.epidemic.format.load import load
from referee.engines.epidemic.format.options import setting_for
from referee.engines.epidemic.format.view import view_of
from referee.engines.epidemic.learning import numbering, observation
from referee.engines.epidemic.rules import turns
from referee.engines.epidemic.rules.setup import set_up
from referee.engines.epidemic.rules.state import EpidemicState
from referee.engines.epidemic.svg.picture import draw
from referee.engines.epidemic.versions import VERSIONS
from referee.engines.epidemic.words.wording import EpidemicWording
from referee.engines.game import Game
from referee.engines.search.advice import Advice
from referee.engines.search.budget import Budget
from referee.engines.search.comparison import Comparison
from referee.engines.words import Wording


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
        return self.review_line(view, [played], [0], budget)[0]

    def review_line(
        self, view: Any, line: list[int], wanted: list[int], budget: Budget
    ) -> list[Comparison]:
        return review(load(self.rules, view), line, wanted, budget)

    def profile(self) -> Profile:
        from referee.engines.epidemic.profile import profile_for

        return profile_for(self.facts)
