"""The numberings, observations and samples of the built-in games and of simple ones."""

from collections import Counter
from hashlib import sha256
from typing import Annotated, Literal

import pytest
from msgspec import Meta, json

from referee.engines.core.chance import GameChance, ScriptedChance, fast_chance
from referee.engines.core.wire import Action, Small
from referee.engines.registry import BUILT_IN
from referee.engines.simple.learning import every_action
from tests.kit.games import Leaps, LiarsDice, Nim, positions

BRISTOL, EPIDEMIC = BUILT_IN["bristol-1350"], BUILT_IN["epidemic"]


@pytest.mark.parametrize(
    ("game", "digest"), [(BRISTOL, "230e8563fe9e"), (EPIDEMIC, "c5fce55b645d")]
)
def test_numbers_keep_their_meaning(game, digest):
    actions = [game.describe(action) for action in game.possible_actions(3, None)]
    assert sha256(json.encode(actions)).hexdigest()[:12] == digest


@pytest.mark.parametrize("game", [BRISTOL, EPIDEMIC])
def test_chance_nodes_reach_the_deal_of_a_seed(game):
    recorded = ScriptedChance([], GameChance("7"))
    game.setup(4, None, recorded, None)
    for made in range(len(recorded.draws) + 1):
        chance = ScriptedChance(recorded.draws[:made], fast_chance("rest"))
        state = game.setup(4, None, chance, None)
        assert bool(chance.next_bound) == (made < len(recorded.draws))
    assert game.dump(state, "") == game.dump(game.setup(4, None, GameChance("7"), None), "")


@pytest.mark.parametrize("game", [EPIDEMIC, LiarsDice(), Leaps(), Nim(2)])
def test_an_observation_tells_views_apart(game):
    seen = {}
    for current in positions(game, 4):
        view = current.view(0)
        assert seen.setdefault(game.observe(view, 0).values().tobytes(), view) == view
    assert len(seen) > 10


def test_an_observation_holds_what_the_seat_alone_remembers():
    peeks = 0
    for current in positions(BRISTOL, 6):
        last = current.dump().memory[-1]
        if last.type == "peek":
            peeks += 1
            (seat, ghost), symptom = last.pawns, last.seen[0].symptom
            for viewer in range(current.state.seats()):
                out = BRISTOL.observe(current.view(viewer), viewer)
                peeked = out.values()[out.parts()["peeked"]]
                assert peeked[(2 * ghost + last.card) * 4 + symptom - 1] >= (viewer == seat)
                assert any(peeked) <= any(it.seen for it in current.view(viewer).memory)
    assert peeks


def test_samples_vary_in_every_hidden_place_and_respect_a_peek():
    chance, varied, peeks = fast_chance("worlds"), Counter(), 0
    for current in positions(BRISTOL, 6):
        last = current.dump().memory[-1]
        if last.type != "peek" or current.to_act() is None:
            continue
        peeks += 1
        seat, ghost = last.pawns
        worlds = [BRISTOL.dump(BRISTOL.sample(current.view(seat), chance), "") for _ in range(3)]
        assert {it.pawns[ghost].symptoms[last.card] for it in worlds} == {last.seen[0].symptom}
        for name in ("pawns", "symptom_deck", "remedy_deck"):
            varied[name] += len({getattr(world, name) for world in worlds}) > 1
    assert peeks > 5
    assert min(varied.values()) > peeks * 0.8


class Lay(Action, frozen=True, tag="lay"):
    cards: Annotated[tuple[Literal["a", "b"], ...], Meta(min_length=1, max_length=2)]
    face_up: bool | None = None


class Trade(Action, frozen=True, tag="trade"):
    give: Small
    take: Small


class Say(Action, frozen=True, tag="say"):
    word: Annotated[str, Meta(max_length=3)]


def test_a_simple_game_numbers_what_its_types_allow_unless_that_is_too_much():
    assert len(set(every_action((Lay,)))) == (2 + 4) * 3
    assert every_action((Lay, Trade)) is None
    assert every_action((Say,)) is None
