import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.stack import ROOT

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
WANTED = {
    "requirements.lock": PYPROJECT["project"]["dependencies"],
    "requirements-dev.lock": PYPROJECT["project"]["optional-dependencies"]["dev"],
    "requirements-build.lock": PYPROJECT["build-system"]["requires"],
}


def pins(lock):
    """Name and version pairs. An index option or a URL in the file fails to parse."""
    lines = map(Requirement, (ROOT / lock).read_text().splitlines())
    return {(line.name, next(iter(line.specifier)).version) for line in lines}


@pytest.mark.parametrize("lock", WANTED)
def test_the_lock_meets_pyproject_and_agrees_with_what_is_tested(lock):
    versions = dict(pins(lock))
    for wanted in map(Requirement, WANTED[lock]):
        assert versions[canonicalize_name(wanted.name)] in wanted.specifier, "run `make lock`"
    assert pins(lock) <= pins("requirements-dev.lock")
