"""Prints openapi.yaml, or with `flat`, openapi-flat.yaml."""

import sys

from engines.registry import BUILT_IN
from service.reference.document import openapi_yaml

sys.stdout.write(openapi_yaml(BUILT_IN.values(), flat=sys.argv[1:] == ["flat"]))
