"""The tables on each game's page hold what the game declares, and nothing else."""

from typing import get_args

import pytest

import referee
from referee.engines.bristol import wire
from referee.engines.registry import GAMES
from tests.manual.pages import names, numbers, page, table, tables
from tests.support.stack import ROOT

each_game = pytest.mark.parametrize("game_id", ["bristol-1350", "epidemic"])


@pytest.mark.parametrize(
    ("game_id", "heading"), [("bristol-1350", "`outcome.reason`"), ("epidemic", "`reason`")]
)
def test_the_endings(game_id, heading):
    assert set(names(table(game_id, heading))) == set(GAMES[game_id].facts.endings)


@each_game
def test_every_option_is_named(game_id):
    text = (ROOT / "docs" / f"{game_id}.md").read_text(encoding="utf-8")
    options = GAMES[game_id].wire.options.__struct_fields__
    assert [name for name in options if f"`{name}`" not in text and f'"{name}"' not in text] == []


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
