"""Whole games among phones and a bot, with every answer and the log searched for secrets."""

import json
import random
import re

import pytest
from msgspec.structs import replace

from referee.sealed import history
from referee.sealed.contents import STEP_BYTES
from tests.engines.driving import as_json, start
from tests.service.samples import ok, problem
from tests.service.sealed.phones import KEY, KEYRING, Phones, sha256, visible

BOT = 2
NOBODY_SEES = {"rng", "seed", "state", "symptom_deck", "symptom_discard", "remedy_deck"}
NOBODY_SEES |= {"leeched", "infected_rounds", "seat_keys"}


class Overheard(Phones):
    """Keeps each response with the seat that got it."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.heard = []

    def post(self, path, seat=None, token=None, **more):
        response = super().post(path, seat, token, **more)
        self.heard.append((seat, response))
        return response


def actors(phones):
    """Whose action each step was."""
    contents, owners = phones.contents(), []
    current = start(phones.game, contents.players, json.loads(contents.options), contents.seed)
    for step in history.unpacked(contents):
        action = history.find_action(current, step)
        owners.append(current.game.owner(current.state, current.game.describe(action)))
        current.play_action(action, None)
    return owners


def play_out(phones, rng):
    """Gives how often each mishap happened."""
    present = [seat for seat, key in enumerate(phones.keys) if key]
    lost, stand_ins, leaver = 0, 0, None
    while (seen := phones.view())["outcome"] is None:
        seat, step, before = seen["to_act"], seen["step"], phones.token
        if leaver is None and step > 0 and seat != BOT:
            leaver = seat
            present.remove(leaver)
        onlooker = rng.choice([other for other in present if other != seat])
        if seat not in present:
            if seat == leaver:
                assert phones.job("ai/play", onlooker)["step"] == step
                phones.forge(deadline=1)
                stand_ins += 1
            phones.token = phones.job("ai/play", onlooker)["sealed_state"]
            assert set(actors(phones)[step:]) in ({BOT}, {leaver}, {BOT, leaver})
            continue
        actions = ok(phones.post("legal-actions", seat))["legal_actions"]
        action = phones.job("ai/move", seat, level="easy", seed=step)["action"]
        if step > 8 and rng.random() < 0.3:
            action = rng.choice(actions)
        assert ok(phones.post("validate", seat, action=action)) == {"legal": True}
        problem(phones.post("apply", onlooker, action=action), 409, "illegal_action")
        answer = ok(phones.post("apply", seat, action=action))
        if step % 3 == 0:
            lost += 1
            assert ok(phones.post("apply", seat, action=action)) == answer
            for other in [other for other in actions if other != action][:1]:
                problem(phones.post("apply", seat, action=other), 409, "state_spent")
        phones.token = phones.view(onlooker, before)["latest_state"]
        assert phones.token == answer["sealed_state"]
        phones.view(onlooker, since=max(0, step - 5))
    for seat in (None, *present):
        phones.view(seat, since=0)
    return lost, stand_ins


def objects_in(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from objects_in(inner)


def check_against_truth(phones, seat, position):
    current, steps = phones.truth(position["sealed_state"])
    assert position["seat"] == seat
    assert position["view"] == as_json(current.view(seat))
    assert position["legal_actions"] == as_json(current.actions_of(seat))
    allowed, events = visible(seat, steps), position["events"]
    assert events == allowed[len(allowed) - len(events) :]
    if phones.game == "bristol-1350":
        check_hands(seat, position["view"], as_json(current.dump()))


def check_hands(seat, view, state):
    """Written from the rules, so that a leak in the engine's own view would show too."""
    riding = {rider for cart in state["carts"] for rider in cart["riders"]}
    for number, (shown, true) in enumerate(zip(view["pawns"], state["pawns"], strict=True)):
        if number == seat:
            assert (shown["symptoms"], shown["remedies"]) == (true["symptoms"], true["remedies"])
            continue
        assert shown["remedies"] is None
        if number in riding and not view["outcome"]:
            assert (shown["symptoms"], shown["plagued"]) == (None, None)
    assert seat == view["turn"] or "drawn" not in view["pending"]
    assert all(seen["seat"] == seat for entry in view["memory"] for seen in entry.get("seen", []))


def planted_secrets(phones):
    contents, keys = phones.contents(), [key for key in phones.keys if key]
    found = {KEY, contents.seed, *keys, *map(sha256, keys)}
    for step in range(contents.step + 1):
        earlier = replace(contents, history=contents.history[: step * STEP_BYTES])
        found.add(phones.truth(KEYRING.seal(phones.game, earlier))[0].dump().rng)
    return found


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("bristol-1350", 6, {"ruleset": "basic"}),
        ("bristol-1350", 6, {"ruleset": "published"}),
        # Epidemic seats five, so the fifth phone is the spectator.
        ("epidemic", 5, {"advice": True}),
    ],
)
def test_five_phones_and_a_bot_finish_a_game_and_learn_no_secret(service, game, players, options):
    phones = Overheard.set_up(
        service, game, players, bots=(BOT,), options=options, turn_timeout_seconds=600
    )
    phones.forge(seed="5eed" * 8)
    lost, stand_ins = play_out(phones, random.Random(3))
    assert lost
    assert stand_ins

    secrets = re.compile("|".join(map(re.escape, planted_secrets(phones))))
    for seat, response in phones.heard:
        assert not secrets.search(response.text + json.dumps(dict(response.headers)))
        for found in objects_in(response.json()):
            assert not NOBODY_SEES & set(found)
            if "seen_by" in found:
                assert seat is not None
                assert found["seen_by"] == seat
            if "view" in found:
                check_against_truth(phones, seat, found)

    log = service.log() + service.get("/metrics").text
    assert "DEBUG" in log.upper()
    assert not secrets.search(log)
    assert not re.search(r"r[12]\.[0-9a-f]{8}\.|symptoms|remedies|Traceback", log)
