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
from referee.service.server.http_worker import CODES
from referee.worker.queue.model import Status
from tests.manual.pages import names, numbers, page, spans, table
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


@pytest.mark.parametrize(
    ("name", "heading", "schemas", "told_elsewhere"),
    [
        ("api", "Field", ["EpidemicPosition"], {"seed"}),
        ("api", "Field of a description", ["EpidemicDescription"], set()),
        ("ai", "Field", ["EpidemicMove", "Bristol1350Move"], set()),
        ("arena", "Field", ["EpidemicSimulation"], set()),
        ("review", "Field of a move", ["EpidemicReviewedMove"], set()),
        ("sealed-games", "Field of an update", ["EpidemicUpdate"], set()),
        ("sealed-games", "Field", ["EpidemicSealedPosition"], {"seat_keys"}),
    ],
)
def test_the_fields_of_each_answer(reference, name, heading, schemas, told_elsewhere):
    declared = set().union(*(fields(reference, schema) for schema in schemas))
    assert names(table(name, heading)) == sorted(declared - told_elsewhere)
    assert told_elsewhere <= set(spans(page(name)))


def test_every_error_with_its_status():
    rows = table("api", "Status", "`code`")
    stated = [(code, int(status)) for status, codes, _ in rows for code in spans(codes)]
    assert sorted(stated) == sorted(STATUSES.items())


def test_the_errors_that_other_pages_repeat():
    stated = [(row[1], row[0]) for row in table("sealed-games", "Status", "`code`")]
    stated += [(row[0], row[1]) for row in table("jobs", "`error.code`")]
    stated += [(row[0], row[0]) for row in table("ai", "Answer")]
    for code, status in stated:
        assert [STATUSES[spans(code)[0]]] == numbers(status), code


def test_the_errors_of_broken_http():
    for statuses, code, _ in table("operating", "Status", "`code`"):
        given = {CODES.get(status, "malformed_request") for status in numbers(statuses)}
        assert given == set(spans(code))


def test_every_error_that_a_worker_gives_by_itself():
    files = [*(ROOT / "worker").rglob("*.py"), ROOT / "worker/queue/jobs.lua"]
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    given = set(re.findall(r'code(?:=|": )"(\w+)"', source))
    assert given
    assert given <= set(names(table("jobs", "`error.code`")))


def test_the_statuses_of_a_job_and_the_levels():
    assert names(table("jobs", "`status`")) == sorted(get_args(Status))
    assert names(table("ai", "`level`")) == sorted(get_args(Level))


def test_every_limit_with_its_value():
    in_force = create_app(Settings()).test_client().get("/v1/limits").json
    rows = table("api", "What", "Limit")
    assert names(rows, 2) == sorted(in_force)
    for what, stated, listed in rows:
        if listed:
            assert amounts(stated) == [in_force[name] for name in spans(listed)], what
    assert [amounts(stated) for _, stated, listed in rows if not listed] == [
        [in_force["rate_limit_per_minute"] * limits.BYTES_PER_UNIT],
        [BODY_CHUNKS, decoding.MOST_VALUES],
    ]


def test_the_budgets_and_the_estimates():
    timed, counted = (numbers(" ".join(row)) for row in table("ai", "`budget`, for each move"))
    assert timed == [1, limits.BUDGET_MILLISECONDS, bots.DEFAULT_MILLISECONDS]
    defaults = [limits.BULK_DEFAULT_ITERATIONS, limits.REVIEW_DEFAULT_ITERATIONS]
    assert counted == [1, limits.BUDGET_ITERATIONS, *defaults]
    for game in GAMES.values():
        assert f"{game.facts.decisions_per_seat} in {game.facts.name}" in page("ai")
