"""The tables of routes, answers, errors and limits are those of the API."""

import re
from typing import get_args

import pytest
import yaml

from referee.api import bots, decoding, limits
from referee.api.problems import STATUSES
from referee.engines.core.wire import Level
from referee.engines.registry import GAMES
from referee.runtime.settings import Settings
from referee.service.app import create_app
from referee.service.http.connections import BODY_CHUNKS
from referee.worker.queue.model import Status
from tests.manual.pages import names, page, spans, table
from tests.support.stack import ROOT

GAME = "/v1/games/epidemic/"
UNITS = {"MiB": 2**20, "day": 86_400}


@pytest.fixture(scope="module")
def reference():
    return yaml.load((ROOT / "openapi.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)


def fields(reference, schema):
    return set(reference["components"]["schemas"][schema]["properties"])


def body_fields(reference, route):
    content = reference["paths"][GAME + route]["post"]["requestBody"]["content"]
    return fields(reference, content["application/json"]["schema"]["$ref"].rpartition("/")[2])


def unwrapped(name):
    return " ".join(page(name).split())


def amounts(text):
    """The numbers in a text, in bytes and seconds."""
    found = re.findall(r"(\d[\d,]*)(?: (MiB|day))?", text)
    return [int(number.replace(",", "")) * UNITS.get(unit, 1) for number, unit in found]


def test_every_route_is_named(reference):
    text = page("api") + page("ai") + page("sealed-games")
    named = {span.split("?")[0] for span in spans(text)}
    posts = [path for path, item in reference["paths"].items() if "post" in item]
    routes = [path.removeprefix(GAME) for path in posts if path.startswith(GAME)]
    assert routes
    assert [route for route in routes if not named & {route, route.split("/", 1)[-1]}] == []


@pytest.mark.parametrize(
    ("name", "prefix"), [("api", ""), ("ai", "ai/"), ("sealed-games", "sealed/")]
)
def test_the_fields_of_each_request(reference, name, prefix):
    for routes, body, _ in table(name, "Route", "Body"):
        stated = set(spans(body))
        # A body may be given as that of another route.
        for other in stated & {"setup", "replay"}:
            stated = stated - {other} | body_fields(reference, other)
        for route in spans(routes):
            assert stated == body_fields(reference, prefix + route.split("?")[0]), route


def test_every_error_with_its_status():
    rows = table("api", "Status", "`code`")
    stated = [(code, int(status)) for status, codes, _ in rows for code in spans(codes)]
    assert sorted(stated) == sorted(STATUSES.items())


def test_the_statuses_of_a_job_and_the_levels():
    assert set(get_args(Status)) <= set(spans(page("ai")))
    assert names(table("ai", "`level`")) == sorted(get_args(Level))


# For each row of the table, in its order.
LIMITS = """body_bytes body_seconds nesting chunks, replay_actions sealed_actions,
seed_characters seat_key_characters reference_characters idempotency_key_characters name_characters,
invite_ttl_seconds seal_ttl_seconds, wait_seconds turn_timeout_seconds,
budget_iterations budget_milliseconds, batch_requests batch_body_bytes values,
simulation_games simulation_steps recorded_games,
max_job_seconds max_queued_move_seconds max_queued_bulk_seconds,
queue_ttl_seconds result_ttl_seconds, rate_limit_per_minute bulk_bytes"""


def test_every_limit_with_its_value():
    values = create_app(Settings()).test_client().get("/v1/limits").json
    values["chunks"], values["values"] = BODY_CHUNKS, decoding.MOST_VALUES
    values["bulk_bytes"] = values["rate_limit_per_minute"] * limits.BYTES_PER_UNIT
    expected = [[values.pop(name) for name in row.split()] for row in LIMITS.split(",")]
    assert [amounts(stated) for _, stated in table("api", "What", "Limit")] == expected

    minutes, guessing = values.pop("wrong_codes_minutes"), unwrapped("sealed-games")
    codes = values.pop("wrong_codes_per_minute") * minutes
    assert f"{codes} different wrong codes in {minutes} minutes" in guessing
    assert f"{values.pop('wrong_keys_per_minute')} different wrong keys a minute" in guessing
    assert f"{values.pop('bulk_default_iterations'):,} iterations in a batch" in unwrapped("ai")
    assert values == {}


def test_the_budgets_and_the_estimates():
    assert f"{bots.DEFAULT_MILLISECONDS} ms for a move" in unwrapped("ai")
    assert f"{limits.REVIEW_DEFAULT_ITERATIONS:,} in a review" in unwrapped("ai")
    for game in GAMES.values():
        assert f"{game.facts.decisions_per_seat} in {game.facts.name}" in unwrapped("ai")
