import copy
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from service.app import create_app
from service.settings import Settings
from tests.support.stack import ROOT, Stack

FILE = ROOT / "openapi.yaml"
DOCUMENT = yaml.load(FILE.read_text(), yaml.CSafeLoader)
PATHS = DOCUMENT["paths"]
# The coverage phase alone has over 20,000 cases, so only `make fuzz` runs it.
QUICK_RUN = "--phases=examples,fuzzing,stateful --max-examples=10 --seed=1"
FUZZ_ARGUMENTS = os.environ.get("FUZZ_ARGUMENTS", QUICK_RUN).split()
# Large jobs are refused and small ones never are, so that the run neither waits nor meets a 503.
FUZZING_SETTINGS = {
    "REFEREE_MAX_JOB_SECONDS": "1",
    "REFEREE_MAX_QUEUED_MOVE_SECONDS": "100000",
    "REFEREE_RATE_LIMIT_PER_MINUTE": "1000000",
}
EXAMPLES = {
    f"{path} {name}": (path, example["value"])
    for path, methods in PATHS.items()
    for content in methods.get("post", {}).get("requestBody", {}).get("content", {}).values()
    for name, example in content.get("examples", {}).items()
}


def test_the_file_is_what_the_service_serves(client):
    is_current = client.get("/openapi.yaml").text == FILE.read_text()
    assert is_current, "run: python -m service.reference > openapi.yaml"


def test_every_api_route_is_described():
    rules = {
        rule.rule.replace("<job_id>", "{id}")
        for rule in create_app(Settings()).url_map.iter_rules()
    }
    assert {rule for rule in rules if rule.startswith("/v1/")} <= set(PATHS) <= rules


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_examples_work_as_they_stand(stack, name):
    path, body = EXAMPLES[name]
    response = stack.post(path, body, params={"wait": 30} if "/ai/" in path else {})
    assert response.status_code == 200, response.text
    if path.endswith("/render"):
        assert response.headers["Content-Type"].startswith("image/svg+xml")
    else:
        assert response.json().get("status", "finished") == "finished"
        assert response.json().get("legal", True)


def with_sealed_examples(stack):
    """Only a running service can make a sealed state, so the file has no example with one."""
    document = copy.deepcopy(DOCUMENT)
    for game in stack.get("/v1/games").json()["games"]:
        position = stack.post(f"{game['url']}/setup", {"players": 4, "sealed": True}).json()
        key = position["seat_keys"][position["to_act"]]
        access = {"sealed_state": position["sealed_state"], "seat_key": key}
        action = stack.post(f"{game['url']}/view", access).json()["legal_actions"][0]
        for route in ("legal-actions", "validate", "apply", "view", "render", "ai/move", "ai/play"):
            body = access | ({"action": action} if route in ("validate", "apply") else {})
            request = document["paths"][f"{game['url']}/{route}"]["post"]["requestBody"]
            examples = request["content"]["application/json"].setdefault("examples", {})
            examples["Sealed"] = {"value": body}
    return document


def test_schemathesis_finds_nothing_and_reaches_every_operation(tmp_path):
    report = tmp_path / "report.har"
    with Stack(tmp_path, FUZZING_SETTINGS) as stack:
        document = tmp_path / "openapi.json"
        document.write_text(json.dumps(with_sealed_examples(stack)))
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
            capture_output=True,
            text=True,
        )
    assert run.returncode == 0, run.stdout[-8000:]
    print(run.stdout[-400:])
    reached = set()
    for entry in json.loads(report.read_text())["log"]["entries"]:
        if 200 <= entry["response"]["status"] < 300 and entry["request"]["method"] != "OPTIONS":
            parts = entry["request"]["url"].removeprefix(stack.url).split("?")[0].split("/")
            if parts[2:3] == ["jobs"]:
                parts[3] = "{id}"
            reached.add("/".join(parts))
    assert reached == set(PATHS)
