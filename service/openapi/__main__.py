"""Prints openapi.yaml, or with `flat`, openapi-flat.yaml."""

import sys

from referee.engines.registry import BUILT_IN
from referee.service.openapi.document import openapi_yaml

sys.stdout.write(openapi_yaml(BUILT_IN.values(), flat=sys.argv[1:] == ["flat"]))
