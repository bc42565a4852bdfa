"""Entries on common deals, records and groups, over HTTP."""

from collections import Counter

import pytest

import referee
from referee.api import limits
from tests.service.jobs.deployment import result_of
from tests.service.samples import BRISTOL, EPIDEMIC, ok, problem

GAME = referee.load("bristol-1350")
LEVELS = ["easy", "random", "strong:3"]


@pytest.fixture(scope="module")
def arena(stack):
    body = {"players": 3, "levels": LEVELS, "games": 29, "seed": 5, "rotate": True, "record": True}
    return result_of(stack, "simulate", body)


def test_each_entry_plays_every_seat_of_whole_deals(arena):
    assert arena["games"] == len(arena["records"]) == 30
    sat = Counter(
        (record["replay"]["seed"], seat, level)
        for record in arena["records"]
        for seat, level in enumerate(record["levels"])
    )
    assert (len(sat), set(sat.values())) == (10 * 3 * 3, {1})


def test_each_record_replays_to_its_outcome(stack, arena):
    for record in arena["records"]:
        assert ok(stack.post(f"{BRISTOL}/replay", record["replay"]))["outcome"] == record["outcome"]


def test_an_entry_thinks_with_its_own_budget(arena):
    record = arena["records"][0]
    at, seed = GAME.replay(**record["replay"] | {"actions": []}), record["replay"]["seed"]
    for step, action in enumerate(record["replay"]["actions"]):
        level = record["levels"][at.to_act].partition(":")[0]
        move = GAME.advise(at.view(at.to_act), level=level, iterations=3, seed=f"{seed}/{step}")
        assert move["action"] == action
        at = at.apply(action)


def test_the_figures_are_those_of_the_records(arena):
    records = arena["records"]
    wins = Counter(one["levels"][seat] for one in records for seat in one["outcome"]["winners"])
    for level, entry in zip(LEVELS, arena["entries"], strict=True):
        assert (entry["level"], entry["wins"]) == (level, wins[level])
        assert entry["interval"][0] <= entry["win_rate"] == wins[level] / 30 <= entry["interval"][1]
        low, high = entry["difference_interval"]
        assert low <= entry["difference"] == (wins[level] - wins["easy"]) / 30 <= high
    lengths = sorted(len(one["replay"]["actions"]) for one in records)
    told = [arena["length"][name] for name in ("min", "p10", "median", "p90", "max")]
    assert told == [lengths[rank - 1] for rank in (1, 3, 15, 27, 30)]

    front = 0
    for record in records:
        carts = GAME.replay(**record["replay"] | {"actions": []}).state["carts"]
        lead = max(carts, key=lambda cart: cart["space"])
        front += lead["riders"][0] in record["outcome"]["winners"]
    (group,) = [one for one in arena["groups"] if one["group"] == "cart 1 (lead), place 1"]
    assert (group["by"], group["wins"]) == ("starting place", front)


def test_copies_of_one_game_count_as_one(stack):
    """Equal entries play the same game in every rotation, so the seats learn nothing from them."""
    body = {"players": 4, "levels": ["easy"] * 4, "seed": 1}
    plain = result_of(stack, "simulate", body | {"games": 60})
    rotated = result_of(stack, "simulate", body | {"games": 240, "rotate": True})
    for once, four_times in zip(plain["seats"], rotated["seats"], strict=True):
        assert four_times["interval"] == pytest.approx(once["interval"], abs=0.01)
    assert {entry["difference"] for entry in rotated["entries"]} == {0}


@pytest.mark.parametrize(
    ("changes", "status", "words"),
    [
        ({"levels": ["easy", "os:getcwd"]}, 422, "must be random, easy, medium or strong"),
        ({"levels": ["easy", "mine.py:choose"]}, 422, "must be random, easy, medium or strong"),
        ({"levels": ["easy", "strong:0"]}, 422, "as in strong:200"),
        ({"levels": ["easy", "strong:200\n"]}, 422, "as in strong:200"),
        ({"levels": ["easy", "strong:20001ms"]}, 409, "at most 20000 milliseconds"),
        ({"record": True, "games": limits.RECORDED_GAMES + 1}, 409, "at most 1000 games"),
    ],
)
def test_a_bad_arena_is_refused_at_once(stack, changes, status, words):
    body = {"players": 2, "levels": ["easy"] * 2, "games": 1} | changes
    code = {409: "invalid_options", 422: "invalid_request"}[status]
    assert words in problem(stack.post(f"{EPIDEMIC}/ai/simulate", body), status, code)["detail"]
