"""The adapters' pickles of release 1.1.0 open, and new ones name no class of the engines."""

import hashlib
import pickle
import subprocess
import sys
from io import BytesIO

import pyspiel
import pytest

from tests.support.released import each, pickled_values, pickles

ENVS, SPIELS = pickled_values("pettingzoo"), pickled_values("openspiel")
# Away from the checkout, whose folder `engines` Python would take for a package.
OPENING = """
import pickle, pickletools, sys
from concurrent.futures import ThreadPoolExecutor

def old_names():
    return sorted(name for name in sys.modules if name.partition(".")[0] == "engines")

def histories(blob):
    return [table.position.history for table in pickle.loads(blob)]

blobs, expected = pickle.load(sys.stdin.buffer)
"""


def tables_in(blob):
    opened = pickle.loads(blob)
    return opened if isinstance(opened, list) else [opened]


def run_elsewhere(folder, script):
    given = pickles("pettingzoo", "several"), [env["history"] for env in ENVS["several"]["envs"]]
    command = [sys.executable, "-c", OPENING + script]
    done = subprocess.run(command, input=pickle.dumps(given), cwd=folder, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


def assert_goes_on(table, expected):
    seen = table.observe(table.agent_selection)
    assert (table.agent_selection, table.rewards) == (expected["agent"], expected["rewards"])
    assert seen["action_mask"].nonzero()[0].tolist() == expected["legal"]
    digest = hashlib.sha256(seen["observation"].tobytes()).hexdigest()
    assert digest == expected["observation_sha256"]
    assert table.position.history == expected["history"]
    assert table.position.state == expected["state"]
    if expected["legal"]:
        table.step(expected["legal"][0])
        assert table.position.state == expected["next_state"]
    else:
        assert all(table.terminations.values())
    table.reset()
    assert table.position.seed == expected["next_seed"]


@each(ENVS, lambda value: "envs" in value)
def test_an_environment_opens_and_goes_on_and_so_does_its_new_pickle(stored):
    for blob in pickles("pettingzoo", stored["name"]):
        for table, expected in zip(tables_in(blob), stored["envs"], strict=True):
            twin = pickle.loads(pickle.dumps(table))
            assert_goes_on(table, expected)
            assert_goes_on(twin, expected)


@each(ENVS, lambda value: "envs" not in value)
def test_an_environment_that_was_never_reset_deals(stored):
    for table in map(pickle.loads, pickles("pettingzoo", stored["name"])):
        twin = pickle.loads(pickle.dumps(table))
        assert len({one.reset() or one.position.seed for one in (twin, table)}) == 2
        for one in (twin, table):
            one.reset(seed=7)
            assert one.position.state == stored["state_for_seed_7"]


def test_the_old_names_last_only_while_a_pickle_loads(tmp_path):
    script = """
import importlib.util
assert importlib.util.find_spec("engines") is None
for blob in blobs:
    for spelling in (blob, pickletools.optimize(blob)):
        assert histories(spelling) == expected
        assert old_names() == []
    try:
        pickle.loads(blob[: blob.index(b"engines.") + 60])
    except (pickle.UnpicklingError, EOFError):
        assert old_names() == []
    else:
        raise AssertionError("half a pickle opened")
sys.setswitchinterval(1e-5)
with ThreadPoolExecutor(4) as threads:
    assert list(threads.map(histories, blobs * 8)) == [expected] * 16
assert old_names() == []
"""
    run_elsewhere(tmp_path, script)


@pytest.mark.parametrize("first", ["import engines", ""], ids=["imported", "not yet imported"])
def test_a_users_own_engines_stays_theirs(tmp_path, first):
    (tmp_path / "engines.py").write_text("OWNER = 'user'\n")
    script = f"""
{first}
import io
assert [histories(blob) for blob in blobs] == [expected] * 2
assert set(old_names()) <= {{"engines"}}
kept = pickle.Unpickler(io.BytesIO(blobs[0]))
kept.load()
import engines
assert [name for name in vars(engines) if not name.startswith("__")] == ["OWNER"]
del kept
assert old_names() == ["engines"] and sys.modules["engines"] is engines
"""
    run_elsewhere(tmp_path, script)


@each(SPIELS, lambda value: "actions" in value)
def test_an_openspiel_game_opens(stored):
    for game in map(pickle.loads, pickles("openspiel", stored["name"])):
        assert (str(game), game.num_distinct_actions()) == (stored["game"], stored["actions"])
        assert game.new_initial_state().is_chance_node()


@each(SPIELS, lambda value: "text" in value)
def test_an_openspiel_state_opens_and_goes_on(stored):
    states = [*map(pickle.loads, pickles("openspiel", stored["name"]))]
    states.append(pyspiel.load_game(stored["game"]).deserialize_state(stored["serialized"]))
    for state in states:
        assert (str(state), state.history()) == (stored["text"], stored["history"])
        assert state.legal_actions() == stored["legal"]
        state.apply_action(stored["legal"][0])
        assert str(state) == stored["next_text"]


def test_new_pickles_name_few_things_of_ours():
    """Each of these names must open for good."""
    named = set()

    class Noting(pickle.Unpickler):
        def find_class(self, module, name):
            named.add(f"{module}.{name}")
            return super().find_class(module, name)

    state = pickle.loads(pickles("openspiel", "epidemic-state")[0])
    # OpenSpiel pickles the node by itself, inside the text of its state.
    values = tables_in(pickles("pettingzoo", "several")[0]), state, state._node
    Noting(BytesIO(pickle.dumps(values))).load()
    assert {name for name in named if name.startswith(("referee", "engines"))} == {
        "referee._nodes._unpickled",
        "referee._numbered.Decision",
        "referee._numbered.numbered",
        "referee.openspiel._unpickled_game",
        "referee.openspiel._unpickled_state",
        "referee.pettingzoo.Env",
    }
