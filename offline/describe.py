"""Prints the OpenAPI document of the built-in games, and of the plug-ins in the given folder."""

import sys
from importlib.metadata import distributions

from referee.engines.registry import BUILT_IN, ENTRY_POINT_GROUP
from referee.service.openapi.document import openapi_yaml

if __name__ == "__main__":
    sys.path.insert(0, sys.argv[1])
    plugins = [
        entry.load()()
        for package in distributions(path=[sys.argv[1]])
        for entry in package.entry_points.select(group=ENTRY_POINT_GROUP)
    ]
    sys.stdout.write(openapi_yaml([*BUILT_IN.values(), *plugins]))
