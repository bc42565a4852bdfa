import json
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from service.app import create_app
from service.settings import Settings
from tests.support.stack import ROOT, Stack

FILE = ROOT / "openapi.yaml"
PATHS = yaml.load(FILE.read_text(), yaml.CSafeLoader)["paths"]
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
    assert response.json().get("status", "finished") == "finished"
    assert response.json().get("legal", True)


def test_schemathesis_finds_nothing_and_reaches_every_operation(tmp_path):
    report = tmp_path / "report.har"
    with Stack(tmp_path) as stack:
        run = subprocess.run(
            [
                *(Path(sys.executable).with_name("schemathesis"), "run", FILE, "--url", stack.url),
                *("--seed=1", "--max-examples=8", "--generation-database=none"),
                *("--report=har", f"--report-har-path={report}"),
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
    assert run.returncode == 0, run.stdout[-8000:]
    reached = set()
    for entry in json.loads(report.read_text())["log"]["entries"]:
        if 200 <= entry["response"]["status"] < 300 and entry["request"]["method"] != "OPTIONS":
            parts = entry["request"]["url"].removeprefix(stack.url).split("?")[0].split("/")
            if parts[2:3] == ["jobs"]:
                parts[3] = "{id}"
            reached.add("/".join(parts))
    assert reached == set(PATHS)
