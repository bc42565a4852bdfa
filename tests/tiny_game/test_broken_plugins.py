"""A broken or duplicate plug-in stops start-up with one line that names it."""

import sys

import pytest

from referee.cli.plugins import check_plugins
from referee.engines import registry
from referee.engines.registry import BUILT_IN, GAMES, PluginError
from tests.support.plugins import declared, referee

HEADER = """
import enum, sys
from msgspec import defstruct
from msgspec.structs import replace
from referee.kit import Event, Game
from referee.engines.registry import GAMES
from tests.tiny_game.hunch.game import Hunch

def changed(events=(), **facts):
    class Changed(Hunch):
        def __init__(self, version=1):
            super().__init__(version)
            self.facts = replace(self.facts, **facts)
            self.wire = replace(self.wire, events=(*self.wire.events, *events))
    return Changed

def event(name, kind=int):
    return [defstruct(name, [("value", kind)], bases=(Event,), frozen=True)]
"""
BROKEN = {
    "import nothing_of_this_name": "cannot be imported: ModuleNotFoundError: [^;]*$",
    "from engines.game import Log": "cannot be imported: .*from referee.kit in place of engines",
    "def (": "cannot be imported: SyntaxError",
    "sys.exit('two\\nlines')": "cannot be imported: SystemExit: two lines",
    "pass": "cannot be imported: AttributeError",
    "Mine = Hunch()": "does not name a subclass",
    "class Mine(Game): legal = play = Hunch.legal": "does not define setup, describe, load",
    "class Mine(Hunch): __init__ = lambda self, size: None": "cannot be constructed",
    "class Mine(Hunch): __init__ = lambda self: None": "has no facts",
    "Mine = changed(id='a/b')": "has the id 'a/b'",
    "Mine = changed(versions=(2,))": "must have a version 1",
    "Mine = changed(versions=(1, 3))": "version 3: KeyError",
    "class Mine(Hunch): __init__ = lambda self, v=1: Hunch.__init__(self)": "gave version 1",
    "class Mine(Hunch): setup = lambda *_: 1 / 0": "version 1: ZeroDivisionError",
    "class Mine(Hunch): dump = lambda *_: {}": "version 1: ValidationError",
    "class Mine(Hunch): view = lambda *_: object()": "version 1: TypeError",
    "Mine = changed(event('Odd', complex))": "cannot be described in the reference",
    "Mine = changed(event('Move'))": "two schemas would be HunchMove",
    "Mine = changed(event('Action'))": "two schemas would be HunchAction",
    "Mine = changed(event('MoveJob'))": "two schemas would be HunchMoveJob",
    "Mine = changed(event('DieRolled'))": "two schemas would be HunchDieRolled",
    "Mine = changed(event('List'), name='Game')": "two schemas would be GameList",
    "Mine = changed(name='?')": "has no letter or digit",
    "Mine = changed(id='epidemic')": "same id, epidemic, as the built-in game epidemic",
    "Mine = changed(name='epidemic!')": "same schema prefix, Epidemic, as the built-in",
    "Mine = changed(id='bristol_1350')": "same operation id, bristol_1350_about",
}
NAMED = "the plug-in 'mine = my_game:Mine' of my_package 1.0"


def package(site, source):
    (site / "my_game.py").write_text(HEADER + source)
    return declared(site, "my_package", mine="my_game:Mine")


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A folder whose plug-ins, and no others, this process loads anew."""
    found = registry.entry_points
    monkeypatch.setattr(
        registry,
        "entry_points",
        lambda group: [e for e in found(group=group) if e.dist.locate_file("") == tmp_path],
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(GAMES, "_games", None)
    yield tmp_path
    sys.modules.pop("my_game", None)


@pytest.mark.parametrize(("source", "cause"), BROKEN.items())
def test_a_broken_plugin_is_named_with_its_fault(site, source, cause):
    package(site, source)
    for _ in range(2):
        with pytest.raises(PluginError, match=f"^{NAMED} .*{cause}[^\n]*$"):
            check_plugins()


def test_two_plugins_with_one_id_are_both_named(site):
    package(site, "Mine = Hunch")
    declared(site, "other_package", other="my_game:Hunch")
    with pytest.raises(PluginError, match=f"other_package 1.0 has the same id.* as {NAMED}"):
        check_plugins()


def test_a_plugin_may_look_games_up_and_use_an_enum(site):
    package(site, "GAMES['epidemic']\nMine = changed(event('Led', enum.Enum('Suit', 'A B')))")
    check_plugins()
    assert list(GAMES) == [*BUILT_IN, "hunch"]
    assert "hunch" not in BUILT_IN


@pytest.mark.parametrize(
    "command",
    [
        "serve --port 0",
        "api --port 0",
        "worker",
        "simulate epidemic --levels easy",
        "check epidemic",
    ],
)
def test_every_command_stops(tmp_path, command):
    env = package(tmp_path, "1 / 0") | {"XDG_DATA_HOME": str(tmp_path)}
    done = referee(env, *command.split())
    line = f"Error: {NAMED} cannot be imported: ZeroDivisionError: division by zero\n"
    assert (done.returncode, done.stdout, done.stderr) == (1, "", line)
