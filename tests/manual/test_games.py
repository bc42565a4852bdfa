"""The tables on each game's page hold what the game declares, and nothing else."""

import pytest

from engines.registry import GAMES
from engines.wire import Secret
from tests.manual.pages import names, spans, table

each_game = pytest.mark.parametrize("game_id", ["bristol-1350", "epidemic"])


def events(game_id):
    return {event.__struct_config__.tag: event for event in GAMES[game_id].wire.events}


def meanings(rows):
    return {code.strip("`"): meaning for code, meaning in rows}


@each_game
def test_the_rules_and_their_meanings(game_id):
    facts = GAMES[game_id].facts
    assert meanings(table(game_id, "`rule`", "Meaning")) == dict(facts.rules)
    assert meanings(table(game_id, "`rule`", "What must hold")) == dict(facts.state_rules)


@pytest.mark.parametrize(
    ("game_id", "heading"), [("bristol-1350", "`outcome.reason`"), ("epidemic", "`reason`")]
)
def test_the_endings(game_id, heading):
    assert set(names(table(game_id, heading))) == set(GAMES[game_id].facts.endings)


@each_game
def test_the_options(game_id):
    stated = {name.split(".")[0] for name in names(table(game_id, "Option"))}
    assert stated == set(GAMES[game_id].wire.options.__struct_fields__)


@each_game
def test_the_fields_of_a_state(game_id):
    stated = {name.split("[")[0] for name in names(table(game_id, "Field", "Meaning"))}
    assert stated == set(GAMES[game_id].wire.state.__struct_fields__)


def test_bristols_events_and_which_are_secret():
    rows, declared = table("bristol-1350", "About", "Public", "Secret"), events("bristol-1350")
    secret = {tag for tag, event in declared.items() if issubclass(event, Secret)}
    assert names(rows, 1) == sorted(declared.keys() - secret)
    assert names(rows, 2) == sorted(secret)


def test_epidemics_events_and_their_fields():
    rows = table("epidemic", "`type`", "Fields")
    # A field's remark is in brackets.
    stated = {tag.strip("`"): set(spans(fields.split("(")[0])) for tag, fields in rows}
    assert stated == {
        tag: set(event.__struct_fields__) for tag, event in events("epidemic").items()
    }
