"""What was stored in format 1 keeps its meaning."""

import json
import os
import subprocess
import sys
from random import Random

import pytest

from referee.engines.registry import GAMES
from referee.testing.damage import survive_state
from referee.testing.trial import Trial
from tests.conformance import recording
from tests.engines import driving


@pytest.mark.parametrize("hash_seed", ["0", "1", "4294967295"])
def test_playthroughs_come_out_as_recorded_under_any_hash_seed(hash_seed):
    printed = subprocess.check_output(
        [sys.executable, "-m", recording.__name__, "replay"],
        cwd=recording.ROOT,
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
    )
    found = json.loads(printed)
    for game_id in GAMES:
        recorded = recording.read(game_id, "playthroughs")
        assert recorded
        for playthrough, digests in zip(recorded, found[game_id], strict=True):
            assert digests == playthrough["digests"], f"{game_id}, seed {playthrough['seed']}"


@pytest.mark.parametrize("game_id", sorted(GAMES))
def test_stored_states_load_unchanged_and_play_to_the_end(game_id):
    samples = recording.read(game_id, "states")
    outcomes = [sample["state"]["outcome"] for sample in samples]
    assert {outcome and outcome["reason"] for outcome in outcomes} == {
        None,
        *GAMES[game_id].facts.endings,
    }
    trial = Trial(GAMES[game_id], GAMES[game_id].profile(), 0)
    for sample in samples:
        state = sample["state"]
        assert state["version"] == 1
        assert driving.as_json(driving.resume(state).dump()) == state
        assert driving.legal(state) == sample["legal"]
        assert survive_state(trial, state, Random(0))
