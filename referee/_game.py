"""A game, as the library offers it."""

from collections.abc import Callable, Iterable
from typing import Any

from referee._position import Json, Position
from referee.api import about, ai, inputs, local, rules
from referee.api.forms import Forms, load_request
from referee.api.local import as_sent, plain
from referee.api.problems import InvalidRequest
from referee.arena import request, running
from referee.engines import game as engine
from referee.engines.core.chance import GameChance, fast_chance
from referee.engines.core.errors import InvalidOptions, UnsupportedVersion
from referee.engines.core.seats import SPECTATOR
from referee.engines.core.wire import Event, Level
from referee.engines.match import Match
from referee.engines.registry import GAMES

Seed = str | int | None


def games() -> list[str]:
    """The ids of the built-in games and of the installed plug-ins."""
    return list(GAMES)


def load(game: str, version: int = 1) -> "Game":
    """One version of a game's rules. Raises NotFound or UnsupportedVersion."""
    first = local.find_game(game)
    if type(number := as_sent(version=version)["version"]) is not int:
        raise UnsupportedVersion(repr(version), first.facts.versions)
    return Game(first.at_version(number))


class Game:
    """Deals and resumes positions, and answers from a seat's view. Get one from `load`.

    A state or a view names its own version, and is read by that one.
    """

    def __init__(self, rules: engine.Game[Any]) -> None:
        self._rules = rules

    @property
    def id(self) -> str:
        return self._rules.facts.id

    @property
    def version(self) -> int:
        return self._rules.version

    @property
    def about(self) -> Json:
        """Player counts, options, components and codes, as `GET /v1/games/{game}` gives them."""
        return dict(plain(about.details(self._rules)))

    def setup(self, players: int, *, seed: Seed = None, options: Json | None = None) -> Position:
        """Shuffle and deal. Without a seed, a fresh one is drawn; the position tells it."""
        sent = as_sent(players=players, seed=seed, options=options, version=self.version)
        call = local.check(self.id, "setup", sent)
        events: list[Event] = []
        used = inputs.seed_in(call.body)
        current = rules.deal(call, used, events)
        return Position(current, events, _start(call.body, used))

    def resume(self, state: Json) -> Position:
        """Go on from a state, be it from a position, the service or your own hand."""
        call = local.check(self.id, "legal-actions", as_sent(state=state))
        current = inputs.open_match(call.game, call.body)
        return Position(current, [], {"state": current.dump()})

    def replay(
        self,
        *,
        actions: Iterable[Json] = (),
        chances: Iterable[Json | None] = (),
        by_bot: Iterable[int] = (),
        state: Json | None = None,
        players: int | None = None,
        seed: Seed = None,
        options: Json | None = None,
        version: int | None = None,
    ) -> Position:
        """Take actions from a state, or from a deal. `game.replay(**at.history)` equals `at`.

        A refusal's `index` names the action.
        """
        if version is None and state is None:
            version = self.version
        start = {"state": state, "players": players, "seed": seed, "options": options}
        given = {name: value for name, value in start.items() if value is not None}
        steps = {"actions": list(actions), "chances": list(chances), "by_bot": list(by_bot)}
        call = local.check(self.id, "replay", as_sent(**given, version=version, **steps))
        events: list[Event] = []
        used = rules.replay_seed(call.body)
        current = rules.story_start(call, events, used)
        start = {"state": current.dump()} if used is None else _start(call.body, used)
        rules.take_all(current, call.body, events)
        start |= {"by_bot": call.body["by_bot"]} if call.body["by_bot"] else {}
        given_chances = tuple(rules.chances_in(call.body)) if call.body["chances"] else ()
        return Position(current, events, start, tuple(call.body["actions"]), given_chances)

    def advise(
        self,
        view: Json,
        *,
        level: Level = ai.DEFAULT_LEVEL,
        iterations: int | None = None,
        milliseconds: int | None = None,
        seed: Seed = None,
    ) -> Json:
        """A bot's move for the seat to act, from that seat's view, as `ai/move` gives it.

        Give one budget or none. With `iterations`, the same seed gives the same move.
        """
        budget = ai.budget_of(iterations, milliseconds)
        return dict(self._answer("ai/move", view=view, level=level, seed=seed, budget=budget))

    def review(
        self,
        history: Json,
        *,
        seat: int | None = None,
        iterations: int | None = None,
        milliseconds: int | None = None,
    ) -> Json:
        """What each decision cost, as `ai/review` gives it. `history` is a body for `replay`."""
        version = {} if "state" in history else {"version": self.version}
        budget = ai.budget_of(iterations, milliseconds)
        return dict(
            self._answer("ai/review", **version | history | {"seat": seat, "budget": budget})
        )

    def simulate(
        self,
        levels: Iterable[str | Callable[..., Json]],
        *,
        games: int = 100,
        seed: Seed = None,
        rotate: bool = False,
        options: Json | None = None,
        state: Json | None = None,
    ) -> Json:
        """Let bots play whole games in this process, and give the result of `ai/simulate`.

        `levels` has an entry for each seat: a level, or `choose(view, legal_actions, rng)`. What a
        function raises is passed on, with a note of the seat, the step and the seed.
        """
        if isinstance(levels, str) or not isinstance(levels, Iterable):
            raise InvalidRequest("levels is a list, with an entry for each seat", pointer="/levels")
        levels = list(levels)
        own = {seat: entry for seat, entry in enumerate(levels) if callable(entry)}
        deal = {"players": len(levels), "version": self.version}
        start = deal if state is None else {"state": state}
        named = ["random" if callable(entry) else entry for entry in levels]
        sent = as_sent(
            **start, options=options, levels=named, games=games, seed=seed, rotate=rotate
        )
        first = local.find_game(self.id)
        body = load_request(Forms(*request.forms(first)), sent)[1]
        return dict(plain(running.run_here(request.plan_for(first, body), body["games"], own)))

    def observe(self, view: Json, seat: int | None = None) -> Any:
        """A seat's view as the `float32` array that PettingZoo gives that seat. It needs numpy.

        In a game with no secrets, `seat` says whose it is: by default that of the seat to act.
        """
        import numpy as np  # only here, as the library does not depend on it

        call = local.check(self.id, "legal-actions", as_sent(view=view, seat=seat))
        current, seat = inputs.viewed_match(call.game, call.body)
        if seat is None:
            seat = getattr(call.body["view"], "seat", current.to_act())
        if seat is None or seat == SPECTATOR:
            raise InvalidOptions("/seat", "an observation is a seat's, and this view names none")
        # Viewed afresh, because a stored view may lack the derived fields.
        seen = current.game.observe(current.view(seat), seat)
        if seen is None:
            raise NotImplementedError(f"this needs `observe`, which {self.id} does not have")
        return np.frombuffer(seen.values(), np.float32)

    def legal_actions(self, view: Json) -> list[Json]:
        """What the seat whose view this is may do."""
        return list(self._answer("legal-actions", view=view)["legal_actions"])

    def validate(self, view: Json, action: Json) -> Json:
        """Whether an action is `legal`, and if not its `rule`, `detail` and `params`."""
        return dict(self._answer("validate", view=view, action=action))

    def svg(self, view: Json) -> str:
        """A picture of a view."""
        return str(local.answer(self.id, "render", as_sent(view=view)).content)

    def text(self, view: Json, seat: int | None = None) -> str:
        """A view in words. In a game with no secrets, `seat` says whose actions to list."""
        sent = as_sent(view=view, seat=seat, format="text")
        return str(local.answer(self.id, "render", sent).content)

    def sample(self, view: Json, *, seed: Seed = None) -> Position:
        """A random world that fits a view: what the seat cannot see is drawn anew."""
        call = local.check(self.id, "ai/move", as_sent(view=view, seed=seed))
        known = inputs.viewed_match(call.game, call.body)[0].game
        chance = fast_chance(str(inputs.seed_in(call.body)))
        world = known.sample(call.body["view"], chance)
        current = Match(known, world, GameChance(f"sample/{chance.fork().value}"))
        return Position(current, [], {"state": current.dump()})

    def _answer(self, path: str, **body: object) -> Any:
        return plain(local.answer(self.id, path, as_sent(**body)))

    def __repr__(self) -> str:
        return f"referee.load({self.id!r}, version={self.version})"

    def __reduce__(self) -> tuple[Any, ...]:
        return load, (self.id, self.version)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._rules is other._rules

    def __hash__(self) -> int:
        return hash(self._rules)


def _start(body: Json, seed: str | int) -> Json:
    options = {} if body["options"] is None else {"options": body["options"]}
    return {"players": body["players"], **options, "version": body["version"] or 1, "seed": seed}
