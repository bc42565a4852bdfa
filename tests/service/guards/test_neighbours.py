"""Large bodies, slow work and app keys: what one caller can take from the others."""

import gzip
import json
import select
from concurrent.futures import ThreadPoolExecutor

import pytest

from referee.api import limits
from tests.service.guards.raw import answer, connect, head
from tests.service.samples import EPIDEMIC, epidemic_state, ok, problem
from tests.support.stack import Stack

BATCH = f"{EPIDEMIC}/ai/batch"
JSON = {"Content-Type": "application/json"}
SERVER, APP = "server-0123456789abcdef", "app-0123456789abcdef"
MOVE = {"state": epidemic_state(), "level": "easy"}


def padded(body, size=2 * limits.BODY_BYTES):
    return json.dumps(body).encode().ljust(size)


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    settings = {"REFEREE_TRUSTED_PROXIES": "1", "REFEREE_RATE_LIMIT_PER_MINUTE": "300"}
    with Stack(tmp_path_factory.mktemp("shared"), settings) as stack:
        yield stack


def send(stack, who, body, path=BATCH, **headers):
    return stack.post(path, data=body, headers=JSON | {"X-Forwarded-For": who} | headers)


@pytest.mark.parametrize("way", ["plain", "gzip", "chunked"])
def test_bytes_are_charged_and_then_refused_unread(shared, way):
    who = f"192.0.2.{len(way)}"
    body = padded({"requests": [MOVE]}, limits.BATCH_BODY_BYTES)
    sent = {"plain": body, "gzip": gzip.compress(body, 1), "chunked": iter([body])}[way]
    coding = {"Content-Encoding": "gzip"} if way == "gzip" else {}
    assert ok(send(shared, who, sent, f"{BATCH}?wait=30", **coding))["status"] == "finished"
    with connect(shared) as connection:
        stated = b"Content-Length: %d" % len(body), f"X-Forwarded-For: {who}".encode()
        connection.sendall(head(*stated, target=BATCH.encode()))
        status, refusal = answer(connection)
    assert (status, "bytes a minute" in refusal["detail"]) == (429, True)


def test_a_callers_second_batch_waits_for_its_first_and_others_do_not(shared):
    body = padded({"requests": [MOVE]}, 100_000)
    stated = b"Content-Length: %d" % len(body), b"X-Forwarded-For: 192.0.2.20"
    start = head(*stated, target=BATCH.encode())
    with connect(shared) as first, connect(shared) as second:
        first.sendall(start)
        ok(send(shared, "192.0.2.21", body), 202)
        second.sendall(start + body)
        ok(send(shared, "192.0.2.21", body), 202)
        assert not select.select([second], [], [], 0.3)[0]
        first.sendall(body)
        assert (answer(first)[0], answer(second)[0]) == (202, 202)


def test_quick_requests_overtake_slow_ones(shared):
    junk = b'{"state":[%s0]}' % (b"1.0," * 250_000)
    with ThreadPoolExecutor(12) as pool:
        slow = [
            pool.submit(send, shared, f"192.0.2.{100 + n}", junk, f"{EPIDEMIC}/apply")
            for n in range(12)
        ]
        quick = 0
        while not all(request.done() for request in slow):
            quick += ok(shared.post(f"{EPIDEMIC}/setup", {"players": 2}))["to_act"] == 0
    assert [request.result().status_code for request in slow] == [422] * 12
    assert quick >= 8


@pytest.mark.parametrize(
    "body",
    [
        {"requests": [MOVE, MOVE | {"seed": 2.0}], "seed": "[0]"},
        {"requests": {"1": MOVE, "0": MOVE | {"seed": 1}}},
        {"requests": {"1": MOVE}},
        {"requests": []},
        {"requests": [MOVE] * 1002},
        {"requests": [MOVE, None, {"state": 1}], "other": 1},
        {"requests": [{"state": epidemic_state(version=9)}]},
        {"other": [MOVE], "requests": [MOVE]},
        {"requests": [json.loads("[" * 14 + "]" * 14)]},
        {"requests": [json.loads("[" * 15 + "]" * 15)]},
        [MOVE],
    ],
    ids=range(11),
)
def test_a_batch_decoded_in_pieces_gets_the_answer_of_a_whole_one(configured, body):
    client, headers = configured(), JSON | {"Idempotency-Key": "k"}
    whole = client.post(BATCH, data=json.dumps(body), headers=headers)
    in_pieces = client.post(BATCH, data=b"\xef\xbb\xbf" + padded(body), headers=headers).json
    if whole.status_code == 202 and isinstance(body["requests"], dict):
        # Its pieces make a list, which is another body to an Idempotency-Key.
        in_pieces |= {"id": whole.json["id"], "url": whole.json["url"]}
    assert in_pieces == whole.json


def phone(address, key=APP):
    headers = {"Authorization": f"Bearer {key}"}
    return {"headers": headers, "environ_overrides": {"REMOTE_ADDR": address}}


def test_an_app_key_opens_play_but_no_bulk_work_or_metrics(configured):
    client, app = configured(api_keys=SERVER, app_keys=APP), phone("192.0.2.1")
    ok(client.post(f"{EPIDEMIC}/setup", json={"players": 2}, **app))
    problem(client.get("/metrics", **app), 403, "forbidden")
    assert client.get("/metrics", **phone("192.0.2.1", SERVER)).status_code == 200
    for path in BATCH, f"{EPIDEMIC}/ai/simulate":
        problem(client.post(path, json={}, **app), 403, "forbidden")
        ok(client.post(path, json={}, **phone("192.0.2.1", SERVER)), 422)
    problem(configured(app_keys=APP).get("/v1/games"), 401, "unauthorized")


@pytest.mark.parametrize(
    ("limit", "status"), [("rate_limit_per_minute", 429), ("max_queued_move_seconds", 503)]
)
def test_each_address_of_an_app_key_has_a_share_and_jobs_follow_a_phone(configured, limit, status):
    client = configured(api_keys=SERVER, app_keys=APP, **{limit: 2})

    def move(address):
        body = {"state": epidemic_state(), "budget": {"milliseconds": 1000}}
        return client.post(f"{EPIDEMIC}/ai/move", json=body, **phone(address))

    first, _ = ok(move("192.0.2.1"), 202), ok(move("192.0.2.1"), 202)
    ok(move("192.0.2.1"), status)
    ok(move("192.0.2.2"), 202)
    ok(client.get(first["url"], **phone("192.0.2.3")))
    ok(client.get(first["url"], **phone("192.0.2.1", SERVER)), 404)
