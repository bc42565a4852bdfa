"""The library's pickles of release 1.1.0 open. Those of the adapters are in tests/peers."""

import pickle

import referee
from tests.support.released import each, pickled_values, pickles

VALUES = pickled_values("library")


@each(VALUES, lambda value: "version" in value)
def test_a_game_opens(stored):
    for blob in pickles("library", stored["name"]):
        assert pickle.loads(blob) == referee.load(stored["game"], stored["version"])


@each(VALUES, lambda value: "state" in value)
def test_a_position_opens_with_its_past_and_plays_on(stored):
    for at in map(pickle.loads, pickles("library", stored["name"])):
        assert at.state == stored["state"]
        assert (at.events, at.history) == (stored["events"], stored["history"])
        after = at.apply(stored["action"])
        assert after.state == stored["next_state"]
        assert referee.load(stored["game"]).replay(**after.history) == after
