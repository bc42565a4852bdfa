"""The games on offer: the built-in ones, and those that installed packages add."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.metadata import EntryPoint, entry_points
from typing import Any

import msgspec

from referee.engines import match
from referee.engines.bristol.game import Bristol
from referee.engines.core.sentences import listing
from referee.engines.epidemic.game import Epidemic
from referee.engines.game import Game

ENTRY_POINT_GROUP = "referee.games"
_URL_SAFE_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]*")
# The abstract methods of Game. Compiled, they lose the mark that would say so.
_REQUIRED = ("setup", "legal", "play", "describe", "load", "dump", "view", "imagine")

BUILT_IN: Mapping[str, Game[Any]] = {game.facts.id: game for game in (Bristol(), Epidemic())}


class PluginError(Exception):
    """A plug-in that cannot be offered. The message is one line, and names it."""


class _Registry(Mapping[str, Game[Any]]):
    """Maps each id to version 1 of its game. Raises PluginError.

    Plug-ins load at first use, and not on import, so that they may import this module too.
    """

    def __init__(self) -> None:
        self._games: dict[str, Game[Any]] | None = None
        self._origins: dict[str, str] = {}

    def load(self) -> dict[str, Game[Any]]:
        if self._games is None:
            # Set first: a plug-in that looks a game up while it loads sees those before it.
            self._games = dict(BUILT_IN)
            try:
                for entry in sorted(entry_points(group=ENTRY_POINT_GROUP), key=_origin):
                    self._add(entry, self._games)
            except BaseException:
                self._games = None
                raise
        return self._games

    def origin(self, game_id: str) -> str:
        """Where a game came from, in words."""
        return self._origins.get(game_id, f"the built-in game {game_id}")

    def _add(self, entry: EntryPoint, games: dict[str, Game[Any]]) -> None:
        origin = _origin(entry)
        game = _construct(entry, origin)
        _check_facts(game, origin)
        if game.facts.id in games:
            taken = f"has the same id, {game.facts.id}, as {self.origin(game.facts.id)}"
            raise PluginError(f"{origin} {taken}")
        for number in game.facts.versions:
            with blaming(origin, f"cannot deal, store and show a game of version {number}"):
                _try_out(game, number)
        games[game.facts.id], self._origins[game.facts.id] = game, origin

    def __getitem__(self, game_id: str) -> Game[Any]:
        return self.load()[game_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self.load())

    def __len__(self) -> int:
        return len(self.load())


@contextmanager
def blaming(origin: str, fault: str) -> Iterator[None]:
    """Turns whatever a plug-in's code raises into a PluginError."""
    try:
        yield
    except (Exception, SystemExit) as error:
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        raise PluginError(f"{origin} {fault}: {cause}") from error


def _origin(entry: EntryPoint) -> str:
    package = f"{entry.dist.name} {entry.dist.version}" if entry.dist else "an unknown package"
    return f"the plug-in '{entry.name} = {entry.value}' of {package}"


def _load(entry: EntryPoint) -> object:
    try:
        return entry.load()
    except ImportError as error:
        # With a dot, if the user has a module of their own called `engines`.
        if (error.name or "").partition(".")[0] != "engines":
            raise
        step = "since Referee 1.2, import from referee.kit in place of engines.*"
        raise ImportError(f"{error}; {step}", name=error.name) from error


def _construct(entry: EntryPoint, origin: str) -> Game[Any]:
    with blaming(origin, "cannot be imported"):
        named = _load(entry)
    if not (isinstance(named, type) and issubclass(named, Game)):
        raise PluginError(f"{origin} does not name a subclass of referee.kit.Game")
    if missing := [name for name in _REQUIRED if getattr(named, name) is getattr(Game, name)]:
        raise PluginError(f"{origin} does not define {listing(missing)}")
    with blaming(origin, "cannot be constructed without arguments"):
        construct: Any = named
        game: Game[Any] = construct()
    return game


def _check_facts(game: Game[Any], origin: str) -> None:
    with blaming(origin, "has no facts"):
        game_id, versions = game.facts.id, list(game.facts.versions)
    if not (isinstance(game_id, str) and _URL_SAFE_ID.fullmatch(game_id)):
        wanted = "letters, digits, '-', '_' and '.', with a letter or digit first"
        raise PluginError(f"{origin} has the id {game_id!r}, but a URL needs {wanted}")
    if 1 not in versions or game.version != 1:
        raise PluginError(f"{origin} must have a version 1, and be that without arguments")


def _try_out(first: Game[Any], number: int) -> None:
    game = first.at_version(number)
    if (game.facts.id, game.version) != (first.facts.id, number):
        raise ValueError(f"its constructor gave version {game.version} of {game.facts.id}")
    dealt = match.start(game, game.facts.min_players, None, "trial", [])
    stored = msgspec.json.decode(msgspec.json.encode(dealt.dump()), type=game.wire.state)
    again = match.resume(game, stored, lambda: "trial")
    msgspec.json.encode([game.facts.components, again.view(None), again.view(0)])
    msgspec.json.encode(again.all_actions())


GAMES = _Registry()
