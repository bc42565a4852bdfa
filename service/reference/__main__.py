import sys

from service.reference.document import openapi_yaml

sys.stdout.write(openapi_yaml())
