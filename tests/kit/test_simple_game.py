"""What SimpleGame derives from a state."""

from collections import Counter
from typing import Annotated

import msgspec
import pytest
from msgspec import Meta

from referee.engines import match
from referee.engines.core.chance import fast_chance
from referee.engines.core.errors import ImpossibleState
from referee.engines.core.wire import Facts, Record, Small, TurnStarted
from referee.engines.search.budget import Budget
from referee.engines.simple import Hidden, Private, SimpleGame, SimpleState
from referee.testing.findings import Check
from referee.testing.suite import check_game
from tests.engines.driving import as_json
from tests.kit.games import DECK, Cards, Draw, Hands, Leaps, LiarsDice, Nim, Take, dealt, positions

BID = {"type": "bid", "count": 1, "face": 6}


def play(current, action):
    log = []
    current.play(
        current.find(msgspec.convert(as_json(action), current.game.wire.action), None), log
    )
    return log


@pytest.mark.parametrize("game", [LiarsDice, Leaps, Nim])
def test_a_sampled_world_keeps_the_view_and_the_actions(game):
    game, chance = game(), fast_chance("worlds")
    for current in positions(game, 4):
        for seat in [*range(current.state.seats()), None]:
            world = game.sample(current.view(seat), chance)
            assert game.view(world, seat) == current.view(seat)
            if seat == current.to_act():
                assert game.legal(world) == game.legal(current.state)


def test_a_view_has_null_for_all_that_is_hidden():
    current = dealt(Leaps(), hands=[[1, 2], [3]], stock=[4, 4], pile=[5])
    for seat, hands in ((0, [[1, 2], [None]]), (None, [[None, None], [None]])):
        view = as_json(current.view(seat))
        assert (view["hands"], view["stock"], view["pile"]) == (hands, [None, None], [5])
        assert "rng" not in view
    assert current.game.facts.hidden_information
    assert not Nim().facts.hidden_information


def test_cards_are_sampled_evenly_from_those_unseen():
    game, chance = Leaps(), fast_chance("cards")
    view = dealt(game, hands=[[1, 1], [3]], stock=[2, 3, 4, 4, 5, 5, 6, 6], pile=[2]).view(0)
    worlds = [game.sample(view, chance).state for _ in range(900)]
    assert all(sorted(w.hands[0] + w.hands[1] + w.stock + w.pile) == sorted(DECK) for w in worlds)
    held = Counter(world.hands[1][0] for world in worlds)
    assert held == pytest.approx({2: 100, 3: 200, 4: 200, 5: 200, 6: 200}, abs=40)


def test_an_event_keeps_the_values_that_it_was_told():
    current = dealt(LiarsDice(), dice=[[6, 2], [3, 3]], bid=BID, bidder=1)
    assert as_json(play(current, {"type": "challenge"})) == [
        {"type": "cups_lifted", "dice": [[6, 2], [3, 3]], "loser": 0},
        {"type": "turn_started", "turn": 0},
    ]


def test_a_seat_without_an_action_is_passed_over_and_the_end_is_logged():
    current = dealt(LiarsDice(), 3, dice=[[1], [], [2]])
    assert play(current, BID)[-1] == TurnStarted(2)
    assert as_json(play(current, {"type": "challenge"})[-1]) == (
        {"type": "game_ended", "reason": "last_with_dice", "winners": [2]}
    )
    assert current.all_actions() == []


def test_a_turn_goes_on_when_apply_gives_none():
    current = dealt(Leaps())
    assert (play(current, Draw()), current.to_act()) == ([], 0)


def test_an_action_has_one_int_and_is_listed_once():
    current = dealt(Leaps(), hands=[[2, 2], [1]], stock=[], pile=[1])
    assert current.game.legal(current.state) == [int.from_bytes(b'{"type":"take","number":2}')]


def test_options_and_versions_travel_in_the_state():
    first, second = Nim(), Nim().at_version(2)
    assert first.wire is second.wire
    old, new = (match.start(game, 2, first.wire.options(7), "s", None) for game in (first, second))
    assert as_json(old.dump()) == {
        **{"game": "nim", "version": 1, "players": 2, "options": {"stones": 7}},
        **{"turn": 0, "outcome": None, "stones": 7, "rng": "s"},
    }
    resumed = match.resume(first, new.dump(), str)
    assert (len(old.all_actions()), len(resumed.all_actions()), resumed.dump().moves) == (3, 4, 0)


@pytest.mark.parametrize(
    ("game", "fields", "rule", "pointer"),
    [
        (LiarsDice, {"turn": 2}, "wrong_seat", "/turn"),
        (LiarsDice, {"bidder": 5}, "wrong_seat", "/bidder"),
        (LiarsDice, {"dice": [[1]]}, "wrong_seat", "/dice"),
        (LiarsDice, {"dice": [[], [1]]}, "unplayable", "/turn"),
        (LiarsDice, {"bid": BID}, "unplayable", "/"),
        (Nim, {"outcome": {"reason": "luck", "winners": []}}, "unplayable", "/outcome/reason"),
        (Nim, {"outcome": {"reason": "done", "winners": [2]}}, "wrong_seat", "/outcome/winners"),
        (Leaps, {"hands": [[1], [1]], "stock": [], "pile": [1]}, "wrong_values", "/pile"),
    ],
)
def test_an_impossible_state_is_refused(game, fields, rule, pointer):
    with pytest.raises(ImpossibleState) as raised:
        dealt(game(), **fields)
    assert (raised.value.rule, raised.value.pointer) == (rule, pointer)


@pytest.mark.parametrize(
    "fields",
    [{"hands": [[1], [2]]}, {"hands": [[None], [None]]}, {"stock": [None] * 12}, {"seat": 2}],
)
def test_an_impossible_view_is_refused(fields):
    game = Leaps()
    view = msgspec.convert(as_json(dealt(game).view(0)) | fields, game.wire.view)
    with pytest.raises(ImpossibleState):
        game.imagine(view)


@pytest.mark.parametrize("fields", [{"pile": []}, {"points": [999, 999]}])
def test_rules_that_fail_on_a_made_up_state_refuse_it(fields):
    current = dealt(Leaps(), **{"hands": [[1], [2]], "stock": [], "pile": [6]} | fields)
    advice = current.game.advise(current.view(0), "strong", fast_chance("s"), Budget(20))
    assert current.game.describe(advice.action) == Take(1)
    with pytest.raises(ImpossibleState, match="cannot go on"):
        play(current, Take(1))


def test_a_bug_in_a_dealt_game_is_not_blamed_on_the_state():
    current = match.start(Leaps(), 2, None, "s", None)
    current.state.state.pile.clear()
    with pytest.raises(IndexError):
        current.play(0, None)


def test_the_derived_profile_catches_rules_that_read_a_secret():
    class Peeking(Hands):
        def actions(self):
            top_is_low = bool(self.stock) and self.stock[-1] < 4
            return super().actions()[:: -1 if top_is_low else 1]

    class Leaky(Leaps):
        STATE = Peeking

    assert Check.SECRETS in check_game(Leaky(), games=3).findings.failures
    assert Check.SECRETS not in check_game(Leaps(), games=3).findings.failures


class Inner(Record, frozen=True):
    cards: Annotated[Cards, Hidden()]


@pytest.mark.parametrize(
    ("hint", "complaint"),
    [
        (int, "needs bounds"),
        (list[Small], "needs bounds"),
        (dict[str, int], "may hold only"),
        (Annotated[Cards, Hidden], "one mark"),
        (Annotated[list[Annotated[Cards, Hidden()]], Meta(max_length=2)], "one mark"),
        (Inner, "one mark"),
        (Annotated[Cards, Hidden()] | None, "must hold"),
        (Annotated[Small, Hidden()], "at most 256"),
        (Annotated[bool, Private()], "must be a list"),
        (Annotated[Cards, Hidden([7])], "does not allow"),
    ],
)
def test_an_unsound_field_is_named_at_start_up(hint, complaint):
    class Unsound(SimpleGame):
        FACTS = Facts("unsound", "Unsound", "", "", 2, 2)
        STATE = msgspec.defstruct("Odd", [("odd", hint, None)], bases=(SimpleState,))
        ACTIONS = (Draw,)

    with pytest.raises(TypeError, match=f"odd.*{complaint}"):
        Unsound()
