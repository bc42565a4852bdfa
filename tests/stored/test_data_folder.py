"""The games and jobs in a data folder of release 1.1.0 open whole, and go on."""

import pytest
from redis import Redis

from tests.service.samples import ok, problem, without_new_fields
from tests.support.released import GAMES, JOBS, StoredGame, at_rest, each, serving
from tests.support.stack import Stack
from tests.support.waiting import wait_until

NEW_KEY = "5d0c3b7e9a1f48c2b6e04d7a913f5c28"


@pytest.fixture(scope="module")
def untouched(tmp_path_factory):
    """For the tests that only read."""
    with at_rest(tmp_path_factory.mktemp("untouched")) as api:
        yield api


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("upgraded")) as stack:
        yield stack


def assert_holds(answer, stored):
    assert without_new_fields(answer, stored) == stored


def updates(stored):
    seated = [(seat, update) for seat, update in enumerate(stored["updates"]) if update]
    return [(None, stored["spectator"]), *seated]


def token_of(stored):
    return stored["spectator"]["position"]["sealed_state"]


def first_news(game, seat, step):
    """The events after a step, once a worker has taken another."""

    def news():
        events = ok(game.ask("sync", seat))["position"]["events"]
        return [event for event in events if event["step"] > step]

    return wait_until(news, "a bot to move", 20)


@each(GAMES)
def test_each_seat_sees_what_it_saw_and_its_cursor_fits(untouched, stored):
    game = StoredGame(untouched, stored["name"])
    for seat, update in updates(stored):
        answer = ok(game.ask("sync", seat))
        assert_holds(answer, update)
        if update["position"]:
            assert answer["position"]["view"] == update["position"]["view"]
        quiet = ok(game.ask("sync", seat, cursor=update["cursor"]))
        assert (quiet["position"], quiet["rewound"]) == (None, False)


@each(GAMES, lambda game: "earlier" in game)
def test_a_phone_that_fell_behind_gets_just_what_it_missed(untouched, stored):
    game, earlier = StoredGame(untouched, stored["name"]), stored["earlier"]
    seat, token = earlier["seat"], earlier["sealed_state"]
    events = stored["updates"][seat]["position"]["events"]
    update = ok(game.ask("sync", seat, cursor=earlier["cursor"], sealed_state=token))
    assert not update["rewound"]
    assert_holds(update["position"]["events"], [e for e in events if e["step"] > earlier["step"]])
    assert ok(game.post("view", seat, sealed_state=token))["latest_state"] == token_of(stored)


@each(JOBS)
def test_a_job_reads_as_it_was_left(untouched, stored):
    assert_holds(ok(untouched.get(stored["url"])), stored["stored"])


@each(JOBS, lambda job: job["headers"])
def test_an_idempotency_key_still_finds_its_job(untouched, stored):
    path = f"/v1/games/{stored['game']}/{stored['route']}"
    again = untouched.post(path, stored["body"], headers=stored["headers"])
    assert ok(again, 202)["url"] == stored["url"]


@each(JOBS, lambda job: "finished" in job)
def test_a_queued_job_finishes_with_the_same_result(upgraded, stored):
    expected = stored["finished"]
    job = ok(upgraded.get(stored["url"], params={"wait": 30}))
    if stored["route"] == "sealed/ai/play":
        # Its bot draws a fresh seed, so only the end of its turn is certain.
        result = job["result"]
        assert (job["status"], result["game_id"]) == ("finished", expected["result"]["game_id"])
        assert result["step"] > 0
        assert result["to_act"] != 0
    else:
        assert_holds(job, expected)


def test_the_waiting_tickets_are_redeemed_and_none_fails(untouched, tmp_path):
    """The sweep replaces a ticket that fails, so the jobs would finish even then."""
    with Redis.from_url(untouched.env["REFEREE_REDIS_URL"]) as redis:
        tickets = redis.keys("rq:job:*")
        assert len(tickets) >= 2
        assert all(redis.hget(ticket, "status") == b"queued" for ticket in tickets)
    with at_rest(tmp_path) as api, Redis.from_url(api.env["REFEREE_REDIS_URL"]) as redis:
        with Stack(tmp_path, api.env, "worker") as worker:
            # RQ forgets a ticket that ran, and keeps one that failed.
            wait_until(lambda: not redis.exists(*tickets), "the tickets to be redeemed", 20)
        assert "Traceback" not in worker.log()


@each(GAMES, lambda game: "next" in game and "timeout" not in game["name"])
def test_the_next_move_has_the_same_answer(upgraded, stored):
    assert_plays_on(upgraded, stored)


def assert_plays_on(api, stored):
    game, move = StoredGame(api, stored["name"]), stored["next"]
    answer = game.post("apply", move["seat"], sealed_state=token_of(stored), action=move["action"])
    assert_holds(ok(answer), move["answer"])


@each(GAMES, lambda game: "timeout" in game["name"])
def test_a_bot_stands_in_once_a_stored_deadline_has_passed(upgraded, stored):
    position = stored["spectator"]["position"]
    news = first_news(StoredGame(upgraded, stored["name"]), position["to_act"], position["step"])
    assert news[0]["by_bot"]


def test_a_bot_takes_the_step_that_was_queued(upgraded):
    step = GAMES["bot-due"]["spectator"]["position"]["step"]
    assert first_news(StoredGame(upgraded, "bot-due"), 0, step)[0]["step"] == step + 1


@each(GAMES, lambda game: game["name"] in ("lobby", "lobby-weak-key", "rematch"))
def test_a_code_keeps_its_seats_and_the_last_join_deals(upgraded, stored):
    game, code = StoredGame(upgraded, stored["name"]), stored["join_code"]
    assert ok(game.post("join", 0, join_code=code))["seat"] == 0
    free = [seat["joined"] for seat in stored["spectator"]["seats"]].index(False)
    joined = ok(game.post("join", join_code=code.lower(), seat_key=NEW_KEY))
    assert (joined["game_id"], joined["seat"]) == (stored["game_id"], free)
    update = ok(game.ask("sync", 0, cursor=stored["updates"][0]["cursor"]))
    assert (update["rewound"], update["position"]["seat"]) == (False, 0)
    problem(game.post("join", join_code=code, seat_key=NEW_KEY[::-1]), 409, "table_full")


@each(GAMES, lambda game: game["name"].endswith("-left"))
def test_a_player_who_left_takes_the_seat_back(upgraded, stored):
    seat = [seat["bot"] for seat in stored["spectator"]["seats"]].index("strong")
    update = ok(StoredGame(upgraded, stored["name"]).ask("return", seat))
    assert update["seats"][seat]["bot"] is None


def test_an_ended_game_is_revealed_and_keeps_its_rematch(upgraded):
    game, stored = StoredGame(upgraded, "ended"), GAMES["ended"]
    story = ok(game.ask("reveal", 1))
    assert_holds(story, stored["reveal"])
    end = ok(upgraded.post(f"/v1/games/{stored['game']}/replay", story))
    assert end["outcome"] == stored["spectator"]["position"]["outcome"]
    after = {"game_id": stored["game_id"], "seat_key": stored["seat_keys"][1]}
    rematch = {name: GAMES["rematch"][name] for name in ("game_id", "join_code")}
    assert_holds(ok(game.post("invite", players=2, after=after)), rematch)


def test_each_token_alone_brings_its_game_back(tmp_path):
    with at_rest(tmp_path) as api, Redis.from_url(api.env["REFEREE_REDIS_URL"]) as redis:
        redis.flushall()
        for name, stored in GAMES.items():
            if stored["spectator"]["position"]:
                game, (seat, update) = StoredGame(api, name), updates(stored)[-1]
                problem(game.ask("sync", seat), 404, "not_found")
                restored = ok(game.ask("sync", seat, sealed_state=token_of(stored)))
                if update["position"]["deadline"]:  # the turn's time starts again
                    assert restored["deadline"] >= update["position"]["deadline"]
                    anew = {key: restored["position"][key] for key in ("deadline", "sealed_state")}
                    update = update | {"cursor": restored["cursor"]}
                    update["position"] = update["position"] | anew
                assert_holds(restored, update)
                if "next" in stored:
                    assert_plays_on(api, stored)
