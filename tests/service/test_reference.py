import copy
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import jsonschema_rs
import pytest
import yaml

from referee.engines.registry import GAMES
from referee.runtime.settings import Settings
from referee.service.app import create_app
from referee.service.openapi.examples import example_values
from tests.service.invited_samples import dealt_with_keys, invited_bodies, with_real_seal
from tests.support.stack import ROOT, Stack

DOCUMENT = yaml.load((ROOT / "openapi.yaml").read_text(), yaml.CSafeLoader)
FLAT = yaml.load((ROOT / "openapi-flat.yaml").read_text(), yaml.CSafeLoader)
SCHEMAS = DOCUMENT["components"]["schemas"]
PATHS = DOCUMENT["paths"]
# The coverage phase alone has over 20,000 cases, so only `make fuzz` runs it.
QUICK_RUN = "--phases=examples,fuzzing,stateful --max-examples=5 --seed=1"
FUZZ_ARGUMENTS = os.environ.get("FUZZ_ARGUMENTS", QUICK_RUN).split()
# Large jobs are refused and small ones never are, so that the run neither waits nor meets a 503.
FUZZING_SETTINGS = {
    "REFEREE_MAX_JOB_SECONDS": "1",
    "REFEREE_MAX_QUEUED_MOVE_SECONDS": "100000",
    "REFEREE_RATE_LIMIT_PER_MINUTE": "1000000",
}
HOOKS = {"SCHEMATHESIS_HOOKS": "tests.service.fuzzing_hooks", "PYTHONPATH": str(ROOT)}
EXAMPLES = {
    f"{path} {name}": (path, example["value"])
    for path, methods in PATHS.items()
    for content in methods.get("post", {}).get("requestBody", {}).get("content", {}).values()
    for name, example in content.get("examples", {}).items()
}


@pytest.mark.parametrize(
    ("name", "argument"), [("openapi.yaml", ""), ("openapi-flat.yaml", "flat")]
)
def test_the_file_is_what_the_service_serves(client, name, argument):
    is_current = client.get(f"/{name}").text == (ROOT / name).read_text()
    assert is_current, f"run: python -m referee.service.openapi {argument} > {name}"


def test_each_operation_has_one_named_request_and_one_named_answer():
    requests = []
    for operation in (operation for methods in PATHS.values() for operation in methods.values()):
        if body := operation.get("requestBody"):
            requests.append(body["content"]["application/json"]["schema"]["$ref"])
        answers = [operation["responses"].get(status, {}) for status in ("200", "202")]
        contents = [answer.get("content", {}).get("application/json") for answer in answers]
        assert len({content["schema"]["$ref"] for content in contents if content}) <= 1
    assert len(set(requests)) == len(requests)
    assert all(SCHEMAS[name.rpartition("/")[2]]["type"] == "object" for name in requests)


@pytest.mark.parametrize(
    ("route", "given", "valid"),
    [
        ("legal-actions", "state", True),
        ("legal-actions", "view", True),
        ("legal-actions", "state view", False),
        ("legal-actions", "seat", False),
        ("replay", "state actions", True),
        ("replay", "players seed actions", True),
        ("replay", "state seed actions", False),
        ("replay", "actions", False),
    ],
)
def test_a_validator_takes_the_forms_that_the_service_takes(client, route, given, valid):
    name = f"Epidemic{route.title().replace('-', '')}Request"
    values = example_values(GAMES["epidemic"])
    body = dict.fromkeys(SCHEMAS[name]["properties"]) | {key: values[key] for key in given.split()}
    schema = {"$ref": f"#/components/schemas/{name}", "components": DOCUMENT["components"]}
    assert jsonschema_rs.is_valid(schema, body) == valid
    assert client.post(f"/v1/games/epidemic/{route}", json=body).status_code == (
        200 if valid else 422
    )


def test_the_flat_document_has_the_same_operations_and_nothing_closed():
    assert {path: list(methods) for path, methods in FLAT["paths"].items()} == {
        path: list(methods) for path, methods in PATHS.items()
    }
    closed = r'"(oneOf|anyOf|enum|const|discriminator)":|"additionalProperties": false'
    assert not re.search(closed, json.dumps(FLAT))


def test_no_new_field_of_an_action_or_event_takes_a_name_that_has_another_type():
    """Generated clients have one field for the name, and would fail to read the answer."""
    untyped = {
        f"{name}.{key}"
        for name, schema in FLAT["components"]["schemas"].items()
        for key, field in schema["properties"].items()
        if not field.keys() & {"type", "$ref", "allOf"}
    }
    assert untyped == {"Bristol1350Action.card", "Bristol1350Event.card", "EpidemicEvent.removed"}


def test_a_job_is_read_only_at_the_path_of_its_own_game_and_kind(stack):
    path, body = EXAMPLES["/v1/games/epidemic/ai/move state"]
    job = stack.post(path, body).json()
    read = stack.get(f"{path}/{job['id']}", params={"wait": 30})
    assert read.json()["status"] == "finished"
    assert read.json() == stack.get(job["url"]).json()
    assert read.headers["Cache-Control"] == "no-store"
    for other in ("epidemic/ai/batch", "bristol-1350/ai/move"):
        refused = stack.get(f"/v1/games/{other}/{job['id']}")
        assert refused.status_code == 404
        assert job["url"] in refused.json()["detail"]


def test_every_api_route_is_described():
    rules = {
        rule.rule.replace("<job_id>", "{id}")
        for rule in create_app(Settings()).url_map.iter_rules()
    }
    assert {rule for rule in rules if rule.startswith("/v1/")} - set(PATHS) == set()
    assert set(PATHS) <= rules


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_examples_work_as_they_stand(stack, name):
    path, body = EXAMPLES[name]
    body = with_real_seal(stack, path, body)
    response = stack.post(path, body, params={"wait": 30} if "/ai/" in path else {})
    assert response.status_code == 200, response.text
    if path.endswith("/render"):
        assert response.headers["Content-Type"].startswith("image/svg+xml")
    else:
        assert "/ai/" not in path or response.json()["status"] == "finished"
        assert response.json().get("legal", True)
        assert (
            path.endswith("sealed/apply")
            or not path.endswith("/apply")
            or response.json()["legal_actions"]
        )


def test_every_operation_has_an_example():
    posts = {path for path, methods in PATHS.items() if "post" in methods and "/games/" in path}
    assert posts == {path for path, _ in EXAMPLES.values()}


def with_sealed_games(stack):
    """Adds what the file cannot have.

    Only a running service can make a sealed state for an example, and openapi-generator refuses a
    link whose body is an object.
    """
    document = copy.deepcopy(DOCUMENT)
    linked = {
        "sealed_state": "$response.body#/sealed_state",
        "seat_key": "$response.body#/seat_keys/0",
    }
    for game in stack.get("/v1/games").json()["games"]:
        root = f"{game['url']}/sealed"
        position = dealt_with_keys(stack, game["url"], 4)
        key = position["seat_keys"][position["to_act"]]
        values = {"sealed_state": position["sealed_state"], "seat_key": key}
        values["action"] = stack.post(f"{root}/view", values).json()["legal_actions"][0]
        links = document["paths"][f"{root}/setup"]["post"]["responses"]["200"]["links"] = {}
        invited = invited_bodies(stack, game["url"])
        for path, methods in document["paths"].items():
            if path.startswith(game["url"]) and (operation := methods.get("post")):
                content = operation["requestBody"]["content"]["application/json"]
                fields = SCHEMAS[content["schema"]["$ref"].rpartition("/")[2]]["properties"]
                if body := invited.get(path.removeprefix(f"{game['url']}/")):
                    content["examples"] = {"invited": {"value": body}}
                elif "sealed_state" in fields:
                    body = {name: values[name] for name in values if name in fields}
                    content["examples"] = {"sealed": {"value": body}}
                    name = operation["operationId"]
                    links[name] = {"operationId": name, "requestBody": linked}
                if operation["responses"].get("202"):
                    # A job that exists, since a random id reaches none.
                    example = next(iter(content["examples"].values()))["value"]
                    reader = document["paths"][f"{path}/{{id}}"]["get"]
                    reader["parameters"][0]["example"] = stack.post(path, example).json()["id"]
    return document


def test_schemathesis_finds_nothing_and_reaches_every_operation(tmp_path):
    report = tmp_path / "report.har"
    with Stack(tmp_path, FUZZING_SETTINGS) as stack:
        document = tmp_path / "openapi.json"
        document.write_text(json.dumps(with_sealed_games(stack)))
        run = subprocess.run(
            [
                *(
                    Path(sys.executable).with_name("schemathesis"),
                    "run",
                    document,
                    "--url",
                    stack.url,
                ),
                *(*FUZZ_ARGUMENTS, "--generation-database=none"),
                *("--report=har", f"--report-har-path={report}"),
            ],
            cwd=tmp_path,
            env=os.environ | HOOKS,
            capture_output=True,
            text=True,
        )
    assert run.returncode == 0, run.stdout[-8000:]
    print(run.stdout[-400:])
    reached = set()
    for entry in json.loads(report.read_text())["log"]["entries"]:
        if 200 <= entry["response"]["status"] < 300 and entry["request"]["method"] != "OPTIONS":
            path = entry["request"]["url"].removeprefix(stack.url).split("?")[0]
            reached.add(re.sub("/[0-9a-f]{32}", "/{id}", path))
    assert reached == set(PATHS)
