import copy
import json
import os
import pickle
import re
from functools import partial
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import referee
from referee.pettingzoo import env
from tests.peers.learning.cases import (
    BRISTOL,
    EPIDEMIC,
    EVERY,
    FEW,
    PLUG_INS,
    SPREAD,
    cases,
    scrambled,
)

# PettingZoo exempts only its own games from these, by name.
pytestmark = [
    pytest.mark.filterwarnings("ignore:Observation is not a NumPy array"),
    pytest.mark.filterwarnings("ignore:Observation space for each agent probably"),
    pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros"),
]


def legal(table):
    return table.last()[0]["action_mask"].nonzero()[0].tolist()


def decisions(table, seed):
    """Plays at random, and stops at each decision."""
    random = Random(seed)
    table.reset(seed=seed)
    while numbers := legal(table):
        yield numbers
        table.step(random.choice(numbers))


@pytest.mark.parametrize("game", [BRISTOL, EPIDEMIC, "hunch", "liars-dice"])
def test_their_own_tests_pass_for_every_player_count_and_variant(game):
    for _, players, options in (case for case in EVERY + PLUG_INS if case[0] == game):
        make = partial(env, game, players=players, options=options)
        api_test(make(), num_cycles=50)
        seed_test(make, num_cycles=10)
    render_test(partial(env, game))


@cases(SPREAD)
def test_a_game_is_the_librarys(game, players, options):
    table, rules = env(game, players=players, options=options), referee.load(game)
    at, actions = rules.setup(players, seed=5, options=options), table.actions
    for numbers in decisions(table, 5):
        for action in table.position.history["actions"][len(at.history["actions"]) :]:
            at = at.apply(action)
        assert table.position == at
        seat = table.possible_agents.index(table.agent_selection)
        offered = at.actions_of(seat)
        waits = [len(actions) - 1] * (seat != at.to_act)
        assert numbers == sorted(map(table.number_of, offered)) + waits
        assert [actions[table.number_of(action)] for action in offered] == offered
    end, rewards = rules.replay(**table.position.history), {}
    assert end == table.position
    for agent in table.agent_iter():
        _, rewards[agent], terminated, truncated, _ = table.last()
        assert (terminated, truncated) == (True, False)
        table.step(None)
    winners = end.outcome["winners"]
    assert rewards == {f"player_{n}": 1 if n in winners else -1 for n in range(players)}


def test_every_seat_that_may_advise_is_asked_before_the_seat_to_act():
    table = env(EPIDEMIC, players=3, options={"advice": True}, render_mode="ansi")
    table.reset(seed=1)
    wait, asked = len(table.actions) - 1, []
    for _ in range(3):
        while table.position.state["phase"] != "token":
            table.step(legal(table)[-1])
        table.step(table.number_of({"type": "take_token"}))
    assert table.render().endswith(f"\n{wait}. Wait.\n")
    for number in (wait, table.number_of({"type": "advise", "seat": 2}), wait):
        asked.append(table.agent_selection)
        table.step(number)
    assert [*asked, table.agent_selection] == ["player_1", "player_2", "player_1", "player_0"]
    assert table.position.state["advisers"] == [2]
    with pytest.raises(referee.InvalidRequest, match="cannot wait"):
        table.step(wait)


@pytest.mark.parametrize("options", [None, {"ruleset": "published"}])
def test_observations_and_text_hold_no_secret(options):
    table, random = env(BRISTOL, players=3, options=options, render_mode="ansi"), Random(0)
    changed = 0
    for _ in decisions(table, 2):
        seat, twin = random.randrange(3), copy.deepcopy(table)
        other = json.dumps(scrambled(table.position, seat, random))
        twin.__setstate__(twin.__getstate__() | {"_match": other})
        twin.agent_selection = agent = f"player_{seat}"
        np.testing.assert_equal(twin.observe(agent), table.observe(agent))
        if agent == table.agent_selection:
            assert twin.render() == table.render()
        else:
            assert not table.observe(agent)["action_mask"].any()
        hands = [it.observe(f"player_{(seat + 1) % 3}")["observation"] for it in (table, twin)]
        changed += not np.array_equal(*hands)
    assert changed > 5


@cases(FEW)
def test_text_has_the_environments_numbers_and_a_copy_plays_on_alike(game, players, options):
    table = env(game, players=players, options=options, render_mode="ansi")
    for numbers in decisions(table, 3):
        listed = table.render().split("Your legal actions:")[1]
        assert sorted(map(int, re.findall(r"^(\d+)\. ", listed, re.MULTILINE))) == numbers
        twin = pickle.loads(pickle.dumps(table))
        assert (twin.position, legal(twin)) == (table.position, numbers)


def test_a_seed_fixes_the_later_deals_too():
    def deals(seed):
        table = env(BRISTOL, players=4)
        return [table.reset(given) or table.position for given in (seed, None, None)]

    assert deals(1) == deals(np.int64(1))
    assert len({*deals(1), *deals(2), *deals(None), *deals(None)}) == 12


def test_a_bad_action_is_refused_and_changes_nothing():
    table = env(EPIDEMIC, players=2)
    with pytest.raises(RuntimeError, match="reset"):
        table.step(0)
    with pytest.raises(AttributeError, match="reset"):
        table.last()
    table.reset(seed=7)
    before = table.position
    number = next(n for n in range(len(table.actions)) if n not in legal(table))
    with pytest.raises(referee.IllegalAction) as caught:
        table.step(number)
    assert caught.value.detail == before.validate(table.actions[number])["detail"]
    for action in (-1, len(table.actions), None, 1.0, "1"):
        with pytest.raises(referee.InvalidRequest, match="a number from 0 to"):
            table.step(action)
    with pytest.raises(referee.InvalidRequest, match="never legal"):
        table.number_of({"type": "take_token"})
    assert table.position == before


def test_a_game_past_its_longest_is_truncated():
    table = env("endless")
    assert len(list(decisions(table, 0))) == 5000
    assert table.last()[1:4] == (0, False, True)


def test_what_cannot_be_made_is_named():
    with pytest.raises(NotImplementedError, match=r"`possible_actions` and `observe`.* unable"):
        env("unable")
    with pytest.raises(referee.Refusal, match="players"):
        env(EPIDEMIC, players=99)
    with pytest.raises(referee.InvalidOptions, match="character"):
        env(BRISTOL, players=2, options={"characters": ["friar"]})
    with pytest.raises(referee.InvalidRequest, match="ansi or human"):
        env(EPIDEMIC, render_mode="rgb_array")


def next_seed(table):
    table.reset()
    return table.position.seed


@pytest.mark.parametrize("resets", [0, 1])
def test_copies_deal_alike_only_once_seeded(resets):
    table = env(EPIDEMIC)
    for _ in range(resets):
        table.reset()

    def seeds():
        reading, writing = os.pipe()
        if not (child := os.fork()):
            os._exit(os.write(writing, next_seed(table).encode()) != 32)
        assert os.waitpid(child, 0)[1] == 0
        copies = [copy.deepcopy(table), pickle.loads(pickle.dumps(table)), table]
        return {os.read(reading, 32).decode(), *map(next_seed, copies)}

    assert len(seeds()) == 4
    table.reset(seed=1)
    assert len(seeds()) == 1


def test_a_seed_means_what_it_does_to_the_library():
    table, game = env(BRISTOL), referee.load(BRISTOL)
    for seed in (7.0, np.float32(7), np.int64(7), np.array(7), "7", 0, 0.0):
        table.reset(seed=seed)
        assert table.position == game.setup(1, seed=seed) == game.setup(1, seed=int(seed))
    table.reset(seed=np.uint64(2**63))
    for seed in (7.5, True, [7]):
        with pytest.raises(referee.InvalidRequest, match="seed"):
            table.reset(seed=seed)
    assert table.position == game.setup(1, seed=str(2**63))


@cases(FEW)
def test_it_starts_from_a_state(game, players, options):
    played, table = (env(game, players=players, options=options) for _ in range(2))
    rules, walk = referee.load(game), decisions(played, 4)
    next(walk), next(walk)
    start = played.position.state
    table.reset(options={"state": start})
    assert table.position.history == {"state": start, "actions": []}
    played.reset(seed=4)
    played.step(Random(4).choice(legal(played)))
    while numbers := legal(played):
        np.testing.assert_equal(table.last(), played.last())
        played.step(numbers[0])
        table.step(numbers[0])
        table = pickle.loads(pickle.dumps(table))
    assert table.position == played.position == rules.replay(**table.position.history)
    table.reset(seed=4)
    assert table.position.history == played.position.history | {"actions": []}


def test_from_a_state_a_seed_decides_only_the_chance_to_come():
    table, state = env(BRISTOL, players=3), referee.load(BRISTOL).setup(3, seed=1).state

    def rng_after(seed, **changes):
        table.reset(seed, {"state": state | changes})
        assert table.position.state | {"rng": state["rng"]} == state
        return table.position.state["rng"]

    assert (rng_after(None), rng_after(5)) == (state["rng"], "5")
    fresh = [rng_after(seed, rng=None) for seed in (6, None, None, 6, None, None)]
    assert fresh[:3] == fresh[3:]
    assert len(set(fresh)) == 3


def test_a_state_that_does_not_fit_is_refused_and_changes_nothing():
    table, game = env(EPIDEMIC, players=2), referee.load(EPIDEMIC)
    *_, _ = decisions(table, 1)
    ended = table.position
    for state, refusal in [
        (game.setup(3).state, referee.InvalidOptions),
        (game.setup(2, options={"advice": True}).state, referee.InvalidOptions),
        (ended.state, referee.GameOver),
        (referee.load(BRISTOL).setup(2).state, referee.InvalidRequest),
        ({}, referee.InvalidRequest),
    ]:
        with pytest.raises(refusal):
            table.reset(options={"state": state})
    assert table.position.history == ended.history
    with pytest.raises(referee.InvalidOptions, match="another version"):
        env("hunch", players=3).reset(options={"state": referee.load("hunch", 2).setup(3).state})
