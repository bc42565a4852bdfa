"""Charsets, compression, caching and unset seeds, as other people's clients meet them."""

import gzip
import json

import brotli
import pytest

from referee.api import limits
from tests.engines.epidemic.positions import ring_board
from tests.service.samples import BRISTOL, EPIDEMIC, ok, problem

SETUP = {"players": 4, "seed": 7}


def as_dart_reads(response):
    return json.loads(response.data.decode(response.mimetype_params.get("charset", "latin-1")))


def post_packed(client, body, encoding="gzip"):
    headers = {"Content-Type": "application/json", "Content-Encoding": encoding}
    return client.post(f"{BRISTOL}/setup", data=body, headers=headers)


def test_a_name_survives_a_client_that_assumes_latin_1(client):
    board = ring_board()
    board["regions"][0]["spaces"][0]["name"] = "Québec 北京"
    setup = {"players": 2, "options": {"board": board}}
    state = as_dart_reads(client.post(f"{EPIDEMIC}/setup", json=setup))["state"]
    assert state["options"]["board"]["regions"][0]["spaces"][0]["name"] == "Québec 北京"
    refusal = as_dart_reads(client.post(f"{EPIDEMIC}/setup", json={"players": 2, "Québec": 1}))
    assert refusal["errors"][0]["pointer"] == "/Québec"


@pytest.mark.parametrize(
    ("accepted", "chosen", "unpack"),
    [("gzip, deflate, br", "gzip", gzip.decompress), ("br, gzip;q=0", "br", brotli.decompress)],
)
def test_an_answer_is_compressed_when_asked(client, accepted, chosen, unpack):
    plain = client.post(f"{BRISTOL}/setup", json=SETUP)
    packed = client.post(f"{BRISTOL}/setup", json=SETUP, headers={"Accept-Encoding": accepted})
    assert "Content-Encoding" not in plain.headers
    assert (packed.content_encoding, packed.headers["Vary"]) == (chosen, "Accept-Encoding")
    assert packed.content_length == len(packed.data) < len(plain.data) / 2
    assert unpack(packed.data) == plain.data


def test_a_gzipped_body_may_unpack_to_the_limit_and_no_further(client):
    text = json.dumps(SETUP).encode()
    clean = ok(client.post(f"{BRISTOL}/setup", json=SETUP))
    assert ok(post_packed(client, gzip.compress(text.ljust(limits.BODY_BYTES)))) == clean
    for size in (limits.BODY_BYTES + 1, 100 * limits.BODY_BYTES):
        refused = post_packed(client, gzip.compress(text.ljust(size), compresslevel=1))
        assert "unpacked" in problem(refused, 413, "too_large")["detail"]


@pytest.mark.parametrize(
    "body", [b"", b"{}", gzip.compress(b"{}")[:-3], gzip.compress(b"{}") + b"x"], ids=range(4)
)
def test_broken_gzip_is_named(client, body):
    assert "gzip" in problem(post_packed(client, body), 400, "malformed_json")["detail"]


def test_another_packing_is_named_and_a_mere_charset_is_ignored(client):
    text = json.dumps(SETUP).encode()
    problem(post_packed(client, brotli.compress(text), "br"), 415, "unsupported_media_type")
    ok(post_packed(client, text, "UTF-8"))


def test_jobs_and_sealed_answers_are_never_stored(stack):
    dealt = stack.post(f"{BRISTOL}/sealed/setup", {"players": 1})
    access = {"sealed_state": ok(dealt)["sealed_state"]}
    job = stack.post(f"{BRISTOL}/ai/simulate", {"players": 1, "levels": ["easy"], "games": 1})
    for response in (
        dealt,
        stack.post(f"{BRISTOL}/sealed/view", access),
        stack.post(f"{BRISTOL}/sealed/render", access),
        stack.post(f"{BRISTOL}/sealed/apply", access | {"action": {"type": "pass"}}),
        job,
        stack.get(job.headers["Location"]),
    ):
        assert response.headers["Cache-Control"] == "no-store", response.url
    assert "Cache-Control" not in stack.get(BRISTOL).headers


def test_an_empty_seed_deals_afresh(client, root):
    one, other = (ok(client.post(f"{root}/setup", json={"players": 2, "seed": ""})) for _ in "ab")
    assert len({"", one["seed"], other["seed"]}) == 3
    assert one["state"]["rng"] != other["state"]["rng"]
    assert ok(client.post(f"{root}/setup", json={"players": 2, "seed": 0}))["seed"] == 0


def test_a_game_stored_with_an_empty_seed_still_replays(client):
    body = {"players": 2, "seed": "", "actions": []}
    replayed = ok(client.post(f"{EPIDEMIC}/replay", json=body))
    assert (replayed["seed"], replayed["state"]["rng"]) == ("", "ff98c2b93de8d4b67fa2159046d8deea")


def test_an_empty_seed_simulates_afresh(stack):
    body = {"players": 1, "levels": ["random"], "games": 1, "seed": ""}
    assert ok(stack.post(f"{EPIDEMIC}/ai/simulate?wait=30", body))["result"]["seed"]
