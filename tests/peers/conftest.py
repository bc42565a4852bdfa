"""Runs openapi-generator, with the commands that the docs give."""

import pytest

from tests.support.project import Project


@pytest.fixture(scope="session")
def generate(tmp_path_factory):
    """`generate("java", *files)` gives a Project that holds the files and the generated client."""

    def generated(generator, *files):
        project = Project(tmp_path_factory.mktemp(generator), *files)
        return project.generate(f"openapi-generator-cli generate -g {generator}")

    return generated
