import copy
import json
import pickle
import runpy
import subprocess
import sys
import time
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

import referee
from referee.engines.core.chance import GameChance, ScriptedChance
from referee.engines.registry import GAMES
from referee.openspiel import load
from referee.testing import trial
from tests.peers.learning.cases import BRISTOL, EPIDEMIC, EVERY, FEW, PLUG_INS, cases
from tests.support.stack import ROOT


def nodes(game, seed, choose=None):
    """Plays one state to the end, and stops at each node."""
    state, random = game.new_initial_state(), Random(seed)
    while not state.is_terminal():
        yield state
        by_bot = choose and state.is_player_node()
        state.apply_action(choose(state) if by_bot else random.choice(state.legal_actions()))
    yield state


def decisions(game, seed):
    return (state for state in nodes(game, seed) if state.is_player_node())


def information(state):
    return [state.information_state_string(seat) for seat in range(state.num_players())]


def draws_of_deal(game, players, options, seed):
    rules, chance = GAMES[game], ScriptedChance([], GameChance(seed))
    rules.setup(players, options and trial.received(options, rules.wire.options), chance, None)
    return chance.draws


def draws_of_action(at, action):
    stored = at.state
    rules, chance = GAMES[stored["game"]], ScriptedChance([], GameChance(stored["rng"]))
    state = trial.load(rules, stored).state
    rules.play(state, rules.legal(state)[at.legal_actions.index(action)], chance, None)
    return chance.draws


@cases(EVERY + PLUG_INS)
def test_their_own_test_passes(game, players, options):
    spiel = load(game, players=players, options=options)
    pyspiel.random_sim_test(spiel, num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("chosen", [BRISTOL, EPIDEMIC])
def test_with_the_draws_of_a_seed_every_variant_is_the_librarys(chosen):
    for game, players, options in (case for case in EVERY if case[0] == chosen):
        spiel, random = load(game, players=players, options=options), Random(players)
        state, actions = spiel.new_initial_state(), spiel.actions
        at = referee.load(game).setup(players, seed=4, options=options)
        draws = draws_of_deal(game, players, options, "4")
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(draws.pop(0))
                continue
            assert not draws
            seat, numbers = state.current_player(), state.legal_actions()
            offered = [actions[number] for number in numbers if actions[number]]
            assert sorted(offered, key=str) == sorted(at.actions_of(seat), key=str)
            number = random.choice(numbers)
            if actions[number]:
                draws, at = draws_of_action(at, actions[number]), at.apply(actions[number], seat)
            state.apply_action(number)
        assert state.position().state | {"rng": ""} == at.state | {"rng": ""}
        assert state.returns() == [1 if n in at.outcome["winners"] else -1 for n in range(players)]


@cases(FEW)
def test_a_resampled_world_looks_the_same_to_its_seat_alone(game, players, options):
    def seen(state, seat):
        return (
            (state.information_state_string(seat), state.observation_string(seat)),
            state.observation_tensor(seat),
            {n: state.action_to_string(n) for n in state.legal_actions(seat)},
            state.current_player(),
        )

    random, differs = Random(0), 0
    for state in decisions(load(game, players=players, options=options), 1):
        seat = random.randrange(players)
        world = state.resample_from_infostate(seat, random.random)
        assert seen(world, seat) == seen(state, seat)
        assert json.loads(state.observation_string(seat)) == state.position().view(seat)
        assert not world.history()
        other = (seat + 1) % players
        differs += world.observation_tensor(other) != state.observation_tensor(other)
    assert bool(differs) == (game != EPIDEMIC)


@cases(FEW)
def test_copies_are_whole_and_independent(game, players, options):
    spiel = load(game, players=players, options=options)
    assert str(pyspiel.load_game(str(spiel))) == str(copy.deepcopy(spiel)) == str(spiel)
    for state in nodes(spiel, 2):
        if state.move_number() % 7 or state.is_terminal():
            continue
        before, action = str(state), state.legal_actions()[-1]
        child = state.child(action)
        stored = pickle.loads(pickle.dumps(state)), spiel.deserialize_state(state.serialize())
        for twin in (state.clone(), copy.deepcopy(state), *stored):
            twin.apply_action(action)
            assert (str(twin), twin.history()) == (str(child), [*state.history(), action])
            assert information(twin) == information(child)
        assert str(state) == before


@cases([*FEW, PLUG_INS[1]])
def test_an_information_state_has_one_past(game, players, options):
    """Games branch from one deal, so that many come to the same view by different ways."""
    dealt = next(decisions(load(game, players=players, options=options), 0))
    random, pasts, views = Random(0), {}, set()
    for _ in range(150):
        state, past = dealt.clone(), [()] * players
        for _ in range(12):
            while state.is_chance_node():
                state.apply_action(random.choice(state.legal_actions()[:2]))
            if state.is_terminal():
                break
            seat, action = state.current_player(), random.choice(state.legal_actions()[-3:])
            known = state.information_state_string()
            assert pasts.setdefault((seat, known), past[seat]) == past[seat]
            views.add((seat, state.observation_string()))
            past[seat] += (known, action)
            state.apply_action(action)
    assert len(views) < len(pasts) or game == "liars-dice"  # whose view has every bid


def test_a_seat_recalls_its_own_wait():
    game = load(EPIDEMIC, players=3, options={"advice": True})
    wait = len(game.actions) - 1
    asked = next(
        s for seed in range(50) for s in decisions(game, seed) if wait in s.legal_actions()
    )
    changed = [
        a != b for a, b in zip(information(asked), information(asked.child(wait)), strict=True)
    ]
    assert changed == [seat == asked.current_player() for seat in range(3)]


def test_an_information_state_recalls_public_events_and_no_secret_of_another():
    """One draw of the deal differs, and so does the hand of one seat alone."""
    game, draws = load(BRISTOL, players=3), draws_of_deal(BRISTOL, 3, None, "1")

    def after(draws):
        state, left = game.new_initial_state(), list(draws)
        while state.is_chance_node():
            state.apply_action(left.pop(0) % len(state.legal_actions()) if left else 0)
        for _ in range(2):
            state.apply_action(state.legal_actions()[0])
            while state.is_chance_node():
                state.apply_action(0)
        return state

    kind = pyspiel.IIGObservationType(True, True, pyspiel.PrivateInfoType.NONE)
    public, one, in_public = make_observation(game, kind), after(draws), set()
    for place, drawn in enumerate(draws):
        other = after([*draws[:place], drawn + 1, *draws[place + 1 :]])
        same = [one.observation_string(n) == other.observation_string(n) for n in range(3)]
        if sum(same) == 2:
            # A pawn that is dealt two 3s shows them: an event that no view keeps.
            shown = public.string_from(one, 0) != public.string_from(other, 0)
            alike = [a == b for a, b in zip(information(one), information(other), strict=True)]
            assert alike == ([False] * 3 if shown else same)
            in_public.add(shown)
    assert in_public == {True, False}


def test_learners_get_the_observation_as_no_tensor_recalls_all():
    game = load(EPIDEMIC, players=2)
    learning = rl_environment.Environment(game)
    seen = learning.reset().observations["info_state"][0]
    assert seen == learning.get_state.observation_tensor(0)
    with pytest.raises(ValueError, match="no tensor"):
        learning.get_state.information_state_tensor(0)


def test_a_seed_means_what_it_does_to_the_library():
    state = next(decisions(load(EPIDEMIC), 0))
    assert state.position(seed=7.0) == state.position(seed=np.int64(7)) == state.position(seed="7")


def test_a_state_opens_in_a_new_process():
    state = next(decisions(load(BRISTOL, players=3, options={"strain": "mild"}), 0))
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer).clone(), end='')"
    command = [sys.executable, "-c", script]
    assert subprocess.check_output(command, input=pickle.dumps(state), cwd=ROOT).decode() == str(
        state
    )


def test_is_mcts_plays_bristol():
    game, random = load(BRISTOL, players=4), np.random.RandomState(0)
    assert game.get_type().information == pyspiel.GameType.Information.IMPERFECT_INFORMATION
    evaluator = mcts.RandomRolloutEvaluator(1, random)
    bot = ismcts.ISMCTSBot(game, evaluator, 2, 6, random_state=random)
    *_, end = nodes(game, 0, bot.step)
    assert end.position().outcome


def test_mcts_plays_epidemic_better_than_chance():
    game, random = load(EPIDEMIC, players=2), np.random.RandomState(0)
    assert game.get_type().information == pyspiel.GameType.Information.PERFECT_INFORMATION
    bot = mcts.MCTSBot(game, 2, 60, mcts.RandomRolloutEvaluator(1, random), random_state=random)

    def research(choose):
        ends = [list(nodes(game, seed, choose))[-1].position() for seed in range(3)]
        assert all(end.outcome for end in ends)
        return sum(end.state["research"] for end in ends)

    assert research(bot.step) > research(None)


@cases(FEW[:3])
def test_the_example_bot_plays_from_views_in_its_time(game, players, options):
    choose, random = runpy.run_path(str(ROOT / "examples/ismcts.py"))["choose"], Random(0)
    at = referee.load(game).setup(players, seed=1, options=options)
    started = time.perf_counter()
    choose(at.view(at.to_act), at.actions_of(at.to_act), random, milliseconds=100)
    assert 0.1 <= time.perf_counter() - started < 2
    while at.outcome is None:
        at = at.apply(choose(at.view(at.to_act), at.actions_of(at.to_act), random, milliseconds=0))


def test_a_state_from_a_view_keeps_the_view_and_follows_its_seed():
    at, game = referee.load(BRISTOL).setup(4, seed=1), load(BRISTOL, players=4)
    view = at.view(at.to_act)
    one, same, other = (game.state_from_view(view, seed=seed) for seed in (1, 1, 2))
    assert str(one) == str(same) != str(other)
    assert json.loads(other.information_state_string()) == view
    for table in ({"players": 5}, {"players": 4, "options": {"strain": "mild"}}):
        with pytest.raises(referee.InvalidOptions, match="other players or options"):
            load(BRISTOL, **table).state_from_view(view)


def test_observers():
    game = load(BRISTOL, players=4)
    state, own = next(decisions(game, 0)), make_observation(game)
    own.set_from(state, 2)
    assert own.dict["seat"].tolist() == [0, 0, 1, 0]
    kind = pyspiel.IIGObservationType(True, False, pyspiel.PrivateInfoType.NONE)
    public = make_observation(game, kind).string_from(state, 2)
    assert json.loads(public) == state.position().view(None)


def test_what_cannot_be_done_is_named():
    game = load(EPIDEMIC, players=2)
    with pytest.raises(referee.InvalidRequest, match="chance draws from 0 to"):
        game.new_initial_state().apply_action(200)
    with pytest.raises(ValueError, match="chance node"):
        game.new_initial_state().position()
    state = next(decisions(game, 0))
    before = str(state), state.history()
    with pytest.raises(referee.IllegalAction):
        state.apply_action(state.legal_actions_mask().index(0))
    assert (str(state), state.history()) == before
    with pytest.raises(NotImplementedError, match="`observe`"):
        load("unable")
    with pytest.raises(NotImplementedError, match="`sample`"):
        next(decisions(load("unsampled"), 0)).resample_from_infostate(0, Random(0).random)


def test_a_game_past_its_longest_ends_with_no_reward():
    *_, end = nodes(load("endless"), 0)
    assert (len(end.history()), end.returns()) == (5000, [0, 0])
