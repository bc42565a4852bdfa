"""What a token gives away, and what becomes of one that is changed, old or under another key."""

import random
import re
import textwrap
import time
from collections import defaultdict

import pytest

from tests.service.samples import body_of, ok, problem
from tests.service.sealed.phones import KEY, Phones, new_api
from tests.support.stack import Stack

NEW_KEY = "the-next-sealing-key-for-tests-9876543210"
STRAYS = "AZaz09-_.=+/ \n\0é🔑"


def mutated(token, rng):
    at, other = rng.randrange(len(token)), rng.randrange(len(token))
    at = rng.choice([at, at, rng.randrange(13), len(token) - 1])
    return rng.choice(
        [
            token[:at] + rng.choice(STRAYS) + token[at + 1 :],
            token[:at] + rng.choice(STRAYS) + token[at:],
            token[:at] + token[at + 1 :],
            token[:at] + token[other:],
            token[: at + 1],
            token[: rng.randrange(12, 52)],
            token + rng.choice(STRAYS) * rng.randrange(1, 5),
        ]
    )


def test_every_changed_token_is_refused(phones):
    rng, (seat, actions) = random.Random(1), phones.choices()
    for _ in range(500):
        token = mutated(phones.token, rng)
        if re.sub(r"[^\w.-]", "", token, flags=re.ASCII).strip(".").lower() != phones.token:
            path = rng.choice(["view", "legal-actions", "validate", "apply", "ai/move", "ai/play"])
            more = {"action": actions[0]} if path in ("validate", "apply") else {}
            problem(phones.post(path, seat, token, **more), 409, "invalid_seal")


def wrapped(token, joint):
    return joint.join(textwrap.wrap(token, 72, break_on_hyphens=False))


HANDLING = {
    "wrapped by mail": lambda token: wrapped(token, "\r\n"),
    "quoted in a reply": lambda token: "> " + wrapped(token, "\n> "),
    "quoted-printable": lambda token: wrapped(token, "=\r\n"),
    "spaces": lambda token: wrapped(token, " \u00a0"),
    "invisible breaks": lambda token: "\ufeff" + wrapped(token, "\u200b\u00ad\u2060") + "\u200e",
    "code block": lambda token: f"```\n{token}\n```",
    "smart quotes": lambda token: f"\u201c{token}\u201d.",
    "a sentence": lambda token: f"{token[0].upper()}{token[1:]}.",
    "escaped for Markdown": lambda token: re.sub(r"([._-])", r"\\\1", token),
    "smart dashes": lambda token: token.replace("--", "\u2014").replace("-", "\u2011"),
}


@pytest.mark.parametrize("handle", HANDLING.values(), ids=HANDLING)
def test_a_token_survives_chat_mail_and_pasting(phones, handle):
    seat, actions = phones.choices()
    assert ok(phones.post("view", seat, handle(phones.token))) == phones.view(seat)
    assert ok(phones.post("apply", seat, handle(phones.token), action=actions[0]))["step"] == 1


@pytest.mark.parametrize("field", ["sealed_state", "seat_key"])
@pytest.mark.parametrize("value", ["", 7, True, [], {}, "x" * 70_000, "\ud800"], ids=range(7))
def test_a_token_or_key_of_the_wrong_kind_is_a_bad_request(api, field, value):
    body = {"sealed_state": Phones.set_up(api, "epidemic").token, field: value}
    refusal = body_of(api.post("/v1/games/epidemic/sealed/view", json=body))
    if field == "seat_key" and value in ("", [], {}):
        assert refusal["legal_actions"] == []  # a spectator
    else:
        assert refusal["code"] == ("malformed_json" if value == "\ud800" else "invalid_request")


def test_white_space_around_a_pasted_token_is_ignored(phones):
    assert phones.view(token=f" {phones.token}\r\n") == phones.view()


def test_a_token_is_bound_to_its_game(api):
    phones = Phones.set_up(api, "epidemic")
    phones.game = "bristol-1350"
    assert "bristol-1350" in problem(phones.post("view"), 409, "invalid_seal")["detail"]


def test_each_step_lasts_thirty_days_and_then_expires(phones):
    phones.forge(expires=int(time.time()) + 600).advance()
    assert phones.contents().expires == pytest.approx(time.time() + 30 * 86_400, abs=600)
    seat, actions = phones.choices()
    phones.forge(expires=int(time.time()) - 1)
    problem(phones.post("view"), 409, "seal_expired")
    problem(phones.post("apply", seat, action=actions[0]), 409, "seal_expired")


def test_length_follows_from_the_step_whatever_was_dealt_and_played(api, game):
    lengths, rng = defaultdict(set), random.Random(2)
    for _ in range(5):
        phones = Phones.set_up(api, game, turn_timeout_seconds=60)
        while (seen := phones.view())["outcome"] is None and seen["step"] < 60:
            lengths[seen["step"]].add(len(phones.token))
            seat, actions = phones.choices()
            phones.token = ok(phones.post("apply", seat, action=rng.choice(actions)))[
                "sealed_state"
            ]
    assert all(len(found) == 1 for found in lengths.values())


def test_a_token_shows_nothing_of_its_contents(phones):
    one, other = (phones.forge().token.split(".") for _ in range(2))
    assert one[:2] == other[:2]
    assert one[0] == "r2"
    box, again = (bytes.fromhex(parts[2]) for parts in (one, other))
    assert sum(a == b for a, b in zip(box, again, strict=True)) < len(box) / 10
    assert phones.contents().seed.encode() not in box


def test_keys_rotate_without_losing_a_game_or_unspending_a_state(phones, ledger_redis):
    old, (seat, actions) = phones.token, phones.choices()
    only_old = phones.api
    phones.api = new_api(ledger_redis.url, secret_keys=(KEY, NEW_KEY))
    assert phones.advance()["sealed_state"].split(".")[1] == old.split(".")[1]
    phones.api = new_api(ledger_redis.url, secret_keys=(NEW_KEY, KEY))
    assert phones.advance()["sealed_state"].split(".")[1] != old.split(".")[1]
    problem(phones.post("apply", seat, old, action=actions[1]), 409, "state_spent")
    phones.api = new_api(ledger_redis.url, secret_keys=(NEW_KEY,))
    assert phones.advance()["step"] == 3
    refusal = problem(phones.post("view", token=old), 409, "invalid_seal")
    assert "REFEREE_SECRET_KEYS" in refusal["detail"]
    phones.api = only_old
    problem(phones.post("apply", seat, old, action=actions[1]), 409, "state_spent")


def test_referee_api_without_a_key_refuses_sealed_games_and_says_why(api, ledger_redis, tmp_path):
    phones = Phones.set_up(api, "epidemic")
    with Stack(tmp_path, {"REFEREE_REDIS_URL": ledger_redis.url}, "api") as phones.api:
        sealed = phones.api.post("/v1/games/epidemic/sealed/setup", json={"players": 1})
        for refused in (sealed, phones.post("view")):
            assert "REFEREE_SECRET_KEYS" in problem(refused, 503, "unavailable")["detail"]
        assert ok(phones.api.post("/v1/games/epidemic/setup", json={"players": 2}))["state"]
        assert "REFEREE_SECRET_KEYS is not set" in phones.api.log()
