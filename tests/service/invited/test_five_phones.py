"""Five phones that share only a code finish a game, while everything around them fails."""

import random
import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from tests.service.invited.tables import BRISTOL, Table, sensible_action, unmarked
from tests.service.samples import ok

REINSTALLER = 3


class Phone:
    def __init__(self, apis, number, mid_game, redis_stopped):
        self.apis, self.rng = apis, random.Random(number)
        self.mid_game, self.redis_stopped = mid_game, redis_stopped
        self.key, self.give_up = secrets.token_hex(16), time.monotonic() + 180
        self.answers, self.left, self.reinstalled = number, False, False
        self.forget()

    def forget(self):
        self.cursor, self.position, self.events = None, None, []

    def call(self, path, **body):
        """Asks either process until an answer arrives. Every fifth is lost on its way back."""
        while True:
            assert time.monotonic() < self.give_up, "the game has stalled"
            url = f"/v1/games/{BRISTOL}/sealed/{path}"
            answer = self.rng.choice(self.apis).post(url, {"seat_key": self.key, **body})
            self.answers += 1
            if answer.status_code == 503:
                time.sleep(0.1)
            elif self.answers % 5:
                return ok(answer)

    def play(self, code):
        joined = self.call("join", join_code=code)
        game, self.seat = {"game_id": joined["game_id"]}, joined["seat"]
        while self.position is None or self.position["outcome"] is None:
            token = self.position and self.position["sealed_state"]
            update = self.call("sync?wait=20", **game, cursor=self.cursor, sealed_state=token)
            assert not update["rewound"]
            self.cursor = update["cursor"]
            if update["position"] is not None:
                self.position = update["position"]
                self.events += self.position["events"]
                self.react(game)

    def react(self, game):
        position = self.position
        if self.seat == REINSTALLER and position["step"] >= 3 and not self.reinstalled:
            self.reinstalled = True
            self.forget()
        elif position["to_act"] != self.seat or self.left:
            return
        elif position["step"] == 0:
            self.left = True
            self.call("leave", **game)
        else:
            if position["step"] >= 3:
                # So that Redis goes down under a move, while the others wait for it.
                self.mid_game.set()
                assert self.redis_stopped.wait(60)
            action = sensible_action(BRISTOL, position)
            self.call("apply", sealed_state=position["sealed_state"], action=action)


def test_each_ends_with_exactly_the_events_that_the_story_gives_its_seat(cluster):
    table = Table(cluster.apis[0], players=5, options={"components": {"gate": 9}})
    mid_game, redis_stopped = threading.Event(), threading.Event()
    phones = [Phone(cluster.apis, number, mid_game, redis_stopped) for number in range(5)]
    with ThreadPoolExecutor(5) as pool:
        playing = [pool.submit(phone.play, table.code) for phone in phones]
        assert mid_game.wait(60)
        cluster.redis.stop()
        redis_stopped.set()
        time.sleep(0.3)
        cluster.redis.start()
        for each in playing:
            each.result()
    table.keys = {phone.seat: phone.key for phone in phones}
    assert sorted(table.keys) == [0, 1, 2, 3, 4]
    assert any(phone.reinstalled for phone in phones)
    for phone in phones:
        _, end, events = table.replayed(phone.seat)
        assert unmarked(phone.events) == events
        assert phone.position["outcome"] == end["outcome"]
        assert any(event.get("by_bot") for event in phone.events)
        assert any(event.get("secret") for event in phone.events)
