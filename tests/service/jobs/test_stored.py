"""Today's workers finish the jobs that release 1.0.0 left in a data folder."""

import json
import shutil
from pathlib import Path

import pytest

from tests.service.samples import ok, without_new_fields
from tests.support.stack import Stack

STORED = Path(__file__).parents[2] / "fixtures" / "jobs" / "release-1.0.0"
JOBS = [json.loads(line) for line in (STORED / "jobs.jsonl").read_text().splitlines()]


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    stack = Stack(tmp_path_factory.mktemp("upgraded"))
    shutil.copytree(STORED / "data-folder", stack.data_dir).chmod(0o700)
    with stack:
        yield stack


@pytest.mark.parametrize("stored", JOBS, ids=lambda stored: stored["name"])
def test_a_stored_job_finishes_with_the_same_result(upgraded, stored):
    job = ok(upgraded.get(stored["answer"]["url"], params={"wait": 30}))
    assert without_new_fields(job, stored["answer"]) == stored["answer"]
