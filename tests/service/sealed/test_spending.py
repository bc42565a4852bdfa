"""A state is spent by its first action, whatever happens to Redis."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
import redis

from referee.api import limits
from tests.engines.driving import as_json
from tests.service.samples import ok, problem
from tests.service.sealed.phones import KEY, Phones, new_api
from tests.support.stack import Stack

ILLEGAL = {"type": "push", "pawn": 99}


def record_key(phones):
    return f"referee:game:{phones.contents().game_id}"


def without_tokens(answer):
    return answer | {"sealed_state": None, "latest_state": None}


def test_a_retry_gets_the_same_answer_even_after_the_game_went_on(phones):
    first, (seat, actions) = phones.token, phones.choices()
    answer = phones.advance()
    assert ok(phones.post("apply", seat, first, action=actions[0])) == answer
    phones.advance(2)
    retried = ok(phones.post("apply", seat, first, action=actions[0]))
    assert without_tokens(retried) == without_tokens(answer)
    assert retried["latest_state"] == phones.token
    assert phones.view(token=retried["sealed_state"])["latest_state"] == phones.token


def test_no_earlier_state_takes_another_action(phones):
    spent = []
    for _ in range(5):
        spent.append((phones.token, *phones.choices()))
        phones.advance()
        for token, seat, actions in spent:
            for action in actions[1:4]:
                refused = phones.post("apply", seat, token, action=action)
                assert problem(refused, 409, "state_spent")["latest_state"] == phones.token
            assert phones.view(seat, token)["latest_state"] == phones.token
    assert phones.view()["latest_state"] is None


def test_repeating_another_seats_action_does_not_tell_which_was_taken(phones):
    first, (seat, actions) = phones.token, phones.choices()
    phones.advance()
    guesses = [phones.post("apply", (seat + 1) % 4, first, action=action) for action in actions]
    assert len({guess.text for guess in guesses}) == 1
    assert problem(guesses[0], 409, "illegal_action")["rule"] == "not_your_turn"


def test_validate_says_only_legal_and_neither_spends_nor_looks_at_spending(phones):
    first, (seat, actions) = phones.token, phones.choices()
    for _ in ("before", "after"):
        for action in actions:
            assert ok(phones.post("validate", seat, first, action=action)) == {"legal": True}
        ok(phones.post("apply", seat, first, action=actions[-1]))


def test_an_illegal_action_spends_nothing(api):
    phones = Phones.set_up(api, "bristol-1350")
    problem(phones.post("apply", phones.choices()[0], action=ILLEGAL), 409, "illegal_action")
    assert phones.advance()["step"] == 1


def test_a_game_at_its_limit_of_actions_is_refused_and_stays_readable(phones, monkeypatch):
    phones.advance(2)
    seat, actions = phones.choices()
    monkeypatch.setattr(limits, "SEALED_ACTIONS", 2)
    assert phones.view(seat)["legal_actions"] == []
    assert ok(phones.post("validate", seat, action=actions[0]))["rule"] == "step_limit"
    refusal = problem(phones.post("apply", seat, action=actions[0]), 409, "invalid_seal")
    assert "at most 2 actions" in refusal["detail"]


def test_of_two_actions_racing_on_two_processes_exactly_one_wins(service, ledger_redis, tmp_path):
    env = {"REFEREE_REDIS_URL": ledger_redis.url, "REFEREE_SECRET_KEYS": KEY}
    together = Barrier(2, timeout=30)

    def race(phones, seat, action):
        together.wait()
        return phones.post("apply", seat, action=action)

    with Stack(tmp_path, env, "api") as second, ThreadPoolExecutor(2) as pool:
        for game in ("epidemic", "bristol-1350") * 15:
            one = Phones.set_up(service, game)
            other = Phones(second, game, one.keys, one.token)
            seat, actions = one.choices()
            answers = pool.map(race, (one, other), (seat, seat), actions[:2])
            won, lost = sorted(answers, key=lambda answer: answer.status_code)
            assert problem(lost, 409, "state_spent")["latest_state"] == ok(won)["sealed_state"]


def test_one_record_outlives_every_token_even_when_the_lifetime_is_cut(redis_server, game):
    store = redis.Redis.from_url(redis_server.url)
    phones = Phones.set_up(new_api(redis_server.url, seal_ttl_seconds=10**7), game)
    first, (seat, actions) = phones.token, phones.choices()
    tokens = [first]
    for lifetime in (100, 10**8, 100, 100):
        phones.api = new_api(redis_server.url, seal_ttl_seconds=lifetime)
        tokens.append(phones.advance()["sealed_state"])
        last_expiry = max(phones.contents(token).expires for token in tokens)
        seconds_left = store.ttl(record_key(phones))
        assert seconds_left + store.time()[0] - last_expiry == pytest.approx(86_400, abs=60)
    phones.api = new_api(redis_server.url, seal_ttl_seconds=10**9)
    retried = ok(phones.post("apply", seat, first, action=actions[0]))
    assert phones.contents(retried["sealed_state"]).expires <= last_expiry
    assert store.keys("referee:game:*") == [record_key(phones).encode()]


def test_with_redis_down_nothing_moves_and_after_a_restart_states_stay_spent(redis_server, game):
    phones = Phones.set_up(new_api(redis_server.url), game)
    first, (first_seat, first_actions) = phones.token, phones.choices()
    phones.advance()
    seat, actions = phones.choices()
    redis_server.stop()
    for refused in (
        phones.post("apply", seat, action=actions[0]),
        phones.post("ai/move", seat),
        phones.post("ai/play", seat),
        phones.api.post(f"/v1/games/{game}/sealed/setup", json={"players": 1}),
    ):
        assert "Redis" in problem(refused, 503, "unavailable")["detail"]
        assert refused.headers["Retry-After"]
    assert phones.view(token=first)["latest_state"] is None
    assert ok(phones.post("validate", seat, action=actions[0]))["legal"]
    redis_server.start()
    problem(phones.post("apply", first_seat, first, action=first_actions[1]), 409, "state_spent")
    assert phones.advance()["step"] == 2


def test_with_no_redis_at_all_a_game_can_be_seen_but_not_moved(phones):
    phones.api = new_api(None)
    seat, actions = phones.choices()
    assert phones.view(seat)["view"] == as_json(phones.truth()[0].view(seat))
    problem(phones.post("apply", seat, action=actions[0]), 503, "unavailable")


def test_a_full_redis_lets_no_move_through_unrecorded(redis_server):
    phones = Phones.set_up(new_api(redis_server.url), "bristol-1350").forge(seed="0" * 32)
    seat, actions = phones.choices()
    store = redis.Redis.from_url(redis_server.url)
    store.config_set("maxmemory", 1)
    problem(phones.post("apply", seat, action=actions[1]), 503, "unavailable")
    store.config_set("maxmemory", 0)
    assert phones.advance()["step"] == 1


def test_with_its_record_lost_a_game_goes_on_guarded_from_the_token(phones, ledger_redis):
    first, (first_seat, first_actions) = phones.token, phones.choices()
    phones.advance(2)
    assert redis.Redis.from_url(ledger_redis.url).delete(record_key(phones))
    assert phones.advance()["step"] == 3
    problem(phones.post("apply", first_seat, first, action=first_actions[1]), 409, "state_spent")


def test_with_its_record_behind_a_game_goes_on_from_the_token(phones, ledger_redis):
    store = redis.Redis.from_url(ledger_redis.url)
    phones.advance()
    backup = store.dump(record_key(phones))
    phones.advance(2)
    store.restore(record_key(phones), 60_000, backup, replace=True)
    assert phones.view()["latest_state"] is None
    assert phones.advance()["step"] == 4


def test_two_lines_of_play_after_a_loss_become_one(phones, ledger_redis):
    first, (seat, actions) = phones.token, phones.choices()
    phones.advance()
    redis.Redis.from_url(ledger_redis.url).delete(record_key(phones))
    fork = ok(phones.post("apply", seat, first, action=actions[1]))["sealed_state"]
    seat, actions = phones.choices()
    refusal = problem(phones.post("apply", seat, action=actions[0]), 409, "state_spent")
    assert refusal["latest_state"] == phones.view()["latest_state"] == fork
