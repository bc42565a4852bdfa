"""Bristol 1350 behind the common interface."""

from typing import Any

from referee.engines.bristol.bots import easy
from referee.engines.bristol.bots.strong import search
from referee.engines.bristol.facts import WIRE, facts_of
from referee.engines.bristol.format.dump import dump
from referee.engines.bristol.format.imagine import imagine
from referee.engines.bristol.format.load import load
from referee.engines.bristol.format.options import setting_for
from referee.engines.bristol.format.view import view as view_of
from referee.engines.bristol.learning import numbering, observation, sampling
from referee.engines.bristol.rules import turns
from referee.engines.bristol.rules.setup import set_up
from referee.engines.bristol.rules.state import BristolState
from referee.engines.bristol.svg import picture
from referee.engines.bristol.versions import VERSIONS
from referee.engines.bristol.words.wording import BristolWording
from referee.engines.core.chance import Chance, FastChance
from referee.engines.core.errors import IllegalAction
from referee.engines.core.observation import Observation
from referee.engines.core.profile import Profile
from referee.engines.core.rules import Log
from referee.engines.core.wire import Action, Level
from referee.engines.game import Game
from referee.engines.search.advice import Advice
from referee.engines.search.budget import Budget
from referee.engines.search.comparison import Comparison
from referee.engines.words import Wording

_CARTS = ("cart 1 (lead)", "cart 2", "cart 3")


class Bristol(Game[BristolState]):
    def __init__(self, version: int = 1) -> None:
        self.rules = VERSIONS[version]
        super().__init__(facts_of(self.rules), WIRE, version)

    def setup(self, players: int, options: Any, chance: Chance, log: Log) -> BristolState:
        return set_up(setting_for(self.rules, players, options), chance, log)

    def legal(self, state: BristolState) -> list[int]:
        return turns.legal_actions(state)

    def play(self, state: BristolState, action: int, chance: Chance, log: Log) -> None:
        turns.play(state, action, chance, log)

    def describe(self, action: int) -> Action:
        return turns.describe(action)

    def explain(self, state: BristolState, action: Any) -> IllegalAction:
        return turns.explain(state, action)

    def load(self, stored: Any, chance: Chance) -> BristolState:
        return load(self.rules, stored, chance)

    def dump(self, state: BristolState, rng: str) -> Any:
        return dump(state, rng)

    def view(self, state: BristolState, seat: int | None) -> Any:
        return view_of(state, seat)

    def imagine(self, view: Any) -> BristolState:
        return imagine(self.rules, view)

    def sample(self, view: Any, chance: Chance) -> BristolState:
        return sampling.sample(self.imagine(view), view.seat, chance)

    def possible_actions(self, players: int, options: Any) -> list[int]:
        return numbering.possible_actions(setting_for(self.rules, players, options))

    def observe(self, view: Any, seat: int) -> Observation:
        return observation.observe(setting_for(self.rules, view.players, view.options), view, seat)

    def render(self, view: Any) -> str:
        return picture.draw(view, self.rules.hand_limit)

    def wording(self) -> Wording:
        return BristolWording(self)

    def advise(self, view: Any, level: Level, chance: FastChance, budget: Budget) -> Advice:
        state = self.imagine(view)
        if level == "random":
            choices = turns.legal_actions(state)
            return Advice(choices[chance.below(len(choices))])
        if level == "easy":
            return Advice(easy.choose(state, easy.have_mingled(state.memory or []), chance))
        return search.advise(state, chance, budget)

    def review(self, view: Any, played: int, chance: FastChance, budget: Budget) -> Comparison:
        return search.review(self.imagine(view), played, chance, budget)

    def groups(self, state: BristolState) -> dict[str, list[str]]:
        seats, pawns = range(state.seats()), state.setting.pawns
        ranks = [int(state.rank_of(seat)) for seat in seats]
        places = [int(state.carts[ranks[seat]].place_of(seat)) for seat in seats]
        return {
            "starting cart": [_CARTS[rank] for rank in ranks],
            "starting place": [f"{_CARTS[ranks[it]]}, place {places[it] + 1}" for it in seats],
            "turn order": [f"turn {(seat - state.first) % pawns + 1}" for seat in seats],
        }

    def profile(self) -> Profile:
        from referee.engines.bristol.profile import profile_for

        return profile_for(self.wire)
