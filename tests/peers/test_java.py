import json
import os
import re
from importlib.resources import files
from pathlib import Path

import pytest
import yaml

from referee.engines.registry import GAMES
from tests.peers.native.checks import answer, check_program, filled, with_new_fields
from tests.support.project import SHORT_JAVA_RUN, Project
from tests.support.stack import ROOT

PROGRAMS = Path(__file__).parent / "native"
# The generator's own jar holds Jackson, so nothing is fetched from Maven.
CLASS_PATH = os.pathsep.join(
    [
        "classes",
        str(files("openapi_generator_cli") / "openapi-generator.jar"),
        os.environ.get("ANNOTATIONS_JAR", "/usr/share/java/geronimo-annotation-1.3-spec.jar"),
    ]
)
JAVA = "java", *SHORT_JAVA_RUN, "-Dfile.encoding=UTF-8", "-cp", CLASS_PATH


def compiled(project):
    sources = [*project.folder.glob("*.java"), *project.folder.glob("java/src/main/**/*.java")]
    javac = "javac", *(f"-J{option}" for option in SHORT_JAVA_RUN), "-encoding", "UTF-8"
    project.run(*javac, "-proc:none", "-cp", CLASS_PATH, "-d", "classes", *sources)
    return project


@pytest.fixture(scope="module")
def project(generate):
    return compiled(generate("java", ROOT / "examples/java/Games.java", PROGRAMS / "Play.java"))


@pytest.mark.parametrize("document", ["openapi.yaml", "openapi-flat.yaml"])
def test_the_generator_finds_no_fault_in_the_document(tmp_path, document):
    report = Project(tmp_path).run("openapi-generator-cli", "validate", "-i", document)
    # Its search for unused models does not look in `webhooks`.
    without_webhooks = yaml.load((ROOT / "openapi-flat.yaml").read_text(), yaml.CSafeLoader)
    unused = re.findall(r"\t- Unused model: (\w+)", report)
    assert not set(unused) & set(without_webhooks["components"]["schemas"])
    assert report.count("\t- ") == len(unused), report


def test_the_example_finishes_open_and_sealed_games(project, stack):
    assert "WARN" not in project.generator_output
    printed = project.run(*JAVA, "Games", stack.url)
    endings = dict(line.split(": ") for line in printed.splitlines())
    assert endings.pop("Epidemic") in GAMES["epidemic"].facts.endings
    assert list(endings) == ["Bristol 1350", "Sealed Bristol 1350"]
    assert set(endings.values()) <= set(GAMES["bristol-1350"].facts.endings)


def test_the_client_loses_nothing_and_reads_a_later_release(project, stack):
    check_program(project, stack, *JAVA, "Play")


def test_a_job_of_a_later_release_is_read(project, stack):
    position = answer(stack, "epidemic/sealed/setup", {"players": 1, "turn_timeout_seconds": 60})
    later = {
        **{"id": "a", "kind": "play", "game": "epidemic", "url": "/v1/jobs/a", "status": "paused"},
        "progress": {"done": 0, "total": 1},
        "result": position | {"bots": [None, "master"]},
        "error": {"code": "comet_in_the_way", "detail": "wait", "status": 409},
    }
    sent = json.dumps(with_new_fields(later))
    (job,) = json.loads(project.run(*JAVA, "Play", stack.url, "job", sent))
    assert filled(job) == filled(later)


def test_a_picture_is_a_file(project, stack):
    (picture,) = json.loads(project.run(*JAVA, "Play", stack.url, "picture"))
    assert picture.startswith("<svg")


def test_a_client_of_the_document_with_unions_reads_todays_answers(tmp_path, stack):
    project = Project(tmp_path, PROGRAMS / "Unions.java")
    (tmp_path / "openapi.yaml").replace(tmp_path / "openapi-flat.yaml")
    lookup = "-p", "useOneOfDiscriminatorLookup=true"
    compiled(project.generate("openapi-generator-cli generate -g java", *lookup))
    first, second, dealt, seen = json.loads(project.run(*JAVA, "Unions", stack.url))
    expected = answer(stack, "bristol-1350/setup", {"players": 4, "seed": 7})
    assert filled(first) == filled(expected)
    move = {"state": expected["state"], "action": expected["legal_actions"][0]}
    assert filled(second) == filled(answer(stack, "bristol-1350/apply", move))
    assert (seen["sealed_state"], seen["seat"]) == (dealt["sealed_state"], 0)
