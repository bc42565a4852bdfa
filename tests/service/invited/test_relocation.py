"""An operator sets REFEREE_GAMES_REDIS_URL while games are being played."""

import pytest
import redis

from referee.runtime.settings import Settings
from referee.sealed.relocation import MARK
from referee.worker.storage import Storage
from tests.service.invited.tables import BRISTOL, Table
from tests.service.sealed.phones import KEY, new_api


@pytest.fixture
def games_url(quiet_redis):
    return f"{quiet_redis.url}?db=1"


@pytest.fixture
def moved_api(quiet_redis, games_url):
    return new_api(quiet_redis.url, games_redis_url=games_url)


def sweep(jobs_url, games_url):
    storage = Storage(Settings(jobs_url, secret_keys=(KEY,), games_redis_url=games_url))
    for _ in range(20):
        storage.games_redis.sweep()
    return storage


def spend(table):
    """A position that has been played from, and an action that was not taken there."""
    position = table.turn()
    taken, other, *_ = position["legal_actions"]
    assert table.apply(position, taken).status_code == 200
    return position, other


@pytest.mark.parametrize("swept", [False, True])
def test_games_codes_and_spent_states_carry_over(api, moved_api, quiet_redis, games_url, swept):
    playing, filling = Table.dealt(api), Table(api)
    spent = spend(playing)
    filling.join()
    if swept:
        sweep(quiet_redis.url, games_url)
    playing.api = filling.api = moved_api
    assert playing.apply(*spent).json["code"] == "state_spent"
    assert playing.advance()["step"] == 2
    assert filling.join() == 1


def test_a_process_without_the_setting_plays_no_more(api, moved_api, table):
    untouched, filling = Table.dealt(api), Table(api)
    spent, fresh = spend(table), untouched.turn()
    table.api = filling.api = moved_api
    table.advance()
    filling.join()
    table.api = filling.api = api
    for answer in (
        table.apply(*spent),
        table.ask("sync"),
        untouched.apply(fresh),
        filling.post("join", join_code=filling.code, seat_key="5d0c3b7e9a1f48c2b6e04d7a913f5c28"),
        table.post("invite", players=4),
        api.get("/readyz"),
    ):
        assert answer.status_code == 503
        assert "REFEREE_GAMES_REDIS_URL" in answer.json["detail"]


def test_the_sweep_moves_deadlines_and_lifetimes_and_nothing_else(
    api, store, quiet_redis, games_url
):
    table = Table.dealt(api, turn_timeout_seconds=600)
    store.set("referee:other", "stays")
    keys = [key for kind in ("game", "code", "due") for key in store.keys(f"referee:{kind}:*")]
    lifetimes, (due,) = [store.ttl(key) for key in keys], store.keys("referee:due:*")
    deadline = store.zscore(due, f"{BRISTOL} {table.id}")
    sweep(quiet_redis.url, games_url)
    assert (store.get(MARK), store.exists(*keys), store.get("referee:other")) == (
        b"done",
        0,
        b"stays",
    )
    with redis.Redis.from_url(games_url) as games:
        assert [games.ttl(key) for key in keys] == pytest.approx(lifetimes, abs=30)
        assert games.zscore(due, f"{BRISTOL} {table.id}") == deadline


def test_a_stale_copy_does_not_take_a_game_back(table, store, moved_api):
    (key,) = store.keys("referee:game:*")
    stale = store.dump(key)
    table.api = moved_api
    table.advance(2)
    store.restore(key, 60_000, stale)
    assert table.position()["step"] == 2


def test_another_url_for_the_jobs_redis_moves_nothing(table, quiet_redis):
    sweep(quiet_redis.url, f"{quiet_redis.url}?db=0")
    assert table.advance()["step"] == 1


def test_the_probe_names_a_games_redis_that_is_silent(quiet_redis, store, tmp_path):
    api = new_api(quiet_redis.url, games_redis_url=f"unix://{tmp_path}/absent.sock")
    assert api.get("/readyz").json["detail"].startswith("Games' Redis does not answer")


def test_a_url_that_does_not_answer_changes_nothing(table, quiet_redis, tmp_path):
    with pytest.raises(redis.ConnectionError):
        sweep(quiet_redis.url, f"unix://{tmp_path}/absent.sock")
    assert table.advance()["step"] == 1
