import copy
import pickle
import subprocess
import sys
from fractions import Fraction

import pytest

import referee
from tests.manual.pages import run_doctests
from tests.support import plugins
from tests.support.stack import ROOT

BRISTOL, EPIDEMIC = referee.load("bristol-1350"), referee.load("epidemic")


def played(game, steps, **table):
    at = game.setup(4, seed=3, **table)
    for _ in range(steps):
        at = at.apply(at.legal_actions[-1])
    return at


def test_the_packages_own_example_runs():
    assert run_doctests(referee.__doc__, "referee")


@pytest.mark.parametrize("game", [BRISTOL, EPIDEMIC])
def test_nothing_changes_a_position(game):
    at = played(game, 2)
    before = copy.deepcopy((at.state, at.events, at.legal_actions, at.history, at.view(0)))
    afters = [at.apply(action) for action in at.legal_actions]
    for value in (at.state, at.events, at.legal_actions, at.history["actions"], at.view(0)):
        value.clear()
    assert (at.state, at.events, at.legal_actions, at.history, at.view(0)) == before
    assert afters == [at.apply(action) for action in at.legal_actions]
    assert at not in afters
    with pytest.raises(AttributeError):
        at.to_act = 1


@pytest.mark.parametrize(("game", "steps"), [(BRISTOL, 0), (BRISTOL, 9), (EPIDEMIC, 2)])
def test_positions_and_games_pickle(game, steps):
    at = played(game, steps)
    for same_game, same in (pickle.loads(pickle.dumps((game, at))), copy.deepcopy((game, at))):
        assert {same_game, same} == {game, at}
        assert (same.events, same.events_of(1)) == (at.events, at.events_of(1))
        assert same.history == at.history
        assert same.apply(at.legal_actions[0]) == at.apply(at.legal_actions[0])


def test_a_refusal_crosses_to_another_process():
    with pytest.raises(referee.IllegalAction) as caught:
        EPIDEMIC.replay(players=2, seed=7, actions=[{"type": "treatment", "to": 99}])
    same = pickle.loads(pickle.dumps(caught.value))
    assert (type(same), str(same), vars(same)) == (
        caught.type,
        str(caught.value),
        vars(caught.value),
    )


def test_a_game_resumed_without_chance_can_be_replayed():
    state = played(BRISTOL, 0).state
    del state["rng"]
    at = BRISTOL.resume(state)
    for _ in range(9):
        at = at.apply(at.legal_actions[-1])
    assert at.seed is None
    assert BRISTOL.replay(**at.history) == at


class ArrayNumber:
    def __init__(self, value):
        self.tolist = lambda: value


def test_numbers_are_taken_as_programs_have_them():
    at = EPIDEMIC.setup(ArrayNumber(2), seed=7.0)
    assert at == EPIDEMIC.setup(2, seed="7")
    action = next(one for one in at.legal_actions if "to" in one)
    for number in (float, ArrayNumber):
        assert at.apply(action | {"to": number(action["to"])}, number(0)) == at.apply(action)


def test_what_is_not_json_is_named():
    with pytest.raises(referee.InvalidRequest, match="Fraction"):
        EPIDEMIC.setup(Fraction(2))
    circle = {}
    circle["type"] = circle
    with pytest.raises(referee.InvalidRequest, match="JSON"):
        EPIDEMIC.setup(2).apply(circle)


def test_a_wrong_game_or_version_names_the_right_ones():
    with pytest.raises(referee.NotFound, match="bristol-1350 or epidemic"):
        referee.load("bristol")
    assert referee.load("epidemic", 1.0) == EPIDEMIC
    for version in (2, "1", True, 1.5):
        with pytest.raises(referee.UnsupportedVersion, match="must be 1"):
            referee.load("epidemic", version)


def test_a_notebook_gets_a_spectators_picture():
    at = played(BRISTOL, 1)
    assert at._repr_svg_() == at.svg(None) != at.svg(0)


def test_it_takes_a_plug_in_and_imports_no_server(tmp_path):
    script = """if True:
        import pickle, sys, referee
        game = referee.load("hunch")
        at = game.setup(2, seed=1)
        while at.outcome is None:
            at = at.apply(game.advise(at.view(at.to_act), level="easy", seed=1)["action"])
        assert pickle.loads(pickle.dumps(at)) == game.replay(**at.history)
        print(referee.games(), {"referee.worker", "flask", "redis", "rq"} & set(sys.modules))
    """
    env = plugins.pip_installed(ROOT / "tests/tiny_game", tmp_path)
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=env, text=True)
    assert printed == "['bristol-1350', 'epidemic', 'hunch'] set()\n"


def test_a_sample_keeps_the_view_differs_from_the_truth_and_follows_its_seed():
    at = played(BRISTOL, 9)
    for seat in (at.to_act, (at.to_act + 1) % 4, None):
        view = at.view(seat)
        worlds = [BRISTOL.sample(view, seed=seed) for seed in range(4)]
        assert all(world.view(seat) == view for world in worlds)
        assert all(world.actions_of(seat) == at.actions_of(seat) for world in worlds)
        assert len({str(world.state | {"rng": None}) for world in (at, *worlds)}) == 5
        assert len({str(world.state["pawns"]) for world in (at, *worlds)}) > 2
        assert BRISTOL.sample(view, seed=0) == worlds[0]


@pytest.mark.parametrize(
    ("extra", "package"), [("pettingzoo", "gymnasium"), ("openspiel", "pyspiel")]
)
def test_a_missing_extra_is_named(extra, package, monkeypatch):
    monkeypatch.setitem(sys.modules, package, None)
    monkeypatch.delitem(sys.modules, f"referee.{extra}", raising=False)
    with pytest.raises(ModuleNotFoundError, match=f"extra `{extra}`"):
        __import__(f"referee.{extra}")
