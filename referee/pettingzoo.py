"""The games as PettingZoo environments, in which agents take turns (AEC)."""

from random import Random
from typing import Any

from msgspec.structs import replace

from referee._numbered import ENDED, as_text, numbered, unpickled_game
from referee._position import Json, Position
from referee.api import inputs, local
from referee.api.local import action_reader, as_sent, plain
from referee.api.problems import InvalidRequest, within
from referee.api.reading.faults import not_one_of
from referee.engines import match
from referee.engines.core.wire import Action
from referee.engines.match import Match

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"{error}. This needs Referee's extra `pettingzoo`: pip install '.[pettingzoo]'",
        name=error.name,
    ) from error

__all__ = ["Env", "env"]
_RENDER_MODES = ("ansi", "human")
_SET_BY_RESET = ("agents", "agent_selection", "rewards", "terminations", "truncations", "infos")


class Env(AECEnv):  # type: ignore[misc]
    """Seat 0 is the agent `player_0`. Without `players`, the game has its fewest.

    Raises what `Game.setup` does, or NotImplementedError for a game that lacks an ability.
    """

    def __init__(
        self,
        game: str,
        *,
        players: int | None = None,
        options: Json | None = None,
        version: int = 1,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise InvalidRequest(f"render_mode {not_one_of(render_mode, list(_RENDER_MODES))}")
        self._game = rules = numbered(game, players, options, version)
        self.render_mode = render_mode
        self.metadata = {
            "name": f"{game.replace('-', '_')}_v{rules.choice.version}",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: spaces.Discrete(rules.wait + 1) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (rules.size,), np.float32),
                action_mask=spaces.Box(0, 1, (rules.wait + 1,), np.int8),
            )
            for agent in self._seats
        }
        # None until a seed is given, so that copies and forks do not deal alike.
        self._seeds: Random | None = None
        self._start: Json | None = None  # the state, if play did not begin with a deal
        self._match: Match | None = None

    @property
    def actions(self) -> list[Json | None]:
        """The library's action for each number. The last, None, is to wait."""
        return self._game.actions()

    def number_of(self, action: Json) -> int:
        """The number of one of the library's actions."""
        return self._game.number_of(action)

    @property
    def observation_parts(self) -> dict[str, slice]:
        """Where each named part of an observation lies."""
        return dict(self._game.parts)

    @property
    def position(self) -> Position:
        """The game so far, with all its secrets and its history, but no events."""
        game, current = self._game, self._current()
        options = {} if game.options is None else {"options": plain(game.options)}
        table = {"players": game.players, **options, "version": game.choice.version}
        start = {"state": self._start} if self._start else table | {"seed": self._seed}
        return Position(current.copy(), [], start, tuple(self._taken))

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        """Deal as the library does for this seed, which also fixes the later deals without one.

        With `options={"state": state}`, start there, and a seed replaces the state's `rng`. Other
        `options` are ignored: the game's own fix the spaces, so they go to the constructor.
        """
        game, given = self._game, self._game.seed_text(seed)
        if (state := (options or {}).get("state")) is None:
            self._seed = given or self._next_seed()
            self._match = match.start(game.rules, game.players, game.options, self._seed, None)
            self._start = None
        else:
            self._match = self._resumed(state, given)
            self._start = plain(self._match.dump())
        if given is not None:
            self._seeds = Random(given)
        self._taken: list[Action] = []
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._ask(self._match, None)

    def _next_seed(self) -> str:
        seeds = self._seeds
        return inputs.fresh_seed() if seeds is None else f"{seeds.getrandbits(128):032x}"

    def _resumed(self, state: Json, seed: str | None) -> Match:
        call = local.check(self._game.choice.game, "legal-actions", as_sent(state=state))
        stored = call.body["state"]
        with within("/state"):
            seeded = stored if seed is None else replace(stored, rng=seed)
            current = match.resume(call.game, seeded, self._next_seed)
        self._game.check_table(current, "state")
        current.check_live()
        return current

    def step(self, action: Any) -> None:
        """An illegal action raises the library's refusal, and changes nothing."""
        game, current = self._game, self._current()
        if self._decision == ENDED:
            if not self.agents:
                raise RuntimeError("every agent is done: call reset() first")
            self._was_dead_step(action)
            return
        number = game.checked(current.state, self._decision, action)
        if number == game.wait:
            self._ask(current, self._decision.seat)
        else:
            current.play_action(game.cores[number], None)
            self._taken.append(game.described[number])
            self._ask(current, None)

    def _ask(self, current: Match, after: int | None) -> None:
        game = self._game
        self._decision = game.decision(current.state, after)
        if self._decision == ENDED:
            self.rewards = dict(zip(self.agents, game.returns(current.state), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
        elif len(self._taken) >= game.most_steps:
            self._decision = ENDED
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[self._decision.seat]
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        """Made from the seat's view alone. Only the selected agent has actions in its mask."""
        game, seat = self._game, self._seats[agent]
        seen, mask = game.observe(self._current().state, seat), bytearray(game.wait + 1)
        if seat == self._decision.seat:
            for number in self._decision.numbers:
                mask[number] = 1
        return {
            "observation": np.frombuffer(seen.values(), np.float32),
            "action_mask": np.frombuffer(mask, np.int8),
        }

    def render(self) -> str | None:
        """What the selected agent sees, with its actions by their numbers. `human` prints it."""
        if self.render_mode is None:
            raise RuntimeError('to render, make the environment with render_mode="ansi"')
        text = self._game.text(self._current().state, self._seats[self.agent_selection])
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _current(self) -> Match:
        if self._match is None:
            raise RuntimeError("there is no game yet: call reset() first")
        return self._match

    def __getattr__(self, name: str) -> Any:
        hint = ": call reset() first" if name in _SET_BY_RESET else ""
        raise AttributeError(f"the environment has no `{name}`{hint}")

    def __getstate__(self) -> dict[str, Any]:
        if self._match is None:
            return vars(self).copy()
        # Only released formats, so that a later release opens it too.
        return vars(self) | {"_match": as_text(self._match.dump()), "_taken": plain(self._taken)}

    def __setstate__(self, kept: dict[str, Any]) -> None:
        self.__dict__.update({"_start": None} | kept)
        self._game = game = unpickled_game(kept["_game"])
        if kept["_match"] is None:
            self._seeds = None  # release 1.1.0 drew them before any reset
        else:
            self._match = game.resume(kept["_match"])
            # Release 1.1.0 kept the actions themselves, and not their JSON.
            self._taken = list(map(action_reader(game.rules).read, plain(kept["_taken"])))


env = Env
