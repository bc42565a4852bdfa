"""API keys, the rate limit, proxies and CORS."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.service.samples import EPIDEMIC, epidemic_state, ok, problem
from tests.support.stack import Stack

ANN, BOB = "ann-0123456789abcdef", "bob-0123456789abcdef"
KEYS = f"{ANN}, {BOB}"
APP = "https://app.example"


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


def move(client, milliseconds=100, **options):
    body = {"state": epidemic_state(), "budget": {"milliseconds": milliseconds}}
    return client.post(f"{EPIDEMIC}/ai/move", json=body, **options)


def seal(client, **options):
    return client.post(f"{EPIDEMIC}/sealed/setup", json={"players": 1}, **options)


def test_every_v1_route_needs_a_key_and_the_probes_do_not(configured):
    client = configured(api_keys=KEYS)
    rules = [rule for rule in client.application.url_map.iter_rules() if "/v1/" in rule.rule]
    assert len(rules) > 20
    for rule in rules:
        for method in rule.methods & {"GET", "POST"}:
            response = client.open(rule.rule, method=method)
            problem(response, 401, "unauthorized")
            assert response.headers["WWW-Authenticate"] == "Bearer"
    assert client.head("/v1/games").status_code == 401
    assert client.get(environ_overrides={"PATH_INFO": "//v1/games"}).status_code == 401
    ok(client.get("/healthz"))
    problem(client.get("/readyz"), 503, "unavailable")


def test_only_a_whole_key_sent_as_a_bearer_opens(configured):
    client = configured(api_keys=KEYS)
    for header in (f"Bearer {ANN}", f"bearer  {BOB} "):
        ok(client.get("/v1/games", headers={"Authorization": header}))
    wrong = ("", ANN[:-1], ANN + "0", ANN.upper(), KEYS, "é")
    for header in (ANN, f"Basic {ANN}", *(f"Bearer {key}" for key in wrong)):
        problem(client.get("/v1/games", headers={"Authorization": header}), 401, "unauthorized")
    assert ANN not in client.get("/v1/limits", headers=bearer(BOB)).text


def test_a_job_exists_only_for_its_owner(configured, redis_server):
    client = configured(api_keys=KEYS)
    url = ok(move(client, headers=bearer(ANN)), 202)["url"]
    assert re.fullmatch("/v1/jobs/[0-9a-f]{32}", url)
    unknown = problem(client.get("/v1/jobs/" + "0" * 32, headers=bearer(BOB)), 404, "not_found")
    assert ok(client.get(f"{url}?wait=30", headers=bearer(BOB)), 404) == unknown
    assert ok(client.post(f"{url}/cancel", headers=bearer(BOB)), 404) == unknown
    assert ok(configured().get(url), 404) == unknown
    assert ok(client.get(url, headers=bearer(ANN)))["status"] == "queued"
    assert ok(client.post(f"{url}/cancel", headers=bearer(ANN)))["status"] == "cancelled"
    redis_server.stop()
    stored = b"".join(path.read_bytes() for path in redis_server.folder.rglob("*.aof"))
    assert url[-32:].encode() in stored
    assert ANN.encode() not in stored


def test_two_api_processes_share_each_keys_allowance(tmp_path, redis_server):
    env = {
        "REFEREE_REDIS_URL": redis_server.url,
        "REFEREE_SECRET_KEYS": "s" * 32,
        "REFEREE_API_KEYS": KEYS,
        "REFEREE_RATE_LIMIT_PER_MINUTE": "15",
    }
    with Stack(tmp_path / "1", env, "api") as one, Stack(tmp_path / "2", env, "api") as two:
        with ThreadPoolExecutor(8) as pool:
            answers = list(pool.map(lambda api: seal(api, headers=bearer(ANN)), [one, two] * 12))
        assert sorted(answer.status_code for answer in answers) == [200] * 15 + [429] * 9
        for api in (one, two):
            refused = move(api, headers=bearer(ANN))
            problem(refused, 429, "rate_limited")
            assert 1 <= int(refused.headers["Retry-After"]) <= 60
            ok(api.post(f"{EPIDEMIC}/setup", json={"players": 2}, headers=bearer(ANN)))
            ok(seal(api, headers=bearer(BOB)))
            assert ANN not in api.log()


def test_a_job_costs_its_seconds_and_a_refusal_costs_nothing(configured):
    client = configured(rate_limit_per_minute=5)
    ok(move(client, 2500), 202)
    assert "costs 3 of your 5" in problem(move(client, 2500), 429, "rate_limited")["detail"]
    problem(move(client, 0), 422, "invalid_request")
    assert [seal(client).status_code for _ in range(3)] == [200, 200, 429]


def test_a_job_dearer_than_the_allowance_uses_it_up(configured):
    client = configured(rate_limit_per_minute=5)
    ok(move(client, 20_000), 202)
    problem(seal(client), 429, "rate_limited")


def test_the_limit_holds_and_recovers_across_a_restart_of_redis(configured, redis_server):
    client = configured(rate_limit_per_minute=2)
    ok(seal(client))
    redis_server.stop()
    problem(seal(client), 503, "unavailable")
    redis_server.start()
    assert [seal(client).status_code for _ in range(2)] == [200, 429]


@pytest.mark.parametrize(
    ("proxies", "first", "second", "same_caller"),
    [
        (0, "192.0.2.1", "192.0.2.2", True),
        (1, "192.0.2.1", "192.0.2.2", False),
        (1, "192.0.2.8, 192.0.2.1", "192.0.2.9, 192.0.2.1", True),
        (2, "192.0.2.1, 192.0.2.9", "192.0.2.2, 192.0.2.9", False),
        (2, "192.0.2.1", "192.0.2.2", True),
        (1, "192.0.2.1:5001", "192.0.2.1:5002", True),
        (1, "::ffff:192.0.2.1", "192.0.2.1", True),
        (1, "::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
        (1, "2001:db8::1", "[2001:db8::2]:5001", True),
        (1, "2001:db8:0:1::1", "2001:db8:0:2::1", False),
        (1, "unknown", "[", True),
    ],
)
def test_who_counts_as_one_caller(configured, proxies, first, second, same_caller):
    client = configured(rate_limit_per_minute=1, trusted_proxies=proxies)
    ok(seal(client, headers={"X-Forwarded-For": first}))
    ok(seal(client, headers={"X-Forwarded-For": second}), 429 if same_caller else 200)


def allowed_origin(client, origin):
    response = client.get("/v1/games", headers={"Origin": origin})
    return response.headers.get("Access-Control-Allow-Origin")


def test_cors_admits_exactly_the_listed_origins(configured):
    client = configured(cors_origins="https://App.example:443/, http://[::1]:3000")
    for origin in (APP, "http://[::1]:3000"):
        assert allowed_origin(client, origin) == origin
    near = (f"{APP}.test", f"{APP}:8443", "https://appxexample", "http://app.example", "null")
    for origin in (*near, "http://1:3000"):
        assert allowed_origin(client, origin) is None
    assert allowed_origin(configured(), APP) is None
    assert allowed_origin(configured(cors_origins="*"), APP) == APP


def test_a_browser_can_send_a_key_and_read_a_refusal(configured):
    client = configured(cors_origins=APP, api_keys=KEYS)
    asking = {
        "Origin": APP,
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization, content-type",
    }
    preflight = client.options(f"{EPIDEMIC}/setup", headers=asking)
    assert preflight.status_code == 200
    assert preflight.headers["Access-Control-Allow-Headers"] == "authorization, content-type"
    refusal = seal(client, headers={"Origin": APP})
    problem(refusal, 401, "unauthorized")
    assert refusal.headers["Access-Control-Allow-Origin"] == APP
    assert refusal.headers["Vary"] == "Origin"
    assert "Retry-After" in refusal.headers["Access-Control-Expose-Headers"]
    assert "Access-Control-Allow-Credentials" not in refusal.headers


@pytest.mark.parametrize(("keys", "warns"), [("", True), (ANN, False)])
def test_the_warning_beyond_loopback(tmp_path, keys, warns):
    with Stack(tmp_path, {"REFEREE_API_KEYS": keys}, "api", ["--host", "0.0.0.0"]) as api:
        assert ("beyond loopback" in api.log()) is warns


def test_no_warning_on_loopback(stack):
    assert "beyond loopback" not in stack.log()
