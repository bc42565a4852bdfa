"""A plug-in takes `draws` for nothing, and kinds of its own as the manual shows."""

import re

import pytest

from referee import ChanceNeeded, ImpossibleChance, kit
from referee.engines import match
from referee.kit import Action, Draws, Facts, Outcome, SimpleGame, SimpleState, Small
from tests.support.stack import ROOT

PAGE = (ROOT / "docs/game-interface.md").read_text()
EXAMPLE = dict(vars(kit))
exec(re.search(r"```python\n(class Rolls.*?)```", PAGE, re.DOTALL)[1], EXAMPLE)


class Throw(Action, tag="throw"):
    pass


class Thrown(SimpleState):
    face: Small = 0
    coin: Small = 0

    def deal(self, chance, tell):
        pass

    def actions(self):
        return [Throw()]

    def apply(self, action, chance, tell):
        self.face, self.coin = EXAMPLE["roll"](chance), chance.below(2)
        return Outcome("thrown", ())


class Throwing(SimpleGame):
    FACTS = Facts("throwing", "Throwing", "One throw.", "Nobody", 1, 1, endings={"thrown": "Done."})
    STATE, ACTIONS, CHANCE = Thrown, (Throw,), EXAMPLE["Rolls"]


def throw(asked=(), **lists):
    game = Throwing()
    current = match.resume(game, match.start(game, 1, None, "", None).dump(), str)
    current.play_given(0, None, game.wire.chance(**lists), asked, "/chance")
    return current.dump().face, current.dump().coin


def test_its_own_kind_goes_before_the_draws():
    assert issubclass(Throwing().wire.chance, Draws)
    assert throw(dice=(6,), draws=(1,)) == (6, 1)
    assert throw(draws=(2, 0)) == (3, 0)


@pytest.mark.parametrize(
    ("asked", "words"), [(["dice"], "roll a die"), (["draws"], "draw a number from 0 to 5")]
)
def test_it_asks_in_words(asked, words):
    with pytest.raises(ChanceNeeded, match=words):
        throw(asked)


@pytest.mark.parametrize(
    ("lists", "pointer"),
    [({"dice": (7,)}, "/chance/dice/0"), ({"draws": (5, 2)}, "/chance/draws/1")],
)
def test_it_refuses_what_cannot_happen(lists, pointer):
    with pytest.raises(ImpossibleChance) as raised:
        throw(**lists)
    assert raised.value.pointer == pointer
