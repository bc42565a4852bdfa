"""The tables on each game's page hold what the game declares, and nothing else."""

from typing import get_args

import pytest

import referee
from referee.engines.bristol import wire
from referee.engines.core.wire import Secret
from referee.engines.registry import GAMES
from tests.manual.pages import names, numbers, page, spans, table, tables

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


def test_bristols_phases_and_memories():
    assert names(table("bristol-1350", "`phase`")) == sorted(get_args(wire.Phase))
    assert names(table("bristol-1350", "`type`")) == sorted(get_args(wire.Happening))


def test_bristols_seatings():
    heading, riders, remedies = next(
        it for it in tables(page("bristol-1350")) if it[0][0] == "Players"
    )
    stated = {
        players: (numbers(seated), int(cards))
        for counts, seated, cards in zip(heading[1:], riders[1:], remedies[1:], strict=True)
        for players in range(numbers(counts)[0], numbers(counts)[-1] + 1)
    }
    seatings = referee.load("bristol-1350").about["components"]["seatings"]
    assert stated == {one["players"]: (one["riders"], one["remedies"]) for one in seatings}


def test_epidemics_standard_board():
    board = referee.load("epidemic").about["components"]["board"]
    assert table("epidemic", "Region (stand-in)") == [
        [
            f"`{region['name']}`",
            f"`{region['globe']}`",
            ", ".join(f"{space['number']} {space['name']}" for space in region["spaces"]),
        ]
        for region in board["regions"]
    ]
    cards = table("epidemic", "Board card (stand-in)")
    assert [
        {"card": card.strip("`"), "front": numbers(front), "back": numbers(back)}
        for card, _, front, back in cards
    ] == board["bonuses"]
    others = dict(table("epidemic", "Other stand-ins"))
    assert others["Links"] == ", ".join(f"{one}-{other}" for one, other in board["links"])
    first, second = board["mutation_steps"]
    assert numbers(others["Track"]) == [0, board["track_length"], 1, first, 2, second]
