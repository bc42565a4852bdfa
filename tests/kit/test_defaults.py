"""The refusal, picture and bots that a game gets when it writes none."""

from xml.etree import ElementTree

import msgspec
import pytest

from referee.engines import match
from referee.engines.core.chance import fast_chance
from referee.engines.core.errors import IllegalAction
from referee.engines.core.wire import Facts
from referee.engines.game import Game
from referee.engines.registry import BUILT_IN
from referee.engines.search.budget import Budget
from referee.engines.svg.plain_view import draw_view
from tests.kit.games import Endless, Leaps, LiarsDice, Nim, Take, dealt

SVG = "{http://www.w3.org/2000/svg}"


def refusal(current, action):
    with pytest.raises(IllegalAction) as raised:
        current.find(msgspec.convert(action, current.game.wire.action), None)
    assert raised.value.rule == "not_legal"
    return raised.value


def advice(current, level="strong", budget=None, seed="s"):
    view = current.view(current.to_act())
    return current.game.advise(view, level, fast_chance(seed), budget or Budget(300))


def wins(game, level, rival, games):
    won = 0
    for seed in range(games):
        current, seat, step = match.start(game, 2, None, str(seed), None), seed % 2, 0
        while (mover := current.to_act()) is not None:
            step += 1
            current.play_bot(level if mover == seat else rival, f"{seed} {step}", Budget(200), None)
        won += seat in current.state.outcome().winners
    return won


def test_a_refusal_says_what_is_legal_instead():
    assert refusal(dealt(LiarsDice()), {"type": "challenge"}).detail == (
        "type must be bid here, not challenge"
    )
    current = dealt(LiarsDice(), bid={"type": "bid", "count": 2, "face": 4}, bidder=1)
    low = refusal(current, {"type": "bid", "count": 2, "face": 3})
    assert low.detail == "face must be 5 or 6 here, not 3"
    assert low.params == {"case": "all", "field": "face", "legal": [5, 6], "value": 3}
    many = refusal(dealt(Endless()), {"type": "take", "number": 50})
    assert (many.params["count"], many.params["legal"]) == (20, list(range(12)))


def test_refusals_and_bots_use_only_the_actions_of_their_seat():
    class Shared(Nim):
        def owner(self, state, action):
            return 1 if action.number in (3, 4) else 0

    current = dealt(Shared())
    assert refusal(current, {"type": "take", "number": 9}).params["legal"] == [1, 2]
    assert refusal(current, {"type": "take", "number": 4}).params["legal"] == [3]
    ended_by_three = dealt(Shared(), stones=3)
    for level in ("random", "easy", "strong"):
        for seed in "abcde":
            chosen = advice(ended_by_three, level, seed=seed).action
            assert current.game.describe(chosen) != Take(3)


def test_only_games_that_use_the_default_refusal_list_it():
    nim = Nim()
    plain = Facts("plain", "Plain", "", "", 2, 2, rules={"own": "Its own."})

    class Plain(Game):
        pass

    class Explaining(Game):
        def explain(self, state, action):
            return IllegalAction("own", "no")

    assert set(Plain(plain, nim.wire).facts.rules) == {"not_legal", "own"}
    assert Explaining(plain, nim.wire).facts is plain
    assert "not_legal" in nim.facts.rules
    assert not any("not_legal" in game.facts.rules for game in BUILT_IN.values())


def test_the_picture_shows_the_view():
    current = dealt(LiarsDice(), dice=[[2, 6], [3]])
    root = ElementTree.fromstring(current.game.render(current.view(0)))
    assert root.findtext(f"{SVG}title") == "Liar's Dice: Seat 0 to act."
    assert "Dice 0: 2, 6. Dice 1: ?." in root.findtext(f"{SVG}desc")


def test_the_picture_of_any_view_is_escaped_and_bounded():
    view = {"<b>": "<script>\0" + "x" * 9999, "many": [list(range(999))] * 999}
    svg = draw_view(Nim().facts, view, 2, 0, None)
    texts = [text.text for text in ElementTree.fromstring(svg).iter(f"{SVG}text")]
    assert any(text.startswith("<script>") for text in texts)
    assert max(map(len, texts)) <= 32
    assert len(texts) < 4000


@pytest.mark.parametrize(
    ("game", "level", "rival", "games", "at_least"),
    [
        (LiarsDice, "easy", "random", 30, 27),
        (LiarsDice, "strong", "easy", 16, 12),
        (Nim, "easy", "random", 60, 42),
        (Leaps, "strong", "random", 20, 16),
    ],
)
def test_each_level_beats_the_one_below(game, level, rival, games, at_least):
    assert wins(game(), level, rival, games) >= at_least


def test_strong_estimates_the_odds_from_the_view_alone():
    # The bid is true one time in six, and the loser of the challenge is out.
    bid = {"type": "bid", "count": 2, "face": 5}
    answers = [
        advice(dealt(LiarsDice(), dice=[[5], [face]], bid=bid, bidder=1), budget=Budget(1500))
        for face in (1, 5)
    ]
    first, second = ((a.action, a.win_probability, a.alternatives) for a in answers)
    assert first == second
    assert type(LiarsDice().describe(first[0])).__name__ == "Challenge"
    assert first[1] == pytest.approx(5 / 6, abs=0.04)
    assert [odds for _, odds in first[2]] == [None]  # so far behind that it got a glance


@pytest.mark.parametrize("iterations", [1, 2, 50, 400])
def test_strong_keeps_to_its_budget_in_a_game_that_never_ends(iterations):
    current, budget = dealt(Endless()), Budget(iterations)
    assert advice(current, budget=budget).action in current.game.legal(current.state)
    assert budget.spent == iterations
    assert advice(current, "easy").action in current.game.legal(current.state)


def test_strong_watches_the_clock():
    ticks = iter(range(101))
    budget = Budget(None, lambda: min(next(ticks, 100), 100) / 100)
    advice(dealt(Endless()), budget=budget)
    assert 10 < budget.spent < 50
