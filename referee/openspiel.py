"""The games as OpenSpiel games, with explicit chance nodes.

Use OpenSpiel's Python bots. Its C++ ones, such as `pyspiel.MCTSBot`, crash the process on any game
that is written in Python.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any
from urllib.parse import quote, unquote

from referee._game import Seed
from referee._nodes import Node, root
from referee._numbered import ENDED, NumberedGame, as_text, numbered
from referee._position import Json, Position
from referee._recall import Recall
from referee.api import inputs, local
from referee.api.decoding import decode
from referee.api.local import as_sent
from referee.engines import game as engine
from referee.engines.core.chance import GameChance, fast_chance
from referee.engines.core.errors import InvalidOptions
from referee.engines.core.rules import State as CoreState
from referee.engines.game import can_sample
from referee.engines.match import Match
from referee.engines.registry import GAMES
from referee.engines.words.fields import shows_all

try:
    import numpy as np
    import pyspiel
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"{error}. This needs Referee's extra `openspiel`: pip install '.[openspiel]'",
        name=error.name,
    ) from error

__all__ = ["Game", "State", "load"]
_MOST_OUTCOMES = 256  # of `Chance.below`
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def load(
    game: str, *, players: int | None = None, options: Json | None = None, version: int = 1
) -> "Game":
    """For OpenSpiel's Python bots: its C++ ones crash. Without `players`, the game has its fewest.

    Raises what `Game.setup` does, or NotImplementedError for a game that lacks an ability.
    """
    choice = numbered(game, players, options, version).choice
    # OpenSpiel's game strings cannot hold the commas and brackets of JSON.
    given = "" if choice.options == "null" else quote(choice.options, safe="")
    return _registered(game)(
        {"players": choice.players, "options": given, "version": choice.version}
    )


class Game(pyspiel.Game):  # type: ignore[misc]
    """Get one from `load`."""

    _id: str

    def __init__(self, params: dict[str, Any]) -> None:
        options = decode(unquote(params["options"] or "null").encode())
        self._game = game = numbered(self._id, params["players"], options, params["version"])
        info = pyspiel.GameInfo(
            num_distinct_actions=game.wait + 1,
            max_chance_outcomes=_MOST_OUTCOMES,
            num_players=game.players,
            min_utility=-1.0,
            max_utility=1.0,
            max_game_length=game.most_steps * game.players,  # the others may each wait
        )
        super().__init__(_game_type(game.rules), info, params)
        self._root = root(game)

    @property
    def actions(self) -> list[Json | None]:
        """The library's action for each number. The last, None, is to wait."""
        return self._game.actions()

    def number_of(self, action: Json) -> int:
        """The number of one of the library's actions."""
        return self._game.number_of(action)

    def new_initial_state(self) -> "State":
        return State(self, self._root)

    def state_from_view(self, view: Json, *, seed: Seed = None) -> "State":
        """A random world that fits a view, in which the seat to act decides. It has no history."""
        game = self._game
        call = local.check(self._id, "ai/move", as_sent(view=view, seed=seed))
        game.check_table(inputs.viewed_match(call.game, call.body)[0], "view")
        world = _sample(game, call.body["view"], str(inputs.seed_in(call.body)))
        return State(self, Node(game, world, game.decision_of(world, world.to_act())))

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer":
        if isinstance(kind, dict):  # so OpenSpiel asks for the default kind
            kind, params = None, kind
        if params:
            raise ValueError(f"observations take no parameters, but got {params}")
        return _Observer(self._game, kind or pyspiel.IIGObservationType(perfect_recall=False))

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled_game, (self._id, self.get_parameters())


class State(pyspiel.State):  # type: ignore[misc]
    """An illegal action raises the library's refusal, and changes nothing."""

    def __init__(self, game: Game, node: Node) -> None:
        super().__init__(game)
        self._node = node

    def position(self, *, seed: Seed = None) -> Position:
        """This state in the library, with all its secrets. `seed` decides its later chance."""
        chance = GameChance(self._node.game.seed_text(seed) or inputs.fresh_seed())
        current = Match(self._node.game.rules, self._settled().copy(), chance)
        return Position(current, [], {"state": current.dump()})

    def current_player(self) -> int:
        node = self._node
        return _CHANCE if node.bound else _TERMINAL if self.is_terminal() else node.decision.seat

    def is_terminal(self) -> bool:
        return not self._node.bound and self._node.decision == ENDED

    def returns(self) -> list[float]:
        game, state = self._node.game, self._node.state
        return [0.0] * game.players if state is None else game.returns(state)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        bound = self._node.bound
        return [(drawn, 1 / bound) for drawn in range(bound)]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "State":
        """A random world with the player's information state. The others recall no past."""
        node, game, state = self._node, self._node.game, self._settled()
        if not 0 <= player < game.players:
            raise InvalidOptions("/player", f"seats go from 0 to {game.players - 1}, not {player}")
        world = _sample(game, game.rules.view(state, player), repr(float(sampler())))
        decision = node.decision
        if decision != ENDED:
            decision = game.decision_of(world, decision.seat)
            if not decision.numbers:  # in this world that seat cannot act out of turn
                decision = game.decision(world, decision.seat)
        recall = Recall({player: node.recall.of(player)})
        return State(self.get_game(), replace(node, state=world, decision=decision, recall=recall))

    def _settled(self) -> CoreState:
        if self._node.bound or self._node.state is None:
            raise ValueError("this is a chance node: apply its outcomes first")
        return self._node.state

    def _legal_actions(self, player: int) -> tuple[int, ...]:
        return self._node.decision.numbers

    def _apply_action(self, action: int) -> None:
        self._node = self._node.child(action)

    def _action_to_string(self, player: int, action: int) -> str:
        node = self._node
        if player == _CHANCE:
            return f"Draw {action}"
        label = node.labels.get(action) if player == node.decision.seat else None
        return label or node.game.plain_label(action)

    def __str__(self) -> str:
        node = self._node
        if node.bound:
            step = "the deal" if node.state is None else node.game.plain_label(node.action)
            now = f"Chance decides {step}, and has drawn {list(node.draws)}"
        else:
            now = "Over" if self.is_terminal() else f"Seat {node.decision.seat} decides"
        return f"{now}\n{node.stored or ''}"

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled_state, (self.get_game(), self.serialize())


class _Observer:
    """A seat's view, or for the public information a spectator's, which has no tensor.

    With perfect recall, the string also has a digest of the past, which no tensor could hold.
    """

    def __init__(self, game: NumberedGame, kind: Any) -> None:
        self._game, self._own = game, kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError("an observation is what one seat sees, or what a spectator does")
        self._recalls, self._values = kind.perfect_recall, np.zeros(game.size, np.float32)
        has_tensor = self._own and not self._recalls
        self.tensor = self._values if has_tensor else None
        self.dict = {name: self._values[part] for name, part in game.parts.items() if has_tensor}

    def set_from(self, state: State, player: int) -> None:
        if self._recalls:
            raise ValueError("an information state has no tensor: use the observation's")
        core = state._node.state
        self._values[:] = 0 if core is None else self._game.observe(core, player).values()

    def string_from(self, state: State, player: int) -> str:
        core, seat = state._node.state, player if self._own else None
        if core is None:
            return ""
        view = as_text(self._game.rules.view(core, seat))
        past = self._recalls and state._node.recall.of(seat)
        return f'{view.removesuffix("}")},"recall":"{past}"}}' if past else view


def _sample(game: NumberedGame, view: Any, seed: str) -> CoreState:
    if not can_sample(game.rules):
        raise NotImplementedError(f"this needs `sample`, which {game.choice.game} does not have")
    world: CoreState = game.rules.sample(view, fast_chance(seed))
    return world


def _game_type(rules: engine.Game[Any]) -> Any:
    kinds, facts = pyspiel.GameType, rules.facts
    is_open = shows_all(rules) and not facts.hidden_information
    return pyspiel.GameType(
        short_name=f"referee_{facts.id.replace('-', '_')}",
        long_name=facts.name,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=(
            kinds.Information.PERFECT_INFORMATION
            if is_open
            else kinds.Information.IMPERFECT_INFORMATION
        ),
        utility=kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=facts.max_players,
        min_num_players=facts.min_players,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": facts.min_players, "options": "", "version": 1},
    )


@cache
def _registered(game_id: str) -> type[Game]:
    # A class, since OpenSpiel releases what it holds after Python has shut down, which
    # crashes for a function.
    own = type("Game", (Game,), {"_id": game_id, "__module__": __name__})
    pyspiel.register_game(_game_type(GAMES[game_id]), own)
    return own


def _unpickled_game(game_id: str, params: dict[str, Any]) -> Game:
    return _registered(game_id)(params)


def _unpickled_state(game: Game, serialized: str) -> Any:
    return game.deserialize_state(serialized)


for _game_id in GAMES:
    _registered(_game_id)
