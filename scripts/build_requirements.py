"""Print what pyproject.toml needs to build, one requirement a line, for `make lock`."""

import tomllib
from pathlib import Path

project = tomllib.loads(Path("pyproject.toml").read_text())
print(*project["build-system"]["requires"], sep="\n")
